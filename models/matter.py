"""The states of a body, and mass in whole grains."""

import math
from enum import IntEnum

import numpy as np

from models.arrays import F32, I64

_GRAIN_BITS = 12  # a body starts with 2^12 to 2^13 grains


class State(IntEnum):
    GAS = 0
    STAR = 1
    MICRO_WELL = 2  # below level 12, on its way to being light
    LIGHT = 3  # no mass
    TAKEN = 4  # by a well; no mass
    EMBER = 5  # a star gone out, in the full decay


def grain_for(cells_per_body: float) -> float:
    """A power of two, so that sums of masses are exact in any order, and at most a cell, so that the total is."""
    return min(1.0, math.ldexp(1, math.frexp(cells_per_body)[1] - 1 - _GRAIN_BITS))


def shared_out(grains: int, ids: I64, grain: float) -> F32:
    """Masses as equal as whole grains allow, with exactly this many in all."""
    each, spare = divmod(grains, len(ids))
    return ((each + (ids < spare)) * grain).astype(np.float32)
