"""Sets the scene for a drawn frame: the scenery, the camera, and what every shader is told of them."""

import math

import numpy as np
from panda3d import core as p3d

from models.easing import settled
from models.surfaces import Skin, Sphere
from systems.view.stage.camera import CLOSE_ZOOM
from systems.view.stage.flight import Flight
from systems.view.stage.nodes import tell
from systems.view.stage.scenery import Scenery
from systems.view.stage.stage import Stage
from systems.view.view import Layout, View, ViewSystem

FOLLOW_ZOOM, FOLLOW_SECONDS = 16.0, 0.3
REFERENCE_SIDE = 720  # pixels; sizes in the shaders are for a picture whose shorter side is this
CLOCK_WRAP = 3600.0  # seconds, so that float32 keeps its precision


class ScenerySystem(ViewSystem):
    def process(self, view: View) -> None:
        stage, camera, flight = view.stage, view.stage.camera, _fly(view)
        if flight and not flight.inbound and stage.frame is flight.parent:
            stage.scenery, stage.still = Scenery(), True  # the child takes over in the dark of the well
        stage.newest = view.frame
        stage.frame = flight.parent if flight and flight.inbound else view.frame
        for event in view.events:
            stage.scenery.hear(event.kind)
        stage.scenery.advance(stage.frame, view.flip_seconds, math.inf if stage.still else view.dt)
        flat = view.look.layout == Layout.FIELD
        if isinstance(camera.surface, Skin) and isinstance(stage.scenery.surface(flat), Sphere) and not stage.still:
            camera.glide(1.0)  # a close view of the skin would be lost in the Pulsecore
        camera.size, camera.surface, camera.reach = (
            stage.size,
            stage.scenery.surface(flat),
            stage.scenery.reach(flat, stage.size),
        )


def _fly(view: View) -> Flight | None:
    stage = view.stage
    if stage.flight and stage.flight.over:
        stage.flight = None
    for event in view.events:
        if event.kind == "dive":
            stage.flight = Flight(stage.frame, event.data["well"], stage.camera.pose)
    if stage.flight:
        stage.flight.seconds += math.inf if stage.still else view.dt
    return stage.flight


class CameraSystem(ViewSystem):
    def enter(self, view: View) -> None:
        self._followed = view.focus.followed
        self._following_seconds = 0.0

    def process(self, view: View) -> None:
        stage, flight = view.stage, view.stage.flight
        if flight:
            flight.steer(stage.camera, view.dt)
        else:
            self._follow(view, math.inf if stage.still else view.dt)
        stage.camera.advance(view.dt)
        stage.film.resize(stage.quality.film_size(stage.size))
        stage.film.expose(flight.exposure if flight else 1.0)
        _place_eye(stage)
        _tell_shaders(view)

    def _follow(self, view: View, dt: float) -> None:
        stage, followed = view.stage, view.focus.followed
        stage.camera.tethered = False
        for table in ("wells", "galaxies") if followed else ():
            rows = getattr(stage.frame, table)
            if not len(row := rows[rows["id"] == followed]):
                continue
            if followed != self._followed:
                self._following_seconds = 0.0
                if stage.camera.pose.zoom < FOLLOW_ZOOM and not stage.still:
                    stage.camera.glide(FOLLOW_ZOOM)
            self._following_seconds += dt
            lag = FOLLOW_SECONDS / (1 + self._following_seconds**4)  # it catches up, and then holds fast
            u, y = stage.places(row, table)
            stage.camera.face((u[0], y[0]), settled(dt, max(lag, 1e-6)))
            stage.camera.tethered = True
        self._followed = followed


def _place_eye(stage: Stage) -> None:
    camera = stage.camera
    matrix = np.eye(4)
    matrix[:3, :3], matrix[3, :3] = camera.axes, camera.eye
    stage.eye.set_mat(p3d.LMatrix4f(*matrix.flat))
    lens = stage.eye.node().get_lens()
    lens.set_film_size(*camera.size)
    lens.set_focal_length(camera.focal)
    lens.set_near_far(camera.distance * 0.02, camera.distance + 8 * camera.reach)


def _tell_shaders(view: View) -> None:
    """These are the uniforms of `stage.glsl` and `surface.glsl`."""
    stage, camera, pose = view.stage, view.stage.camera, view.stage.camera.pose
    skin: Skin = stage.scenery.skin
    crowding = max(0.0, 1 - CLOSE_ZOOM / pose.zoom)
    tell(
        stage.scene,
        eye=camera.eye,
        eye_right=camera.axes[0],
        eye_up=camera.axes[2],
        film=stage.film.size,
        focal=camera.focal * stage.film.size[1] / camera.size[1],
        pixel=min(stage.film.size) / REFERENCE_SIDE,
        zoom=pose.zoom,
        time=view.time % CLOCK_WRAP,
        flashes=0.15 if view.look.reduced_flash else 1.0,
        radii=(skin.ring, skin.tube),
        newborn=stage.flight.newborn(camera) if stage.flight else 0,
        is_flat=stage.flat,
        attention=(pose.u, float(skin.tube_angle(pose.y)) / math.tau, crowding) if crowding else (0.5, 0.0, 0.0),
    )
