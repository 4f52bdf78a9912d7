"""The sheet that lists every saved run."""

from imgui_bundle import imgui

from game.library.panels import actions, wording
from game.library.panels.browser import Browser, keeper
from game.library.shelf import Card
from systems.view.hud import lines
from systems.view.hud.gui import icons, theme, widgets
from systems.view.hud.gui.theme import MUTED, Type
from systems.view.hud.gui.widgets import Tone, printable
from systems.view.view import View

_ROW, _INSET, _GAP = 76.0, 6.0, 14.0
_PICTURE = (102.0, 64.0)
_FACTS = 150.0  # the width of the column at the right
_NARROW = 480.0
_TALLEST = 6.5 * _ROW


def draw(view: View) -> None:
    browser = view.resource(Browser)
    browser.keep_listed(view)
    cards = browser.cards or []
    total = lines.dotted(lines.counted(len(cards), "run"), wording.size(sum(card.size for card in cards)))
    imgui.push_style_var_y(imgui.StyleVar_.frame_padding, (theme.CONTROL - imgui.get_font_size()) / 2)
    imgui.align_text_to_frame_padding()
    imgui.pop_style_var()
    widgets.text(total if cards else "Each life is saved here by itself.", MUTED, Type.SMALL, wrap=-1)
    widgets.tip(printable(str(browser.library.folder)))
    widgets.align_right(widgets.button_width("Import", icons.DOWNLOAD))
    if widgets.button("Import", icons.DOWNLOAD, Tone.QUIET):
        actions.import_run(view)
    imgui.begin_child("runs", (0, actions.list_height(view, min(_TALLEST, _ROW * len(cards)))))
    imgui.push_style_var_y(imgui.StyleVar_.item_spacing, 0)
    chosen, clipper = browser.chosen(view), imgui.ListClipper()
    clipper.begin(len(cards), _ROW)
    while clipper.step():
        for place in range(clipper.display_start, clipper.display_end):
            _row(view, browser, cards[place], f"Run {place + 1}", cards[place] is chosen)
    imgui.pop_style_var()
    imgui.end_child()
    actions.draw(view)


def _row(view: View, browser: Browser, card: Card, name: str, is_chosen: bool) -> None:
    width, tone = imgui.get_content_region_avail().x, widgets.chosen(is_chosen)
    clicked, left, y = widgets.surface(name, width, _ROW, tone)
    if clicked:
        browser.path = card.path
    if imgui.is_item_hovered() and imgui.is_mouse_double_clicked(0):
        actions.enter(view, card)
    browser.draw_picture(view, card, (left + _INSET, y - _PICTURE[1] / 2), _PICTURE)
    x, right, roomy = left + _INSET + _PICTURE[0] + _GAP, left + width - _GAP, width >= _NARROW
    room, manifest = right - x - _FACTS * roomy, card.manifest
    widgets.draw_text(widgets.shortened(printable(card.title), room, Type.STRONG), x, y - 20, theme.INK, Type.STRONG)
    if roomy:
        widgets.draw_text(wording.size(card.size), right, y + 20, MUTED, Type.SMALL, align=1)
    if manifest is None:
        widgets.draw_text("Cannot be opened", x, y, theme.ROSE, Type.SMALL)
        return
    genesis, (fate, colour) = manifest.genesis, wording.fate(manifest)
    about = lines.dotted(
        f"Level {genesis.level}" * bool(manifest.name),
        wording.kinship(manifest),
        f"model level {genesis.timeline.model_level}",
    )
    widgets.draw_text(widgets.shortened(about, room, Type.SMALL), x, y, MUTED, Type.SMALL)
    widgets.draw_text(widgets.shortened(fate, room, Type.SMALL), x, y + 20, colour, Type.SMALL)
    if roomy:
        widgets.draw_text(wording.date(manifest), right, y, MUTED, Type.SMALL, align=1)
        mark = "OPEN NOW" if manifest.id == keeper(view).manifest.id else "PACKET" * manifest.packet
        widgets.draw_text(mark, right, y - 20, theme.GOLD, Type.KICKER, align=1)
