"""A life laid along a line, on which the web's growth has more room than the long fill before it."""

import numpy as np
from numpy.typing import ArrayLike

from models.arrays import F64
from models.timeline import Timeline

_PLACES = (0.0, 0.18, 0.28, 0.36, 1.0, 1.16)  # of the genesis, the three novas, the final well and the Source


def place_of(timeline: Timeline, counter: ArrayLike) -> F64:
    return np.asarray(np.interp(np.asarray(counter), _counters(timeline), _PLACES))


def counter_of(timeline: Timeline, place: ArrayLike) -> F64:
    return np.asarray(np.interp(np.asarray(place), _PLACES, _counters(timeline)))


def _counters(timeline: Timeline) -> tuple[int, ...]:
    return 0, timeline.null_nova, timeline.data_nova, timeline.physical_nova, timeline.final_well, timeline.source
