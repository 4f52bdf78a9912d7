"""Takes up changes to mods while the game runs, and keeps it running when one fails."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from queue import SimpleQueue
from time import perf_counter

from imgui_bundle import imgui

from game.display import Display
from game.mods.choices import Selection
from game.mods.failure import ModError
from game.mods.loading import Loaded
from game.mods.shelf import Shelf
from game.mods.watching.host import Host
from game.mods.window import panel
from game.mods.window.desk import Desk
from game.mods.window.marks import in_gui_frame
from game.mods.window.plots import Past, draw_plot
from game.runner import Runner
from systems.mod import BUILT_IN, Mod
from systems.registry import Registry
from systems.view.hud.panel import Panels
from systems.view.hud.toasts import Toasts

_LOOK_EVERY = 0.2  # seconds


class LiveMods:
    def __init__(self, base: Registry, selection: Selection) -> None:
        """`base` is the game with its views. A mod that fails to load is left out, and the game still starts."""
        shelf = Shelf(base, selection)
        self._desk = Desk(shelf, Loaded(base))
        panel.setup(Mod(BUILT_IN, base), self._desk)
        self._desk.loaded = self._prepared(shelf.load())
        self._report(self._desk.loaded.failures)
        self._shown = Loaded(base)  # what the display was last given
        self._living = self.registry  # what the runner was last given
        self._next_look = 0.0
        self._failures: SimpleQueue[ModError] = SimpleQueue()  # from the runner's thread

    @property
    def registry(self) -> Registry:
        return self._desk.loaded.registry

    def update(self, runner: Runner, display: Display) -> None:
        """Call once a drawn frame, after `runner.poll` and before `display.draw`."""
        desk = self._desk
        if perf_counter() >= self._next_look:
            self._next_look = perf_counter() + _LOOK_EVERY
            desk.stale |= desk.shelf.changed()
        runner.on_mod_failure = self._failures.put
        while not self._failures.empty():
            self._report([self._failures.get()])
        if desk.stale:
            self._reload(runner)
        if self._shown is not desk.loaded and runner.registry is self._living:
            self._show(display)
        if desk.failure and not desk.paused:
            desk.paused = True
            runner.play(0)
        if panel.TITLE in display.view.resource(Panels).open:
            desk.flip_milliseconds, desk.frame_milliseconds = runner.milliseconds, display.milliseconds
        if self.registry.mods:
            display.view.resource(Past).follow(display.view)

    def _reload(self, runner: Runner) -> None:
        """While an edit breaks a mod that is running, the last version that worked stays."""
        desk, old, new = self._desk, self._desk.loaded, self._desk.shelf.load()
        resume, desk.resume, desk.stale, desk.failure = desk.resume, False, False, None
        known = {str(failure) for failure in old.failures}
        self._report([failure for failure in new.failures if str(failure) not in known or _stops(failure, old)])
        if any(_stops(failure, old) for failure in new.failures):
            return
        for host in old.hosts.values():
            host.halted |= host not in new.hosts.values()  # the next frames may not be of its making
        desk.loaded = self._prepared(new)
        if _simulating(new) != _simulating(old):
            self._living = new.registry
            runner.use(new.registry)
        if resume:
            runner.play(1)

    def _show(self, display: Display) -> None:
        old, new, view = self._shown, self._desk.loaded, display.view
        self._shown = new
        for title in new.registry.panels.keys() - old.registry.panels.keys():
            view.resource(Panels).show(title)
        if view.registry is new.registry:  # the start
            return
        fresh = [host for host in new.hosts.values() if host not in old.hosts.values()]
        for host in fresh:
            host.halted = False
        display.enter(new.registry)
        if panel.TITLE in view.resource(Panels).open:  # it shows the change itself
            return
        branched = _simulating(new) != _simulating(old) and view.frame.counter
        if names := [host.name for host in fresh] or sorted(old.hosts.keys() - new.hosts.keys()):
            words = "The life so far is lived again under these mods, as a branch." if branched else ""
            view.resource(Toasts).show(f"{'Loaded' if fresh else 'Without'} {', '.join(names)}", words)

    def _prepared(self, loaded: Loaded) -> Loaded:
        for host in loaded.hosts.values():
            host.shelter = self._shelter
            for title, figures in host.part.plots.items():
                loaded.registry.panels.setdefault(title, partial(draw_plot, figures=figures))
        return loaded

    def _report(self, failures: list[ModError]) -> None:
        for failure in failures:
            print(f"pulsecore: {failure}", file=sys.stderr)
        if failures:
            self._desk.failure, self._desk.paused = failures[0], False

    @contextmanager
    def _shelter(self, host: Host) -> Iterator[None]:
        try:
            with _imgui_restored():
                yield
        except ModError as failure:
            if not host.halted:
                host.halted = True
                self._report([failure])


@contextmanager
def _imgui_restored() -> Iterator[None]:
    """Close whatever windows and styles the block leaves open, or ImGui would fail in the game's next call."""
    if not in_gui_frame():
        yield
        return
    io, state = imgui.get_io(), imgui.internal.ErrorRecoveryState()
    imgui.internal.error_recovery_store_state(state)
    try:
        yield
    finally:
        io.config_error_recovery_enable_assert = io.config_error_recovery_enable_tooltip = False
        imgui.internal.error_recovery_try_to_recover_state(state)
        io.config_error_recovery_enable_assert = True


def _stops(failure: ModError, running: Loaded) -> bool:
    return any(name in running.hosts for name in failure.mods)


def _simulating(loaded: Loaded) -> list[Host]:
    return [host for host in loaded.hosts.values() if host.part.simulates]
