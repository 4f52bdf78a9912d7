"""Runs the keys that are registered."""

from imgui_bundle import imgui

from systems.view.hands.chords import parse
from systems.view.hud.gui.backend import Gui
from systems.view.hud.panel import Place, open_at
from systems.view.hud.toasts import Toasts
from systems.view.view import View, ViewSystem

_REPEATING = {"arrow_left", "arrow_right", "arrow_up", "arrow_down", "[", "]", "=", "+", "-"}  # while they are held
_FOR_LISTS = {"delete", "backspace", "enter"}  # pressed at a sheet, they are not meant for the universe behind it


class KeySystem(ViewSystem):
    def process(self, view: View) -> None:
        if imgui.get_io().want_text_input or imgui.is_popup_open("", imgui.PopupFlags_.any_popup):
            return
        for press in view.resource(Gui).presses:
            if (press.repeat and press.key not in _REPEATING) or (
                press.key in _FOR_LISTS and open_at(view, Place.SHEET)
            ):
                continue
            for chord, key in view.registry.keys.items():
                modifiers, name = parse(chord)
                if (frozenset(modifiers), name) == (press.modifiers, press.key):
                    with view.resource(Toasts).catching():
                        key.press(view)
