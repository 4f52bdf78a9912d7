"""Registers the HUD. Every part needs `setup_gui`, and `setup_game` needs `setup_bars` and the pointer."""

from systems.mod import Mod
from systems.schedule import ViewPhase
from systems.view.hands.pick import at_end
from systems.view.hud import system
from systems.view.hud.announcements import AnnouncementSystem
from systems.view.hud.gui.backend import GuiCloseSystem, GuiOpenSystem
from systems.view.hud.legend import LegendSystem
from systems.view.hud.menu import HELP
from systems.view.hud.panel import PanelSystem, Place, Placed, toggler
from systems.view.hud.panels import genesis, help, readout, wells
from systems.view.hud.toasts import ToastSystem
from systems.view.hud.toolbar import ToolbarSystem

_HELP_WIDTH = 980.0


def setup_gui(mod: Mod) -> None:
    """Dear ImGui, toasts, and a place for whatever panels are registered."""
    mod.view(GuiOpenSystem, phase=ViewPhase.OPEN)
    mod.view(ToastSystem, phase=ViewPhase.HUD)
    mod.view(PanelSystem, after="ToastSystem")
    mod.view(GuiCloseSystem, phase=ViewPhase.CLOSE)
    mod.key("escape", system.back_out, "Close, or deselect")
    mod.key("tab", system.toggle_hud, "Hide or show the HUD")


def setup_game(mod: Mod) -> None:
    """The clock's bar, the menu, the banner, the guide and the novas' toasts."""
    mod.view(system.HudSystem, after="PreviewSystem", before=("ToolbarSystem", "LegendSystem"))
    mod.view(AnnouncementSystem, before="ToastSystem")


def setup_bars(mod: Mod) -> None:
    mod.view(ToolbarSystem, before="ToastSystem")
    mod.view(LegendSystem, before="ToastSystem")


def setup_readout(mod: Mod) -> None:
    mod.panel("End card", Placed(readout.end_card, Place.LEFT, when=lambda view: at_end(view.frame)))
    mod.panel("Readout", Placed(readout.readout, Place.LEFT, when=lambda view: True))
    mod.panel("Constants", Placed(readout.constants, Place.LEFT))
    mod.key("o", toggler("Readout"), "Readout")


def setup_genesis(mod: Mod) -> None:
    mod.panel("Genesis", Placed(genesis.draw, when=lambda view: view.frame.counter == 0))


def setup_wells(mod: Mod) -> None:
    mod.panel("Best wells", Placed(wells.best, when=lambda view: at_end(view.frame)))
    mod.panel("Inspector", Placed(wells.inspector, when=lambda view: view.focus.selected > 0, last=True))
    mod.key("w", toggler("Best wells"), "Best wells")


def setup_help(mod: Mod) -> None:
    mod.panel(HELP, Placed(help.sheet, Place.SHEET, _HELP_WIDTH))
    mod.panel(help.GLOSSARY, Placed(help.glossary, Place.SHEET, _HELP_WIDTH))
    mod.key("f1", toggler(HELP), "Help")
    mod.key("f2", toggler(help.GLOSSARY), "Glossary")
