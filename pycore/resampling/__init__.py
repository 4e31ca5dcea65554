"""The bootstrap and its relatives."""

__all__: list[str] = []
