"""The one error that the library raises on purpose."""


class InputError(ValueError):
    """Bad input, or a result that is undefined. The message is a sentence that names the cause."""
