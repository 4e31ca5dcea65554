from lab.kit import Views

from .folds import folds_view
from .routine import routine_view
from .scores import scores_view
from .settings import Settings


def view(s: Settings) -> Views:
    if s.view == "scores":
        yield from scores_view(s)
    else:
        yield folds_view(s) if s.view == "folds" else routine_view(s)
