"""`pulsecore edit`: the replay editor."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from models.errors import InputError
from tools.cli.modding import registry_for_run
from tools.cli.opening import add_run_arguments

if TYPE_CHECKING:
    from game.runs import Run


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_run_arguments(parser, optional=True)


def main(args: argparse.Namespace) -> None:
    from components.genesis import Genesis
    from game.builtin import simulation_registry
    from game.library.shelf import Library
    from game.runs.recording import new_run
    from game.splash import screen
    from tools.editor.window import edit, with_editor

    library, plain = Library(), simulation_registry()

    def load(path: Path) -> "Run":
        run = library.open(path, plain)
        return run.under(with_editor(lambda base: registry_for_run(args, run.manifest.mods, base)))

    newest = args.run or next((card.path for card in library.cards() if card.manifest), None)
    run = load(newest) if newest else new_run(Genesis(), with_editor(lambda base: registry_for_run(args, (), base)))
    if not screen():
        raise InputError("the editor needs a display; `pulsecore render` and `pulsecore export` do not")
    edit(run, load, browsing=args.run is None)
