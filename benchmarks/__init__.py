"""Timings. `python3 build.py bench [NAME ...]` runs them."""
