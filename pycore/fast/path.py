"""The one interface between a kind of learner and its fast path."""

import sys
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from ..arrays import Floats, Indices, Mask, Targets

if TYPE_CHECKING:
    from ..validation.split_data import SplitData

Model = TypeVar("Model")
# Maps sets × folds × held-out rows to their predictions, and to which of the sets × folds are accurate.
WithoutRows = Callable[[Indices], tuple[Targets, Mask] | None]

# About how many numbers of x a learner may be fitted to between two pauses.
BETWEEN_PAUSES = 1 << 17
ALL = sys.maxsize


class Size(NamedTuple):
    """One fit: its training rows and columns, and the points that it predicts."""

    rows: int
    columns: int
    points: int


class Pace(NamedTuple):
    """How many settings, and how many training sets or folds, take about a hundredth of a second."""

    models: int
    sets: int
    folds: int


class FastPath(Generic[Model]):
    """Override what can be done sooner. `models` are settings of one kind of learner.

    There is one way to fail: None, which means "use the definition". Raising `InputError` counts as None, so
    the sentence that a user reads always comes from the definition.
    """

    def fit(self, model: Model, x: Floats, y: Targets) -> Any:
        """What `model.fit` returns, from rows that it has checked."""
        return None

    def fit_samples(
        self, model: Model, x: Floats, y: Targets, samples: Iterable[Indices]
    ) -> list[Any] | None:
        """`model.fit(x[rows], y[rows])` for each of `samples`, from rows that are not yet checked."""
        return None

    def predict_sets(
        self, models: Sequence[Model], x_sets: Floats, y_sets: Targets, x_new: Floats
    ) -> Sequence[Targets] | Targets | None:
        """Models × sets × points, from sets × rows × columns, sets × rows and (sets or 1) × points × columns."""
        return None

    def predict_samples(
        self, model: Model, x_sets: Floats, y_sets: Targets, x_new: Floats, samples: Indices
    ) -> Targets | None:
        """Sets × samples × points, from fits to the same samples of each set's rows."""
        (count, rows), sets = samples.shape, len(x_sets)
        x, y = x_sets[:, samples].reshape(sets * count, rows, -1), y_sets[:, samples].reshape(-1, rows)
        found = self.predict_sets([model], x, y, x_new if len(x_new) == 1 else x_new.repeat(count, 0))
        return None if found is None else found[0].reshape(sets, count, -1)

    def held_out(self, models: Sequence[Model], data: "SplitData") -> Sequence[Targets | None] | None:
        """For each model, what `data.predict` gives for the splits' held-out rows, joined in order."""
        return None

    def without_rows(self, model: Model, x_sets: Floats, y_sets: Targets) -> WithoutRows | None:
        """A way to take folds out of many data sets of one feature, each given as sets × rows."""
        return None

    def pace(self, models: Sequence[Model], size: Size) -> Pace:
        return usual_pace(size)


def usual_pace(size: Size, models: int = 1, effort: int = 1) -> Pace:
    """For `models` that share their work, where a fold's row costs `effort` times the usual."""
    rows, columns, points = size
    sets = 300_000 // (10 * rows * columns + models * points)
    return Pace(models, sets, BETWEEN_PAUSES // ((rows + points) * columns * effort))
