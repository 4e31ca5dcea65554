"""Preparation that learns from data, and the pipeline that keeps it inside the folds."""
