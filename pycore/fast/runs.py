"""Sums over consecutive runs of rows, such as those of each node of a tree."""

import numpy as np

from ..arrays import Indices, Mask, Targets


class Runs:
    """Runs of these sizes along an array's last axis."""

    def __init__(self, sizes: Indices) -> None:
        self.sizes = sizes
        self.ends = sizes.cumsum() - 1
        self.starts = self.ends + 1 - sizes

    def __len__(self) -> int:
        return len(self.sizes)

    def repeat(self, per_run: Targets) -> Targets:
        return per_run.repeat(self.sizes, -1)

    def sum(self, per_row: Targets) -> Targets:
        return np.add.reduceat(per_row, self.starts, -1)

    def max(self, per_row: Targets) -> Targets:
        return np.maximum.reduceat(per_row, self.starts, -1)

    def min(self, per_row: Targets) -> Targets:
        return np.minimum.reduceat(per_row, self.starts, -1)

    def varies(self, per_row: Targets) -> Mask:
        return self.max(per_row) > self.min(per_row)

    def accumulate(self, per_row: Targets) -> Targets:
        """Running sums that start again with each run, in place."""
        per_row.cumsum(-1, out=per_row)
        if len(self) > 1:
            carried = per_row.take(self.starts - 1, -1)
            carried[..., 0] = 0
            per_row -= self.repeat(carried)
        return per_row
