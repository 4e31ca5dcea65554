import pycore as pc
from lab.kit import View, Views

from .ask import Unanswered, asking
from .columns import Picks
from .how_sure.view import how_sure, typed_counts
from .preview import invitation, preview
from .settings import Settings
from .source import open_table
from .which_model.view import which_model


def view(s: Settings) -> Views:
    if s.view == "sure" and s.ask == "counts":
        yield typed_counts(s)
        return
    opened = yield from open_table(s, stand_in=s.view != "table")
    if opened.source is None or opened.table is None:
        yield invitation(opened)
    elif s.view == "table":
        yield preview(s, opened.figure, opened.source, opened.table)
    else:
        picks = Picks()
        try:
            analysis = which_model if s.view == "model" else how_sure
            yield from analysis(s, opened.figure, opened.source, opened.table, picks)
        except Unanswered as unanswered:
            yield asking(unanswered, opened.figure, opened.table, picks)
        except pc.InputError as refusal:
            # The choices stay, since changing one is the way on.
            yield View([opened.figure], refusal=str(refusal), picks=picks)
