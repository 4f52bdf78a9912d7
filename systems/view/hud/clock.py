"""The clock's bar: Start, Pause, Reverse, the speed, and the life as a line."""

from dataclasses import replace

import numpy as np
from imgui_bundle import imgui

from components.pace import SLIDER_MAX, SLIDER_MIN, Speed
from systems.view.hands import actions
from systems.view.hud import lines
from systems.view.hud.gui import cards, fields, icons, theme, widgets
from systems.view.hud.gui.cards import Cards
from systems.view.hud.gui.theme import CONTROL, CYAN, GOLD, INK, MUTED, Type
from systems.view.hud.gui.widgets import Tone
from systems.view.view import View

_WIDTH = 600.0
_PADDING = (12.0, 8.0)
_START_WIDTH, _SKIP_WIDTH, _SPEED_WIDTH, _SPEED_MENU = 104.0, 78.0, 92.0, 330.0
_LINE_HEIGHT = 14.0
_HOLD = 0.35  # seconds after which a press on Reverse is a hold
_SPEEDS = {
    Speed.SLIDER: ("Slider", "a steady pace of your own"),
    Speed.PACED: ("Paced", "the fill in 20 s, the life in 100 s"),
    Speed.MAX: ("Max", "as fast as this machine can"),
}
_SHARES = (0.0, 0.24, 0.36, 0.42, 1.0)  # of the line, at Start, the three novas and the end: the life gets the most


class ClockBar:
    def __init__(self) -> None:
        self._held = 0.0  # seconds that Reverse has been down
        self._sought: int | None = None

    def draw(self, view: View) -> None:
        view.resource(Cards).draw(
            "##clock", lambda: self._content(view), cards.CENTRE, low=True, width=_WIDTH, padding=_PADDING
        )

    def _content(self, view: View) -> None:
        (left, top), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
        buttons = _START_WIDTH + 2 * (CONTROL + imgui.get_style().item_spacing.x)
        beside = (width - buttons) / 2
        if beside >= _SPEED_WIDTH + CONTROL + theme.GAP:
            self._status(view, left, top, beside - theme.GAP)
            widgets.centre(buttons)
        self._transport(view)
        _skip(view, labelled=beside >= _SPEED_WIDTH + _SKIP_WIDTH + theme.GAP)
        widgets.align_right(_SPEED_WIDTH)
        _speed(view)
        if view.driver.readiness < 1:
            imgui.set_cursor_pos_y(imgui.get_cursor_pos_y() + _LINE_HEIGHT / 2 - 2)
            widgets.progress(view.driver.readiness, CYAN)
            widgets.mark("Compiling")
            widgets.tip("The physics is being compiled for this machine. You can paint meanwhile.")
            imgui.set_cursor_screen_pos((left, top + CONTROL + imgui.get_style().item_spacing.y))
            imgui.dummy((0, _LINE_HEIGHT))
        else:
            self._life_line(view, width)

    def _status(self, view: View, left: float, top: float, room: float) -> None:
        readiness = view.driver.readiness
        stage, colour = (f"Compiling · {readiness:.0%}", CYAN) if readiness < 1 else (_stage(view), MUTED)
        widgets.draw_text(f"Pulse {lines.pulses(view.frame):,}", left, top + 8, INK, Type.STRONG)
        widgets.draw_text(widgets.shortened(stage, room, Type.SMALL), left, top + 25, colour, Type.SMALL)

    def _transport(self, view: View) -> None:
        driver, started = view.driver, view.frame.counter > 0
        with widgets.enabled(started):
            about = "Click to go back one flip, or hold to keep going. (← and Backspace)"
            widgets.icon_button("Reverse", icons.REWIND, about, widgets.chosen(driver.direction < 0))
            self._reverse(view, imgui.is_item_activated(), imgui.is_item_active())
        imgui.same_line()
        with widgets.enabled(bool(driver.direction) or actions.can_play(view)):
            label, icon = ("Pause", icons.PAUSE) if driver.direction else ("Resume" if started else "Start", icons.PLAY)
            tone = Tone.PLAIN if driver.direction or not actions.can_play(view) else Tone.PRIMARY
            if widgets.button(label, icon, tone, width=_START_WIDTH, name="Start"):
                actions.play_or_pause(view)
            widgets.tip("Run or hold the clock. (Space)" if started else "Lock the genesis and run the clock. (Space)")
        imgui.same_line()
        with widgets.enabled(actions.can_play(view)):
            if widgets.icon_button("Step", icons.STEP_FORWARD, "Go on by one flip. (→)"):
                driver.step(1)

    def _reverse(self, view: View, pressed: bool, down: bool) -> None:
        was_held = self._held > _HOLD
        self._held = self._held + view.dt if down and not pressed else 0.0
        if pressed:
            view.driver.step(-1)
        elif (self._held > _HOLD) != was_held:
            view.driver.play(0 if was_held else -1)

    def _life_line(self, view: View, width: float) -> None:
        frame = view.frame
        moments = actions.moments(frame)
        counters = list(moments.values())
        with widgets.enabled(frame.counter > 0 or self._sought is not None):
            _, left, y = widgets.surface("Life", width, _LINE_HEIGHT, Tone.BARE)
        places = [left + 4 + share * (width - 8) for share in _SHARES]
        pointed = imgui.get_mouse_pos().x
        nearest = min(range(len(places)), key=lambda moment: abs(places[moment] - pointed))
        on_moment = abs(places[nearest] - pointed) <= _LINE_HEIGHT / 2
        target = counters[nearest] if on_moment else round(float(np.interp(pointed, places, counters)))
        if imgui.is_item_active() and target != self._sought:
            view.driver.seek(target)
        self._sought = target if imgui.is_item_active() else None
        if frame.counter:
            widgets.tip("Click to go there.", list(moments)[nearest] if on_moment else f"Pulse {target // 2:,}")
        now, draw = float(np.interp(frame.counter, counters, places)), imgui.get_window_draw_list()
        draw.add_rect_filled((places[0], y - 1.5), (places[-1], y + 1.5), theme.ink(theme.HOVER), 2)
        draw.add_rect_filled((places[0], y - 1.5), (now, y + 1.5), theme.ink(GOLD), 2)
        for x, counter in zip(places[1:], counters[1:], strict=True):
            draw.add_ngon_filled((x, y), 5, theme.ink(GOLD if frame.counter >= counter else theme.DIM), 4)
        draw.add_circle_filled((now, y), 5, theme.ink(INK))


def _stage(view: View) -> str:
    """While the clock runs at a known pace, what the player is waiting for."""
    moment = actions.next_moment(view.frame)
    if moment and view.driver.direction > 0 and view.flip_seconds:
        return f"{moment[0]} in {lines.duration((moment[1] - view.frame.counter) * view.flip_seconds)}"
    return lines.EPOCHS[view.frame.epoch]


def _skip(view: View, labelled: bool) -> None:
    moment = actions.next_moment(view.frame) if view.frame.counter else None
    about = "Go straight to the next nova, or to the end. All between still happens. (T)"
    imgui.same_line()
    with widgets.enabled(moment is not None):
        if labelled:
            clicked = widgets.button("Skip", icons.FAST_FORWARD, Tone.QUIET, width=_SKIP_WIDTH)
            widgets.tip(about, "Skip")
        else:
            clicked = widgets.icon_button("Skip", icons.FAST_FORWARD, about)
    if clicked:
        actions.skip(view)


def _speed(view: View) -> None:
    pace = view.driver.pace

    def choices() -> None:
        width = min(_SPEED_MENU, cards.usable_width() - 2 * theme.MARGIN)
        for speed, (name, note) in _SPEEDS.items():
            if widgets.row(name, note, is_chosen=speed is pace.speed, width=width):
                actions.set_speed(speed, view)
                if speed is not Speed.SLIDER:
                    imgui.close_current_popup()
        imgui.separator()
        rate = f"{1000 / (SLIDER_MIN + SLIDER_MAX - pace.slider):.1f}/s"
        imgui.indent(theme.GAP)
        slider = round(fields.slider("Pace", pace.slider, SLIDER_MIN, SLIDER_MAX, rate, "Flips a second."))
        imgui.unindent(theme.GAP)
        if slider != pace.slider:
            view.driver.pace = replace(pace, speed=Speed.SLIDER, slider=slider)

    clicked = widgets.button(_SPEEDS[pace.speed][0], icons.CHEVRON_UP, Tone.QUIET, width=_SPEED_WIDTH, name="Speed")
    widgets.tip("It changes how long you wait, and nothing that happens. (1, 2 and 3)", "Speed")
    fields.menu("speeds", clicked, choices)
