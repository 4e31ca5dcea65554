"""Figures for the `question` widget, which keeps a student's responses in the browser and never in a link."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from .palette import Role
from .settings import Private
from .view import Figure, figure

# Responses by key, oldest first. Every lab shares them, so a key starts with a word of the lab's own.
Responses = Mapping[str, str]

LETTERS = "ABCD"


def saved_responses() -> Private[Responses]:
    """Declare this under the name `progress`."""
    return Private({}, kept_by="question")


@dataclass
class Offer:
    """One option. `right` and `why` are for after the attempt."""

    text: str
    right: bool | None = None
    why: str = ""


@dataclass
class Action:
    """A button that sets settings, and records responses. None forgets one."""

    text: str
    values: Mapping[str, object] = field(default_factory=dict)
    record: Mapping[str, str | None] = field(default_factory=dict)
    primary: bool = False
    confirm: str = ""  # the consequence, if the student should be asked first


@dataclass
class Stop:
    """A numbered button that goes to another question. `state` is spoken, and `sign` shown."""

    values: Mapping[str, object]
    current: bool
    state: str = ""
    sign: str = ""
    role: Role | None = None


def question(
    title: str,
    text: str,
    key: str,
    responses: Responses,
    *,
    options: Sequence[Offer] = (),  # with none, the student types
    several: bool = False,
    table: Sequence[Sequence[str]] = (),
    hint: str = "",
    submit: str = "",  # the button's label; with none, every change is recorded
    locked: bool = False,
    feedback: str = "",
    feedback_role: Role | None = None,
    stops: Sequence[Stop] = (),
    actions: Sequence[Action] = (),
) -> Figure:
    """The response, recorded under `key`, is the text typed or the letters chosen, such as "AC"."""
    return figure(
        "question",
        "question",
        title,
        "",
        text=text,
        key=key,
        response=responses.get(key, ""),
        options=options,
        several=several,
        table=table,
        hint=hint,
        submit=submit,
        locked=locked,
        feedback=feedback,
        role=feedback_role,
        stops=stops,
        actions=actions,
    )


def progress_tools(title: str) -> Figure:
    """Export, import and reset."""
    return figure("progress-tools", "tools", title, "")
