"""The camera's way through a video."""

import json
from collections.abc import Sequence
from dataclasses import astuple, replace
from pathlib import Path

import msgspec
import numpy as np

from game.library.notes import CameraKey
from models.arrays import F64
from models.errors import InputError
from models.timeline import Timeline
from systems.view.stage.camera import MAX_ELEVATION, MAX_ZOOM, MIN_ZOOM, Pose
from tools.export.story import place_of

_DRIFT = 50.0  # degrees that a camera with no keys turns through a whole life
_MOST_BYTES = 2**20


def poses(keys: Sequence[CameraKey], timeline: Timeline, counters: F64) -> list[Pose]:
    """Smoothly through the keys, the short way round. Before the first and after the last, it rests."""
    places, known = (
        place_of(timeline, counters),
        {key.counter: key.pose for key in keys if key.counter <= timeline.source},
    )
    if not known:
        return [replace(Pose(), azimuth=Pose().azimuth + _DRIFT * (place - 1)) for place in places.tolist()]
    if len(known) == 1:
        return [*known.values()] * len(places)
    from scipy.interpolate import PchipInterpolator  # slow to import, and seldom needed

    times = place_of(timeline, sorted(known))
    azimuth, elevation, zoom, u, y = np.array([astuple(known[counter]) for counter in sorted(known)], float).T
    values = [np.unwrap(azimuth, period=360), elevation, np.log(zoom), np.unwrap(u, period=1), np.unwrap(y, period=1)]
    path = PchipInterpolator(times, np.transpose(values))(places.clip(times[0], times[-1]))
    path[:, 1], path[:, 2] = path[:, 1].clip(-MAX_ELEVATION, MAX_ELEVATION), np.exp(path[:, 2]).clip(MIN_ZOOM, MAX_ZOOM)
    return [Pose(a, e, z, u % 1, y % 1) for a, e, z, u, y in path.tolist()]


def pose_at(keys: Sequence[CameraKey], timeline: Timeline, counter: float) -> Pose:
    return poses(keys, timeline, np.array([counter]))[0] if keys else Pose()


def read_keys(path: Path) -> tuple[CameraKey, ...]:
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise InputError(f"{path} is too large for camera keys: the limit is 1 MB")
    try:
        return msgspec.json.decode(data.decode(json.detect_encoding(data)), type=tuple[CameraKey, ...])
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not a list of camera keys: {error}") from error
