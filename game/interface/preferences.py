"""Keeps the settings and the running game in step, and draws their panel."""

from dataclasses import replace
from typing import Any

import msgspec
from imgui_bundle import imgui
from panda3d import core as p3d

from game.settings import FIRST_WINDOW, MAX_UI_SCALE, MIN_UI_SCALE, load_settings, save_settings, settings_path
from systems.view.hud.gui import fields, theme, widgets
from systems.view.hud.guide import Guide
from systems.view.hud.menu import LENSES, VIEWS
from systems.view.hud.toasts import Toasts
from systems.view.view import View, ViewSystem

_SCALES = (0.75, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0)
_SCALE_STEP = 0.25
_POINTS_ACROSS = (1536, 864)  # that a large window is given, the longer side first
_PLAIN_SCREEN = 1080  # pixels high
_FEWEST_POINTS = 340  # across the shorter side, or the HUD would leave no way back to the settings
_QUALITIES = {None: "Auto", 0.0: "Lowest", 0.35: "Low", 0.7: "High", 1.0: "Highest"}
_SAVE_DELAY = 1.0  # seconds, so that a dragged slider or window edge is one write


class Preferences:
    def __init__(self) -> None:
        self.settings = self._saved = load_settings()
        self._unwritable = False

    def change(self, **changes: Any) -> None:
        self.settings = msgspec.structs.replace(self.settings, **changes)

    def save(self, toasts: Toasts) -> None:
        if self.settings == self._saved:
            return
        try:
            save_settings(self.settings, self._saved)
        except OSError as error:
            if not self._unwritable:
                toasts.warn(f"{settings_path()}: {error.strerror or error}", "Your settings will not be kept")
            self._unwritable = True
        self._saved = self.settings


def ui_scale(chosen: float | None, size: tuple[int, int]) -> float:
    fitting = min(max(size) / _POINTS_ACROSS[0], min(size) / _POINTS_ACROSS[1])
    wanted = chosen or min(MAX_UI_SCALE, max(1.0, round(fitting / _SCALE_STEP) * _SCALE_STEP))
    return max(MIN_UI_SCALE, min(wanted, min(size) / _FEWEST_POINTS // _SCALE_STEP * _SCALE_STEP))


class SettingsSystem(ViewSystem):
    def enter(self, view: View) -> None:
        settings, look = view.resource(Preferences).settings, view.look
        look.quality, look.volume, look.reduced_flash = settings.quality, settings.volume, settings.reduced_flash
        view.driver.pace = replace(view.driver.pace, speed=settings.speed, slider=settings.slider)
        self._full_screen, self._next_save = False, 0.0

    def process(self, view: View) -> None:
        preferences, look, pace = view.resource(Preferences), view.look, view.driver.pace
        preferences.change(quality=look.quality, volume=look.volume, reduced_flash=look.reduced_flash)
        preferences.change(speed=pace.speed, slider=pace.slider)
        look.ui_scale = ui_scale(preferences.settings.ui_scale, view.stage.size)
        if isinstance(view.stage.base.win, p3d.GraphicsWindow):
            self._follow_window(view, preferences)
        if view.time >= self._next_save:
            self._next_save = view.time + _SAVE_DELAY
            preferences.save(view.resource(Toasts))

    def leave(self, view: View) -> None:
        view.resource(Preferences).save(view.resource(Toasts))

    def _follow_window(self, view: View, preferences: Preferences) -> None:
        window, settings = view.stage.base.win, preferences.settings
        screen = (window.pipe.get_display_width(), window.pipe.get_display_height())
        if settings.full_screen != self._full_screen:
            self._full_screen = settings.full_screen
            size = screen if settings.full_screen else settings.window or FIRST_WINDOW
            window.request_properties(p3d.WindowProperties(fullscreen=settings.full_screen, size=size))
        elif settings.window is None:  # a first window would be tiny on a dense screen
            times = max(1, screen[1] // _PLAIN_SCREEN)
            size = (FIRST_WINDOW[0] * times, FIRST_WINDOW[1] * times)
            preferences.change(window=size)
            if times > 1:
                corner = (max(0, screen[0] - size[0]) // 2, (screen[1] - size[1]) // 2)
                window.request_properties(p3d.WindowProperties(size=size, origin=corner))
        elif not self._full_screen and view.stage.size != screen:
            preferences.change(window=view.stage.size)


class FirstRunSystem(ViewSystem):
    """Offers the guide until it has once been finished or skipped."""

    def enter(self, view: View) -> None:
        if not view.resource(Preferences).settings.guided:
            view.resource(Guide).step = 0

    def process(self, view: View) -> None:
        if view.resource(Guide).finished:
            view.resource(Preferences).change(guided=True)


def toggle_full_screen(view: View) -> None:
    preferences = view.resource(Preferences)
    preferences.change(full_screen=not preferences.settings.full_screen)


def draw(view: View) -> None:
    preferences, look = view.resource(Preferences), view.look
    settings = preferences.settings
    widgets.kicker("Picture", theme.GOLD)
    look.layout = fields.choice("View", look.layout, VIEWS, "The same skin, wrapped or laid flat. (V)")
    look.lens = fields.choice("Lens", look.lens, LENSES, "Colours the skin by what the eye cannot see. (L)")
    about = "How finely it is drawn, which never changes the universe. Auto keeps the motion smooth."
    look.quality = fields.choice("Quality", look.quality, _QUALITIES, about)
    look.reduced_flash = fields.switch("Reduced flash", look.reduced_flash, "Softens novas and supernovas.")
    imgui.spacing()
    widgets.kicker("Window", theme.GOLD)
    scales: dict[float | None, str] = {None: "Auto"} | {scale: f"{scale:.0%}" for scale in _SCALES}
    preferences.change(
        ui_scale=fields.choice("UI scale", settings.ui_scale, scales, "The size of text, buttons and a tap's reach."),
        full_screen=fields.switch("Full screen", settings.full_screen, "(F11)"),
    )
    imgui.spacing()
    widgets.kicker("Sound", theme.GOLD)
    look.volume = fields.slider("Volume", look.volume, 0, 1, f"{look.volume:.0%}")
