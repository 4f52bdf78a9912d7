"""Keeps the last bits of `sin`, `exp` and `pow`, which differ between CPUs and libraries, out of a life."""

import numpy as np
from numpy.typing import ArrayLike

from models.arrays import F64

_BITS = 24


def steady(values: ArrayLike) -> F64:
    """Round to 24 significant bits, far below the 53 that they were worked out in."""
    mantissa, exponent = np.frexp(np.asarray(values, np.float64))
    return np.ldexp(np.rint(np.ldexp(mantissa, _BITS)), exponent - _BITS)


def steady_unit(values: ArrayLike) -> F64:
    """The same for values of order 1 that may pass through zero, where only their absolute error is small."""
    return np.ldexp(np.rint(np.ldexp(np.asarray(values, np.float64), _BITS)), -_BITS) + 0.0
