"""The particle-mesh step."""

import math
from collections.abc import Iterator, Sequence
from typing import Protocol

import numpy as np

from models.arrays import F32, I64, U32
from models.gravity.solver import Solver
from models.kernels.mesh import PAD, TALLY_TOTAL, deposit, drain, gradient, push
from models.kernels.order import tile_order
from models.kernels.threads import Part, parts_for, spread
from models.metric import Metric

STEPS_BETWEEN_SORTS = 64
_SOFTENING = 0.25  # so that gas does not gather round single motes
_BAND = 64  # rows that stay in cache from the tally through the FFT, and from the FFT through the gradient
_CELLS_A_TURN = 1 << 18
_TILE_ROW_BITS, _TILE_COL_BITS = 3, 3  # a tile is 8 × 8 cells
_BODIES_PER_ROW_SQUARED = 4.7
_FEWEST_ROWS, _REFERENCE_ROWS = 16, 128


class Moving(Protocol):
    u: U32
    y: U32
    vu: F32
    vy: F32
    mass: F32


def mesh_rows(bodies: int) -> int:
    """About a cell a body. Small universes get four, so that model level 5 has the mesh of model level 6."""
    rows = 1 << max(0, round(math.log2(bodies / _BODIES_PER_ROW_SQUARED) / 2))
    return max(_FEWEST_ROWS, rows if rows >= _REFERENCE_ROWS else 2 * rows)


class Mesh:
    """Holds working space only: nothing carries over from one step to the next."""

    def __init__(self, metric: Metric, rows: int, cols: int, softening: float = _SOFTENING) -> None:
        self.rows, self.cols = rows, cols
        self.solver = Solver(metric, rows, cols, blur=softening)
        self._bits = rows.bit_length() - 1, cols.bit_length() - 1
        self._shape = metric.shape
        self._girth = metric.row_girths(rows).astype(np.float32)
        self._tallies = np.zeros((1, rows + 1, cols + PAD), np.uint64)  # one for each thread

    @property
    def _pull(self) -> F32:
        """It takes the place of the first tally, so that the mesh is a third smaller and more of it stays in cache."""
        return self._tallies[0].view(np.float32)

    def step(self, groups: Sequence[Moving], total: float, kick: float, drift: float) -> None:
        self.weigh(groups, total)
        self.push(groups, kick, drift)

    def weigh(self, groups: Sequence[Moving], total: float) -> None:
        """Find the pull of these particles, whose masses sum to `total` at most."""
        count = sum(len(group.u) for group in groups)
        parts = parts_for(count)
        if len(self._tallies) != parts:
            self._tallies = np.zeros((parts, *self._tallies.shape[1:]), np.uint64)
        touched = np.zeros((parts, self.rows), np.uint8)

        def lay(part: Part) -> int:
            tally, rows = self._tallies[part.number].ravel(), touched[part.number]
            spans = self._spans(groups, part)
            return sum(
                deposit(g.u[s], g.y[s], g.mass[s], TALLY_TOTAL / total, tally, rows, *self._bits) for g, s in spans
            )

        mean = max(1, sum(spread(lay, count))) / (self.rows * self.cols)

        def transform(part: Part) -> None:
            for first, stop in self._bands(part, _BAND):
                drain(self._tallies, touched, first, mean, self.solver.source[first:stop])
                self.solver.load(first, stop)

        spread(transform, self.rows * self.cols)
        self._find_pull()

    def impose(self, contrast: F32) -> None:
        """Find the pull of a density contrast given on the nodes."""
        self.solver.source[:] = contrast
        self.solver.load(0, self.rows)
        self._find_pull()

    def push(self, groups: Sequence[Moving], kick: float, drift: float) -> None:
        pull = self._pull.view(np.uint64).ravel()

        def task(part: Part) -> None:
            for g, s in self._spans(groups, part):
                push(g.u[s], g.y[s], g.vu[s], g.vy[s], pull, self._shape, *self._bits, kick, drift)

        spread(task, sum(len(group.u) for group in groups))

    def order(self, group: Moving) -> I64:
        """The order of rows in which a step is fastest."""
        return tile_order(group.u, group.y, self._bits[0] - _TILE_ROW_BITS, self._bits[1] - _TILE_COL_BITS)

    def _find_pull(self) -> None:
        self.solver.solve()

        def task(part: Part) -> None:
            for first, stop in self._bands(part, _BAND - 2):
                gradient(self.solver.read(first - 1, stop + 1), first, self._girth, self._pull)

        spread(task, self.rows * self.cols)

    def _spans(self, groups: Sequence[Moving], part: Part) -> list[tuple[Moving, slice]]:
        """A thread's particles. The groups take turns, so that each finds the mesh where the last left it, in cache."""
        turns = max(1, self.rows * self.cols // (_CELLS_A_TURN * part.parts))
        pieces = (Part(part.number * turns + turn, part.parts * turns) for turn in range(turns))
        return [(group, piece.of(len(group.u))) for piece in pieces for group in groups]

    def _bands(self, part: Part, height: int) -> Iterator[tuple[int, int]]:
        firsts = range(0, self.rows, height)
        return ((first, min(first + height, self.rows)) for first in firsts[part.of(len(firsts))])
