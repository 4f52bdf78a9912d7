"""The part of the skin that is seen close up."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from models.arrays import F32, Array
from models.surfaces import FLAT_SIDE, Skin, short_way
from systems.view.stage.camera import Camera

NEAR_ZOOM = 2.0  # from here the window has light of its own
FINEST_ZOOM = 400.0
MARGIN = 1.35  # beyond the picture's edge, for slant and for panning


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
        span = 2 * MARGIN * max(camera.size) / min(camera.size) / zoom  # in reaches
        across = down = span * camera.reach / FLAT_SIDE
        if isinstance(surface, Skin):
            girth = max(0.5, round(4 * (1 + math.cos(surface.tube_angle(pose.y)))) / 4)
            side = round(math.tau * surface.torus.ring / camera.reach, 1)
            across, down = span / side / girth, span / side * girth
        across, down = min(1.0, across), min(1.0, down)
        u, y = (round(at * 16 / size) * size / 16 for at, size in ((pose.u, across), (pose.y, down)))
        return cls(u, y, across, down)

    @property
    def area(self) -> float:
        return self.across * self.down

    def offsets(self, u: Array, y: Array) -> tuple[F32, F32]:
        return short_way(u - self.u).astype(np.float32), short_way(y - self.y).astype(np.float32)

    def holds(self, du: Array, dy: Array, margin: Array | float = 0.0) -> Array:
        return (np.abs(du) <= self.across / 2 + margin) & (np.abs(dy) <= self.down / 2 + margin)


WHOLE = Window()
