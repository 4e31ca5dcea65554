"""Ways to draw a resample, one a file."""
