"""The bootstrap and its relatives."""
