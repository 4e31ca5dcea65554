from lab.kit import Choice, File, Lab, LabSettings, Pick, Private
from lab.kit.settings import NeedsFile

from .examples import EXAMPLES
from .how_sure.settings import SureSettings
from .which_model.settings import ModelSettings

TABLE = {"view": ["table"]}


class TableSettings(LabSettings):
    view = Choice("View", {"table": "The table", "model": "Which model?", "sure": "How sure?"}, tabs=True)
    data = Choice("Data", {"mine": "My file"} | {name: each.label for name, each in EXAMPLES.items()})

    # A new file, or a new way to read it, is only an offer until it has been read. A bad one changes nothing.
    offered_file = File(kept_by="table-input")
    offered_reading = Private[dict[str, object] | None](None, kept_by="table-input")
    file = File(kept_by="table-input")
    needs_file = NeedsFile("file", when={"data": ["mine"]}, part=("reading", "sheet"))
    # A new table keeps the question. Every other list, such as the statistic, starts afresh.
    needs_file.schema.update(stays=["ask"])
    reading = Private[dict[str, object] | None](None)
    plot = Pick("Plot", when=TABLE)
    plot_against = Pick("Against", when=TABLE)
    as_text = Pick("Read as categories", many=True, when=TABLE)


class Settings(SureSettings, ModelSettings, TableSettings):
    # Picks, so that what was said of one table's rows is not applied to the next table.
    rows = Pick("Rows")
    group = Pick("Group column")
    time = Pick("Time column")


LAB = Lab("Your data", "What do my own data say?", "Put it to work", 3, None, Settings)
