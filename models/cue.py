"""The cue: two arrows on the Pulsecore, each of which stands for its spin and axis, and sets them when pulled."""

import math
from dataclasses import dataclass

import numpy as np

from models.arrays import F64
from models.levels import MAX_SPIN, MAX_TILT
from models.spin import axis_vector
from models.surfaces import unit
from models.torus import CORE_RADIUS

HEAD_REACH, SHAFT_REACH = 32.0, 24.0  # pixels at UI scale 1
SPIN_SLACK, SPIN_SPAN = 0.2, 1.0  # the gold arrow's length at no spin, and what a spin of 1 adds
AXIS_SLACK, AXIS_SPAN = 0.15, 1.4  # the same for the cyan arrow, beyond the Pulsecore's surface
_NOTHING = 1e-9


@dataclass(frozen=True, slots=True)
class Spin:
    amount: float
    tilt: float  # degrees, as in a Genesis
    azimuth: float

    @property
    def axis(self) -> F64:
        return axis_vector(self.tilt, self.azimuth)


def spin_arrow(spin: Spin, anchor: F64) -> F64:
    """The gold arrow, along the surface from a point on the spin's equator."""
    return unit(np.cross(spin.axis, anchor)) * (SPIN_SLACK + SPIN_SPAN * spin.amount)


def axis_arrow(spin: Spin) -> F64:
    """The head of the cyan arrow, from the Pulsecore's centre."""
    return spin.axis * (CORE_RADIUS + AXIS_SLACK + AXIS_SPAN * spin.amount)


def pull_spin(anchor: F64, drag: F64) -> Spin:
    """The gold arrow pulled from its anchor. Only the part of the drag along the surface counts."""
    outward = unit(anchor)
    along = drag - outward * float(drag @ outward)
    return _spin(np.cross(outward, along), (float(np.linalg.norm(along)) - SPIN_SLACK) / SPIN_SPAN)


def pull_axis(point: F64) -> Spin:
    """The cyan arrow's head pulled to a point."""
    return _spin(point, (float(np.linalg.norm(point)) - CORE_RADIUS - AXIS_SLACK) / AXIS_SPAN)


def grab_distance(point: F64, tail: F64, head: F64) -> float:
    """How far a point on the screen is from an arrow, or infinity if it is too far to grab it."""
    shaft = head - tail
    along = np.clip((point - tail) @ shaft / max(_NOTHING, float(shaft @ shaft)), 0, 1)
    to_head, to_shaft = math.dist(point, head), math.dist(point, tail + along * shaft)
    return to_shaft if to_head <= HEAD_REACH or to_shaft <= SHAFT_REACH else math.inf


def _spin(momentum: F64, amount: float) -> Spin:
    x, y, z = momentum
    tilt = math.degrees(math.atan2(math.hypot(x, y), z))
    return Spin(min(MAX_SPIN, max(0.0, amount)), min(MAX_TILT, tilt), math.degrees(math.atan2(y, x)))
