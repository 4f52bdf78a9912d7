"""A matter-dominated universe, and the step factors that follow it.

With t = a^(3/2), a body's momentum p and comoving place x obey dp/dt = g/a and dx/da = p/t, where g is the pull
of the density contrast. The factors are FastPM's: exact for the growing mode, however long the step.
"""

import math

import numpy as np

from models.arrays import F64
from models.steady import steady

FINAL_EXPANSION = 80.0
_SPAN = FINAL_EXPANSION * math.sqrt(FINAL_EXPANSION) - 1  # of t, over a life
_FEWEST_STEPS, _USUAL_STEPS, _STEPS_PER_FLIP = 128, 512, 8


def steps_in_life(flips: int) -> int:
    """A multiple of the flips, which are a power of two."""
    return max(flips, min(_USUAL_STEPS, max(_FEWEST_STEPS, _STEPS_PER_FLIP * flips)))


def expansion(age: float) -> float:
    return float(_expansion(np.float64(1 + _SPAN * age)))


def e_folds(start: float, end: float) -> float:
    """How much ln a grows between two ages. Rates in gas and stars are per e-fold, the natural clock of a halo."""
    return float(steady(math.log(expansion(end) / expansion(start))))


def hubble_momentum(age: float) -> float:
    """The momentum that would carry a body across the unit skin in one e-fold."""
    return (1 + _SPAN * age) / expansion(age)


def step_factors(steps: int, count: int) -> tuple[F64, F64]:
    """The kick and drift of the first `count` steps, of which a life has `steps`."""
    t = 1 + _SPAN / steps * np.arange(count + 1)
    halfway = (t[1:] + t[:-1]) / 2
    a = _expansion(t)
    return np.diff(halfway, prepend=1.0) / a[:-1], np.diff(a) / halfway


def _expansion(t: F64 | np.float64) -> F64:
    return steady(t ** (2 / 3))
