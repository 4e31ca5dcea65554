"""Estimates of prediction error, and choices made from them."""

__all__: list[str] = []
