"""A well's merger tree: time runs to the right, and each well that it took flows into it."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import msgspec
import numpy as np
from imgui_bundle import imgui

from components.events import Event
from game.runs.records import Merger
from systems.view.hud import lines
from systems.view.hud.gui import theme, widgets
from systems.view.hud.gui.theme import CYAN, GOLD, MUTED, Type
from systems.view.hud.gui.widgets import Tone
from systems.view.view import View
from tools.editor.desk import playback

_MOST = 14  # of the heaviest, to draw
_LANE, _MARGIN, _TAIL, _BEND = 9.0, 8.0, 26.0, 14.0


@dataclass(frozen=True, slots=True)
class Taken:
    counter: int
    merger: Merger


def merger_tree(events: Iterable[Event], well: int, by: int) -> list[Taken]:
    """All that had flowed into a well by this counter, each after the one that it flowed into."""
    into = defaultdict[int, list[Taken]](list)
    for event in events:
        if event.kind == "merger" and event.counter <= by:
            merger = msgspec.convert(event.data, Merger)
            into[merger.well].append(Taken(event.counter, merger))
    tree, waiting = [], into.pop(well, [])[::-1]
    while waiting:
        tree.append(waiting.pop())
        waiting += into.pop(tree[-1].merger.taken, [])[::-1]
    return tree


def draw(view: View, well: np.void) -> None:
    frame, root = view.frame, int(well["id"])
    tree = merger_tree(playback(view).run.events, root, frame.counter)
    if not tree:
        widgets.text("It has taken no other well.", MUTED, Type.SMALL)
        return
    least = sorted(taken.merger.taken_mass for taken in tree)[-_MOST:][0]
    lanes, sides, drawn = {root: 0}, {1: 0, -1: 0}, list[Taken]()
    for taken in tree:
        merger = taken.merger
        if merger.taken_mass >= least and merger.well in lanes and len(drawn) < _MOST:
            side = int(math.copysign(1, lanes[merger.well] or sides[-1] - sides[1] - 0.5))
            sides[side] += 1
            lanes[merger.taken] = side * sides[side]
            drawn.append(taken)
    width, top = imgui.get_content_region_avail().x, imgui.get_cursor_screen_pos().y
    clicked, left, _ = widgets.surface("Merger tree", width, _LANE * len(drawn) + 2 * _MARGIN, Tone.BARE)
    first, trunk = min(taken.counter for taken in tree), top + _MARGIN + _LANE * sides[-1]
    stretch = (width - _TAIL - _BEND - _MARGIN) / max(1, frame.counter - first)
    xs = {taken.merger.taken: left + _TAIL + _BEND + (taken.counter - first) * stretch for taken in drawn}
    canvas, heaviest = imgui.get_window_draw_list(), max(float(well["mass"]), 1e-9)
    for taken in reversed(drawn):
        merger = taken.merger
        x, y, joined = xs[merger.taken], trunk + _LANE * lanes[merger.taken], trunk + _LANE * lanes[merger.well]
        start = min((xs[t.merger.taken] for t in drawn if t.merger.well == merger.taken), default=x - _BEND) - _TAIL
        canvas.path_line_to((max(left, start), y))
        canvas.path_line_to((x - _BEND, y))
        canvas.path_bezier_cubic_curve_to((x - _BEND / 3, y), (x - _BEND / 2, joined), (x, joined))
        weight = min(1.0, merger.taken_mass / heaviest) ** 0.5
        canvas.path_stroke(theme.ink(theme.faded(CYAN, 0.55 + 0.45 * weight)), thickness=1.2 + 4 * weight)
    canvas.add_line((left, trunk), (left + width - _MARGIN, trunk), theme.ink(GOLD), 3)
    canvas.add_circle_filled((left + width - _MARGIN, trunk), 5, theme.ink(GOLD))
    if imgui.is_item_hovered() and drawn:
        mouse = imgui.get_mouse_pos()
        near = min(
            drawn, key=lambda t: math.dist(mouse, (xs[t.merger.taken] - _BEND, trunk + _LANE * lanes[t.merger.taken]))
        )
        about = f"{lines.times(near.merger.taken_mass)} cells, at counter {near.counter:,}. Click to go there."
        widgets.tip(about, f"Well {near.merger.taken} into {near.merger.well}")
        if clicked:
            playback(view).seek(near.counter)
    shown = f"the {len(drawn)} heaviest are drawn" if len(drawn) < len(tree) else ""
    widgets.text(lines.dotted(lines.counted(len(tree), "merger"), shown), MUTED, Type.SMALL)
