"""Places the HUD's windows round the edge of the screen, so that none covers another at any size."""

from collections.abc import Callable
from dataclasses import dataclass

from imgui_bundle import imgui

from systems.view.hud.gui import theme
from systems.view.hud.gui.theme import GAP, MARGIN

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_ROOMY = (1040.0, 560.0)  # points that hold a column each side of the universe
_SHORT = 480.0
_SHORTEST = 44.0
_FIXED = (
    imgui.WindowFlags_.no_title_bar
    | imgui.WindowFlags_.no_move
    | imgui.WindowFlags_.no_nav
    | imgui.WindowFlags_.no_saved_settings
    | imgui.WindowFlags_.no_focus_on_appearing
    | imgui.WindowFlags_.always_auto_resize
)


@dataclass(frozen=True, slots=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float
    low: bool  # stands on the bottom edge, or on a card that does


def compact() -> bool:
    """Whether the screen is too small for side columns."""
    width, height = imgui.get_io().display_size
    return width < _ROOMY[0] or height < _ROOMY[1]


def short() -> bool:
    """Whether the bars along the top and the bottom leave too little between them for a panel."""
    return imgui.get_io().display_size.y < _SHORT


def usable_width() -> float:
    return max(1.0, imgui.get_io().display_size.x - 2 * MARGIN)


class Cards:
    """Each card hangs from the top or stands on the bottom, past those drawn before it, and scrolls if it must."""

    def __init__(self) -> None:
        self.boxes: dict[str, Box] = {}  # this frame's
        self._sizes: dict[str, tuple[float, float]] = {}  # as last drawn

    def clear(self) -> None:
        self.boxes = {}

    def draw(
        self,
        name: str,
        content: Callable[[], None],
        align: float,
        *,
        low: bool = False,
        width: float | None = None,
        tallest: float = imgui.FLT_MAX,
        padding: tuple[float, float] = theme.PADDING,
        shortest: float = _SHORTEST,
        flags: int = 0,
    ) -> None:
        """With no width, it is as wide as its content. It is left out if there is no room."""
        wide = min(width or self._sizes.get(name, (0.0, 0.0))[0], usable_width())
        left = round(MARGIN + align * (usable_width() - wide))
        top, bottom = self._free(left, left + wide)
        if bottom - top < shortest:
            return
        widths = (wide, wide) if width else (0.0, usable_width())
        imgui.set_next_window_pos((left, bottom if low else top), pivot=(0, low))
        imgui.set_next_window_size_constraints((widths[0], 0), (widths[1], min(tallest, bottom - top)))
        self._window(name, content, padding, flags, low)

    def draw_in_middle(self, name: str, content: Callable[[], None], width: float) -> None:
        """A solid card in the middle of the screen, or as near as the others allow."""
        wide, tall = min(width, usable_width()), self._sizes.get(name, (0.0, 0.0))[1]
        left = round(MARGIN + CENTRE * (usable_width() - wide))
        top, bottom = self._free(left, left + wide)
        imgui.set_next_window_pos((left, max(top, (imgui.get_io().display_size.y - tall) // 2)))
        imgui.set_next_window_size_constraints((wide, 0), (wide, max(_SHORTEST, bottom - top)))
        imgui.push_style_color(imgui.Col_.window_bg, theme.SOLID)
        self._window(name, content, theme.SHEET_PADDING, 0, low=False)
        imgui.pop_style_color()

    def _window(
        self, name: str, content: Callable[[], None], padding: tuple[float, float], flags: int, low: bool
    ) -> None:
        imgui.push_style_var(imgui.StyleVar_.window_padding, padding)
        imgui.begin(name, None, _FIXED | flags)
        imgui.pop_style_var()
        content()
        (x, y), (wide, tall) = imgui.get_window_pos(), imgui.get_window_size()
        imgui.end()
        self._sizes[name] = (wide, tall)
        self.boxes[name] = Box(x, y, x + wide, y + tall, low)

    def _free(self, left: float, right: float) -> tuple[float, float]:
        beside = [box for box in self.boxes.values() if box.left < right and left < box.right]
        top = max((box.bottom + GAP for box in beside if not box.low), default=MARGIN)
        bottom = min((box.top - GAP for box in beside if box.low), default=imgui.get_io().display_size.y - MARGIN)
        return top, bottom
