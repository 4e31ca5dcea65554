"""Ways to divide rows into training and held-out parts. They know no models."""
