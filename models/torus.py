"""The horn torus and its equal-area skin.

A place on the skin is (u, y): u = col/cols runs round the ring and y = row/rows round the tube,
both in [0, 1). Row 0 lies on the outer equator, and y = 0.5 in the throat. The axis is z.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from models.arrays import F64

OUTER_RADIUS = 2.22  # scene units
CORE_RADIUS = 0.444  # of the Pulsecore while it stands alone
_BISECTIONS = 52


@dataclass(frozen=True, slots=True)
class Torus:
    hole: float
    tube: float

    @classmethod
    def for_field(cls, rows: int, scale: float = 1.0) -> "Torus":
        """The horn shape of a field. Dilation swells the tube by `scale` and leaves the hole."""
        k = math.pi / max(4, rows)
        tube = OUTER_RADIUS / (2 + k)
        return cls(hole=tube * k, tube=tube * scale)

    @property
    def ring(self) -> float:
        return self.hole + self.tube

    def row_fraction(self, v: ArrayLike) -> F64:
        """y at the angle v round the tube: the share of the skin's area swept from the outer equator."""
        return (np.asarray(v) + self.tube / self.ring * np.sin(v)) / math.tau

    def tube_angle(self, y: ArrayLike) -> F64:
        """The inverse of `row_fraction`. Bisection, since the slope all but vanishes in the throat."""
        v = np.zeros(np.shape(y))
        for halving in range(1, _BISECTIONS):
            step = math.tau / 2**halving
            v += step * (self.row_fraction(v + step) <= np.asarray(y, np.float64))
        return v

    def girth(self, y: ArrayLike) -> F64:
        """h(y): the ring's circumference over the square root of the skin's area."""
        return (self.ring + self.tube * np.cos(self.tube_angle(y))) / math.sqrt(self.ring * self.tube)
