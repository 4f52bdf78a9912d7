"""Wells, in chapter 004's layers: disks and ripples, horizons, glows, marks and black cores."""

from dataclasses import dataclass, field

import numpy as np

from components.wells import WellKind
from models.arrays import F64, Array
from models.colour import unpack
from models.easing import mix, smoothstep
from models.surfaces import direction
from models.wells_look import shadow_radius
from systems.view.stage.layers.layer import Layer
from systems.view.stage.light.sources import matter_of
from systems.view.stage.nodes import Node, Order, quads, set_shape, show, tell
from systems.view.stage.stage import heaviest
from systems.view.view import View, ViewSystem

NUMBERS = 14  # of a well, after a quad's corner; well.vert names them
SELECTED, HOVERED, ASCENDANT, DIVING = 1, 2, 4, 8
RIPPLE_SECONDS = 2.5
MARKS, RIPPLE = 0, 1
LEAST_DISK, BENDS_FROM = 0.5, 3.0  # pixels of shadow
ROOM = 5.0  # shadows' radii that a disk reaches
EDGE_ON, FACE_ON = 0.11, 0.36  # the cosine between a disk's axis and the eye, as it is drawn
FULL_FEEDING = 3.0  # growth a life, over its mass, at which a disk is half as bright as it can be


@dataclass(slots=True)
class WellShapes:
    """The wells in sight."""

    rows: F64 = field(default_factory=lambda: np.zeros((0, NUMBERS)))
    pixels: F64 = field(default_factory=lambda: np.zeros(0))  # each shadow's radius


class WellPlacingSystem(ViewSystem):
    """A well is drawn whole or not at all, since the skin's depth would cut its disk in two."""

    def enter(self, view: View) -> None:
        self._mergers: dict[int, float] = {}  # when each well last took another

    def process(self, view: View) -> None:
        stage, frame, shapes = view.stage, view.stage.frame, view.resource(WellShapes)
        self._mergers = {well: at for well, at in self._mergers.items() if view.time - at < RIPPLE_SECONDS}
        for event in view.events:
            if event.kind == "merger":
                self._mergers.setdefault(event.data["well"], view.time)
        marks = _marks(view, frame.wells)
        drawn = heaviest(frame.wells) | (marks > 0)
        wells, marks = frame.wells[drawn], marks[drawn]
        camera = stage.camera
        points = camera.surface.point(*stage.places(wells))
        px, py, depth = camera.pixels(points)
        radius = shadow_radius(wells["mass"], matter_of(frame))
        pixels = radius * camera.focal / np.maximum(depth, 1e-9)
        reach = ROOM * pixels + min(camera.size) / 10
        seen = (np.abs(px - camera.size[0] / 2) < camera.size[0] / 2 + reach) & (depth > 0.02 * camera.distance)
        seen &= (np.abs(py - camera.size[1] / 2) < camera.size[1] / 2 + reach) & ~camera.surface.hides(
            points, camera.eye
        )
        seen &= stage.flat or (stage.scenery.standing == 1 and stage.scenery.size > 0.5)

        axes = direction(np.radians(wells["azimuth"]), np.radians(90 - wells["tilt"])) @ camera.axes.T
        ripple = np.ones(len(wells))
        for well, at in self._mergers.items():
            ripple[wells["id"] == well] = (view.time - at) / RIPPLE_SECONDS
        feeding = np.maximum(wells["feeding"], 0)
        shine = (0.5 + feeding / (feeding + FULL_FEEDING)) * np.where(wells["kind"] == WellKind.STELLAR, 0.5, 1)
        roll = axes[:, 0] * axes[:, 2]  # it leans as its axis does, but never turns over
        level = mix(EDGE_ON, FACE_ON, axes[:, 1] ** 4)  # leaning to edge on, where the bent light shows
        columns = [marks, ripple, points, radius, unpack(wells["colour"]) ** 2, shine]
        rows = np.column_stack([*columns, roll, level, wells["spin"], wells["id"] % 97])
        shapes.rows, shapes.pixels = rows[seen], pixels[seen]

        bend = np.zeros(3)
        if shapes.pixels.max(initial=0) > BENDS_FROM:
            nearest = np.argmax(pixels * seen)
            strength = pixels[nearest] * smoothstep(BENDS_FROM, 3 * BENDS_FROM, pixels[nearest])
            bend = np.array([px[nearest], camera.size[1] - py[nearest], strength]) * stage.film.size[1] / camera.size[1]
        tell(stage.scene, bend=bend)


def _marks(view: View, wells: Array) -> Array:
    marks = ASCENDANT * wells["ascendant"] + SELECTED * (wells["id"] == view.focus.selected)
    marks += HOVERED * (wells["id"] == view.focus.hovered)
    return DIVING * (wells["id"] == view.stage.flight.well) if view.stage.flight else marks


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
