"""Colours, type and spacing. Lengths are in points: pixels at UI scale 1."""

from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from imgui_bundle import imgui, implot

from models.colour import unpack

Colour = tuple[float, float, float, float]

INK: Colour = (0.93, 0.94, 0.98, 1.0)
MUTED: Colour = (0.60, 0.64, 0.75, 1.0)
DIM: Colour = (0.33, 0.36, 0.47, 1.0)
GOLD: Colour = (1.0, 0.79, 0.36, 1.0)
CYAN: Colour = (0.38, 0.86, 0.98, 1.0)
ROSE: Colour = (1.0, 0.53, 0.52, 1.0)
NIGHT: Colour = (0.035, 0.04, 0.075, 1.0)
GLASS: Colour = (0.045, 0.052, 0.095, 0.80)
SOLID: Colour = (0.06, 0.068, 0.115, 0.985)
CLEAR: Colour = (0.0, 0.0, 0.0, 0.0)
EDGE: Colour = (0.65, 0.72, 1.0, 0.13)
REST: Colour = (0.65, 0.72, 1.0, 0.08)
HOVER: Colour = (0.65, 0.72, 1.0, 0.18)
PRESS: Colour = (0.65, 0.72, 1.0, 0.28)

MARGIN = 12.0  # from the window's edge
GAP = 8.0  # between cards
PADDING = (14.0, 12.0)
BAR_PADDING = (6.0, 6.0)
SHEET_PADDING = (22.0, 18.0)
ROUNDING = 7.0
CONTROL = 32.0  # the height of a button
ICON = 17.0
TIP_WIDTH = 300.0


@dataclass(frozen=True, slots=True)
class FontFiles:
    regular: Path
    bold: Path
    symbols: Path  # what the first two lack
    icons: Path


class Face(Enum):
    """The fonts, in the order that `load_fonts` adds them."""

    REGULAR = 0
    BOLD = 1
    ICONS = 2

    @property
    def font(self) -> imgui.ImFont:
        return imgui.get_io().fonts.fonts[self.value]


class Type(Enum):
    BODY = (Face.REGULAR, 16.0)
    STRONG = (Face.BOLD, 16.0)
    SMALL = (Face.REGULAR, 15.0)
    KICKER = (Face.BOLD, 13.0)
    HEADING = (Face.BOLD, 19.0)
    TITLE = (Face.BOLD, 25.0)


def faded(colour: Colour, alpha: float) -> Colour:
    return (*colour[:3], colour[3] * alpha)


def of_paint(colour: int) -> Colour:
    """From a colour of the field."""
    red, green, blue = unpack(colour).tolist()
    return (red, green, blue, 1.0)


def ink(colour: Colour) -> int:
    """A colour for a draw list, dimmed where widgets are disabled or fading."""
    return imgui.get_color_u32(imgui.ImVec4(*colour))


def load_fonts(files: FontFiles) -> None:
    atlas, size = imgui.get_io().fonts, Type.BODY.value[1]
    merged = imgui.ImFontConfig()
    merged.merge_mode = True
    merged.extra_size_scale = 1.25  # its line is that much taller than Inter's for letters of one size
    for path in (files.regular, files.bold):
        atlas.add_font_from_file_ttf(str(path), size)
        atlas.add_font_from_file_ttf(str(files.symbols), size, merged)
    atlas.add_font_from_file_ttf(str(files.icons), size)


def apply() -> None:
    style = imgui.get_style()
    style.font_size_base = Type.BODY.value[1]
    style.window_padding = imgui.ImVec2(*PADDING)
    style.window_min_size = imgui.ImVec2(8, 8)
    style.frame_padding = imgui.ImVec2(9, 5)
    style.item_spacing = imgui.ImVec2(6, 6)
    style.window_rounding = style.popup_rounding = 11
    style.frame_rounding = style.child_rounding = style.tab_rounding = style.selectable_rounding = ROUNDING
    style.grab_rounding = style.scrollbar_rounding = ROUNDING
    style.scrollbar_size = 9
    style.disabled_alpha = 0.35
    style.hover_flags_for_tooltip_mouse |= imgui.HoveredFlags_.delay_normal
    style.hover_flags_for_tooltip_mouse &= ~imgui.HoveredFlags_.delay_short.value
    colours = {
        INK: "text input_text_cursor",
        MUTED: "text_disabled",
        GLASS: "window_bg",
        SOLID: "popup_bg title_bg title_bg_active title_bg_collapsed menu_bar_bg",
        CLEAR: "child_bg scrollbar_bg resize_grip nav_cursor table_row_bg",
        EDGE: "border separator table_border_light table_border_strong",
        REST: "frame_bg button tab table_header_bg table_row_bg_alt checkbox_selected_bg",
        HOVER: "frame_bg_hovered button_hovered header header_hovered tab_hovered scrollbar_grab",
        PRESS: "frame_bg_active button_active header_active tab_selected scrollbar_grab_hovered text_selected_bg",
        GOLD: "check_mark slider_grab slider_grab_active scrollbar_grab_active plot_histogram tab_selected_overline",
        CYAN: "plot_lines text_link",
        faded(NIGHT, 0.6): "modal_window_dim_bg",
    }
    for colour, names in colours.items():
        for name in names.split():
            style.set_color_(imgui.Col_[name], imgui.ImVec4(*colour))
    for part in (implot.Col_.frame_bg, implot.Col_.plot_bg, implot.Col_.plot_border):
        implot.get_style().set_color_(part, imgui.ImVec4(*CLEAR))
