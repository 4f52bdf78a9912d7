"""The sheet that shows every universe played, as a tree."""

from imgui_bundle import imgui

from game.library.panels import actions, wording
from game.library.panels.browser import Browser, keeper
from game.library.tree import Node
from systems.view.hud import lines
from systems.view.hud.gui import theme, widgets
from systems.view.hud.gui.theme import GOLD, MUTED, Type
from systems.view.hud.gui.widgets import Tone, printable
from systems.view.view import View

_TILE = _WIDTH, _HEIGHT = 150.0, 138.0
_PITCH = (_WIDTH + 62.0, _HEIGHT + 10.0)
_INSET = 5.0
_PICTURE = (_WIDTH - 2 * _INSET, 87.0)
_TALLEST = 3.4 * _PITCH[1]


class _Scrolled:
    """The frame in which the tree was last drawn, so that it opens on the chosen universe."""

    frame = -2


def draw(view: View) -> None:
    browser = view.resource(Browser)
    browser.keep_listed(view)
    if not (nodes := browser.nodes):
        widgets.text("Each universe that you play appears here, with its children.", MUTED, Type.SMALL)
        return
    deepest = max((node.manifest.genesis for node in nodes), key=lambda genesis: genesis.depth)
    widgets.text(f"Deepest: level {deepest.level}", GOLD, Type.STRONG, wrap=-1)
    counts = lines.dotted(
        lines.counted(len(nodes), "universe"),
        f"{sum(node.ascendant for node in nodes):,} Ascendant",
        f"{sum(bool(node.manifest.outcome and node.manifest.outcome.failed) for node in nodes):,} failed",
    )
    widgets.flow(widgets.text_width(counts))
    widgets.text(counts, MUTED)
    imgui.spacing()
    _tree(view, browser, nodes)
    actions.draw(view)


def _tree(view: View, browser: Browser, nodes: list[Node]) -> None:
    extent = (max(node.column for node in nodes) * _PITCH[0] + _WIDTH, nodes[-1].row * _PITCH[1] + _HEIGHT)
    height = actions.list_height(view, min(_TALLEST, extent[1] + imgui.get_style().scrollbar_size))
    imgui.begin_child("tree", (0, height), 0, imgui.WindowFlags_.horizontal_scrollbar)
    (left, top), chosen, scrolled = imgui.get_cursor_screen_pos(), browser.chosen(view), view.resource(_Scrolled)
    for place, node in enumerate(nodes, 1):
        x, y = left + node.column * _PITCH[0], top + node.row * _PITCH[1]
        if node.parent:
            _descent(node, x, y, top + node.parent.row * _PITCH[1])
        if node.card is chosen and scrolled.frame < imgui.get_frame_count() - 2:
            imgui.set_scroll_from_pos_x(x + _WIDTH / 2 - imgui.get_window_pos().x)
            imgui.set_scroll_from_pos_y(y + _HEIGHT / 2 - imgui.get_window_pos().y)
        if imgui.is_rect_visible((x, y), (x + _WIDTH, y + _HEIGHT)):
            imgui.set_cursor_screen_pos((x, y))
            _tile(view, browser, node, f"Universe {place}", node.card is chosen)
    if imgui.get_window_size().y >= height - 1 and not imgui.is_window_appearing():  # scrolling holds from here on
        scrolled.frame = imgui.get_frame_count()
    imgui.set_cursor_screen_pos((left, top))
    imgui.dummy(extent)
    imgui.end_child()


def _descent(node: Node, x: float, y: float, parent_y: float) -> None:
    """The line from its parent, labelled with the change in depth."""
    gap, middle = _PITCH[0] - _WIDTH, _INSET + _PICTURE[1] / 2
    start, end, bend = (x - gap, parent_y + middle), (x, y + middle), x - gap * 0.8
    draw, colour = imgui.get_window_draw_list(), GOLD if node.ascendant else theme.DIM
    draw.path_line_to(start)
    if y > parent_y:
        draw.path_bezier_quadratic_curve_to((bend, start[1]), (bend, start[1] + gap / 4))
        draw.path_line_to((bend, end[1] - gap / 4))
        draw.path_bezier_quadratic_curve_to((bend, end[1]), (bend + gap / 4, end[1]))
    draw.path_line_to(end)
    draw.path_stroke(theme.ink(colour), thickness=2)
    if node.parent and imgui.is_rect_visible((x - gap, y), (x, y + _HEIGHT)):
        rise = f"{node.manifest.genesis.depth - node.parent.manifest.genesis.depth:+.1f}".replace("-", "−")
        widgets.draw_text(rise, x - 5, end[1] - 12, GOLD if node.ascendant else MUTED, Type.SMALL, align=1)


def _tile(view: View, browser: Browser, node: Node, name: str, is_chosen: bool) -> None:
    manifest, (x, y) = node.manifest, imgui.get_cursor_screen_pos()
    if widgets.surface(name, *_TILE, Tone.CHOSEN if is_chosen else Tone.PLAIN)[0]:
        browser.path = node.card.path
    if imgui.is_item_hovered() and imgui.is_mouse_double_clicked(0):
        actions.enter(view, node.card)
    well = f"from well {manifest.parent.well}" if manifest.parent else ""
    widgets.tip(lines.dotted(wording.kinship(manifest), well, wording.date(manifest)), printable(manifest.title))
    browser.draw_picture(view, node.card, (x + _INSET, y + _INSET), _PICTURE)
    left, room, (fate, colour) = x + 2 * _INSET, _WIDTH - 4 * _INSET, wording.fate(manifest)
    widgets.draw_text(f"Level {manifest.genesis.level}", left, y + _HEIGHT - 33, theme.INK, Type.STRONG)
    widgets.draw_text(widgets.shortened(fate, room, Type.SMALL), left, y + _HEIGHT - 14, colour, Type.SMALL)
    here = manifest.id == keeper(view).manifest.id
    mark = "HERE" if here else "BRANCH" * bool(manifest.origin)
    widgets.draw_text(mark, left + room, y + _HEIGHT - 32, GOLD if here else MUTED, Type.KICKER, align=1)
