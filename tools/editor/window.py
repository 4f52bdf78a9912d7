"""The editor in a window."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from panda3d import core as p3d

from game.display import Display
from game.library.panels.browser import LIBRARY, Browser, chore
from game.library.shelf import Library
from game.runs import Run
from game.settings import FIRST_WINDOW, load_settings
from game.studio import stage_registry
from game.window import frame_times
from systems.mod import BUILT_IN, Mod
from systems.registry import Registry
from systems.view.hud.panel import Panels
from systems.view.view import Focus
from tools.editor import plugin
from tools.editor.comparing.sheet import Comparison
from tools.editor.desk import Desk
from tools.editor.playback import Playback


def with_editor(add_mods: Callable[[Registry], Registry]) -> Registry:
    """A mod is written against the game's keys and panels, so a clash with the editor's must not refuse it.

    The editor's own win, since a mod's key may change the run.
    """
    base = stage_registry()
    plugin.setup(Mod(BUILT_IN, base))
    registry = add_mods(replace(base, keys={}, panels={}))
    registry.keys, registry.panels = registry.keys | base.keys, registry.panels | base.panels
    return registry


def edit(run: Run, load: Callable[[Path], Run], browsing: bool = False) -> None:
    """Until the window is closed. `load` opens another run with its mods. With `browsing` the library opens first."""
    with closing(Playback(run, Library())) as playback:
        frame, size = playback.frame, load_settings().window or FIRST_WINDOW
        with closing(Display(run.registry, playback, frame, size)) as display:
            view = display.view
            view.stage.base.win.request_properties(p3d.WindowProperties(title="Pulsecore editor"))
            view.resource(Desk).load, view.resource(Browser).editing = load, True
            if browsing:
                view.resource(Panels).show(LIBRARY)

            def take(other: Run) -> None:
                view.resource(Comparison).close(view)
                view.focus = Focus()
                playback.open(other)

            for dt in frame_times(display):
                if path := playback.asked_for:
                    playback.asked_for = None
                    chore(view, partial(load, path), take)
                if playback.run.registry is not view.registry:
                    display.enter(playback.run.registry)
                update = playback.poll(dt)
                display.draw(playback.frame, update.events, update.flip_seconds, dt)
