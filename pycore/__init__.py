"""Cross-validation, bias-variance and the bootstrap, on numpy.

Public names load on first use, so that a page pays only for what its lab needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import InputError as InputError

_PACKAGES = ("splitters", "learners", "validation", "steps", "resampling", "tables")

if TYPE_CHECKING:
    from .learners import *  # noqa: F403
    from .resampling import *  # noqa: F403
    from .splitters import *  # noqa: F403
    from .steps import *  # noqa: F403
    from .tables import *  # noqa: F403
    from .validation import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        if name == "__all__":
            return __dir__()
        for package in _PACKAGES:
            module = import_module(f"{__name__}.{package}")
            if name in module.__all__:
                globals()[name] = getattr(module, name)
                return globals()[name]
        raise AttributeError(f"pycore has no name {name!r}")

    def __dir__() -> list[str]:
        packages = [import_module(f"{__name__}.{package}") for package in _PACKAGES]
        return ["InputError", *(name for package in packages for name in package.__all__)]
