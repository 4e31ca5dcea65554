"""Settings, declared once. The build derives controls, link parsing and validation from them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Self, TypedDict, TypeVar, Unpack

T = TypeVar("T")

# Other settings, and the values of each under which a control is shown.
When = Mapping[str, Sequence[str | bool]]


class Common(TypedDict, total=False):
    hint: str  # a few words under the control
    when: When
    more: bool  # folded away under "More settings"
    private: bool  # kept for the tab, never put in a link
    follows: str  # hiding or locking that setting does the same to this one


class Setting(Generic[T]):
    """A class attribute of a lab's `Settings`. On an instance it reads as the value in use."""

    def __init__(self, kind: str, label: str, default: T, **details: object) -> None:
        self.default = default
        self.schema = {"kind": kind, "label": label, "default": default, **details}

    def __set_name__(self, owner: type, attribute: str) -> None:
        self.name = attribute.replace("_", "-")

    def __get__(self, settings: "LabSettings", owner: type | None = None) -> T:
        return self.convert(settings.chosen.get(self.name, self.default), settings)

    def convert(self, value: Any, settings: "LabSettings") -> T:
        converted: T = value
        return converted


class Whole(Setting[int]):
    """A whole number. With `at_most`, the value in use follows that setting down, and comes back.

    With `capped_when`, it does so only then.
    """

    def __init__(
        self,
        label: str,
        default: int,
        low: int,
        high: int,
        *,
        log: bool = False,
        at_most: str | None = None,
        capped_when: When | None = None,
        **common: Unpack[Common],
    ) -> None:
        super().__init__("number", label, default, min=low, max=high, step=1, whole=True, log=log, **common)
        self.at_most = self.schema["atMost"] = at_most
        self.capped_when = capped_when or {}
        if capped_when:
            self.schema["cappedWhen"] = capped_when

    def convert(self, value: Any, settings: "LabSettings") -> int:
        if self.at_most is None or not settings.meet(self.capped_when):
            return int(value)
        ceiling: int = getattr(settings, self.at_most.replace("-", "_"))
        return min(int(value), ceiling)


class Count(Whole):
    """How often a process has run, with buttons to start over, to step and to jump ahead."""

    def __init__(
        self,
        label: str,
        default: int,
        low: int,
        high: int,
        *,
        jumps: Sequence[int] = (10, 1000),
        **common: Unpack[Common],
    ) -> None:
        super().__init__(label, default, low, high, log=True, **common)
        self.schema |= {"kind": "count", "jumps": jumps, "pace": 350}


class Stepper(Whole):
    """A place in a sequence, with Step and Play. 0 is the whole picture; `pace` is milliseconds a step."""

    def __init__(
        self, label: str, high: int, *, at_most: str | None = None, pace: int = 900, **common: Unpack[Common]
    ) -> None:
        super().__init__(label, 0, 0, high, at_most=at_most, **common)
        self.schema |= {"kind": "stepper", "pace": pace}


class Seed(Whole):
    """A seed, labelled with its button: "New data"."""

    def __init__(self, label: str, **common: Unpack[Common]) -> None:
        super().__init__(label, 0, 0, 2**32 - 1, **common)
        self.schema["kind"] = "seed"


class Number(Setting[float]):
    """A real number. `step` is the slider's; a logarithmic slider moves by two significant digits."""

    def __init__(
        self,
        label: str,
        default: float,
        low: float,
        high: float,
        *,
        step: float = 0.01,
        log: bool = False,
        **common: Unpack[Common],
    ) -> None:
        super().__init__("number", label, default, min=low, max=high, step=step, log=log, **common)

    def convert(self, value: Any, settings: "LabSettings") -> float:
        return float(value)


class Choice(Setting[str]):
    """One of `options`, which maps link values to labels. As `tabs`, it sits above the figures.

    An option in `only` is on offer only then. Otherwise the first on offer is in use, until it comes back.
    """

    def __init__(
        self,
        label: str,
        options: Mapping[str, str],
        default: str | None = None,
        *,
        tabs: bool = False,
        only: Mapping[str, When] | None = None,
        **common: Unpack[Common],
    ) -> None:
        kind = "tabs" if tabs else "choice"
        super().__init__(kind, label, default or next(iter(options)), options=[*options.items()], **common)
        self.options, self.only = options, only or {}
        if only:
            self.schema["only"] = only

    def convert(self, value: Any, settings: "LabSettings") -> str:
        return next(option for option in [value, *self.options] if settings.meet(self.only.get(option, {})))


class Switch(Setting[bool]):
    def __init__(self, label: str, default: bool = False, **common: Unpack[Common]) -> None:
        super().__init__("switch", label, default, **common)


class Edits(Setting[tuple[tuple[float, ...], ...]]):
    """Points moved by hand: (row, x, y) moves a row, or adds one if row < 0; (row,) deletes it."""

    def __init__(self, label: str, *, limit: int = 200, **common: Unpack[Common]) -> None:
        super().__init__("edits", label, (), limit=limit, **common)

    def convert(self, value: Any, settings: "LabSettings") -> tuple[tuple[float, ...], ...]:
        return tuple(tuple(edit) for edit in value)


class Pick(Setting[tuple[str, ...] | None]):
    """A choice among options that the view supplies in `View.picks`. None until chosen.

    It goes into links, except while the lab's `NeedsFile` is on. Each table has picks of its own.
    """

    def __init__(self, label: str, *, many: bool = False, **common: Unpack[Common]) -> None:
        super().__init__("pick", label, None, many=many, **common)

    def convert(self, value: Any, settings: "LabSettings") -> tuple[str, ...] | None:
        return None if value is None else tuple(value)


class Text(Setting[str]):
    """A line that the reader types. It may be their own data, so it lasts for the tab and enters no link."""

    def __init__(self, label: str, default: str = "", *, limit: int = 80, **common: Unpack[Common]) -> None:
        super().__init__("text", label, default, limit=limit, **common)
        self.schema["private"] = True


class Private(Setting[T]):
    """JSON that a widget or a `Button` sets. It lasts for the tab, unless the widget `kept_by` stores it."""

    def __init__(
        self, default: T, *, kept_by: str | None = None, guess: bool = False, when: When | None = None
    ) -> None:
        """Reset clears a `guess`, and leaves other private state alone. Outside `when`, the view gets the default."""
        super().__init__("state", "", default, private=True, keptBy=kept_by, guess=guess, when=when or {})


@dataclass(frozen=True)
class Upload:
    """A user's file. Equal ids mean equal content, so it is a cheap cache key."""

    id: str
    name: str
    content: bytes = field(compare=False, repr=False)


class File(Private[Upload | None]):
    def __init__(self, *, kept_by: str, when: When | None = None) -> None:
        super().__init__(None, kept_by=kept_by, when=when)
        self.schema["kind"] = "file"


class NeedsFile(Setting[bool]):
    """Stands in links for the `File` setting named `file`, which is the table in use under `when`.

    The shell turns it on while that file is in use. So if it is on and there is no file, ask for one.
    Where a file holds several tables, `part` is the setting, and the key in it, that says which is in use.
    """

    def __init__(self, file: str, *, when: When, part: tuple[str, str] | None = None) -> None:
        super().__init__("state", "", False, standsFor=file, when=when)
        if part:
            self.schema["part"] = part


class Group:
    """Several settings declared in one line. They take its place among the controls."""

    members: Mapping[str, Setting[Any]]

    def __set_name__(self, owner: type, attribute: str) -> None:
        for name, member in self.members.items():
            member.__set_name__(owner, name)
            setattr(owner, name, member)


class LabSettings:
    """The values of one run: `Settings(n=50, split_seed=2)`. Those left out have their defaults."""

    def __init__(self, **chosen: object) -> None:
        self.chosen = {name.replace("_", "-"): value for name, value in chosen.items()}
        if unknown := self.chosen.keys() - self.declared().keys():
            raise TypeError(f"There is no setting named {', '.join(sorted(unknown))}.")

    def meet(self, when: When) -> bool:
        return all(getattr(self, name.replace("-", "_")) in allowed for name, allowed in when.items())

    def but(self, **changes: object) -> Self:
        return type(self)(**self.chosen | {name.replace("_", "-"): value for name, value in changes.items()})

    @classmethod
    def declared(cls) -> dict[str, Setting[Any]]:
        """In the order of the controls. Inherited settings come first, from the last base to the first."""
        items = (item for owner in reversed(cls.__mro__) for item in vars(owner).values())
        groups = (item.members.values() if isinstance(item, Group) else [item] for item in items)
        return {item.name: item for group in groups for item in group if isinstance(item, Setting)}
