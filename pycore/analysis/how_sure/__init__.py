"""How sure? One statistic of a table, with its interval. `estimate.py` is the entry."""
