"""The first run's guide: one short step at a time, each ended by doing it."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from imgui_bundle import imgui

from models.timeline import Epoch
from systems.view.hands.canvas import Canvas
from systems.view.hands.pick import at_end
from systems.view.hud.gui import cards, theme, widgets
from systems.view.hud.gui.cards import Cards
from systems.view.hud.gui.theme import Type
from systems.view.hud.gui.widgets import Tone
from systems.view.hud.panel import COLUMN
from systems.view.view import View

_BEAT = 3.0  # radians a second, of the ring that points
_NARROWEST, _CORE_SHARE = 210.0, 0.55  # points, and the share of the height that the Pulsecore takes up
_LINK = 22.0  # the height of a small button


@dataclass(frozen=True, slots=True)
class Step:
    title: str
    text: str
    points_at: str  # a widget's name
    done: Callable[[View], bool]


STEPS = (
    Step(
        "Paint the Pulsecore",
        "Drag across the sphere. Waves will spread from your paint, and galaxies will grow where they meet.",
        "",
        lambda view: view.resource(Canvas).can_undo or view.frame.counter > 0,
    ),
    Step(
        "Give it a spin",
        "Pull the gold arrow like a pool cue. The further you pull, the harder it twists your painting.",
        "spin arrow",
        lambda view: view.frame.genesis.spin > 0 or view.frame.counter > 0,
    ),
    Step(
        "Press Start", "That locks the genesis and sets the clock going.", "Start", lambda view: view.frame.counter > 0
    ),
    Step(
        "Watch three novas",
        "Drag to look round, and scroll to zoom. In a hurry? Skip to the next one.",
        "Skip",
        lambda view: view.frame.epoch >= Epoch.LIFE,
    ),
    Step(
        "Look for heavy wells",
        "Wells are black holes, and at the end you dive into one. The aim is to go deep: a gold Ascendant one does.",
        "",
        lambda view: at_end(view.frame),
    ),
)


@dataclass(slots=True)
class Guide:
    step: int = len(STEPS)  # past the last, there is no guide

    @property
    def finished(self) -> bool:
        return self.step >= len(STEPS)

    def follow(self, view: View) -> None:
        while not self.finished and STEPS[self.step].done(view):
            self.step += 1

    def draw(self, view: View) -> None:
        if self.finished:
            return
        step, (across, down) = STEPS[self.step], imgui.get_io().display_size
        beside = max(_NARROWEST, min(COLUMN, (across - _CORE_SHARE * down) / 2 - theme.MARGIN))
        align, width = (cards.CENTRE, 2 * COLUMN) if down > across else (cards.LEFT, beside)
        view.resource(Cards).draw("##guide", lambda: self._content(step), align, low=True, width=width)
        if step.points_at in widgets.places:
            left, top, right, bottom = widgets.places[step.points_at]
            beat = (1 + math.sin(view.time * _BEAT)) / 2
            out, colour = 3 + 2 * beat, theme.ink(theme.faded(theme.CYAN, 0.9 - 0.5 * beat))
            rounding = (bottom - top) / 2 + out if step.points_at.endswith("arrow") else theme.ROUNDING + out
            imgui.get_foreground_draw_list().add_rect(
                (left - out, top - out), (right + out, bottom + out), colour, rounding, 2
            )

    def _content(self, step: Step) -> None:
        left, top = imgui.get_cursor_screen_pos()
        widgets.draw_text(f"GUIDE {self.step + 1}/{len(STEPS)}", left, top + _LINK / 2, theme.CYAN, Type.KICKER)
        widths = {label: widgets.text_width(label, Type.SMALL) + 2 * theme.GAP for label in ("Close", "Next")}
        imgui.dummy((0, _LINK))
        widgets.align_right(sum(widths.values()))
        for label, width in widths.items():
            clicked, x, y = widgets.surface(label, width, _LINK, Tone.QUIET)
            widgets.draw_text(label, x + width / 2, y, theme.MUTED, Type.SMALL, align=0.5)
            imgui.same_line(spacing=0)
            if clicked:
                self.step = self.step + 1 if label == "Next" else len(STEPS)
        imgui.new_line()
        widgets.text(step.title, theme.INK, Type.STRONG if cards.short() else Type.HEADING)
        widgets.text(step.text, theme.MUTED, Type.SMALL)
