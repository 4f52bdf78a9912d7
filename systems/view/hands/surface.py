"""The shape of a round brush in cells. On the sphere and the torus, cells are far from square."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from models.arrays import F64, Array
from models.surfaces import short_way
from models.torus import Torus
from systems.view.hands.patches import span
from systems.view.view import Layout, View

_SAMPLES = 2048
_OUTLINE_POINTS = 20  # down each side
_DAB_SPACING = 0.25  # of the radius
_MOST_DABS = 400


@dataclass(frozen=True, slots=True, eq=False)
class Surface:
    """A surface of revolution, tabled over y. Lengths are in the side of a square as large as a cell's mean area."""

    side: int
    arc: F64  # the distance across the rows from row 0
    girth: F64  # the length of a row
    curved: bool = True  # rows are circles
    closed: bool = True  # the last row meets the first

    def cover(self, start: tuple[float, float], end: tuple[float, float], radius: float) -> tuple[int, int, Array]:
        """The first row and column of a box, which may wrap, and the cells in it that a brush sweeps over."""
        rows, cols = self._dabs(start, end, radius)
        every = np.arange(self.side)
        across = self._across(every + 0.5, rows[:, None])
        under = every == rows.astype(int)[:, None]  # the cell pointed at counts, however thin the brush
        dab, row = np.nonzero((abs(across) < radius) | under)
        half = self._half_width(across[dab, row], row + 0.5, rows[dab], radius)
        pointed = np.where(under[dab, row], np.floor(cols[dab]), np.nan)
        first, last = np.full(self.side, np.inf), np.full(self.side, -np.inf)  # of each row's one run of columns
        np.minimum.at(first, row, np.fmin(np.ceil(cols[dab] - half - 0.5), pointed))
        np.maximum.at(last, row, np.fmax(np.floor(cols[dab] + half - 0.5), pointed))
        box = span(first <= last)
        left, width = int(first.min()), min(self.side, int(last.max() - first.min()) + 1)
        first, last = (np.clip(edge[box, None] - left, -1, 2 * self.side).astype(np.int16) for edge in (first, last))
        col = np.arange(width, dtype=np.int16)
        return int(box[0]), left % self.side, ((first <= col) & (col <= last)) | (col + self.side <= last)

    def outline(self, row: float, col: float, radius: float) -> tuple[F64, F64]:
        """The brush's edge as a closed path of (u, y)."""
        middle, low, high = float(self._at(self.arc, row)), -radius, radius
        if not self.closed:  # past a pole, the edge lies back down the other side
            low, high = max(low, radius - 2 * middle), min(high, 2 * (self.arc[-1] - middle) - radius)
        across = low + (high - low) * (1 + np.cos(np.linspace(0, math.pi, _OUTLINE_POINTS))) / 2
        arc = middle + across
        y = np.interp(arc % self.arc[-1] if self.closed else arc, self.arc, _fractions())
        half = self._half_width(across, y * self.side, np.asarray(row), radius)
        return np.concatenate([col + half, col - half[::-1]]) / self.side % 1, np.concatenate([y, y[::-1]])

    def _dabs(self, start: tuple[float, float], end: tuple[float, float], radius: float) -> tuple[F64, F64]:
        down = self.side * float(short_way((end[0] - start[0]) / self.side)) if self.closed else end[0] - start[0]
        along = self.side * float(short_way((end[1] - start[1]) / self.side))
        cells = max(abs(down), abs(along), abs(float(self._across(end[0], start[0]))))
        share = np.linspace(0, 1, min(_MOST_DABS, 1 + math.ceil(cells / max(0.5, radius * _DAB_SPACING))))
        return (start[0] + share * down) % self.side, start[1] + share * along  # columns run on past the seam

    def _at(self, table: F64, row: Array | float) -> F64:
        return np.interp(np.asarray(row) / self.side, _fractions(), table)

    def _across(self, row: Array | float, centre: Array | float) -> F64:
        offset = self._at(self.arc, row) - self._at(self.arc, centre)
        return self.arc[-1] * short_way(offset / self.arc[-1]) if self.closed else offset

    def _half_width(self, across: F64, row: Array, centre: Array, radius: float) -> F64:
        """In columns, by the haversine's form: a brush over a pole or the throat takes in whole rows."""
        reach = np.sqrt(np.maximum(0, radius**2 - across**2))
        if not self.curved:
            return reach
        girth = np.sqrt(self._at(self.girth, row) * self._at(self.girth, centre))
        return np.arcsin(np.minimum(1, math.pi * reach / np.maximum(girth, 1e-9))) / math.pi * self.side


@lru_cache(maxsize=1)
def _fractions() -> F64:
    return np.linspace(0, 1, _SAMPLES + 1)


@lru_cache(maxsize=2)
def flat(side: int) -> Surface:
    return Surface(side, _fractions() * side, np.full(_SAMPLES + 1, float(side)), curved=False)


@lru_cache(maxsize=2)
def sphere(side: int) -> Surface:
    radius, colatitude = side / math.sqrt(4 * math.pi), math.pi * _fractions()
    return Surface(side, radius * colatitude, math.tau * radius * np.sin(colatitude), closed=False)


@lru_cache(maxsize=2)
def torus(side: int) -> Surface:
    """Dilation all but keeps the skin's shape, so one table serves a whole life."""
    shape = Torus.for_field(side)
    tube = side * math.sqrt(shape.tube / shape.ring) / math.tau
    return Surface(side, tube * shape.tube_angle(_fractions()), side * shape.girth(_fractions()))


def shown(view: View) -> Surface:
    side = view.frame.timeline.side
    if view.look.layout is Layout.FIELD:
        return flat(side)
    return sphere(side) if view.stage.core_radius > 0 else torus(side)
