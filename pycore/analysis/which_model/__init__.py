"""Which model, and how good? Start reading at assess.py."""
