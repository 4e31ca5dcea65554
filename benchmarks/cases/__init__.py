"""A ready call for each public name, at two sizes."""
