"""What labs are built from. docs/adding-a-lab.md is the guide."""

from resampling_lab.plots.charts import Axis, Draggable, chart
from resampling_lab.plots.figures import Figure, figure
from resampling_lab.plots.layers import (
    Layer,
    band,
    bars,
    dots,
    faint_lines,
    histogram,
    hline,
    line,
    region,
    segments,
    shares,
    text,
    vline,
)
from resampling_lab.plots.palette import Role

from .charts import apply_edits, jitter, round_up
from .course import Lab, Preset
from .extras import extra
from .panels import Button, Link, Phrase, Strong, note, table
from .row_diagrams import FOLD_SHADES, Cells, Shade, fold_cells, row_diagram
from .settings import (
    Choice,
    Count,
    Edits,
    File,
    LabSettings,
    Number,
    Pick,
    Private,
    Seed,
    Stepper,
    Switch,
    Upload,
    Whole,
)
from .stages import job_stage, long_stage, stage
from .tiles import Tiles, tiles
from .view import PUBLISHED, Picked, Readout, View, Views
from .words import address, counted, interval, number, percent

__all__ = [
    "FOLD_SHADES",
    "PUBLISHED",
    "Axis",
    "Button",
    "Cells",
    "Choice",
    "Count",
    "Draggable",
    "Edits",
    "Figure",
    "File",
    "Lab",
    "LabSettings",
    "Layer",
    "Link",
    "Number",
    "Phrase",
    "Pick",
    "Picked",
    "Preset",
    "Private",
    "Readout",
    "Role",
    "Seed",
    "Shade",
    "Stepper",
    "Strong",
    "Switch",
    "Tiles",
    "Upload",
    "View",
    "Views",
    "Whole",
    "address",
    "apply_edits",
    "band",
    "bars",
    "chart",
    "counted",
    "dots",
    "extra",
    "faint_lines",
    "figure",
    "fold_cells",
    "histogram",
    "hline",
    "interval",
    "jitter",
    "job_stage",
    "line",
    "long_stage",
    "note",
    "number",
    "percent",
    "region",
    "round_up",
    "row_diagram",
    "segments",
    "shares",
    "stage",
    "table",
    "text",
    "tiles",
    "vline",
]
