"""The drawing behind `pulsecore.hud`: lines and rings over the universe, and labels."""

import numpy as np
from imgui_bundle import imgui
from numpy.typing import ArrayLike

from models.arrays import F64, Array
from systems.view.hands import overlay
from systems.view.hud.gui import fields, theme, widgets
from systems.view.hud.gui.backend import Gui
from systems.view.view import View

_FADES = 6  # steps of a fading line
_THICK = 1.6  # points


def draw_line(view: View, u: ArrayLike, y: ArrayLike, colour: int, fade: bool) -> None:
    if not _can_mark(view):
        return
    places, length = _places(u, y), np.shape(np.atleast_1d(u))[-1]
    points, visible = _on_screen(view, places)
    step = np.arange(max(0, len(visible) - 1)) % max(1, length)  # within its own path
    drawn = visible[:-1] & visible[1:] & (step < length - 1)
    if view.stage.flat:
        drawn &= (np.abs(np.diff(places)) < 0.5).all(axis=0)
    shades = _FADES if fade else 1
    shade_of = (step + 1) * shades // max(1, length)
    for shade in range(shades):
        ink = theme.faded(theme.of_paint(colour), (shade + 1) / shades)
        overlay.path(points, drawn & (shade_of == shade), ink, _THICK, shadow=False)


def draw_rings(view: View, u: ArrayLike, y: ArrayLike, colour: int, radius: ArrayLike) -> None:
    if not _can_mark(view):
        return
    points, visible = _on_screen(view, _places(u, y))
    radii = np.broadcast_to(radius, visible.shape)
    draw, ink = imgui.get_background_draw_list(), theme.ink(theme.of_paint(colour))
    for point, size in zip(points[visible].tolist(), radii[visible].tolist(), strict=True):
        draw.add_circle(point, size, ink, thickness=_THICK)


def in_gui_frame() -> bool:
    """ImGui ends the process if it is called at any other time, as it would be in a rendered picture."""
    context = imgui.get_current_context()
    return context is not None and context.within_frame_scope


def fitted_label(label: str) -> str:
    """One that is too long to stand beside its control is drawn above it, and the control then has none."""
    if widgets.text_width(label) < fields.LABEL_WIDTH:
        return label
    widgets.text(label, theme.MUTED)
    return ""


def _can_mark(view: View) -> bool:
    return in_gui_frame() and not view.stage.in_flight


def _places(u: ArrayLike, y: ArrayLike) -> F64:
    return np.array(np.broadcast_arrays(np.ravel(u), np.ravel(y)), np.float64) % 1


def _on_screen(view: View, places: F64) -> tuple[F64, Array]:
    px, py, visible = view.stage.project(*places)
    return np.column_stack([px, py]) / view.resource(Gui).scale, visible
