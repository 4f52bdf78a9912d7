"""Mods' figures, plotted in the game's window as the life is watched."""

from collections.abc import Mapping, Sequence

import numpy as np
from imgui_bundle import imgui, implot

from systems.view.hud.gui import theme, widgets
from systems.view.view import View

_HEIGHT = 110.0
_INKS = (theme.GOLD, theme.CYAN, theme.ROSE, theme.INK)
_BARE = implot.Flags_.canvas_only | implot.Flags_.no_inputs | implot.Flags_.no_frame


class Past:
    """The figures of each flip that has been shown, up to the present one."""

    def __init__(self) -> None:
        self.flips: list[tuple[int, Mapping[str, float]]] = []

    def follow(self, view: View) -> None:
        while self.flips and self.flips[-1][0] >= view.frame.counter:
            self.flips.pop()
        self.flips.append((view.frame.counter, view.frame.figures))


def draw_plot(view: View, figures: Sequence[str]) -> None:
    past = view.resource(Past)
    past.follow(view)
    shown = [(name, _INKS[n % len(_INKS)]) for n, name in enumerate(figures) if name in view.frame.figures]
    if not shown:
        widgets.text("Nothing to plot yet.", theme.MUTED, theme.Type.SMALL)
        return
    for name, ink in shown:
        widgets.text(f"{name}  {view.frame.figures[name]:,.6g}", ink, theme.Type.SMALL)
    implot.push_style_var(implot.StyleVar_.plot_padding, imgui.ImVec2(0, 6))
    implot.push_style_var(implot.StyleVar_.fit_padding, imgui.ImVec2(0, 0.1))
    implot.push_style_color(implot.Col_.plot_bg, imgui.ImVec4(*theme.REST))
    implot.push_style_color(implot.Col_.axis_text, imgui.ImVec4(*theme.MUTED))
    face, size = theme.Type.KICKER.value
    imgui.push_font(face.font, size)
    if implot.begin_plot(f"##{imgui.get_id(' '.join(figures))}", imgui.ImVec2(-1, _HEIGHT), _BARE):
        implot.setup_axes("", "", implot.AxisFlags_.auto_fit, implot.AxisFlags_.auto_fit)
        for place, (name, ink) in enumerate(shown):
            points = [(counter, values[name]) for counter, values in past.flips if name in values]
            counters, heights = np.array(points, np.float64).T.copy()
            implot.plot_line(f"##{place}", counters, heights, implot.Spec(line_color=ink, line_weight=2))
        implot.end_plot()
    imgui.pop_font()
    implot.pop_style_color(2)
    implot.pop_style_var(2)
