"""A spin's axis, as a vector and as the angles of a genesis."""

import numpy as np
from numpy.typing import ArrayLike

from models.arrays import F64
from models.levels import MAX_TILT
from models.steady import steady_unit


def axis_vector(tilt: float, azimuth: float) -> F64:
    lean, towards = np.radians([tilt, azimuth])
    return steady_unit([np.sin(lean) * np.cos(towards), np.sin(lean) * np.sin(towards), np.cos(lean)])


def axis_angles(axes: ArrayLike) -> tuple[F64, F64]:
    """Tilt and azimuth in degrees, to a hundredth, of each axis's northern end. The tilt stops where the cue does."""
    x, y, z = np.moveaxis(np.asarray(axes, np.float64), -1, 0)
    north = np.where(z < 0, -1.0, 1.0)
    tilt = np.minimum(np.degrees(np.arctan2(np.hypot(x, y), north * z)), MAX_TILT)
    return np.round(tilt, 2), np.round(np.degrees(np.arctan2(north * y, north * x)), 2) + 0.0
