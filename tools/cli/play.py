"""`pulsecore`: play in a window."""

import argparse

from game.settings import load_settings
from tools.cli.genesis import AUTO, add_genesis_arguments, genesis_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_genesis_arguments(parser, playing=True)
    if (remembered := load_settings().model_level) is not None:
        parser.set_defaults(model_level=remembered)


def main(args: argparse.Namespace) -> None:
    from game import window
    from game.builtin import simulation_registry

    genesis, commands = genesis_from(args)
    registry = simulation_registry()
    window.add_views(registry)
    window.play(genesis, registry, commands, auto=args.model_level == AUTO)
