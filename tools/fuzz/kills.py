"""Kills a game at random moments, and checks its library each time: `python -m tools.fuzz.kills COUNT`.

The game is the real runner and autosave with no window. It paints as it lives, and resumes after each kill.
"""

import argparse
import os
import random
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path

import numpy as np

from components.commands import Paint
from components.genesis import Genesis
from game.builtin import simulation_registry
from game.launching import launch_module
from game.library import life
from game.library.shelf import Library
from game.runner import Runner
from game.runs.replay import replay

MOST_LOST = 1.0  # seconds
_GENESIS = Genesis(model_level=4)
_SAVE_SECONDS = 0.2  # far oftener than in play, so that many kills fall within a whole save
_STROKE_SECONDS = 0.02


def kill_once(library: Library, seconds: float) -> tuple[int, float]:
    """Returns the strokes now in the library, and the age at the kill of the oldest that was lost."""
    with launch_module("tools.fuzz.kills", "--play", library.folder, stdout=subprocess.PIPE) as game:
        assert game.stdout
        game.stdout.readline()
        time.sleep(seconds)
        killed = time.time()
        game.kill()
        sent = {int(line.split()[0]): float(line.split()[1]) for line in game.stdout if line.endswith(b"\n")}
    registry, kept = simulation_registry(), list[int]()
    runs = [library.open(card.path, registry) for card in library.cards()]  # each must be sound
    for run in runs:
        kept += [entry.command.row for entry in run.journal if isinstance(entry.command, Paint)]
    with runs[0].simulation() as simulation:
        assert replay(runs[0], simulation, range(runs[0].counter + 1)) is None, "the latest life does not replay"
    assert sorted(kept) == list(range(len(kept))), "a stroke is missing or doubled"
    lost = max((killed - when for stroke, when in sent.items() if stroke >= len(kept)), default=0.0)
    assert lost <= MOST_LOST, f"a stroke of {lost:.2f} s before the kill was lost"
    return len(kept), lost


def _play(library: Library) -> None:
    """Each stroke carries its number in its row."""
    life.SAVE_SECONDS, registry = _SAVE_SECONDS, simulation_registry()
    journals = [library.open(card.path, registry).journal for card in library.cards()]
    runner = Runner(_GENESIS, registry, library=library, resume=library.latest(registry))
    while runner.readiness < 1 or runner.target is not None:
        time.sleep(_STROKE_SECONDS)
    print(flush=True)
    for stroke in count(sum(isinstance(entry.command, Paint) for journal in journals for entry in journal)):
        runner.send(Paint(stroke, 7 * stroke, np.full((2, 2), 0xFFFF8000, np.uint32)))
        os.write(1, f"{stroke} {time.time()}\n".encode())
        runner.step(1)
        if runner.ask(lambda life: life.simulation.counter).result() == _GENESIS.timeline.final_well:
            runner.begin(_GENESIS)
        time.sleep(_STROKE_SECONDS)


def main() -> None:
    parser = argparse.ArgumentParser(description="Kill a game at random moments, and check its library each time.")
    parser.add_argument("count", type=int, nargs="?", default=50)
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    args, rng = parser.parse_args(), random.Random(0)
    if args.play:
        _play(Library(args.play))
    with tempfile.TemporaryDirectory() as folder:
        library = Library(Path(folder))
        results = [kill_once(library, rng.uniform(0.3, 2.0)) for _ in range(args.count)]
        print(f"{args.count} kills, {len(library.cards())} sound runs, {results[-1][0]} strokes kept")
    print(f"the oldest stroke that was lost came {max(lost for _, lost in results):.2f} s before its kill")


if __name__ == "__main__":
    main()
