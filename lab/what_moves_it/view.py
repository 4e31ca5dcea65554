from lab.kit import Views

from .lever import lever_views
from .settings import Settings
from .summary import summary_views


def view(s: Settings) -> Views:
    return summary_views(s) if s.view == "summary" else lever_views(s)
