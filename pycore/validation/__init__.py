"""Estimates of prediction error, and choices made from them."""
