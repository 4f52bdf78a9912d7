"""Keys with their modifiers, as they are spelt in code and shown to the player."""

import re
from functools import cache

from models.errors import InputError

_MODIFIERS = ("control", "alt", "shift")  # in the order that the game writes them
_CHORD = re.compile(r"((?:(?:control|ctrl|alt|shift) *[-+] *)*)(.*)", re.DOTALL)
_NAMED = (
    *("space", "enter", "tab", "escape", "backspace", "delete", "insert", "home", "end", "page_up", "page_down"),
    *(f"arrow_{way}" for way in ("left", "right", "up", "down")),
)
_FUNCTION_KEY = re.compile(r"f([1-9]|1[0-2])")
_LABELS = {
    "control": "Ctrl", "escape": "Esc", "arrow_left": "←", "arrow_right": "→", "arrow_up": "↑", "arrow_down": "↓",
}  # fmt: skip


@cache
def parse(chord: str) -> tuple[tuple[str, ...], str]:
    """The modifiers and the key of a chord such as Shift+Ctrl+P or control-shift-p."""
    _, held, key, *_ = _CHORD.split(chord.strip().lower())
    return tuple(name for name in _MODIFIERS if name in held.replace("ctrl", "control")), key


def canonical_chord(chord: str) -> str:
    """A key that could never be pressed is refused."""
    modifiers, key = parse(chord)
    if len(key) != 1 and key not in _NAMED and not _FUNCTION_KEY.fullmatch(key):
        raise InputError(f"there is no key {chord!r}: give one character, f1 to f12, or one of {', '.join(_NAMED)}")
    return "-".join([*modifiers, key])


def label(chord: str) -> str:
    modifiers, key = parse(chord)
    return "+".join(_LABELS.get(part, part.replace("_", " ").title()) for part in (*modifiers, key))
