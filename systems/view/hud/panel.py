"""Which registered panels are open, and where each is drawn."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from imgui_bundle import imgui

from systems.view.hud.gui import cards, icons, theme, widgets
from systems.view.hud.gui.backend import Gui
from systems.view.hud.gui.cards import Cards
from systems.view.hud.toasts import Toasts
from systems.view.view import View, ViewSystem

COLUMN = 292.0
_CLOSE = 20.0  # the side of a panel's close button
_PORTRAIT_SHARE = 0.36  # of a tall screen's height that panels may cover


class Place(Enum):
    LEFT = auto()
    RIGHT = auto()  # where a plain function's panel goes
    SHEET = auto()  # alone in the middle, over a dimmed universe


@dataclass(frozen=True, slots=True)
class Placed:
    """A panel's `draw`, with where it goes. Give it to `mod.panel` in place of `draw`."""

    draw: Callable[[View], None]
    place: Place = Place.RIGHT
    width: float = 560.0  # of a sheet
    when: Callable[[View], Hashable] | None = None  # it opens as this changes to a true value, and closes at a false
    last: bool = False  # it then opens below the others, which stay where they are
    listed: bool = True  # in the panels' menu; a dialog that something else opens is not

    def __call__(self, view: View) -> None:
        self.draw(view)


class Panels:
    def __init__(self) -> None:
        self.open: list[str] = []  # titles, the latest first
        self.conditions: dict[str, Hashable] = {}  # what each panel's `when` last gave

    def show(self, title: str, last: bool = False) -> None:
        self.hide(title)
        self.open.insert(len(self.open) if last else 0, title)

    def hide(self, title: str) -> None:
        self.open = [other for other in self.open if other != title]

    def toggle(self, title: str) -> None:
        (self.hide if title in self.open else self.show)(title)


def toggler(title: str) -> Callable[[View], None]:
    """A key's `press` that opens or closes a panel."""
    return lambda view: view.resource(Panels).toggle(title)


def placed(view: View, title: str) -> Placed:
    draw = view.registry.panels[title]
    return draw if isinstance(draw, Placed) else Placed(draw)


def open_at(view: View, *places: Place) -> list[str]:
    titles = view.resource(Panels).open
    titles = [title for title in titles if title in view.registry.panels]
    return [title for title in titles if (Place.SHEET if cards.short() else placed(view, title).place) in places]


def hud_shown(view: View) -> bool:
    """False while the universe, or a sheet, has the screen to itself."""
    return not (view.resource(Gui).hidden or view.stage.in_flight or open_at(view, Place.SHEET))


class PanelSystem(ViewSystem):
    def process(self, view: View) -> None:
        self._open_and_close(view)
        sheets = open_at(view, Place.SHEET)
        for covered in sheets[1:]:
            view.resource(Panels).hide(covered)
        if sheets and not view.resource(Gui).hidden:
            _sheet(view, sheets[0])
        elif hud_shown(view):
            _columns(view)

    def _open_and_close(self, view: View) -> None:
        """On a small screen a panel would cover the universe, so there it waits to be asked for."""
        panels, roomy = view.resource(Panels), not cards.compact()
        for title in reversed(view.registry.panels):
            panel = placed(view, title)
            if panel.when and (now := (panel.when(view), roomy)) != panels.conditions.get(title):
                panels.conditions[title] = now
                panels.hide(title)
                if all(now):
                    panels.show(title, panel.last)


def _columns(view: View) -> None:
    draw, (width, height) = view.resource(Cards).draw, imgui.get_io().display_size
    if not cards.compact():
        if titles := open_at(view, Place.LEFT):
            draw("##left", partial(_stack, view, titles[::-1]), cards.LEFT, width=COLUMN)
        if titles := open_at(view, Place.RIGHT):
            draw("##right", partial(_stack, view, titles), cards.RIGHT, width=COLUMN)
    elif titles := open_at(view, Place.LEFT, Place.RIGHT):
        stack = partial(_stack, view, titles)
        if height > width:
            draw("##right", stack, cards.CENTRE, low=True, width=2 * COLUMN, tallest=height * _PORTRAIT_SHARE)
        else:
            draw("##right", stack, cards.RIGHT, width=COLUMN)


def _stack(view: View, titles: list[str]) -> None:
    for place, title in enumerate(titles):
        if place:
            imgui.spacing()
            imgui.separator()
        left, top = imgui.get_cursor_screen_pos()
        room = imgui.get_content_region_avail().x - _CLOSE
        heading = widgets.shortened(title.upper(), room, theme.Type.KICKER)
        widgets.draw_text(heading, left, top + _CLOSE / 2, theme.GOLD, theme.Type.KICKER)
        _body(view, title, _CLOSE)


def _body(view: View, title: str, close: float) -> None:
    imgui.push_id(title)
    imgui.set_cursor_pos_x(imgui.get_cursor_pos_x() + imgui.get_content_region_avail().x - close)
    if widgets.icon_button(f"Close: {title}", icons.X, side=close):
        view.resource(Panels).hide(title)
    with view.resource(Toasts).catching():
        view.registry.panels[title](view)
    imgui.pop_id()


def _sheet(view: View, title: str) -> None:
    def content() -> None:
        left, top = imgui.get_cursor_screen_pos()
        heading = widgets.shortened(title, imgui.get_content_region_avail().x - theme.CONTROL, theme.Type.TITLE)
        widgets.draw_text(heading, left, top + theme.CONTROL / 2, theme.INK, theme.Type.TITLE)
        _body(view, title, theme.CONTROL)

    dimming = theme.ink(theme.faded(theme.NIGHT, 0.6))
    imgui.get_background_draw_list().add_rect_filled((0, 0), imgui.get_io().display_size, dimming)
    imgui.set_next_frame_want_capture_mouse(True)
    away = not imgui.is_window_hovered(imgui.HoveredFlags_.any_window)
    if away and imgui.is_mouse_clicked(0) and not imgui.is_popup_open("", imgui.PopupFlags_.any_popup):
        view.resource(Panels).hide(title)
    view.resource(Cards).draw_in_middle(f"##sheet {title}", content, placed(view, title).width)
