"""Labelled controls that edit one value. Each returns the value as it now stands."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from imgui_bundle import imgui

from systems.view.hud.gui import icons, theme, widgets
from systems.view.hud.gui.theme import CLEAR, GOLD, HOVER, INK, MUTED, PRESS, Colour, Type
from systems.view.hud.gui.widgets import Tone

T = TypeVar("T")

LABEL_WIDTH = 96.0
MENU_WIDTH = 210.0
_VALUE_WIDTH = 46.0
_KNOB = 6.0
_UNSEEN = ("frame_bg", "frame_bg_hovered", "frame_bg_active", "slider_grab", "slider_grab_active", "text")
_typing: dict[int, str] = {}  # what has been typed so far into the one field that is being edited


def label(words: str, about: str = "") -> None:
    """Begin a line whose control follows."""
    start = imgui.get_cursor_pos_x()
    imgui.align_text_to_frame_padding()
    widgets.text(words, MUTED, wrap=-1)
    widgets.tip(about, words if about else "")
    imgui.same_line(start + LABEL_WIDTH)


def track(name: str, value: float, low: float, high: float, width: float, colour: Colour = GOLD) -> float:
    """A bare slider. ImGui's own takes the input, unseen."""
    for part in _UNSEEN:
        imgui.push_style_color(imgui.Col_[part], CLEAR)
    imgui.set_next_item_width(max(width, 4 * _KNOB))
    flags = imgui.SliderFlags_.no_input | imgui.SliderFlags_.no_round_to_format
    _, value = imgui.slider_float(f"##{name}", value, low, high, "", flags)
    imgui.pop_style_color(len(_UNSEEN))
    widgets.mark(name)
    (left, top), (right, bottom) = imgui.get_item_rect_min(), imgui.get_item_rect_max()
    left, right, y = left + _KNOB + 2, right - _KNOB - 2, round((top + bottom) / 2)
    x = left + (right - left) * min(1.0, max(0.0, (value - low) / (high - low)))
    draw = imgui.get_window_draw_list()
    draw.add_rect_filled((left - _KNOB, y - 2), (right + _KNOB, y + 2), theme.ink(HOVER), 2)
    draw.add_rect_filled((left - _KNOB, y - 2), (x, y + 2), theme.ink(colour), 2)
    draw.add_circle_filled((x, y), _KNOB + imgui.is_item_hovered(), theme.ink(INK))
    return value


def slider(
    name: str, value: float, low: float, high: float, shown: str, about: str = "", colour: Colour = GOLD
) -> float:
    """`shown` is the value in words. The slider stays ImGui's last item."""
    label(name, about)
    (left, top), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
    widgets.draw_text(shown, left + width, top + imgui.get_frame_height() / 2, INK, Type.SMALL, align=1)
    moved = track(name, value, low, high, width - _VALUE_WIDTH, colour)
    edited = imgui.is_item_edited()
    if not imgui.is_item_active():
        widgets.tip(about, name if about else "")
    return min(high, max(low, moved)) if edited else value


def switch(name: str, value: bool, about: str = "") -> bool:
    width, height = imgui.get_content_region_avail().x, imgui.get_frame_height()
    clicked, left, y = widgets.surface(name, width, height, Tone.BARE)
    widgets.tip(about, name if about else "")
    value ^= clicked
    widgets.draw_text(name, left, y, MUTED)
    draw, right, radius = imgui.get_window_draw_list(), left + width, 9
    ground = theme.ink(GOLD if value else PRESS)
    draw.add_rect_filled((right - 4 * radius, y - radius), (right, y + radius), ground, radius)
    knob = theme.ink(theme.NIGHT if value else INK)
    draw.add_circle_filled((right - radius * (1 if value else 3), y), radius - 3, knob)
    return value


def menu(name: str, opened: bool, content: Callable[[], None]) -> None:
    """A popup that hangs from the last item, or stands on it in the lower half of the screen."""
    if opened:
        imgui.open_popup(name)
    if not imgui.is_popup_open(name):
        return
    (left, top), (right, bottom) = imgui.get_item_rect_min(), imgui.get_item_rect_max()
    width, height = imgui.get_io().display_size
    leftwards, upwards = left + right > width, top + bottom > height
    x, y = right if leftwards else left, top - theme.GAP if upwards else bottom + theme.GAP
    imgui.set_next_window_pos((x, y), pivot=(leftwards, upwards))
    imgui.set_next_window_size_constraints((0, 0), (width, (y if upwards else height - y) - theme.MARGIN))
    imgui.push_style_var(imgui.StyleVar_.window_padding, (8, 8))
    is_open = imgui.begin_popup(name, imgui.WindowFlags_.no_move)
    imgui.pop_style_var()
    if is_open:
        imgui.push_style_var_y(imgui.StyleVar_.item_spacing, 2)
        content()
        imgui.pop_style_var()
        if imgui.is_key_pressed(imgui.Key.escape):
            imgui.close_current_popup()
        imgui.end_popup()


def item(words: str, note: str = "", *, icon: str = "", is_chosen: bool = False, width: float = MENU_WIDTH) -> bool:
    """A line of a menu, which closes it."""
    clicked = widgets.row(words, note, icon=icon, is_chosen=is_chosen, width=width)
    if clicked:
        imgui.close_current_popup()
    return clicked


def options(name: str, opened: bool, value: T, choices: Mapping[T, str], width: float = MENU_WIDTH) -> T:
    """A menu of values."""
    picked = [value]

    def lines() -> None:
        picked.extend(key for key, words in choices.items() if item(words, is_chosen=key == value, width=width))

    menu(name, opened, lines)
    return picked[-1]


def choice(name: str, value: T, choices: Mapping[T, str], about: str = "") -> T:
    label(name, about)
    width = imgui.get_content_region_avail().x
    clicked, left, y = widgets.surface(name, width, imgui.get_frame_height(), Tone.PLAIN)
    widgets.tip(about, name if about else "")
    padding = imgui.get_style().frame_padding.x
    words = widgets.shortened(choices.get(value, str(value)), width - 2 * padding - theme.ICON)
    widgets.draw_text(words, left + padding, y, INK)
    widgets.draw_icon(icons.CHEVRON_DOWN, left + width - padding - 4, y, MUTED, theme.ICON - 2)
    return options(name, clicked, value, choices)


def entry(name: str, value: str, width: float = 0, hint: str = "") -> str:
    """A bare text field, whose value changes when the player presses Enter or leaves it."""
    key = imgui.get_id(f"##{name}")
    imgui.set_next_item_width(width or imgui.get_content_region_avail().x)
    edited, typed = imgui.input_text_with_hint(f"##{name}", hint, value, imgui.InputTextFlags_.auto_select_all)
    widgets.mark(name)
    if edited:
        _typing[key] = typed
    return _typing.pop(key, value) if imgui.is_item_deactivated() else value
