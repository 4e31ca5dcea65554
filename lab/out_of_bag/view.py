from lab.kit import Views

from .bagging import bagging_view
from .look_alikes import look_alikes_view
from .rows import rows_view
from .settings import Settings


def view(s: Settings) -> Views:
    return {"rows": rows_view, "three": look_alikes_view, "bagging": bagging_view}[s.view](s)
