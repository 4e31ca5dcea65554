"""The simulations. Each takes its draws as arguments and yields its results batch by batch."""
