"""The system's own pointer, which does not lag behind a slow frame, shaped from the icon font."""

import struct
from enum import Enum
from pathlib import Path
from tempfile import TemporaryDirectory

from imgui_bundle import imgui
from panda3d import core as p3d
from PIL import Image, ImageDraw, ImageFont

from systems.view.hud.gui import icons

_SIDE = 32  # pixels at UI scale 1. Panda reads only sides that are multiples of this
_GLYPH = 0.7  # of the side
_MAX_MULTIPLE = 4


class Cursor(Enum):
    """An icon, and the point of it that points."""

    ARROW = ("", 0.0, 0.0)  # the system's
    MAGNIFIER = (icons.SEARCH, 0.46, 0.46)
    HAND = (icons.HAND, 0.5, 0.5)
    CLOSED_HAND = (icons.GRAB, 0.5, 0.5)
    FINGER = (icons.POINTER, 0.33, 0.1)
    TEXT = (icons.TEXT_CURSOR, 0.5, 0.5)
    MOVE = (icons.MOVE, 0.5, 0.5)
    ACROSS = (icons.MOVE_HORIZONTAL, 0.5, 0.5)
    UP_AND_DOWN = (icons.MOVE_VERTICAL, 0.5, 0.5)
    RISING = (icons.MOVE_DIAGONAL, 0.5, 0.5)
    FALLING = (icons.MOVE_DIAGONAL_2, 0.5, 0.5)
    FORBIDDEN = (icons.BAN, 0.5, 0.5)


OF_IMGUI: dict[int, Cursor] = {
    imgui.MouseCursor_.hand: Cursor.FINGER,
    imgui.MouseCursor_.text_input: Cursor.TEXT,
    imgui.MouseCursor_.resize_all: Cursor.MOVE,
    imgui.MouseCursor_.resize_ew: Cursor.ACROSS,
    imgui.MouseCursor_.resize_ns: Cursor.UP_AND_DOWN,
    imgui.MouseCursor_.resize_nesw: Cursor.RISING,
    imgui.MouseCursor_.resize_nwse: Cursor.FALLING,
    imgui.MouseCursor_.not_allowed: Cursor.FORBIDDEN,
}


class Cursors:
    def __init__(self, window: p3d.GraphicsWindow, icon_font: Path) -> None:
        self._window = window
        self._icon_font = icon_font
        self._folder = TemporaryDirectory(prefix="pulsecore-")  # the system takes a cursor only from a file
        self._shown = (Cursor.ARROW, 0)

    def show(self, cursor: Cursor, scale: float) -> None:
        side = _SIDE * min(_MAX_MULTIPLE, max(1, int(scale)))
        if (cursor, side) == self._shown:
            return
        self._shown = (cursor, side)
        name = p3d.Filename()
        if cursor is not Cursor.ARROW:
            path = Path(self._folder.name, f"{cursor.name}-{side}.cur")
            if not path.exists():
                path.write_bytes(cur_file(cursor, side, self._icon_font))
            name = p3d.Filename.from_os_specific(str(path))
        self._window.request_properties(p3d.WindowProperties(cursor_filename=name))

    def close(self) -> None:
        self._folder.cleanup()


def cur_file(cursor: Cursor, side: int, icon_font: Path) -> bytes:
    """A Windows cursor, which Panda reads on every system, and which Pillow does not write."""
    icon, *point = cursor.value
    size = round(side * _GLYPH)
    margin = (side - size) // 2
    picture = Image.new("RGBA", (side, side))
    font = ImageFont.truetype(icon_font, size)
    ImageDraw.Draw(picture).text((margin, margin), icon, "white", font, stroke_width=side / 24, stroke_fill="black")
    pixels = picture.tobytes("raw", "BGRA", 0, -1) + bytes(side * side // 8)  # bottom row first, then an empty mask
    bitmap = struct.pack("<IiiHH24x", 40, side, 2 * side, 1, 32) + pixels
    hot_x, hot_y = (round(margin + share * size) for share in point)
    return struct.pack("<HHHBB2xHHII", 0, 2, 1, side, side, hot_x, hot_y, len(bitmap), 22) + bitmap
