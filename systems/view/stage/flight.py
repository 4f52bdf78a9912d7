"""The dive: into a well until its shadow fills the window, and on towards the Pulsecore that waits inside."""

import math
from dataclasses import replace

from components.frame import Frame
from models.easing import mix, settled, smoothstep
from models.wells_look import shadow_radius
from systems.view.stage.camera import Pose
from systems.view.stage.stage import Stage

IN_SECONDS, OUT_SECONDS = 3.2, 1.6
FIRST_ZOOM = 0.06  # of the child's Pulsecore, where one picture takes over from the other


class Flight:
    def __init__(self, stage: Stage, parent: Frame, well: int) -> None:
        self.parent = parent
        self.seconds = 0.0
        self._well = parent.wells[parent.wells["id"] == well]
        self._first_zoom = stage.camera.pose.zoom
        if not len(self._well):  # it has evaporated in the decay, so there is nothing to fly into
            self.seconds = IN_SECONDS

    @property
    def inbound(self) -> bool:
        return self.seconds < IN_SECONDS

    @property
    def over(self) -> bool:
        return self.seconds >= IN_SECONDS + OUT_SECONDS

    @property
    def arrival(self) -> float:
        """From 0 in the dark of the well to 1 at the child."""
        return 1.0 if self.inbound else smoothstep(0, OUT_SECONDS, self.seconds - IN_SECONDS)

    def steer(self, stage: Stage, dt: float) -> None:
        camera = stage.camera
        if not self.inbound:
            left = 1 - min(1.0, (self.seconds - IN_SECONDS) / OUT_SECONDS)
            camera.reset()
            camera.pose = replace(Pose(), zoom=FIRST_ZOOM ** (left**2.5), azimuth=Pose().azimuth - 70 * left**2)
            return
        share = self.seconds / IN_SECONDS
        camera.face((self._well["u"][0], self._well["y"][0]), settled(dt, 0.25 * (1 - share) ** 2 + 1e-3))
        shadow = float(shadow_radius(self._well["mass"], self.parent.figures.get("matter", 1.0))[0])
        corner = math.hypot(*camera.size) / min(camera.size)
        last_zoom = 1.1 * corner * camera.reach / shadow
        zoom = math.exp(mix(math.log(self._first_zoom), math.log(last_zoom), share**1.3))
        camera.pose = replace(camera.pose, zoom=zoom)
