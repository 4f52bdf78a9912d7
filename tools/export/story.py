"""A life laid along a line, on which the web's growth has more room than the long fill before it."""

import numpy as np
from numpy.typing import ArrayLike

from models.arrays import F64
from models.timeline import Timeline

_PLACES = (0.0, 0.18, 0.28, 0.36, 1.0, 1.16)  # of the timeline's landmarks


def place_of(timeline: Timeline, counter: ArrayLike) -> F64:
    return np.asarray(np.interp(np.asarray(counter), timeline.landmarks, _PLACES))


def counter_of(timeline: Timeline, place: ArrayLike) -> F64:
    return np.asarray(np.interp(np.asarray(place), _PLACES, timeline.landmarks))
