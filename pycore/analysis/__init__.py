"""Whole analyses of a user's table. Each choice is made once, here, and stated in the result."""
