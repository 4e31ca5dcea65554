from lab.kit import Views

from .cars import cars_view
from .settings import Settings
from .simulated import simulated_view


def view(s: Settings) -> Views:
    return cars_view(s) if s.view == "cars" else simulated_view(s)
