"""The part of the skin that is seen close up, and the swarms drawn in it."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from components.frame import Frame
from models.arrays import F32, F64, I64, Array
from models.kernels import swarms
from models.metric import skin_metric
from models.surfaces import FLAT_SIDE, Skin, short_way
from systems.view.stage.camera import Camera
from systems.view.stage.light.sources import Sources

NEAR_ZOOM = 2.0  # from here the window has light of its own
FINEST_ZOOM = 400.0
MARGIN = 1.35  # beyond the picture's edge, for slant and for panning
SWARM_WIDTH = 0.8  # of a body's own width
PATTERN_SPEED = 14.0  # radians a life, of a disc's arms


@dataclass(frozen=True, slots=True)
class Window:
    u: float = 0.5  # its middle
    y: float = 0.5
    across: float = 1.0  # in u
    down: float = 1.0  # in y

    @classmethod
    def before(cls, camera: Camera) -> Window:
        """What the camera sees, rounded so that a small move asks for no new light."""
        pose, surface = camera.pose, camera.surface
        if pose.zoom < NEAR_ZOOM:
            return WHOLE
        zoom = 2 ** (math.floor(3 * math.log2(min(pose.zoom, FINEST_ZOOM))) / 3)
        span = 2 * MARGIN * max(camera.size) / min(camera.size) * float(f"{camera.reach:.1g}") / zoom
        across = down = span / FLAT_SIDE
        if isinstance(surface, Skin):
            girth = max(0.5, round(4 * (1 + math.cos(surface.tube_angle(pose.y)))) / 4)
            side = math.tau * float(f"{surface.torus.ring:.1g}")
            across, down = span / side / girth, span / side * girth
        across, down = min(1.0, across), min(1.0, down)
        u, y = (round(at * 16 / size) * size / 16 for at, size in ((pose.u, across), (pose.y, down)))
        return cls(u, y, across, down)

    @property
    def area(self) -> float:
        return self.across * self.down

    def offsets(self, u: Array, y: Array) -> tuple[F32, F32]:
        return short_way(u - self.u).astype(np.float32), short_way(y - self.y).astype(np.float32)

    def holds(self, du: Array, dy: Array) -> Array:
        return (np.abs(du) <= self.across / 2) & (np.abs(dy) <= self.down / 2)


WHOLE = Window()


def swarm_counts(share: F32, total: int, most: int) -> I64:
    """Specks for each body, in proportion to its mass, and about `total` in all."""
    return np.clip(share * (total / max(float(share.sum()), 1e-30)) + 0.5, 1, most).astype(np.int64)


def swarm(frame: Frame, window: Window, sources: Sources, counts: I64) -> tuple[F32, F32, F32]:
    """Each speck's offset from the window's middle, in u and in y, and its place across an arm."""
    girth = np.float32(skin_metric(frame.timeline.side).girth(window.y))
    du, dy = window.offsets(sources.u, sources.y)
    x, y = du * girth, dy / girth
    discs = _discs(frame, window, float(girth))
    width, young = sources.width * np.float32(SWARM_WIDTH), np.ascontiguousarray(sources.light[:, 3])
    specks = swarms.swarm(sources.ids, x, y, width, young, counts, swarms.homes(x, y, discs), discs)
    return specks[:, 0] / girth, specks[:, 1] * girth, specks[:, 2]


def _discs(frame: Frame, window: Window, girth: float) -> F64:
    found = frame.galaxies[frame.galaxies["disc"]] if window != WHOLE else frame.galaxies[:0]
    du, dy = window.offsets(found["u"], found["y"])
    phase, winding = found["id"] + PATTERN_SPEED * frame.age, 2.0 + found["id"] * 0.618 % 1.4
    rows = np.column_stack([du * girth, dy / girth, found["size"], np.sign(found["rotation"]), phase, winding])
    rows = rows[window.holds(du, dy)]
    return rows[np.argsort(rows[:, swarms.X])]
