"""The game in a window: each drawn frame shows the newest moment that the runner has ready."""

import time
from collections.abc import Sequence
from contextlib import closing

from components.frame import Frame
from components.genesis import Genesis
from game.display import Display
from game.interface import plugin as interface
from game.runner import Runner
from game.settings import FIRST_WINDOW, load_settings
from systems.mod import BUILT_IN, Mod
from systems.registry import Registry
from systems.view.hands.draft import Draft
from systems.view.stage import plugin as stage

_SHORTEST_FRAME = 1 / 144  # seconds, where the driver does not wait for the screen
_MINIMISED_FRAME = 0.1
_LONGEST_STEP = 0.25  # seconds of drawn time that one frame may stand for, so that a stall skips nothing


def add_views(registry: Registry) -> None:
    """The stage and the whole interface."""
    mod = Mod(BUILT_IN, registry)
    stage.setup(mod)
    interface.setup(mod)


def play(genesis: Genesis, registry: Registry, commands: Sequence[object] = (), auto: bool = False) -> None:
    """Until the window is closed. With `auto`, the model level follows the machine."""
    with (
        closing(Runner(genesis, registry, commands)) as runner,
        closing(Display(registry, runner, _first_frame(runner), load_settings().window or FIRST_WINDOW)) as display,
    ):
        draft = display.view.resource(Draft)
        draft.auto, draft.exact = auto, bool(commands)
        _loop(runner, display)


def _first_frame(runner: Runner) -> Frame:
    while (frame := runner.poll().frame) is None:
        time.sleep(_SHORTEST_FRAME)
    return frame


def _loop(runner: Runner, display: Display) -> None:
    last = time.perf_counter()
    while not display.closed:
        minimised = display.view.stage.base.win.get_properties().minimized
        time.sleep(max(0.0, last + (_MINIMISED_FRAME if minimised else _SHORTEST_FRAME) - time.perf_counter()))
        update, now = runner.poll(), time.perf_counter()
        display.draw(
            update.frame or display.view.frame, update.events, update.flip_seconds, min(now - last, _LONGEST_STEP)
        )
        last = now
