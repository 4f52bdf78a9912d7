"""Lines drawn over the universe and under the panels."""

import numpy as np
from imgui_bundle import imgui

from models.arrays import Array
from systems.view.hud.gui import theme
from systems.view.hud.gui.backend import Gui
from systems.view.view import Layout, View

SHADOW = theme.faded(theme.NIGHT, 0.55)  # under a line, so that it shows on any ground
_THIN = 1.5


def path(points: Array, drawn: Array, colour: theme.Colour, thickness: float = _THIN, shadow: bool = True) -> None:
    """Join points, leaving out each step that `drawn` is False for."""
    draw = imgui.get_background_draw_list()
    edges = np.flatnonzero(np.diff(drawn, prepend=False, append=False))
    for first, last in edges.reshape(-1, 2):
        run = points[first : last + 1].tolist()
        if shadow:
            draw.add_polyline(run, theme.ink(SHADOW), thickness + 2, 0)
        draw.add_polyline(run, theme.ink(colour), thickness, 0)


def on_skin(view: View, u: Array, y: Array, colour: theme.Colour) -> None:
    """A path on the surface that is shown, broken where it is hidden or leaves the flat field's edge."""
    px, py, visible = view.stage.project(u, y)
    drawn = visible[:-1] & visible[1:]
    if view.look.layout is Layout.FIELD:
        drawn &= np.maximum(abs(np.diff(u)), abs(np.diff(y))) < 0.5
    path(np.column_stack([px, py]) / view.resource(Gui).scale, drawn, colour)
