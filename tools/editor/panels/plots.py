"""The run's figures against the counter, with the playhead. A drag on a plot scrubs."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from imgui_bundle import imgui, implot

from game.runs import Run
from models.arrays import F64
from systems.view.hud.gui import theme, widgets
from systems.view.hud.gui.theme import CYAN, GOLD, INK, MUTED, ROSE, Colour, Type
from systems.view.view import View
from tools.editor.desk import playback

_SHORTEST, _TALLEST, _HEADING, _EVEN_HEADING = 40.0, 110.0, 31.0, 36.0
_AROUND_PLOTS = 250.0  # points of the screen's height
_COLOURS: tuple[Colour, ...] = (CYAN, GOLD, ROSE, (0.70, 0.58, 1.0, 1.0), (0.55, 0.89, 0.42, 1.0))
_NAMES = {"well_count": "wells", "wells_law": "law"}
_FAINT = 0.38  # the opacity of a run that is drawn under another
_LARGEST = 1e30
_BARE = implot.AxisFlags_.no_decorations | implot.AxisFlags_.no_highlight


def draw(view: View) -> None:
    run = playback(view).run
    if not (plots := plots_of(run)):
        widgets.text("The figures begin at the Data Nova.", MUTED, Type.SMALL)
    for title, names in plots.items():
        room = (imgui.get_io().display_size.y - _AROUND_PLOTS) // len(plots) - _HEADING
        plot(view, title, names, [run], min(_TALLEST, max(_SHORTEST, room)))


def plots_of(*runs: Run) -> dict[str, Sequence[str]]:
    """Those that have something to show, a missing mod's among them."""
    plots = {title: names for run in runs for title, names in (*run.registry.plots.items(), *run.plots.items())}
    known = {
        title: [name for name in names if any(name in run.figures for run in runs)] for title, names in plots.items()
    }
    return {title: names for title, names in known.items() if names}


def plot(view: View, title: str, names: Sequence[str], runs: Sequence[Run], height: float, even: bool = False) -> None:
    """The first run is drawn boldly, and any other faintly beneath it. `even` lines it up with others in a row."""
    player, width = playback(view), imgui.get_content_region_avail().x
    series = [{name: run.figures[name] for name in names if name in run.figures} for run in runs]
    imgui.push_style_var_y(imgui.StyleVar_.item_spacing, 2)
    below = imgui.get_cursor_pos_y() + _EVEN_HEADING * even
    _heading(title, names, series[0], None if even else player.counter)
    imgui.set_cursor_pos_y(max(below, imgui.get_cursor_pos_y()))
    implot.push_style_var(implot.StyleVar_.plot_padding, imgui.ImVec2(0, 0))
    imgui.push_id(title)
    if implot.begin_plot("##plot", imgui.ImVec2(width, height), implot.Flags_.canvas_only):
        first, top = _limits([values for figures in series for values in figures.values()])
        last = max(first + 1, player.end, *(run.counter for run in runs))
        implot.setup_axes("", "", _BARE, _BARE)
        implot.setup_axes_limits(first, last + (last - first) / 100, *top, implot.Cond_.always)
        for figures, alpha in reversed([*zip(series, (1.0, _FAINT), strict=False)]):
            for name, values in figures.items():
                _curve(
                    values, first, _COLOURS[names.index(name) % len(_COLOURS)], alpha, len(series[0]) == len(runs) == 1
                )
        now = np.array([float(max(first, min(last, player.counter)))])
        implot.plot_inf_lines(
            "##now", now, implot.Spec(line_color=imgui.ImVec4(*theme.faded(INK, 0.8)), line_weight=1.5)
        )
        if implot.is_plot_hovered() and imgui.is_mouse_down(0):
            player.seek(round(implot.get_plot_mouse_pos().x))
        implot.end_plot()
        widgets.mark(f"Plot: {title}")
        imgui.get_window_draw_list().add_rect_filled(
            imgui.get_item_rect_min(), imgui.get_item_rect_max(), theme.ink(theme.faded(theme.REST, 0.6)), 4
        )
    imgui.pop_id()
    implot.pop_style_var()
    imgui.pop_style_var()
    imgui.dummy((0, 0))


def _heading(title: str, names: Sequence[str], figures: Mapping[str, F64], counter: int | None) -> None:
    """With no counter it only names the curves."""
    widgets.text(title, INK, Type.SMALL)
    for place, name in enumerate(names):
        values = figures.get(name, np.empty(0))
        if len(names) > 1 and not np.nan_to_num(values).any():  # such as the light, above level 12
            continue
        value = "" if counter is None else _number(values[counter] if counter < len(values) else math.nan)
        words = value if len(names) == 1 else f"{_NAMES.get(name, name.replace('_', ' '))} {value}"
        words = widgets.shortened(words, imgui.get_content_region_avail().x, Type.SMALL)
        if len(names) == 1:
            widgets.align_right(widgets.text_width(words, Type.SMALL))
        elif place:
            imgui.same_line(spacing=9)
            if widgets.text_width(words, Type.SMALL) > imgui.get_content_region_avail().x:
                imgui.new_line()
        widgets.text(words, _COLOURS[place % len(_COLOURS)], Type.SMALL, wrap=-1)


def _number(value: float) -> str:
    if not math.isfinite(value):
        return "–"
    if 1e4 <= abs(value) < 1e9:
        return f"{value / 1e6:.3g}M" if abs(value) >= 999_500 else f"{value / 1e3:.3g}k"
    return f"{value:,.0f}" if 100 <= abs(value) < 1e4 else f"{value:.3g}"


def _limits(series: Sequence[F64]) -> tuple[int, tuple[float, float]]:
    """The first counter with a value, and the range of the values from 0."""
    known = [np.flatnonzero(np.abs(values) < _LARGEST) for values in series]
    first = min((int(places[0]) for places in known if len(places)), default=0)
    found = np.concatenate([[0.0], *(values[places] for values, places in zip(series, known, strict=True))])
    margin = 0.08 * (np.ptp(found) or 1)
    return first, (found.min() - margin / 2, found.max() + margin)


def _curve(values: F64, first: int, colour: Colour, alpha: float, filled: bool) -> None:
    if not len(values := np.ascontiguousarray(values[first:])):
        return
    spec = implot.Spec(line_color=imgui.ImVec4(*theme.faded(colour, alpha)), line_weight=1.8)
    if filled:
        shade = implot.Spec(fill_color=imgui.ImVec4(*theme.faded(colour, 0.18)))
        implot.plot_shaded("##shade", np.nan_to_num(values), 0.0, 1.0, float(first), shade)
    implot.plot_line("##line", values, xstart=first, spec=spec)
