"""Runs labs' views for the worker, in slices short enough for it to notice a newer request."""

import json
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from time import perf_counter
from types import ModuleType

from pycore import InputError

from .settings import LabSettings, Upload
from .stages import forget_stages
from .view import View, Views
from .wire import encode

# The first slice is longer, so that a quick view is never drawn half done.
FIRST_SLICE_SECONDS, SLICE_SECONDS = 0.045, 0.02
SECONDS_BETWEEN_PICTURES = 0.15
# Such a file needs the memory that earlier tables hold. A smaller one leaves a finished analysis in the cache.
LARGE_FILE_BYTES = 5e6


def lab_module(lab: str, part: str) -> ModuleType:
    return import_module(f"lab.{lab.replace('-', '_')}.{part}")


def views(lab: str, settings: LabSettings) -> Views:
    result = lab_module(lab, "view").view(settings)
    yield from [result] if isinstance(result, View) else result


class Run:
    """One view being computed."""

    def __init__(self, lab: str, settings: LabSettings) -> None:
        lab_module(lab, "view")  # Imported now, so that it is not counted in the first slice.
        self.views = views(lab, settings)
        self.latest: View | Callable[[], View] = View([])
        self.picture_due = 0.0
        self.done = False

    def advance(self) -> View | None:
        """Work for one slice. Return a view if one is due; it is final once `done` is set."""
        deadline = perf_counter() + (SLICE_SECONDS if self.picture_due else FIRST_SLICE_SECONDS)
        try:
            for latest in self.views:
                self.latest = latest
                whole = isinstance(latest, View) and latest.progress is None
                if not whole and perf_counter() > deadline:
                    return self._partial() if perf_counter() > self.picture_due else None
            self.done = True
            return replace(self._picture(), progress=None, reached={})
        except InputError as error:
            self.done = True
            return View([], refusal=str(error))

    def _picture(self) -> View:
        return self.latest if isinstance(self.latest, View) else self.latest()

    def _partial(self) -> View:
        view = self._picture()
        self.picture_due = perf_counter() + SECONDS_BETWEEN_PICTURES
        return replace(view, progress=float(view.progress or 0))


def final_view(lab: str, **chosen: object) -> View:
    """Run a lab to the end: `final_view("k-fold", n=50)`."""
    run = Run(lab, lab_module(lab, "settings").Settings(**chosen))
    while True:
        if (view := run.advance()) and run.done:
            return view


class Session:
    """The worker's side of the page. Settings arrive as JSON that the shell has validated."""

    def __init__(self) -> None:
        self.lab = ""
        self.uploads: dict[str, Upload] = {}
        self.run: Run

    def keep_file(self, setting: str, id: str, name: str, content: bytes) -> None:
        """A file that only moves to another setting keeps its bytes and its cached stages."""
        known = [upload for upload in self.uploads.values() if upload.id == id]
        if not known and len(content) > LARGE_FILE_BYTES:
            forget_stages()
        self.uploads[setting] = known[0] if known else Upload(id, name, content)

    def drop_file(self, setting: str) -> None:
        del self.uploads[setting]
        if not self.uploads:
            forget_stages()

    def settings(self, lab: str, values: str) -> LabSettings:
        declared: type[LabSettings] = lab_module(lab, "settings").Settings
        return declared(**json.loads(values) | self.uploads)

    def start(self, lab: str, values: str) -> None:
        if lab != self.lab:
            forget_stages()  # Memory then depends on the open lab, not on how many were visited.
            self.lab = lab
        self.run = Run(lab, self.settings(lab, values))

    def advance(self) -> str | None:
        """The next picture as text, marked "!" if it is the last and "~" if not."""
        view = self.run.advance()
        return None if view is None else ("!" if self.run.done else "~") + encode(view)

    def call(self, lab: str, values: str, part: str, function: str) -> str:
        """The result, as JSON, of another of a lab's functions of its settings, such as its script.

        The kit has no settings, so its functions take the values as they are. So do those of a module that
        sets `TAKES_VALUES`.
        """
        module = lab_module(lab, part)
        called, plain = getattr(module, function), getattr(module, "TAKES_VALUES", lab == "kit")
        return json.dumps(called(**json.loads(values)) if plain else called(self.settings(lab, values)))
