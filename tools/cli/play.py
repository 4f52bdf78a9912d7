"""`pulsecore`: play in a window, or with no display, live one universe off screen."""

import argparse
from contextlib import closing
from typing import TYPE_CHECKING, Any

from game.settings import FIRST_WINDOW, load_settings
from tools.cli.genesis import AUTO, add_genesis_arguments, genesis_from
from tools.cli.modding import add_mod_arguments, registry_from, selection_from

if TYPE_CHECKING:
    from components.genesis import Genesis


class _GenesisFlag(argparse.Action):
    """Stores a value, and notes that a new universe was asked for, even if the value is the default."""

    def __call__(self, parser: object, args: argparse.Namespace, value: Any, flag: str | None = None) -> None:
        setattr(args, self.dest, value)
        args.resume = False


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.register("action", None, _GenesisFlag)
    add_genesis_arguments(parser, playing=True)
    add_mod_arguments(parser)
    parser.set_defaults(resume=True)
    if (remembered := load_settings().model_level) is not None:
        parser.set_defaults(model_level=remembered)


def main(args: argparse.Namespace) -> None:
    genesis, commands = genesis_from(args)

    from game import splash

    if not (screen := splash.screen()):
        _live_off_screen(args, genesis, commands)
        return
    with closing(splash.Splash(screen)) as loading:
        from game import window
        from game.mods.window.live import LiveMods

        mods = LiveMods(window.game_registry(), selection_from(args))
        window.play(genesis, mods, loading.close, commands, args.model_level == AUTO, args.resume, args.pattern)


def _live_off_screen(args: argparse.Namespace, genesis: "Genesis", commands: list[object]) -> None:
    from game.builtin import simulation_registry
    from game.interface.screenshot import save_picture
    from game.library.shelf import Library
    from game.runs import live_to
    from game.runs.manifest import new_id
    from game.simulation import Simulation
    from game.studio import Studio
    from tools.cli.opening import progress

    library = Library()
    run = library.path(new_id())
    with Simulation(genesis, registry_from(args, simulation_registry(), enabled=True)) as simulation:
        for command in commands:
            simulation.send(command)
        print("There is no display, so one universe will be lived off screen.", flush=True)
        library.folder.mkdir(parents=True, exist_ok=True)
        live_to(simulation, progress(range(1, genesis.timeline.final_well + 1), "living"), run)
        frame = simulation.frame()
    print(f"Run:     {run}", flush=True)
    with Studio(frame, FIRST_WINDOW) as studio:
        print(f"Picture: {save_picture(studio.still(frame))}")
