"""The skin's metric, ds² = h² du² + dy²/h², as tables."""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from models.arrays import F32, F64, U32
from models.steady import steady, steady_unit
from models.torus import Torus

TURN = 2**32  # a uint32 position wraps once round the torus
TABLE_BITS = 10
_THROAT = 0.25  # h⁴ is raised by this, since h itself falls almost to 0 there
_SAMPLES = 4096  # of h, enough for the nodes and edges of the finest mesh
_ANGLES = 1024


@dataclass(frozen=True, slots=True, eq=False)
class Metric:
    samples: F64  # h at y = i/len
    taylor: F32  # h, h′, h″ and a spare, at the middle of each of 2^TABLE_BITS bands of y
    tube_normal: F64  # cos v and sin v in those bands

    def girth(self, y: ArrayLike) -> F64:
        """h at the nearest sample."""
        return self.samples[np.rint(np.asarray(y) * _SAMPLES).astype(np.intp) % _SAMPLES]

    def row_girths(self, rows: int) -> F64:
        """h in the middle of each row of a grid."""
        return self.girth((np.arange(rows) + 0.5) / rows)

    def normal(self, u: F64, y: F64) -> F64:
        """The skin's outward normal in space, n × 3."""
        cos_v, sin_v = self.tube_normal[(y * len(self.tube_normal)).astype(np.intp)].T
        cos_u, sin_u = _circle()[(u * _ANGLES).astype(np.intp)].T
        return np.stack([cos_v * cos_u, cos_v * sin_u, sin_v], axis=-1)


@cache
def skin_metric(field_rows: int) -> Metric:
    """For the torus of this field, as it is at birth."""
    torus = Torus.for_field(field_rows)
    half = steady(np.sqrt(np.sqrt(torus.girth(np.arange(_SAMPLES // 2 + 1) / _SAMPLES) ** 4 + _THROAT)))
    v = torus.tube_angle((np.arange(2**TABLE_BITS) + 0.5) / 2**TABLE_BITS)
    mirrored = np.concatenate([half, half[-2:0:-1]])  # exactly, because the solver relies on it
    return _metric(mirrored, steady_unit(np.stack([np.cos(v), np.sin(v)], axis=-1)))


def flat_metric() -> Metric:
    """h = 1: a flat square, where gravity has exact answers."""
    return _metric(np.ones(_SAMPLES), np.tile([0.0, 1.0], (2**TABLE_BITS, 1)))


def to_turns(fractions: ArrayLike) -> U32:
    """Positions as the tables hold them, from fractions of a turn."""
    return np.floor(np.asarray(fractions, np.float64) * TURN).astype(np.int64).astype(np.uint32)


def _metric(samples: F64, tube_normal: F64) -> Metric:
    step = _SAMPLES >> TABLE_BITS
    middle, edges = samples[step // 2 :: step], samples[::step]
    above, half = np.roll(edges, -1), 0.5 / 2**TABLE_BITS
    taylor = [middle, (above - edges) / (2 * half), (above - 2 * middle + edges) / (half * half), 0 * middle]
    return Metric(samples, np.stack(taylor, axis=-1).astype(np.float32), tube_normal)


@cache
def _circle() -> F64:
    angles = (np.arange(_ANGLES) + 0.5) * (math.tau / _ANGLES)
    return steady_unit(np.stack([np.cos(angles), np.sin(angles)], axis=-1))
