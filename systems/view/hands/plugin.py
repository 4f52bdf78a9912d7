"""Registers the pointer, the keys and the tools. The others need `setup_pointer`, and none needs the rest."""

from functools import partial

from components.pace import Speed
from systems.mod import Mod
from systems.schedule import ViewPhase
from systems.view.hands import actions, pick, tools
from systems.view.hands.canvas import Canvas
from systems.view.hands.hand import BRUSH, Fitted
from systems.view.hands.keys import KeySystem
from systems.view.hands.pointer import HandSystem, PointerSystem, PreviewSystem, StartSystem
from systems.view.hud.gui import icons
from systems.view.hud.toolbar import size_option


def setup_pointer(mod: Mod) -> None:
    """Keys, the camera's drags, the cue, and the use of whatever tools are registered."""
    mod.view(HandSystem, phase=ViewPhase.INPUT)
    mod.view(KeySystem, after="HandSystem")
    mod.view(PointerSystem, after="KeySystem")
    mod.view(PreviewSystem, phase=ViewPhase.HUD)
    mod.key("v", actions.switch_view, "Torus or flat field")
    mod.key("l", actions.next_lens, "Next lens")
    for way, across, down in (("left", 1, 0), ("right", -1, 0), ("up", 0, 1), ("down", 0, -1)):
        mod.key(f"shift-arrow_{way}", partial(actions.turn, across, down), "Turn the view")
    for chord in ("+", "=", "shift-="):  # the last is + on an English keyboard
        mod.key(chord, partial(actions.zoom, 1), "Zoom in")
    mod.key("-", partial(actions.zoom, -1), "Zoom out")
    mod.key("home", actions.reset_camera, "Reset the view")


def setup_clock_keys(mod: Mod) -> None:
    mod.view(StartSystem, before="HandSystem")
    mod.key("space", actions.play_or_pause, "Start or pause")
    mod.key("backspace", actions.reverse_or_pause, "Reverse or pause")
    mod.key("arrow_left", partial(actions.step, -1), "One flip back")
    mod.key("arrow_right", partial(actions.step, 1), "One flip on")
    mod.key("t", actions.skip, "Skip to the next nova")
    for number, speed in enumerate(Speed, 1):
        mod.key(str(number), partial(actions.set_speed, speed), f"Speed: {speed}")


def setup_painting(mod: Mod) -> None:
    mod.key("h", partial(actions.take_up, None), "Hand: turn and pick")
    brush = Fitted(tools.brush, icons.BRUSH, "b", tools.show_brush, size_option)
    add_tool(mod, BRUSH, brush, "Paint cells. Under the pulse rule, waves spread from them in their colour.")
    eraser = Fitted(tools.eraser, icons.ERASER, "e", tools.show_eraser, size_option, coloured=False)
    add_tool(mod, "Eraser", eraser, "Make cells dark again.")
    injector = Fitted(tools.injector, icons.ZAP, "i", tools.show_injector)
    add_tool(mod, "Pulse Injector", injector, "Make one cell pulse for four flips, and then stop.")
    mod.key("[", tools.shrink, "Smaller brush")
    mod.key("]", tools.grow, "Larger brush")
    mod.key("control-z", lambda view: view.resource(Canvas).undo(view), "Undo")
    for chord in ("control-y", "control-shift-z"):
        mod.key(chord, lambda view: view.resource(Canvas).redo(view), "Redo")
    mod.key("delete", lambda view: view.resource(Canvas).clear(view), "Clear the painting")


def add_tool(mod: Mod, name: str, tool: Fitted, tip: str) -> None:
    mod.tool(name, tool, tip)
    mod.key(tool.key, partial(actions.take_up, name), name)


def setup_picking(mod: Mod) -> None:
    mod.view(pick.PickSystem, after="CameraSystem")  # which tells the stage of this frame's wells
    mod.key("n", pick.next_best, "Next best well")
    mod.key("f", pick.toggle_follow, "Follow the selection")


def setup_diving_keys(mod: Mod) -> None:
    mod.key("enter", pick.dive, "Dive into the selected well")
    mod.key("c", actions.carry_on, "Continue the universe")
    mod.key("u", actions.go_back_up, "Back to the parent")
    mod.key("control-n", actions.new_universe, "New universe")
