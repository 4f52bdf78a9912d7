"""Random numbers as a hash of a key and an index, so that no order of drawing can change them."""

import numpy as np

from models.arrays import F64
from models.kernels.jit import kernel

_GOLDEN_GAMMA = np.uint64(0x9E3779B97F4A7C15)
_MIX_1, _MIX_2 = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


@kernel
def chance(key: int, index: int) -> float:
    """Uniform in [0, 1), by SplitMix64."""
    bits = np.uint64(key) + np.uint64(index) * _GOLDEN_GAMMA
    bits = (bits ^ (bits >> np.uint64(30))) * _MIX_1
    bits = (bits ^ (bits >> np.uint64(27))) * _MIX_2
    return np.int64((bits ^ (bits >> np.uint64(31))) >> np.uint64(11)) * 2.0**-53


@kernel
def chances(key: int, count: int) -> F64:
    drawn = np.empty(count)
    for index in range(count):
        drawn[index] = chance(key, index)
    return drawn
