"""The skin's metric, ds² = h² du² + dy²/h².

The torus's own h(y) has no closed form, and falls almost to 0 in the throat. So h is a rational curve through
(h⁴ + ¼)^¼: a few operations that vectorise, and that every CPU rounds alike.
"""

import math
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy import float32
from numpy.typing import ArrayLike

from models.arrays import F64, U32
from models.steady import steady, steady_unit
from models.torus import Torus

TURN = 2**32  # a uint32 position wraps once round the torus
_THROAT = 0.25  # h⁴ is raised by this
_KNOTS = np.array([0.0, 0.1, 0.27, 0.5])  # distances from the throat, in y, at which the curve is exact
_ANGLES = 1024

Shape = tuple[float32, float32, float32, float32]


def girth_and_slope(d: Any, shape: Shape) -> tuple[Any, Any]:
    """h and dh/dy at d = y − ½, for an array or, in a kernel, a single float32."""
    throat, rise, bend, damping = shape
    one, square = float32(1), d * d
    q = float32(8) * square * (one - square - square)  # from 0 in the throat to 1 on the outer equator, flat at both
    norm = one / (one + damping * q)
    above = q * (rise + bend * q) * norm
    return throat + above, (rise + (bend + bend) * q - damping * above) * norm * d * (
        float32(16) - float32(64) * square
    )


@dataclass(frozen=True, slots=True, eq=False)
class Metric:
    shape: Shape
    tube_normal: F64  # cos v and sin v in equal bands of y

    def girth(self, y: ArrayLike) -> F64:
        """h, for y in [0, 1]."""
        return girth_and_slope(np.asarray(y, np.float64) - 0.5, self.shape)[0]

    def row_girths(self, rows: int) -> F64:
        """h in the middle of each row of a grid."""
        return self.girth((np.arange(rows) + 0.5) / rows)

    def normal(self, u: F64, y: F64) -> F64:
        """The skin's outward normal in space, n × 3."""
        cos_v, sin_v = self.tube_normal[(y * _ANGLES).astype(np.intp) % _ANGLES].T
        cos_u, sin_u = _circle()[(u * _ANGLES).astype(np.intp) % _ANGLES].T
        return np.stack([cos_v * cos_u, cos_v * sin_u, sin_v], axis=-1)


@cache
def skin_metric(field_rows: int) -> Metric:
    """For the torus of this field, as it is at birth."""
    torus = Torus.for_field(field_rows)
    girths = steady(np.sqrt(np.sqrt(torus.girth(0.5 - _KNOTS) ** 4 + _THROAT)))
    # At each knot, above/q = rise + bend·q − damping·above. Differences between knots leave two equations.
    q, above = (8 * _KNOTS**2 * (1 - 2 * _KNOTS**2))[1:], girths[1:] - girths[0]
    dq, da, dr = np.diff(q), np.diff(above), np.diff(above / q)
    damping = (dr[0] * dq[1] - dr[1] * dq[0]) / (da[1] * dq[0] - da[0] * dq[1])
    bend = (dr[0] + damping * da[0]) / dq[0]
    rise = above[0] / q[0] - bend * q[0] + damping * above[0]
    v = torus.tube_angle((np.arange(_ANGLES) + 0.5) / _ANGLES)
    shape = float32(girths[0]), float32(rise), float32(bend), float32(damping)
    return Metric(shape, steady_unit(np.stack([np.cos(v), np.sin(v)], axis=-1)))


def flat_metric() -> Metric:
    """h = 1: a flat square, where gravity has exact answers."""
    return Metric((float32(1), float32(0), float32(0), float32(0)), np.tile([0.0, 1.0], (_ANGLES, 1)))


def to_turns(fractions: ArrayLike) -> U32:
    """Positions as the tables hold them, from fractions of a turn."""
    return np.floor(np.asarray(fractions, np.float64) * TURN).astype(np.int64).astype(np.uint32)


@cache
def _circle() -> F64:
    angles = (np.arange(_ANGLES) + 0.5) * (math.tau / _ANGLES)
    return steady_unit(np.stack([np.cos(angles), np.sin(angles)], axis=-1))
