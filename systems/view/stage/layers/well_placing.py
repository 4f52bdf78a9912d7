"""Which wells are in sight, where, and how they look."""

from dataclasses import dataclass, field

import numpy as np

from components.wells import WellKind
from models.arrays import F64, Array
from models.colour import unpack
from models.easing import mix, smoothstep
from models.surfaces import direction
from models.timeline import Epoch
from models.wells_look import shadow_radius
from systems.view.stage.light.sources import matter_of
from systems.view.stage.nodes import tell
from systems.view.stage.stage import Stage, heaviest
from systems.view.view import View, ViewSystem

NUMBERS = 14  # of a well, after a quad's corner; well.vert names them
SELECTED, HOVERED, ASCENDANT, DIVING = 1, 2, 4, 8
RIPPLE_SECONDS = 2.5
MARKS, RIPPLE = 0, 1
BURST, MOST_BURSTS = 40.0, 24  # how much brighter a well grows as it evaporates, and how many do so at once
BENDS_FROM = 3.0  # pixels of shadow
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
        self._frame = view.stage.frame
        self._ripples: dict[int, float] = {}  # when each well last took another, or evaporated
        self._evaporated = self._frame.wells[:0]  # these linger for their last burst

    def process(self, view: View) -> None:
        stage, frame, shapes = view.stage, view.stage.frame, view.resource(WellShapes)
        self._note_ripples(view)
        wells = np.concatenate([frame.wells[heaviest(frame.wells) | (_marks(view, frame.wells) > 0)], self._evaporated])
        ripple = np.ones(len(wells))
        for well, at in self._ripples.items():
            ripple[wells["id"] == well] = (view.time - at) / RIPPLE_SECONDS
        gone = np.where(np.arange(len(wells)) < len(wells) - len(self._evaporated), 0, ripple)
        radius = shadow_radius(wells["mass"], matter_of(frame)) * (1 - gone)
        burst = BURST * np.sin(np.pi * np.sqrt(gone)) ** 4 * (not view.look.reduced_flash)
        points = stage.points(*stage.places(wells))
        px, py, pixels, seen = _sighted(stage, points, radius)
        columns = [_marks(view, wells) * (gone == 0), ripple, points, radius, unpack(wells["colour"]) ** 2]
        rows = np.column_stack([*columns, _shine(wells) + burst / (1 + pixels), *_disks(stage, wells)])
        shapes.rows, shapes.pixels = rows[seen], pixels[seen]
        tell(stage.scene, bend=_bend(stage, px[seen], py[seen], shapes.pixels))

    def _note_ripples(self, view: View) -> None:
        before, frame = self._frame, view.stage.frame
        self._frame = frame
        lasting = {well: at for well, at in self._ripples.items() if view.time - at < RIPPLE_SECONDS}
        self._ripples = {} if view.stage.still else lasting
        for event in view.events:
            if event.kind == "merger":
                self._ripples.setdefault(event.data["well"], view.time)
        self._evaporated = self._evaporated[[well in self._ripples for well in self._evaporated["id"].tolist()]]
        if before.epoch == Epoch.DECAY and frame.counter > before.counter and not view.stage.still:
            taken = [event.data["taken"] for event in view.events if event.kind == "merger"]
            lost = before.wells[~np.isin(before.wells["id"], [*frame.wells["id"], *taken])]
            lost = np.sort(lost, order="mass")[::-1][: MOST_BURSTS - len(self._evaporated)]
            self._ripples |= dict.fromkeys(lost["id"].tolist(), view.time - view.dt)
            self._evaporated = np.concatenate([self._evaporated, lost])


def _marks(view: View, wells: Array) -> Array:
    if flight := view.stage.flight:
        return DIVING * (wells["id"] == flight.well)
    marks = ASCENDANT * wells["ascendant"] + SELECTED * (wells["id"] == view.focus.selected)
    return marks + HOVERED * (wells["id"] == view.focus.hovered)


def _sighted(stage: Stage, points: F64, radius: F64) -> tuple[F64, F64, F64, Array]:
    """Each well's pixel, its shadow's radius in pixels, and whether any of it can be seen."""
    camera, (width, height) = stage.camera, stage.camera.size
    px, py, depth = camera.pixels(points)
    pixels = radius * camera.focal / np.maximum(depth, 1e-9)
    reach = ROOM * pixels + min(width, height) / 10
    seen = (np.abs(px - width / 2) < width / 2 + reach) & (np.abs(py - height / 2) < height / 2 + reach)
    seen &= (depth > 0.02 * camera.distance) & (radius > 0) & ~camera.surface.hides(points, camera.eye)
    return px, py, pixels, seen & (stage.flat or (stage.scenery.standing == 1 and stage.scenery.size > 0.5))


def _shine(wells: Array) -> F64:
    feeding = np.maximum(wells["feeding"], 0)
    return (0.5 + feeding / (feeding + FULL_FEEDING)) * np.where(wells["kind"] == WellKind.STELLAR, 0.5, 1)


def _disks(stage: Stage, wells: Array) -> tuple[Array, ...]:
    """A disk leans as its axis does, but stays near edge on and upright, where its bent light shows best."""
    right, away, up = stage.camera.axes @ direction(np.radians(wells["azimuth"]), np.radians(90 - wells["tilt"])).T
    return right * up, mix(EDGE_ON, FACE_ON, away**4), wells["spin"], wells["id"] % 97


def _bend(stage: Stage, px: F64, py: F64, pixels: F64) -> F64:
    """The largest well's place and size on the film, for the shaders that bend light round it."""
    if pixels.max(initial=0) < BENDS_FROM:
        return np.zeros(3)
    nearest, height = np.argmax(pixels), stage.camera.size[1]
    strength = pixels[nearest] * smoothstep(BENDS_FROM, 3 * BENDS_FROM, pixels[nearest])
    return np.array([px[nearest], height - py[nearest], strength]) * stage.film.size[1] / height
