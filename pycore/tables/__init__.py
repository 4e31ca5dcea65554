"""Tables as people save them, read into arrays."""

__all__: list[str] = []
