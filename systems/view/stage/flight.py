"""The dive: into a well until its shadow fills the window, and on towards the Pulsecore that waits inside."""

import math
from dataclasses import replace

from components.frame import Frame
from models.easing import mix, settled, smoothstep
from models.torus import CORE_RADIUS
from models.wells_look import shadow_radius
from systems.view.stage.camera import Camera, Pose
from systems.view.stage.light.sources import matter_of
from systems.view.stage.scenery import CORE_REACH

IN_SECONDS, OUT_SECONDS = 3.4, 1.6
FIRST_ZOOM = 0.07  # of the child's Pulsecore, where one picture takes over from the other
FIRST_EXPOSURE = 0.55
SWING = 70.0  # degrees that the camera turns on arriving


class Flight:
    def __init__(self, parent: Frame, well: int, start: Pose) -> None:
        self.parent, self.well, self._start = parent, well, start
        self._row = parent.wells[parent.wells["id"] == well]
        self.seconds = 0.0 if len(self._row) else IN_SECONDS  # one that has evaporated leaves nothing to fly into

    @property
    def inbound(self) -> bool:
        return self.seconds < IN_SECONDS

    @property
    def over(self) -> bool:
        return self.seconds >= IN_SECONDS + OUT_SECONDS

    @property
    def exposure(self) -> float:
        return 1.0 if self.inbound else mix(FIRST_EXPOSURE, 1.0, smoothstep(0, 0.7, self.seconds - IN_SECONDS))

    def newborn(self, camera: Camera) -> float:
        """The radius of the child's Pulsecore as it is seen inside the well, against the well's shadow."""
        return FIRST_ZOOM * CORE_RADIUS / CORE_REACH / _last_shadow(camera) * smoothstep(0.5, 0.9, self._inward)

    def steer(self, camera: Camera, dt: float) -> None:
        if not self.inbound:
            left = 1 - min(1.0, (self.seconds - IN_SECONDS) / OUT_SECONDS)
            camera.reset()
            camera.pose = replace(camera.pose, zoom=FIRST_ZOOM ** (left**2), azimuth=Pose().azimuth - SWING * left**2)
            return
        camera.face((self._row["u"][0], self._row["y"][0]), settled(dt, 0.2 * (1 - self._inward) ** 3 + 1e-3))
        shadow = float(shadow_radius(self._row["mass"], matter_of(self.parent))[0])
        last_zoom = _last_shadow(camera) * camera.reach / shadow
        zoom = math.exp(mix(math.log(self._start.zoom), math.log(last_zoom), self._inward**1.25))
        camera.pose = replace(camera.pose, zoom=zoom)

    @property
    def _inward(self) -> float:
        return min(1.0, self.seconds / IN_SECONDS)


def _last_shadow(camera: Camera) -> float:
    """The radius that covers the window's corners, in halves of its shorter side."""
    return 1.15 * math.hypot(*camera.size) / min(camera.size)
