"""Wells, in chapter 004's layers: disks and ripples, horizons, glows, marks and black cores."""

import numpy as np

from models.arrays import Array
from systems.view.stage.layers.layer import Layer
from systems.view.stage.layers.well_placing import DIVING, MARKS, NUMBERS, RIPPLE, ROOM, WellShapes
from systems.view.stage.nodes import Node, Order, quads, set_shape, show
from systems.view.view import View

LEAST_DISK = 0.5  # pixels of shadow


class _WellLayer(Layer):
    order: Order
    fragment: str
    room: tuple[float, float]  # the quad's half side: in shadows' radii, and at least so many pixels

    def enter(self, view: View) -> None:
        self._node: Node = self.add(
            view, self.order, f"well {self.fragment}", *quads(np.ones((1, NUMBERS))), room=self.room
        )
        self._node.set_depth_test(False)

    def process(self, view: View) -> None:
        shapes = view.resource(WellShapes)
        rows = shapes.rows[self.chosen(shapes)]
        if show(self._node, len(rows) > 0):
            set_shape(self._node, *quads(rows))

    def chosen(self, shapes: WellShapes) -> Array | slice:
        """The wells that have anything to show in this layer."""
        return slice(None)


class DiskSystem(_WellLayer):
    order, fragment, room = Order.DISKS, "well_disk", (ROOM, 0)

    def chosen(self, shapes: WellShapes) -> Array:
        return shapes.pixels > LEAST_DISK


class RippleSystem(_WellLayer):
    order, fragment, room = Order.DISKS, "well_ripple", (3 * ROOM, 40)

    def chosen(self, shapes: WellShapes) -> Array:
        return shapes.rows[:, RIPPLE] < 1


class HorizonSystem(_WellLayer):
    order, fragment, room = Order.HORIZONS, "well_horizon", (1.6, 5)


class GlowSystem(_WellLayer):
    order, fragment, room = Order.GLOWS, "well_glow", (ROOM, 15)


class MarkSystem(_WellLayer):
    order, fragment, room = Order.MARKS, "well_mark", (ROOM + 1, 24)

    def chosen(self, shapes: WellShapes) -> Array:
        return (shapes.rows[:, MARKS] > 0) & (shapes.rows[:, MARKS] < DIVING)


class BlackCoreSystem(_WellLayer):
    order, fragment, room = Order.CORES, "well_core", (1.05, 3)
