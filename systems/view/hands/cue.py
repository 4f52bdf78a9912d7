"""The cue's gold and cyan arrows: where they stand, how they are pulled, and how they are drawn."""

import math
from dataclasses import dataclass
from enum import Enum

import numpy as np
from imgui_bundle import imgui

from models import cue
from models.arrays import F64, Array
from models.cue import Spin
from models.surfaces import unit
from models.torus import CORE_RADIUS
from systems.view.hands import overlay
from systems.view.hands.draft import Draft
from systems.view.hud.gui import theme, widgets
from systems.view.hud.gui.backend import Gui
from systems.view.hud.gui.inputs import Point
from systems.view.view import Layout, View

# Scene units that one of the cue's is drawn as, beyond the surface. At 1, a full spin would reach far off the screen.
SPIN_DRAWN, AXIS_DRAWN = 0.5, 0.14
_STALK = CORE_RADIUS + 0.08  # where the cyan arrow's length is counted from, so that with no spin it still stands clear
_ANCHOR_TURN = math.radians(40)  # from the middle of the Pulsecore's face, which is left clear to paint on
_POINTS = 48
_HEAD_LENGTH, _HEAD_WIDTH, _SHAFT = 17.0, 7.5, 3.0


class Arrow(Enum):
    SPIN = theme.GOLD
    AXIS = theme.CYAN


@dataclass(frozen=True, slots=True, eq=False)
class Pose:
    """Where the arrows stand, in the scene."""

    spin: Spin
    towards_eye: F64
    anchor: F64

    def ends(self, arrow: Arrow) -> F64:
        if arrow is Arrow.SPIN:
            return np.array([self.anchor, self.anchor + SPIN_DRAWN * cue.spin_arrow(self.spin, self.anchor)])
        return np.array(
            [self.spin.axis * CORE_RADIUS, _restretched(cue.axis_arrow(self.spin), CORE_RADIUS, _STALK, AXIS_DRAWN)]
        )


def _restretched(point: F64, old_base: float, new_base: float, factor: float) -> F64:
    return unit(point) * (new_base + max(0.0, float(np.linalg.norm(point)) - old_base) * factor)


def pose(view: View) -> Pose | None:
    """None when there is no cue: after Start, or on the flat field."""
    stage = view.stage
    if view.frame.counter or view.look.layout is Layout.FIELD or stage.in_flight or view.resource(Gui).hidden:
        return None
    genesis = view.resource(Draft).genesis(view)
    spin = Spin(genesis.spin, genesis.tilt, genesis.azimuth)
    towards_eye = -stage.ray(stage.size[0] / 2, stage.size[1] / 2)[1]
    aside = unit(np.cross(spin.axis, towards_eye))
    front = np.cross(aside, spin.axis)
    return Pose(spin, towards_eye, CORE_RADIUS * (front * math.cos(_ANCHOR_TURN) + aside * math.sin(_ANCHOR_TURN)))


def _on_screen(view: View, points: F64) -> tuple[F64, Array]:
    """In the HUD's points, with whether each is in sight."""
    px, py, visible = view.stage.project_points(points)
    return np.column_stack([px, py]) / view.resource(Gui).scale, visible


def arrow_at(view: View, pixel: Point) -> Arrow | None:
    if (standing := pose(view)) is None:
        return None
    point = np.array(pixel) / view.resource(Gui).scale
    distances = {arrow: cue.grab_distance(point, *_on_screen(view, standing.ends(arrow))[0]) for arrow in Arrow}
    nearest = min(Arrow, key=distances.__getitem__)
    return nearest if math.isfinite(distances[nearest]) else None


class Pull:
    """The head follows the pointer: the gold one along the surface, the cyan one across the view."""

    def __init__(self, view: View, standing: Pose, arrow: Arrow, pixel: Point) -> None:
        self.arrow = arrow
        self._anchor, self._head = standing.anchor, standing.ends(arrow)[1]
        self._normal = unit(standing.anchor) if arrow is Arrow.SPIN else standing.towards_eye
        self._offset = _on_screen(view, self._head[None])[0][0] * view.resource(Gui).scale - pixel

    def move(self, view: View, pixel: Point) -> None:
        eye, way = view.stage.ray(*(self._offset + pixel))
        approach = float(way @ self._normal)
        if approach >= 0:  # past the plane's horizon
            return
        point = eye + way * float((self._head - eye) @ self._normal) / approach
        if self.arrow is Arrow.SPIN:
            spin = cue.pull_spin(self._anchor, (point - self._anchor) / SPIN_DRAWN)
        else:
            spin = cue.pull_axis(_restretched(point, _STALK, CORE_RADIUS, 1 / AXIS_DRAWN))
        view.resource(Draft).edit(
            view, spin=round(spin.amount, 3), tilt=round(spin.tilt, 1), azimuth=round(spin.azimuth, 1)
        )

    def release(self, view: View) -> None:
        view.resource(Draft).commit(view)


def draw(view: View, lit: Arrow | None) -> None:
    if (standing := pose(view)) is None:
        return
    turn = np.linspace(0, math.tau, 2 * _POINTS)[:, None]
    equator = standing.anchor * np.cos(turn) + np.cross(standing.spin.axis, standing.anchor) * np.sin(turn)
    points, visible = _on_screen(view, equator * 1.01)
    overlay.path(points, visible[:-1] & visible[1:], theme.faded(theme.GOLD, 0.45 if lit else 0.2), shadow=False)
    for arrow in Arrow:
        tail, head = _on_screen(view, standing.ends(arrow))[0]
        _draw_arrow(tail, head, arrow.value, 1.3 if arrow is lit else 1.0)
        widgets.places[f"{arrow.name.lower()} arrow"] = (*(head - _HEAD_LENGTH), *(head + _HEAD_LENGTH))


def _draw_arrow(tail: F64, head: F64, colour: theme.Colour, weight: float) -> None:
    along = unit(head - tail)
    across = np.array([-along[1], along[0]]) * _HEAD_WIDTH * weight
    base, tip = head - along * _HEAD_LENGTH * weight / 2, head + along * _HEAD_LENGTH * weight / 2
    draw = imgui.get_background_draw_list()
    barb = (tip.tolist(), (base + across).tolist(), (base - across).tolist())
    for shade, spread in ((theme.faded(colour, 0.12), 9.0), (overlay.SHADOW, 2.5), (colour, 0.0)):
        draw.add_line(tail.tolist(), base.tolist(), theme.ink(shade), _SHAFT * weight + spread)
        draw.add_circle_filled(tail.tolist(), _SHAFT * weight + spread / 2, theme.ink(shade))
        if spread:
            draw.add_triangle(*barb, theme.ink(shade), spread)
    draw.add_triangle_filled(*barb, theme.ink(colour))
