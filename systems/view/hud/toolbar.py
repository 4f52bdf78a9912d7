"""The tools, the colour, and undo."""

from imgui_bundle import imgui

from models.colour import pack
from systems.registry import Tool
from systems.view.hands import chords
from systems.view.hands.canvas import Canvas
from systems.view.hands.hand import PALETTE, Fitted, Hand, can_paint
from systems.view.hud.gui import cards, fields, icons, theme, widgets
from systems.view.hud.gui.cards import Cards
from systems.view.hud.gui.theme import CONTROL
from systems.view.hud.gui.widgets import Tone
from systems.view.hud.panel import hud_shown
from systems.view.view import View, ViewSystem

_SPACING = 2.0
_DIVIDER = 9.0
_SIZE_TRACK, _SIZE_TEXT = 76.0, 26.0
_OPTIONS = 176.0  # room to leave for a tool's own controls
_SWATCH = 26.0
_LONGEST_LABEL = 120.0


class ToolbarSystem(ViewSystem):
    def process(self, view: View) -> None:
        if hud_shown(view) and can_paint(view.frame):
            imgui.push_style_var(imgui.StyleVar_.item_spacing, (_SPACING, _SPACING))
            view.resource(Cards).draw("##tools", lambda: _draw(view), cards.CENTRE, padding=theme.BAR_PADDING)
            imgui.pop_style_var()


def _draw(view: View) -> None:
    hand = view.resource(Hand)
    about = "Drag to turn the view, and tap to pick. A drag with the right button turns it with any tool. (H)"
    if widgets.icon_button("Hand", icons.HAND, about, widgets.chosen(hand.tool is None)):
        hand.tool = None
    for name, tool in view.registry.tools.items():
        if _tool_button(name, tool, widgets.chosen(hand.tool == name)):
            hand.tool = name
    if hand.tool not in view.registry.tools:
        return
    use = view.registry.tools[hand.tool].use
    fitted = use if isinstance(use, Fitted) else Fitted(use, "", options=size_option)
    _divide(CONTROL)
    with widgets.enabled(fitted.coloured):
        _colour(hand)
    if fitted.options:
        _next(_OPTIONS)
        fitted.options(view)
    _divide(3 * (CONTROL + _SPACING))
    _history(view, view.resource(Canvas))


def _next(width: float) -> None:
    widgets.flow(width, cards.usable_width() - theme.BAR_PADDING[0])


def _divide(following: float) -> None:
    _next(_DIVIDER + _SPACING + following)
    left, top = imgui.get_cursor_screen_pos()
    x = left + _DIVIDER // 2
    imgui.get_window_draw_list().add_line((x, top + 6), (x, top + CONTROL - 6), theme.ink(theme.EDGE))
    imgui.dummy((_DIVIDER, CONTROL))
    imgui.same_line()


def _tool_button(name: str, tool: Tool, tone: Tone) -> bool:
    if isinstance(tool.use, Fitted):
        _next(CONTROL)
        key = f" ({chords.label(tool.use.key)})" if tool.use.key else ""
        return widgets.icon_button(name, tool.use.icon, tool.tip + key, tone)
    label = widgets.shortened(name, _LONGEST_LABEL, theme.Type.STRONG)
    _next(widgets.button_width(label))
    clicked = widgets.button(label, tone=tone, name=name)
    widgets.tip(tool.tip, name)
    return clicked


def track(name: str, value: float, low: float, high: float) -> float:
    """A slider as tall as the toolbar's buttons."""
    imgui.push_style_var_y(imgui.StyleVar_.frame_padding, (CONTROL - imgui.get_font_size()) / 2)
    value = fields.track(name, value, low, high, _SIZE_TRACK, theme.MUTED)
    imgui.pop_style_var()
    return value


def size_option(view: View) -> None:
    hand, (left, top) = view.resource(Hand), imgui.get_cursor_screen_pos()
    root = track("Size", hand.size**0.5, 1, hand.widest**0.5)  # finer where it is thin
    if imgui.is_item_edited():
        hand.resize(root**2)
    widgets.tip("The brush's width in cells. ([ and ])", "Size")
    imgui.same_line()
    imgui.dummy((_SIZE_TEXT, CONTROL))
    middle = left + _SIZE_TRACK + _SPACING + _SIZE_TEXT / 2
    widgets.draw_text(f"{hand.size:.0f}", middle, top + CONTROL / 2, theme.MUTED, theme.Type.SMALL, align=0.5)


def _swatch(name: str, colour: int, side: float, ringed: bool) -> bool:
    clicked, left, y = widgets.surface(name, side, side, Tone.QUIET)
    draw, middle = imgui.get_window_draw_list(), (left + side / 2, y)
    draw.add_circle_filled(middle, 8.5, theme.ink(theme.of_paint(colour)))
    if ringed:
        draw.add_circle(middle, 11.5, theme.ink(theme.faded(theme.INK, 0.7)))
    return clicked


def _colour(hand: Hand) -> None:
    def picker() -> None:
        for number, colour in enumerate(PALETTE, 1):
            if number > 1:
                imgui.same_line()
            if _swatch(f"Colour {number}", colour, _SWATCH, colour == hand.colour):
                hand.colour = colour
                imgui.close_current_popup()
        imgui.set_next_item_width(len(PALETTE) * (_SWATCH + _SPACING) - _SPACING)
        flag = imgui.ColorEditFlags_
        flags = flag.no_side_preview | flag.no_small_preview | flag.display_hex | flag.no_options
        changed, rgb = imgui.color_picker3("##colour", list(theme.of_paint(hand.colour)[:3]), flags)
        if changed:
            hand.colour = int(pack(rgb))

    clicked = _swatch("Colour", hand.colour, CONTROL, ringed=True)
    widgets.tip("Matter keeps the colour of the data that it condenses from.", "Colour")
    fields.menu("colours", clicked, picker)


def _history(view: View, canvas: Canvas) -> None:
    with widgets.enabled(canvas.can_undo):
        if widgets.icon_button("Undo", icons.UNDO_2, "Take back the last stroke. (Ctrl+Z)"):
            canvas.undo(view)
    imgui.same_line()
    with widgets.enabled(canvas.can_redo):
        if widgets.icon_button("Redo", icons.REDO_2, "Put it back. (Ctrl+Y)"):
            canvas.redo(view)
    imgui.same_line()
    if widgets.icon_button("Clear", icons.TRASH_2, "Erase the whole painting. Undo brings it back. (Delete)"):
        canvas.clear(view)
