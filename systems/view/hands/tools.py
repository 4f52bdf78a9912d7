"""The Brush, the Eraser and the Pulse Injector."""

import numpy as np

from components.commands import ERASE, KEEP, Inject, Paint
from systems.registry import Stroke
from systems.view.hands import overlay, surface
from systems.view.hands.canvas import Canvas
from systems.view.hands.hand import Hand
from systems.view.hud.gui import theme
from systems.view.view import View

_SIZE_STEP = 1.3
_INJECTOR_RADIUS = 1.5  # cells, of the ring that marks where it points


def brush(view: View, stroke: Stroke) -> None:
    _sweep(view, stroke, stroke.colour)


def eraser(view: View, stroke: Stroke) -> None:
    _sweep(view, stroke, ERASE)


def injector(view: View, stroke: Stroke) -> None:
    cell = (int(stroke.row), int(stroke.col))
    if stroke.began or cell != (int(stroke.last_row), int(stroke.last_col)):
        view.driver.send(Inject(*cell, stroke.colour))


def _sweep(view: View, stroke: Stroke, value: int) -> None:
    start, end = (stroke.last_row, stroke.last_col), (stroke.row, stroke.col)
    row, col, inside = surface.shown(view).cover(start, end, stroke.radius)
    view.resource(Canvas).lay(view, Paint(row, col, np.where(inside, np.uint32(value), np.uint32(KEEP))))


def show_brush(view: View, row: float, col: float) -> None:
    hand = view.resource(Hand)
    overlay.on_skin(view, *surface.shown(view).outline(row, col, hand.radius), theme.of_paint(hand.colour))


def show_eraser(view: View, row: float, col: float) -> None:
    overlay.on_skin(view, *surface.shown(view).outline(row, col, view.resource(Hand).radius), theme.INK)


def show_injector(view: View, row: float, col: float) -> None:
    ring = surface.shown(view).outline(int(row) + 0.5, int(col) + 0.5, _INJECTOR_RADIUS)
    overlay.on_skin(view, *ring, theme.of_paint(view.resource(Hand).colour))


def grow(view: View) -> None:
    hand = view.resource(Hand)
    hand.resize(max(hand.size + 1, hand.size * _SIZE_STEP))


def shrink(view: View) -> None:
    hand = view.resource(Hand)
    hand.resize(min(hand.size - 1, hand.size / _SIZE_STEP))
