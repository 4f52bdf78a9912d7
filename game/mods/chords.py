"""Keys, as modders spell them."""

import re

from models.errors import InputError

_MODIFIERS = ("control", "alt", "shift")  # in the order that the game writes them
_CHORD = re.compile(r"((?:(?:control|ctrl|alt|shift) *[-+] *)*)(.*)", re.DOTALL)
_NAMED = (
    *("space", "enter", "tab", "escape", "backspace", "delete", "insert", "home", "end", "page_up", "page_down"),
    *(f"arrow_{way}" for way in ("left", "right", "up", "down")),
)
_FUNCTION_KEY = re.compile(r"f([1-9]|1[0-2])")


def canonical_chord(chord: str) -> str:
    """From such as Shift+Ctrl+P, control-shift-p. A key that could never be pressed is refused."""
    _, held, key, *_ = _CHORD.split(chord.strip().lower())
    if len(key) != 1 and key not in _NAMED and not _FUNCTION_KEY.fullmatch(key):
        raise InputError(f"there is no key {chord!r}: give one character, f1 to f12, or one of {', '.join(_NAMED)}")
    return "-".join([*(name for name in _MODIFIERS if name in held.replace("ctrl", "control")), key])
