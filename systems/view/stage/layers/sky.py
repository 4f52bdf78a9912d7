"""The backdrop, which is no part of any universe, and the veil of space that stands before it."""

import math

import numpy as np
from scipy import ndimage

from models.arrays import F64
from models.easing import smoothstep
from models.surfaces import direction
from systems.view.stage.camera import CLOSE_ZOOM
from systems.view.stage.layers.layer import Layer
from systems.view.stage.nodes import Order, grid, one_quad, show, tell
from systems.view.view import View

STARS = 1400
NEAREST, FURTHEST = 30.0, 60.0  # scene units
TURN_RATE = 0.018  # radians a second
HAZE_GRID, SOFTWARE_HAZE_GRID = (256, 128), (64, 32)
SEED = 1400


class SkySystem(Layer):
    def enter(self, view: View) -> None:
        random = np.random.default_rng(SEED)
        vertices, triangles = grid(*(SOFTWARE_HAZE_GRID if view.stage.quality.software else HAZE_GRID))
        toward = direction(math.tau * vertices[:, 0], math.pi * (vertices[:, 1] - 0.5))
        haze = np.zeros((len(toward), 8))
        haze[:, :3], haze[:, 4:7] = toward * FURTHEST, _haze(toward, random)
        self._haze = self.add(view, Order.SKY, "sky haze", haze, triangles)
        toward = direction(random.uniform(0, math.tau, STARS), np.arcsin(random.uniform(-1, 1, STARS)))
        shine = 0.10 / random.uniform(0.004, 1, STARS) ** 0.62
        tint = 1 + random.normal(0, 0.16, (STARS, 1)) * np.array([1.0, 0.0, -1.2])
        stars = [toward * random.uniform(NEAREST, FURTHEST, (STARS, 1)), 3 + 2.5 * shine, tint * shine[:, None], shine]
        self._stars = self.add(view, Order.SKY, "sky point", np.column_stack(stars))

    def process(self, view: View) -> None:
        stage = view.stage
        haze = 1 - smoothstep(1.5, CLOSE_ZOOM, stage.camera.pose.zoom)
        haze *= 1 - stage.scenery.matter * (1 if stage.quality.software else 0.3)  # software needs the time for matter
        for node, gain in ((self._haze, haze), (self._stars, 1.0)):
            show(node, not stage.flat and gain > 0)
            tell(node, turned=TURN_RATE * view.time % math.tau, gain=gain)


class VeilSystem(Layer):
    def enter(self, view: View) -> None:
        self._veil = self.add(view, Order.VEIL, "ball veil", *one_quad(), room=1.02, ball=1.0, amount=0.0, rim=0.0)
        self._veil.set_depth_test(False)

    def process(self, view: View) -> None:
        stage, scenery = view.stage, view.stage.scenery
        amount = scenery.veil * (1 - scenery.decay) * (1 - smoothstep(2, CLOSE_ZOOM, stage.camera.pose.zoom))
        if show(self._veil, amount > 0 and not stage.flat):
            tell(self._veil, ball=scenery.veil_radius, amount=amount, rim=1 - 0.7 * scenery.matter)


def _haze(toward: F64, random: np.random.Generator) -> F64:
    """Faint clouds, in two colours."""
    noise = random.normal(size=(2, 16, 16, 16))
    blue, rose = (
        sum(ndimage.map_coordinates(each, toward.T * 2.2 * 2**k, mode="grid-wrap") * 0.62**k for k in range(5))
        for each in noise
    )
    return np.outer(np.exp(0.8 * blue), (0.0007, 0.0016, 0.0048)) + np.outer(np.exp(0.9 * rose), (1e-3, 3e-4, 1.2e-3))
