"""The lessons. Each folder with a settings.py is one lab."""
