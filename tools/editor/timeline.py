"""The bar along the bottom: the transport, and the life as a line with its epochs, events and marks."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from imgui_bundle import imgui

from components.commands import Start
from game.runs.records import SEEN_EVENTS
from models.timeline import Timeline
from systems.view.hud import lines
from systems.view.hud.gui import cards, icons, theme, widgets
from systems.view.hud.gui.cards import Cards
from systems.view.hud.gui.theme import CYAN, GOLD, INK, ROSE, Colour, Type
from systems.view.hud.gui.widgets import Tone
from systems.view.view import View
from tools.editor import desk
from tools.editor.desk import Desk, playback
from tools.editor.playback import Playback
from tools.editor.preview import Preview
from tools.editor.transport import draw_controls
from tools.export.story import counter_of, place_of

_PADDING = (14.0, 8.0)
_MARKS, _BAND, _TICKS = 15.0, 22.0, 11.0  # the heights of the line's three lanes
_SNAP = 5.0  # points
_EPOCHS: tuple[tuple[str, Colour], ...] = (
    ("Fill", (0.42, 0.52, 1.0, 1.0)),
    ("Veil", (0.66, 0.50, 1.0, 1.0)),
    ("Scaffold", CYAN),
    ("Life", GOLD),
    ("Decay", ROSE),
)


@dataclass(frozen=True, slots=True)
class _Scale:
    timeline: Timeline
    left: float
    width: float
    end: int

    def xs(self, counters: Iterable[int]) -> list[float]:
        shares = place_of(self.timeline, [*counters]) / place_of(self.timeline, max(1, self.end))
        return (self.left + self.width * np.minimum(shares, 1)).round().tolist()

    def counter(self, x: float) -> int:
        share = min(1.0, max(0.0, (x - self.left) / self.width))
        return round(float(counter_of(self.timeline, share * place_of(self.timeline, self.end))))


class TimelineBar:
    def __init__(self) -> None:
        self._anchor: int | None = None  # where the drag of a loop began
        self._preview = Preview()
        self._ticked: object = None
        self._ticks: dict[str, list[float]] = {}

    def draw(self, view: View) -> None:
        def content() -> None:
            imgui.push_style_var(imgui.StyleVar_.item_spacing, (2, 4))
            draw_controls(view, playback(view))
            self._line(view, playback(view))
            imgui.pop_style_var()

        width = cards.usable_width()
        view.resource(Cards).draw("##timeline", content, cards.CENTRE, low=True, width=width, padding=_PADDING)

    def _line(self, view: View, player: Playback) -> None:
        width, top = max(1.0, imgui.get_content_region_avail().x), imgui.get_cursor_screen_pos().y
        _, left, _ = widgets.surface("Timeline", width, _MARKS + _BAND + _TICKS, Tone.BARE)
        scale, band = _Scale(player.run.genesis.timeline, left, width, player.end), top + _MARKS
        self._scrub(view, player, scale)
        _epochs(player, scale, band)
        self._draw_ticks(player, scale, band + _BAND + 3)
        notes, draw = view.resource(Desk).notes, imgui.get_window_draw_list()
        for x in scale.xs(mark.counter for mark in notes.bookmarks):
            widgets.draw_icon(icons.BOOKMARK, x, top + _MARKS / 2 - 2, GOLD, 13)
        for x in scale.xs(key.counter for key in notes.camera):
            draw.add_ngon_filled((x, band + _BAND / 2), 6, theme.ink(INK), 4)
        if player.loop:
            first, last = scale.xs(player.loop)
            draw.add_rect((first, band - 1), (last, band + _BAND + 1), theme.ink(INK), rounding=4, thickness=1.5)
        [x] = scale.xs([player.counter])
        draw.add_rect_filled((x - 1, band - 3), (x + 1, band + _BAND), theme.ink(INK))
        draw.add_circle_filled((x, band + _BAND + 2), 5, theme.ink(INK))

    def _scrub(self, view: View, player: Playback, scale: _Scale) -> None:
        active = imgui.is_item_active()
        if not (active or imgui.is_item_hovered()):
            return
        marks, pointed = desk.landmarks(view), imgui.get_mouse_pos().x
        gap, nearest = min((abs(x - pointed), counter) for x, counter in zip(scale.xs(marks), marks, strict=True))
        target = nearest if gap <= _SNAP else scale.counter(pointed)
        if imgui.is_item_activated():
            self._anchor = target if imgui.get_io().key_shift else None
        mergers = sum(event.kind == "merger" and event.counter == target for event in player.run.events)
        title = f"{marks[target]} · {target:,}" if target in marks else f"Counter {target:,}"
        about = lines.counted(mergers, "merger") if mergers else "Shift-drag sets a loop"
        self._preview.draw(view, target, title, about, imgui.get_window_pos().y - theme.GAP)
        if active and self._anchor is None:
            player.seek(target)
        elif active and self._anchor is not None and self._anchor != target:
            player.loop = (min(self._anchor, target), max(self._anchor, target))

    def _draw_ticks(self, player: Playback, scale: _Scale, top: float) -> None:
        """Mergers in grey, other events in gold, and the player's commands in cyan."""
        run = player.run
        if self._ticked != (key := (scale, run.manifest.id, len(run.events), len(run.journal))):
            found = {
                "mergers": (event.counter for event in run.events if event.kind == "merger"),
                "events": (event.counter for event in run.events if event.kind not in SEEN_EVENTS),
                "commands": (entry.counter for entry in run.journal if not isinstance(entry.command, Start)),
            }
            self._ticked, self._ticks = key, {name: [*{*scale.xs({*counters})}] for name, counters in found.items()}
        draw = imgui.get_window_draw_list()
        for name, colour, height in (("mergers", theme.DIM, 4), ("events", GOLD, 7), ("commands", CYAN, 7)):
            ink = theme.ink(colour)
            for x in self._ticks[name]:
                draw.add_rect_filled((x - 1, top), (x + 1, top + height), ink)


def _epochs(player: Playback, scale: _Scale, top: float) -> None:
    edges, draw = scale.xs(scale.timeline.landmarks), imgui.get_window_draw_list()
    [now] = scale.xs([player.counter])
    for (name, colour), left, right in zip(_EPOCHS, edges, edges[1:], strict=False):
        for end, alpha in ((right - 2, 0.13), (min(now, right - 2), 0.22)):
            if end > left:
                draw.add_rect_filled((left, top), (end, top + _BAND), theme.ink(theme.faded(colour, alpha)), 4)
        if right - left > widgets.text_width(name.upper(), Type.KICKER) + 16:
            widgets.draw_text(name.upper(), left + 8, top + _BAND / 2, colour, Type.KICKER)
