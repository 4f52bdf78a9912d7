"""Hands a Panda window's mouse and keyboard to Dear ImGui, in the order that things happened."""

import string
import sys
from collections import deque
from dataclasses import dataclass

from imgui_bundle import imgui
from panda3d import core as p3d

Point = tuple[float, float]

_SAME_NAME = "tab enter escape backspace space delete insert home end page_up page_down pause print_screen menu"
_PUNCTUATION = {
    "'": "apostrophe", ",": "comma", "-": "minus", ".": "period", "/": "slash", ";": "semicolon", "=": "equal",
    "[": "left_bracket", "\\": "backslash", "]": "right_bracket", "`": "grave_accent", "+": "keypad_add",
    "*": "keypad_multiply",
}  # fmt: skip
_NAMES = (
    {name: name for name in (*_SAME_NAME.split(), *string.ascii_lowercase, *(f"f{n}" for n in range(1, 17)))}
    | {digit: f"_{digit}" for digit in string.digits}
    | {f"arrow_{way}": f"{way}_arrow" for way in ("left", "right", "up", "down")}
    | {"control": "mod_ctrl", "shift": "mod_shift", "alt": "mod_alt", "meta": "mod_super"}
    | _PUNCTUATION
)
_KEYS = {panda: imgui.Key[name] for panda, name in _NAMES.items()}
_MODIFIERS = {"control": "control", "meta": "control", "alt": "alt", "shift": "shift"}  # Command is a Mac's Control
_BUTTONS = {"mouse1": 0, "mouse3": 1, "mouse2": 2}
_WHEEL = {"wheel_up": (0, 1), "wheel_down": (0, -1), "wheel_left": (1, 0), "wheel_right": (-1, 0)}
_NOWHERE = -imgui.FLT_MAX


@dataclass(frozen=True, slots=True)
class KeyPress:
    modifiers: frozenset[str]  # of "control", "alt" and "shift"
    key: str  # Panda's name for it
    repeat: bool


@dataclass(frozen=True, slots=True)
class Click:
    button: str
    down: bool


def interleaved(path: list[Point], before: Point | None, clicks: list[Click]) -> list[Point | Click]:
    """Panda lists a frame's moves and clicks apart, but repeats the pointer's place in the moves at each click."""
    repeats = [i for i, point in enumerate(path) if point == (path[i - 1] if i else before)]
    if not clicks or len(repeats) < len(clicks):
        return [*path, *clicks]
    click_at = dict(zip(repeats[-len(clicks) :], clicks, strict=True))
    return [click_at.get(i, point) for i, point in enumerate(path)]


class Inputs:
    def __init__(self, window: p3d.GraphicsWindow) -> None:
        self.presses: list[KeyPress] = []  # this frame's
        self.trail: list[Point] = []  # the pixels that the pointer passed this frame
        self._window = window
        self._device = window.get_input_device(0)
        self._held: set[str] = set()
        self._mouse: deque[Point | Click] = deque()
        self._place: Point | None = None
        window.enable_pointer_events(0)

    @property
    def waiting(self) -> bool:
        """Whether ImGui has yet to hear of something that the mouse did."""
        return bool(self._mouse)

    def feed(self, scale: float) -> None:
        io = imgui.get_io()
        clicks = self._read_buttons(io)
        path = self._read_path()
        self._mouse.extend(interleaved(path, self._place, clicks))
        self._place = path[-1] if path else self._place
        self.trail = []
        while self._mouse:
            event = self._mouse.popleft()
            if not isinstance(event, Click):
                self.trail.append(event)
                io.add_mouse_pos_event(event[0] / scale, event[1] / scale)
            elif event.button in _BUTTONS and not event.down and self.trail:
                self._mouse.appendleft(event)  # a slider must first see where it was dragged to
                return
            elif event.button in _BUTTONS:
                io.add_mouse_button_event(_BUTTONS[event.button], event.down)
                return  # one click a frame, so that each is seen where it was made
            elif event.down:
                io.add_mouse_wheel_event(*_WHEEL[event.button])
        if not self.trail and not imgui.is_any_mouse_down():
            gone = self._place is None or not self._window.get_pointer(0).in_window
            x, y = self._place or (0, 0)
            io.add_mouse_pos_event(*((_NOWHERE, _NOWHERE) if gone else (x / scale, y / scale)))

    def _read_path(self) -> list[Point]:
        if not self._device.has_pointer_event():
            return []
        moves = self._device.get_pointer_events()
        return [(moves.get_xpos(i), moves.get_ypos(i)) for i in range(moves.get_num_events())]

    def _read_buttons(self, io: imgui.IO) -> list[Click]:
        self.presses = []
        clicks = []
        for event in self._device.get_button_events().events:
            name, down = event.button.name, event.type != p3d.ButtonEvent.T_up
            if event.type == p3d.ButtonEvent.T_keystroke and ord(" ") <= event.keycode <= sys.maxunicode:
                # Windows sends an emoji in halves. Ctrl+V's own code is left out, or its V would lag behind its Ctrl.
                (io.add_input_character_utf16 if event.keycode <= 0xFFFF else io.add_input_character)(event.keycode)
            elif event.type <= p3d.ButtonEvent.T_repeat:  # down, down since before the focus came, up, or repeat
                if name in _BUTTONS or name in _WHEEL:
                    clicks.append(Click(name, down))
                else:
                    self._key(io, name, down, event.type == p3d.ButtonEvent.T_resume_down)
        return clicks

    def _key(self, io: imgui.IO, name: str, down: bool, resumed: bool) -> None:
        # ImGui takes in one letter a frame if it hears of their keys too, so typing would lag behind a slow picture.
        typing = down and len(name) == 1 and io.want_text_input and not self._held & {"control", "meta"}
        if name in _KEYS and not typing:
            io.add_key_event(_KEYS[name], down)
        if not down:
            self._held.discard(name)
            return
        if not resumed:
            modifiers = frozenset(_MODIFIERS[held] for held in self._held & _MODIFIERS.keys())
            self.presses.append(KeyPress(modifiers, name, repeat=name in self._held))
        self._held.add(name)
