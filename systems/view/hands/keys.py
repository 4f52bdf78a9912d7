"""Runs the keys that are registered, and names them for the player."""

from functools import cache

from imgui_bundle import imgui

from systems.view.hud.gui.backend import Gui
from systems.view.hud.panel import Place, open_at
from systems.view.hud.toasts import Toasts
from systems.view.view import View, ViewSystem

_MODIFIERS = ("control", "alt", "shift")
_REPEATING = {"arrow_left", "arrow_right", "arrow_up", "arrow_down", "[", "]", "=", "+", "-"}  # while they are held
_FOR_LISTS = {"delete", "backspace", "enter"}  # pressed at a sheet, they are not meant for the universe behind it
_LABELS = {
    "control": "Ctrl", "escape": "Esc", "arrow_left": "←", "arrow_right": "→", "arrow_up": "↑", "arrow_down": "↓",
}  # fmt: skip


@cache
def parse(chord: str) -> tuple[frozenset[str], str]:
    """The modifiers and the key of a chord such as "control-shift-z", whatever their order and case."""
    modifiers, key = set(), chord.lower()
    while (parts := key.partition("-"))[0] in _MODIFIERS and parts[2]:
        modifiers.add(parts[0])
        key = parts[2]
    return frozenset(modifiers), key


def label(chord: str) -> str:
    modifiers, key = parse(chord)
    parts = [name for name in _MODIFIERS if name in modifiers] + [key]
    return "+".join(_LABELS.get(part, part.replace("_", " ").title()) for part in parts)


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
                if parse(chord) == (press.modifiers, press.key):
                    with view.resource(Toasts).catching():
                        key.press(view)
