"""The game in a window: each drawn frame shows the newest moment that the runner has ready."""

import gc
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from components.events import Event
from components.frame import Frame
from components.genesis import Genesis
from game.display import Display
from game.interface import plugin as interface
from game.interface.library import recall
from game.library.panels import plugin as runs
from game.library.shelf import Library
from game.mods.window.live import LiveMods
from game.runner import Runner
from game.settings import FIRST_WINDOW, load_settings
from game.studio import stage_registry
from systems.mod import BUILT_IN, Mod
from systems.registry import Registry
from systems.view.hands.actions import new_universe
from systems.view.hands.draft import Draft
from systems.view.hud.gui import theme
from systems.view.hud.toasts import Toasts

_SHORTEST_FRAME = 1 / 144  # seconds, where the driver does not wait for the screen
_MINIMISED_FRAME = 0.1
_LONGEST_STEP = 0.25  # seconds of drawn time that one frame may stand for, so that a stall skips nothing


def game_registry() -> Registry:
    """The simulation, the stage and the whole interface."""
    registry = stage_registry()
    interface.setup(Mod(BUILT_IN, registry))
    runs.setup(Mod(BUILT_IN, registry))
    return registry


def play(
    genesis: Genesis,
    mods: LiveMods,
    shown: Callable[[], None],
    commands: Sequence[object] = (),
    auto: bool = False,
    resume: bool = False,
    pattern: Path | None = None,
) -> None:
    """Until the window is closed. `shown` is called once it has its first picture.

    With `auto`, the model level follows the machine. With `resume`, the life played last comes first, if it can go on.
    `pattern` is the file that the commands stamp.
    """
    library, registry = Library(), mods.registry
    latest = library.latest(registry) if resume else None
    with ExitStack() as open_now:
        runner = open_now.enter_context(closing(Runner(genesis, registry, commands, library, latest)))
        (frame, events), size = _first(runner), load_settings().window or FIRST_WINDOW
        display = open_now.enter_context(closing(Display(registry, runner, frame, size)))
        draft = display.view.resource(Draft)
        draft.auto, draft.exact = auto, bool(commands or latest)
        if latest and not events:  # or else it was refused, and an event says why
            words, offer = "This is the universe that you played last.", ("New universe", new_universe)
            display.view.resource(Toasts).show("Welcome back", words, theme.CYAN, offer)
        if pattern:
            recall(display.view, pattern)
        display.draw(frame, events)
        shown()
        _loop(runner, display, mods)


def _first(runner: Runner) -> tuple[Frame, tuple[Event, ...]]:
    while (update := runner.poll()).frame is None:
        time.sleep(_SHORTEST_FRAME)
    return update.frame, update.events


def _loop(runner: Runner, display: Display, mods: LiveMods) -> None:
    for dt in frame_times(display):
        update = runner.poll()
        mods.update(runner, display)
        display.draw(update.frame or display.view.frame, update.events, update.flip_seconds, dt)


def frame_times(display: Display) -> Iterator[float]:
    """Waits until each frame is due, and yields the seconds that it stands for, until the window is closed."""
    last, loaded = time.perf_counter(), False
    while not display.closed:
        if not loaded and (loaded := display.view.driver.readiness >= 1):
            gc.freeze()  # the libraries' objects, which a full collection would take 80 ms to walk
        minimised = display.view.stage.base.win.get_properties().minimized
        time.sleep(max(0.0, last + (_MINIMISED_FRAME if minimised else _SHORTEST_FRAME) - time.perf_counter()))
        now = time.perf_counter()
        yield min(now - last, _LONGEST_STEP)
        last = now
