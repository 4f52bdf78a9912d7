"""The game's own widgets. They draw their text themselves, so `%s` and `##` in it mean nothing."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import Enum

from imgui_bundle import imgui

from systems.view.hud.gui import theme
from systems.view.hud.gui.theme import CLEAR, CONTROL, GOLD, HOVER, ICON, INK, MUTED, NIGHT, PRESS, REST, Colour, Type

places: dict[str, tuple[float, float, float, float]] = {}  # this frame's named widgets: left, top, right, bottom
_TEXT_PADDING = 12.0
_ICON_GAP = 7.0
_ROW_HEIGHT = 28.0
_RAGGED = 7  # letters by which a centred line may outrun the others


class Tone(Enum):
    """A button's text, then its ground at rest, under the pointer and pressed."""

    PLAIN = (INK, REST, HOVER, PRESS)
    QUIET = (theme.faded(INK, 0.85), CLEAR, HOVER, PRESS)
    BARE = (INK, CLEAR, CLEAR, CLEAR)
    CHOSEN = (GOLD, theme.faded(GOLD, 0.16), theme.faded(GOLD, 0.24), theme.faded(GOLD, 0.32))
    PRIMARY = (NIGHT, GOLD, (1.0, 0.87, 0.55, 1.0), (0.92, 0.69, 0.27, 1.0))


class _Resting:
    after_click = False


_resting = _Resting()


def new_frame() -> None:
    places.clear()
    moved = any(imgui.get_io().mouse_delta)
    _resting.after_click = imgui.is_any_mouse_down() or (_resting.after_click and not moved)


def chosen(is_chosen: bool) -> Tone:
    return Tone.CHOSEN if is_chosen else Tone.QUIET


def printable(words: str) -> str:
    """A file's name may hold bytes that are not text, which ImGui would refuse."""
    return words.encode(errors="replace").decode()


def mark(name: str) -> None:
    """Note where the last item lies, so that the guide can point at it."""
    if imgui.is_item_visible():
        (left, top), (right, bottom) = imgui.get_item_rect_min(), imgui.get_item_rect_max()
        places[name] = (left, top, right, bottom)


@contextmanager
def enabled(is_enabled: bool) -> Iterator[None]:
    imgui.begin_disabled(not is_enabled)
    try:
        yield
    finally:
        imgui.end_disabled()


def text(words: str, colour: Colour = INK, kind: Type = Type.BODY, *, wrap: float = 0) -> None:
    """Wrapped at the window's edge, or at `wrap` from its left, or not at all if that is negative."""
    face, size = kind.value
    imgui.push_font(face.font, size)
    imgui.push_style_color(imgui.Col_.text, colour)
    imgui.push_text_wrap_pos(wrap)
    imgui.text_unformatted(words)
    imgui.pop_text_wrap_pos()
    imgui.pop_style_color()
    imgui.pop_font()


def centred(words: str, colour: Colour = INK, kind: Type = Type.BODY) -> None:
    """Text in lines of about one length, each in the middle."""
    room = max(1.0, imgui.get_content_region_avail().x)
    whole = text_width(words, kind)
    lines = [words]
    if whole > room:
        fitting = max(1, int(len(words) * room / whole) - 2)  # letters to a line
        lines = textwrap.wrap(words, min(fitting, len(words) // math.ceil(len(words) / fitting) + _RAGGED))
    imgui.begin_group()
    imgui.push_style_var_y(imgui.StyleVar_.item_spacing, 1)
    for line in lines:
        centre(text_width(line, kind) + 1)
        text(line, colour, kind)
    imgui.pop_style_var()
    imgui.end_group()


def kicker(words: str, colour: Colour = MUTED) -> None:
    text(words.upper(), colour, Type.KICKER)


def centre(width: float) -> None:
    """Move on so that something this wide lies in the middle of what is left of the line."""
    imgui.set_cursor_pos_x(imgui.get_cursor_pos_x() + max(0, (imgui.get_content_region_avail().x - width) // 2))


def align_right(width: float) -> None:
    """Stay on the line, and move so that something this wide ends it."""
    imgui.same_line()
    imgui.set_cursor_pos_x(imgui.get_cursor_pos_x() + max(0, imgui.get_content_region_avail().x - width))


def flow(width: float, limit: float | None = None) -> None:
    """Stay on the line if something this wide still fits in the window, or within `limit` of its left."""
    imgui.same_line()
    if width > (imgui.get_content_region_avail().x if limit is None else limit - imgui.get_cursor_pos_x()):
        imgui.new_line()


def tip(words: str, title: str = "") -> None:
    """Explain the last item when the pointer rests on it, unless it is resting where it has just clicked."""
    if (words or title) and not _resting.after_click and imgui.begin_item_tooltip():
        wrap = min(theme.TIP_WIDTH, imgui.get_io().display_size.x - 3 * theme.MARGIN)
        imgui.push_style_var(imgui.StyleVar_.alpha, 1.0)
        if title:
            text(title, INK, Type.STRONG, wrap=wrap)
        if words:
            text(words, MUTED if title else INK, Type.SMALL, wrap=wrap)
        imgui.pop_style_var()
        imgui.end_tooltip()


def draw_icon(icon: str, x: float, y: float, colour: Colour, size: float = ICON) -> None:
    """Centred on a point."""
    _draw_glyphs(theme.Face.ICONS, round(size), x - size / 2, y, colour, icon)


def draw_text(words: str, x: float, y: float, colour: Colour, kind: Type = Type.BODY, align: float = 0.0) -> None:
    """One line with its middle at y, and at x its left end (align 0), its middle (0.5) or its right end (1)."""
    _draw_glyphs(*kind.value, x - align * text_width(words, kind) if align else x, y, colour, words)


def _draw_glyphs(face: theme.Face, size: float, left: float, middle: float, colour: Colour, glyphs: str) -> None:
    imgui.push_font(face.font, size)  # only a pushed font is baked at the screen's density
    imgui.get_window_draw_list().add_text((round(left), round(middle - size / 2)), theme.ink(colour), glyphs)
    imgui.pop_font()


def text_width(words: str, kind: Type = Type.BODY) -> float:
    face, size = kind.value
    imgui.push_font(face.font, size)
    width = imgui.calc_text_size(words).x
    imgui.pop_font()
    return width


def shortened(words: str, width: float, kind: Type = Type.BODY) -> str:
    """One line that fits the width, ending in an ellipsis if it was cut."""
    whole = text_width(words := " ".join(words.split()), kind)
    if whole <= width:
        return words
    kept = int(len(words) * width / whole)
    while kept > 0 and text_width(words[:kept] + "…", kind) > width:
        kept -= 1
    return words[: max(0, kept)] + "…"


def surface(name: str, width: float, height: float, tone: Tone) -> tuple[bool, float, float]:
    """A button with nothing on it. Returns whether it was clicked, its left edge and its middle height."""
    left, top = imgui.get_cursor_screen_pos()
    clicked = imgui.invisible_button(name.replace("#", "#\\"), (max(1, width), height))
    mark(name)
    hovered = imgui.is_item_hovered()
    if hovered:
        imgui.set_mouse_cursor(imgui.MouseCursor_.hand)
    ground = tone.value[3 if imgui.is_item_active() else 1 + hovered]
    if ground[3]:
        corner = (left + width, top + height)
        imgui.get_window_draw_list().add_rect_filled((left, top), corner, theme.ink(ground), theme.ROUNDING)
    return clicked, left, top + height / 2


def button_width(label: str, icon: str = "") -> float:
    return text_width(label, Type.STRONG) + 2 * _TEXT_PADDING + (ICON + _ICON_GAP if icon else 0)


def button(label: str, icon: str = "", tone: Tone = Tone.PLAIN, *, width: float = 0, name: str = "") -> bool:
    """Give it a name if its label changes, or is not the only one of its kind in the window."""
    needed = button_width(label, icon)
    clicked, left, y = surface(name or label, width or needed, CONTROL, tone)
    x = left + ((width or needed) - needed) / 2 + _TEXT_PADDING
    if icon:
        draw_icon(icon, x + ICON / 2, y, tone.value[0])
    draw_text(label, x + (ICON + _ICON_GAP if icon else 0), y, tone.value[0], Type.STRONG)
    return clicked


def button_row(buttons: Sequence[tuple[str, str, Tone]]) -> str | None:
    """Centred buttons, each a label, an icon and a tone. Returns the label of the one that was clicked."""
    widths = [button_width(label, icon) for label, icon, _ in buttons]
    total = sum(widths) + imgui.get_style().item_spacing.x * (len(widths) - 1)
    one_line, pressed = total <= imgui.get_content_region_avail().x, None
    for place, (label, icon, tone) in enumerate(buttons):
        if place and one_line:
            imgui.same_line()
        else:
            centre(total if one_line else widths[place])
        pressed = label if button(label, icon, tone) else pressed
    return pressed


def icon_button(name: str, icon: str, about: str = "", tone: Tone = Tone.QUIET, side: float = CONTROL) -> bool:
    clicked, left, y = surface(name, side, side, tone)
    draw_icon(icon, left + side / 2, y, tone.value[0], min(ICON, side * 0.65))
    tip(about, name.partition(":")[0])
    return clicked


def row(
    label: str,
    note: str = "",
    *,
    icon: str = "",
    tint: Colour = MUTED,
    is_chosen: bool = False,
    width: float = 0,
    name: str = "",
) -> bool:
    """A line of a list or a menu, with a muted note at its right."""
    width, tone = width or imgui.get_content_region_avail().x, chosen(is_chosen)
    clicked, left, y = surface(name or label, width, _ROW_HEIGHT, tone)
    if imgui.is_item_visible():
        x, right = left + _ICON_GAP, left + width - _ICON_GAP
        if icon:
            draw_icon(icon, x + ICON / 2, y, tone.value[0] if is_chosen else tint, ICON - 2)
            x += ICON + _ICON_GAP
        if note:
            draw_text(note, right, y, MUTED, Type.SMALL, align=1)
            right -= text_width(note, Type.SMALL) + _ICON_GAP
        draw_text(shortened(label, right - x), x, y, tone.value[0])
    return clicked


def fact(label: str, value: str, about: str = "", colour: Colour = INK, indent: float = 84.0) -> None:
    """A labelled value, explained by a tooltip."""
    imgui.push_style_var_y(imgui.StyleVar_.item_spacing, 4)
    imgui.begin_group()
    text(label, MUTED, Type.SMALL, wrap=-1)
    imgui.same_line(indent)
    text(value, colour, Type.SMALL)
    imgui.end_group()
    imgui.pop_style_var()
    mark(f"{label}:")
    tip(about, label if about else "")


def progress(share: float, colour: Colour = GOLD, width: float = 0) -> None:
    left, top = imgui.get_cursor_screen_pos()
    width, height = width or imgui.get_content_region_avail().x, 4.0
    imgui.dummy((width, height))
    for length, shade in ((width, HOVER), (width * min(1.0, share), colour)):
        imgui.get_window_draw_list().add_rect_filled((left, top), (left + length, top + height), theme.ink(shade), 2)
