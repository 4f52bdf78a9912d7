"""The editor's screen, from the game's own parts and its panels."""

from functools import partial

from game.interface import plugin as interface
from game.library.panels import plugin as library
from systems.mod import Mod
from systems.schedule import ViewPhase
from systems.view.hands import actions
from systems.view.hands import plugin as hands
from systems.view.hud import plugin as hud
from systems.view.hud.legend import LegendSystem
from systems.view.hud.panel import Place, Placed, toggler
from systems.view.hud.panels import genesis, readout
from tools.editor import desk
from tools.editor.hud import COMPARE, CutSystem, HudSystem, ToolbarSystem, switch
from tools.editor.panels import branch, commands, entities, export, inspector, marks, plots
from tools.editor.transport import change_speed


def setup(mod: Mod) -> None:
    _setup_keys(mod)
    hands.setup_painting(mod)
    hands.setup_picking(mod)
    hands.setup_pointer(mod)
    mod.view(CutSystem, phase=ViewPhase.INPUT)
    mod.view(HudSystem, after="PreviewSystem", before=("ToolbarSystem", "LegendSystem"))
    mod.view(ToolbarSystem, before="ToastSystem")
    mod.view(LegendSystem, before="ToastSystem")
    mod.view(entities.RowPickSystem, before="HudSystem")
    mod.panel(desk.PLOTS, Placed(plots.draw, Place.LEFT, when=lambda view: True))
    mod.panel(desk.ENTITIES, Placed(entities.draw, Place.LEFT))
    mod.panel("Readout", Placed(readout.readout, Place.LEFT))
    mod.panel(desk.INSPECTOR, Placed(inspector.draw, when=lambda view: entities.subject(view) is not None, last=True))
    mod.panel(desk.BRANCH, branch.draw)
    mod.panel(desk.GENESIS, genesis.draw)
    mod.panel(desk.COMMANDS, commands.draw)
    mod.panel(desk.MARKS, marks.draw)
    mod.panel(desk.EXPORT, export.draw)
    library.setup_sheets(mod)
    interface.setup_gui(mod)
    hud.setup_help(mod)


def _setup_keys(mod: Mod) -> None:
    mod.key("space", partial(desk.play_or_pause, 1), "Play or pause")
    mod.key("backspace", partial(desk.play_or_pause, -1), "Reverse or pause")
    mod.key("arrow_left", partial(actions.step, -1), "One flip back")
    mod.key("arrow_right", partial(actions.step, 1), "One flip on")
    mod.key("control-arrow_left", partial(desk.jump, -1), "Previous landmark")
    mod.key("control-arrow_right", partial(desk.jump, 1), "Next landmark")
    mod.key(",", partial(change_speed, 0.5), "Slower")
    mod.key(".", partial(change_speed, 2.0), "Faster")
    mod.key("r", desk.toggle_loop, "Loop")
    mod.key("m", desk.toggle_bookmark, "Bookmark")
    mod.key("k", desk.set_camera_key, "Camera key")
    mod.key("j", toggler(desk.MARKS), desk.MARKS)
    for key, title in zip("pwacx", (desk.PLOTS, desk.ENTITIES, desk.BRANCH, COMPARE, desk.EXPORT), strict=True):
        mod.key(key, partial(switch, title), title)
