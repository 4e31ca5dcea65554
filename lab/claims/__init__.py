"""Twelve common claims, each put to a live experiment."""
