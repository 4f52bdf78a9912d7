"""The novas' flashes, the big bang's shock ring and blast, and the rings of the later harmonics."""

import math

import numpy as np

from models.arrays import F64
from models.colour import unpack
from models.easing import smoothstep
from models.surfaces import direction
from models.timeline import FIRST_RING
from systems.view.stage.layers.layer import Layer
from systems.view.stage.nodes import Order, grid, one_quad, set_shape, show, tell
from systems.view.view import View

FLASH_SECONDS, BLAST_SECONDS, RING_SECONDS = 2.6, 4.0, 3.0
FLASHES = {  # each nova's colour and strength
    "null_nova": (0.05, 0.08, 0.32),
    "data_nova": (0.15, 0.5, 0.8),
    "physical_nova": (4.0, 2.8, 1.5),
}
SPARKS = 7000
RING_GAP = 0.6  # seconds; harmonics that crowd closer share a ring
RING_GRID = (96, 1)


class NovaFlashSystem(Layer):
    def enter(self, view: View) -> None:
        self._flash = self.add(view, Order.NOVA, "screen flash", *one_quad(), tint=(0, 0, 0), progress=1.0)
        self._flash.set_depth_test(False)

    def process(self, view: View) -> None:
        scenery, camera = view.stage.scenery, view.stage.camera
        x, y, _ = camera.pixels(np.zeros(3))
        middle = (2 * x / camera.size[0] - 1, 1 - 2 * y / camera.size[1]) if camera.pose.zoom < 2 else (0, 0)
        tell(self._flash, middle=middle)
        if show(self._flash, scenery.nova_seconds < FLASH_SECONDS):
            tell(self._flash, tint=FLASHES[scenery.nova], progress=scenery.nova_seconds / FLASH_SECONDS)


class BigBangSystem(Layer):
    def enter(self, view: View) -> None:
        self._shock = self.add(view, Order.NOVA, "shock", *grid(*RING_GRID))
        self._blast = self.add(view, Order.NOVA, "blast point", np.zeros((1, 8)))
        self._loaded = False

    def process(self, view: View) -> None:
        stage = view.stage
        progress = min(1.0, stage.scenery.bang_seconds / BLAST_SECONDS)
        if progress < 1 and not self._loaded:
            set_shape(self._blast, _sparks(view))
        self._loaded = progress < 1
        for node in (self._shock, self._blast):
            show(node, progress < 1)
            tell(node, progress=progress)


class HarmonicRingSystem(Layer):
    """A ring leaves the throat over both faces of the torus, and closes on the outer equator."""

    def enter(self, view: View) -> None:
        count = 2 * math.ceil(RING_SECONDS / RING_GAP)
        self._rings = [
            self.add(view, Order.LATTICE, "ring ribbon", *grid(*RING_GRID), ring=(0, 0)) for _ in range(count)
        ]
        self._births: list[float] = []

    def process(self, view: View) -> None:
        self._births = [born for born in self._births if view.time - born < RING_SECONDS]
        struck = any(event.kind == "harmonic" and event.data["harmonic"] >= FIRST_RING for event in view.events)
        if struck and (not self._births or view.time - self._births[-1] > RING_GAP):
            self._births.append(view.time)
        far = 1 - smoothstep(2, 5, view.stage.camera.pose.zoom)
        for index, node in enumerate(self._rings):
            if show(node, index // 2 < len(self._births) and far > 0):
                progress = (view.time - self._births[index // 2]) / RING_SECONDS
                gain = far * math.sin(math.pi * progress) / len(self._births) ** 0.5
                tell(node, ring=(0.5 + (index % 2 - 0.5) * progress, gain))


def _sparks(view: View) -> F64:
    """The data, in its own colours, flung out in streamers: a velocity, a size, and a light."""
    random = np.random.default_rng(SPARKS)
    streamers = direction(random.uniform(0, math.tau, 400), np.arcsin(random.uniform(-1, 1, 400) ** 3))
    toward = streamers[random.integers(len(streamers), size=SPARKS)] + random.normal(0, 0.025, (SPARKS, 3))
    colours = unpack(random.choice(view.stage.frame.cells.colour.ravel(), SPARKS)) ** 2
    shine = random.uniform(0.1, 1, (SPARKS, 1)) ** 5
    return np.hstack([toward * random.uniform(0.1, 1, (SPARKS, 1)) ** 0.6, 2.5 + 3.5 * shine, colours, shine])
