"""Decides what a press on the universe is: a pull of the cue, a stroke of a tool, a turn of the view or a tap."""

import math
from dataclasses import dataclass

import numpy as np
from imgui_bundle import imgui

from models.picking import TAP
from models.surfaces import short_way
from systems.registry import Stroke, Tool
from systems.view.hands import cue
from systems.view.hands.canvas import Canvas
from systems.view.hands.draft import Draft
from systems.view.hands.hand import BRUSH, Fitted, Hand, can_paint
from systems.view.hud.gui.backend import Gui
from systems.view.hud.gui.cursors import Cursor
from systems.view.hud.gui.inputs import Point
from systems.view.hud.toasts import Toasts
from systems.view.view import View, ViewSystem

_LEFT = 0
_BUTTONS = (_LEFT, 1, 2)
_NEAREST, _FARTHEST = 6.0, 30.0  # pixels between the places that a tool is told of within one frame


class Turn:
    def __init__(self, view: View, pixel: Point) -> None:
        self.moved = False
        self.start = self._last = pixel

    def move(self, view: View, pixel: Point) -> None:
        self.moved |= math.dist(pixel, self.start) > TAP * view.look.ui_scale
        if self.moved:
            view.stage.camera.drag(pixel[0] - self._last[0], pixel[1] - self._last[1])
            self._last = pixel

    def release(self, view: View) -> None:
        if self.moved:
            view.stage.camera.release()


class Sweep:
    """A press with a tool. It follows all of the pointer's path, so a slow frame neither breaks nor straightens it."""

    def __init__(self, view: View, tool: Tool, pixel: Point) -> None:
        self._tool, self._pixel, self._began = tool, pixel, True
        self._cell: tuple[float, float] | None = None  # under the pointer
        self._last_used: tuple[float, float] | None = None
        view.resource(Canvas).begin(view)

    def move(self, view: View, pixel: Point) -> None:
        for point in view.resource(Gui).trail if not self._began else ():
            if math.dist(point, self._pixel) >= _NEAREST:
                self._go(view, point)
        self._go(view, pixel)

    def release(self, view: View) -> None:
        if self._last_used:
            self._use(view, self._last_used, ended=True)
        view.resource(Canvas).end()

    def _go(self, view: View, to: Point) -> None:
        (x, y), steps = self._pixel, max(1, math.ceil(math.dist(to, self._pixel) / _FARTHEST))
        for step in range(1, steps + 1):
            cell = view.stage.cell_at(x + (to[0] - x) * step / steps, y + (to[1] - y) * step / steps)
            if cell:
                self._use(view, cell)
            self._cell = cell
        self._pixel = to

    def _use(self, view: View, cell: tuple[float, float], ended: bool = False) -> None:
        hand = view.resource(Hand)
        last = self._cell if self._cell and _joined(view, self._cell, cell) else cell
        stroke, self._began = Stroke(*cell, *last, self._began, ended, hand.radius, hand.colour), False
        self._last_used = cell
        with view.resource(Toasts).catching():
            self._tool.use(view, stroke)


def _joined(view: View, one: tuple[float, float], other: tuple[float, float]) -> bool:
    """False where the pointer has crossed a rim of the torus, to skin that only looks next to the last."""
    start, end = np.array([one, other]) / view.frame.timeline.side
    y, u = (start + short_way(end - start) / 2)[:, None] % 1
    return bool(view.stage.project(u, y)[2][0])


@dataclass(slots=True)
class Pointer:
    """What the pointer is doing to the universe this frame."""

    grip: Turn | Sweep | cue.Pull | None = None
    cell: tuple[float, float] | None = None  # under the tool in hand
    arrow: cue.Arrow | None = None  # held, or in reach
    hover: Point | None = None  # its pixel, while a tap there would pick
    tap: Point | None = None


def tool_in_hand(view: View) -> Tool | None:
    sides = {of.timeline.side for of in (view.resource(Draft).genesis(view), view.frame, view.stage.newest)}
    resizing = len(sides) > 1
    return view.registry.tools.get(view.resource(Hand).tool or "") if can_paint(view.frame) and not resizing else None


class StartSystem(ViewSystem):
    """The torus fills the screen, so from Start a drag should turn it and not paint it."""

    _started = False

    def process(self, view: View) -> None:
        if (started := view.frame.counter > 0) != self._started:
            view.resource(Hand).tool, self._started = None if started else BRUSH, started


class HandSystem(ViewSystem):
    """Keeps the hand, the undo history and the draft genesis in step with the universe."""

    def process(self, view: View) -> None:
        view.resource(Hand).fit(view.frame.timeline.side)
        view.resource(Canvas).follow(view, edited=view.resource(Draft).taken(view))
        view.resource(Draft).follow(view)
        if not imgui.is_any_mouse_down():  # so that a whole drag of a slider is one command
            view.resource(Draft).commit(view)


class PointerSystem(ViewSystem):
    _button = _LEFT
    _pixel = (0.0, 0.0)

    def process(self, view: View) -> None:
        gui, pointer, io = view.resource(Gui), view.resource(Pointer), imgui.get_io()
        self._pixel = pixel = gui.pointer or self._pixel
        free = gui.pointer is not None and not io.want_capture_mouse and not view.stage.in_flight
        pointer.tap = pointer.hover = pointer.cell = pointer.arrow = None
        if free and io.mouse_wheel:
            view.stage.camera.zoom(io.mouse_wheel, *pixel)
        if free and pointer.grip is None:
            self._look(view, pointer, pixel)
        if pointer.grip:
            self._hold(view, pointer, pointer.grip, pixel)

    def _look(self, view: View, pointer: Pointer, pixel: Point) -> None:
        tool, standing = tool_in_hand(view), cue.pose(view)
        pointer.arrow = cue.arrow_at(view, pixel)
        pointer.cell = view.stage.cell_at(*pixel) if tool and not pointer.arrow else None
        pointer.hover = None if pointer.arrow or pointer.cell else pixel
        view.resource(Gui).cursor = (
            Cursor.MAGNIFIER if pointer.cell else Cursor.FINGER if pointer.arrow else Cursor.HAND
        )
        for button in filter(imgui.is_mouse_clicked, _BUTTONS):
            self._button = button
            if button == _LEFT and standing and pointer.arrow:
                pointer.grip = cue.Pull(view, standing, pointer.arrow, pixel)
            elif button == _LEFT and tool and pointer.cell:
                pointer.grip = Sweep(view, tool, pixel)
            else:
                pointer.grip = Turn(view, pixel)

    def _hold(self, view: View, pointer: Pointer, grip: Turn | Sweep | cue.Pull, pixel: Point) -> None:
        grip.move(view, pixel)
        pointer.arrow = grip.arrow if isinstance(grip, cue.Pull) else None
        pointer.cell = view.stage.cell_at(*pixel) if isinstance(grip, Sweep) else None
        view.resource(Gui).cursor = Cursor.MAGNIFIER if isinstance(grip, Sweep) else Cursor.CLOSED_HAND
        if not imgui.is_mouse_down(self._button):
            grip.release(view)
            pointer.grip = None
            if isinstance(grip, Turn) and not grip.moved and self._button == _LEFT:
                pointer.tap = grip.start


class PreviewSystem(ViewSystem):
    """Draws the cue, and what the tool in hand would do, once the camera has moved."""

    def process(self, view: View) -> None:
        pointer, tool = view.resource(Pointer), tool_in_hand(view)
        cue.draw(view, pointer.arrow)
        if (
            pointer.cell
            and tool
            and isinstance(tool.use, Fitted)
            and tool.use.preview
            and not view.resource(Gui).hidden
        ):
            tool.use.preview(view, *pointer.cell)
