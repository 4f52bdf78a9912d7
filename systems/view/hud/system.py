"""The fixed parts of the game's HUD."""

from imgui_bundle import imgui

from systems.view.hands import actions, pick
from systems.view.hands.draft import Draft
from systems.view.hud import banner, lines, menu
from systems.view.hud.clock import ClockBar
from systems.view.hud.gui import cards, theme, widgets
from systems.view.hud.gui.backend import Gui
from systems.view.hud.gui.cards import Cards
from systems.view.hud.gui.theme import Type
from systems.view.hud.guide import Guide
from systems.view.hud.panel import Panels, Place, hud_shown, open_at
from systems.view.view import View, ViewSystem

_BARE = imgui.WindowFlags_.no_background | imgui.WindowFlags_.no_inputs


class HudSystem(ViewSystem):
    def enter(self, view: View) -> None:
        self._clock = ClockBar()

    def process(self, view: View) -> None:
        guide = view.resource(Guide)
        guide.follow(view)
        if not hud_shown(view):
            return
        self._clock.draw(view)
        menu.draw(view)
        view.resource(Cards).draw("##title", lambda: _title(view), cards.LEFT, padding=(4, 1), flags=_BARE)
        if pick.at_end(view.frame):
            banner.draw(view)
        guide.draw(view)
        _name_hovered(view)


def _title(view: View) -> None:
    genesis = view.resource(Draft).genesis(view)
    imgui.push_style_var_y(imgui.StyleVar_.item_spacing, 2)
    widgets.text(f"Level {genesis.level}", theme.INK, Type.TITLE, wrap=-1)
    lineage = f"generation {genesis.generation}" if genesis.generation else "a first universe"
    regime = "" if cards.compact() else lines.outlook(genesis.level, view.registry.laws)
    widgets.text(lines.dotted(lineage, regime), theme.MUTED, Type.SMALL, wrap=-1)
    imgui.pop_style_var()


def _name_hovered(view: View) -> None:
    well = pick.row_of(view.frame.children, view.focus.hovered)
    if well is None or well["id"] == view.focus.selected:
        return
    imgui.push_style_var(imgui.StyleVar_.window_padding, (9, 5))
    if imgui.begin_tooltip():
        seeds = well["child_depth"] >= 0
        words = lines.child_name(well, view.frame.genesis, view.registry.laws) if seeds else "Too small to seed"
        widgets.text(words, theme.GOLD if well["ascendant"] else theme.INK, Type.SMALL, wrap=-1)
        imgui.end_tooltip()
    imgui.pop_style_var()


def toggle_hud(view: View) -> None:
    view.resource(Gui).hidden ^= True


def back_out(view: View) -> None:
    """Undo the innermost of: a hidden HUD, a sheet, a selection."""
    if view.resource(Gui).hidden:
        toggle_hud(view)
    elif sheets := open_at(view, Place.SHEET):
        view.resource(Panels).hide(sheets[0])
    else:
        actions.let_go(view)
