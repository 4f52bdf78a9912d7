"""The game's whole interface, from its parts."""

from game.fonts import FontSystem
from game.interface import files, library, preferences, presets, screenshot, stamper
from game.interface.chores import ChoreSystem
from game.interface.model_level import ModelLevelSystem
from systems.mod import Mod
from systems.schedule import ViewPhase
from systems.view.hands import plugin as hands
from systems.view.hands.hand import Fitted, Hand, can_paint
from systems.view.hud import plugin as hud
from systems.view.hud.gui import icons
from systems.view.hud.menu import SETTINGS
from systems.view.hud.panel import Place, Placed, toggler
from systems.view.view import View

_SETTINGS_WIDTH = 400.0


def setup(mod: Mod) -> None:
    hands.setup_clock_keys(mod)
    hands.setup_painting(mod)
    setup_patterns(mod)
    hands.setup_picking(mod)
    hands.setup_diving_keys(mod)
    hands.setup_pointer(mod)
    hud.setup_game(mod)
    hud.setup_bars(mod)
    hud.setup_readout(mod)
    hud.setup_genesis(mod)
    mod.view(ModelLevelSystem, after="PointerSystem")
    mod.view(preferences.FirstRunSystem, before="HudSystem")
    mod.panel(
        "Presets", Placed(presets.draw, when=lambda view: view.frame.counter == view.frame.genesis.generation == 0)
    )
    hud.setup_wells(mod)
    setup_gui(mod)
    hud.setup_help(mod)


def setup_gui(mod: Mod) -> None:
    """What any window needs: ImGui with its fonts, toasts, panels, chores, the file dialog and the settings."""
    hud.setup_gui(mod)
    mod.view(FontSystem, after="GuiOpenSystem")
    mod.view(preferences.SettingsSystem, before="GuiOpenSystem")
    mod.view(ChoreSystem, phase=ViewPhase.INPUT)
    mod.panel(files.TITLE, Placed(files.draw, Place.SHEET, listed=False))
    mod.panel(SETTINGS, Placed(preferences.draw, Place.SHEET, _SETTINGS_WIDTH))
    mod.key("f10", toggler(SETTINGS), "Settings")
    mod.key("f11", preferences.toggle_full_screen, "Full screen")
    mod.key("f12", screenshot.take, "Screenshot")
    mod.key("control-q", lambda view: view.stage.base.userExit(), "Quit")


def setup_patterns(mod: Mod) -> None:
    tool = Fitted(stamper.use, icons.STAMP, "s", stamper.show, stamper.options)
    hands.add_tool(mod, stamper.STAMPER, tool, "Lay a pattern or a photo on the field.")
    mod.panel(stamper.LIBRARY, Placed(library.draw, when=_stamping))
    mod.key("r", stamper.rotate, "Rotate the pattern")
    mod.key("m", stamper.flip, "Mirror the pattern")
    mod.key("p", toggler(stamper.LIBRARY), "Patterns")
    mod.key("control-o", library.open_file, "Open a pattern")
    mod.key("control-c", library.copy, "Copy the painting")
    mod.key("control-v", library.paste, "Paste a pattern")
    mod.key("control-s", library.save, "Save the painting")


def _stamping(view: View) -> bool:
    return view.resource(Hand).tool == stamper.STAMPER and can_paint(view.frame)
