"""`pulsecore run`: lives a universe, or a line of them, with no window."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from models.errors import InputError
from tools.cli.genesis import add_genesis_arguments, genesis_from
from tools.cli.modding import add_mod_arguments, registry_from
from tools.cli.opening import progress
from tools.cli.report import json_alone, print_summary
from tools.cli.threads import add_threads_argument, use_threads

if TYPE_CHECKING:
    from components.genesis import Genesis
    from game.simulation import Simulation

MAX_GENERATIONS = 10_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_genesis_arguments(parser, playing=False)
    parser.add_argument("--until", default="final-well", metavar="WHEN", help="where the last universe stops")
    parser.add_argument(
        "--generations", type=int, default=1, metavar="K", help="dive into the heaviest well K − 1 times"
    )
    add_threads_argument(parser)
    parser.add_argument("--out", type=Path, metavar="RUN", help="save the last universe as a run, or as a .packet")
    parser.add_argument("--json", action="store_true", help="print the summary as JSON")
    add_mod_arguments(parser)


def main(args: argparse.Namespace) -> None:
    if not 1 <= args.generations <= MAX_GENERATIONS:
        raise InputError(f"the number of generations must be from 1 to {MAX_GENERATIONS}, not {args.generations}")
    use_threads(args)
    genesis, commands = genesis_from(args)
    genesis.timeline.counter_at(args.until)  # a wrong moment is refused before any life is lived

    from game.runs.atomic import refuse_unwritable

    if args.out:
        refuse_unwritable(args.out)
    with json_alone(args.json):
        found = _live_generations(args, genesis, commands)
    print_summary(found, args.json)


def _live_generations(args: argparse.Namespace, genesis: "Genesis", commands: list[object]) -> dict[str, Any]:
    """Returns the summary of the last."""
    from game.mods.watching.blame import blame_mods, mods_blamed
    from game.simulation import Simulation
    from game.summary import summary

    registry = registry_from(args)
    for last in [False] * (args.generations - 1) + [True]:
        with Simulation(genesis, registry, watch=blame_mods) as simulation, mods_blamed(lambda: simulation):
            while commands:
                simulation.send(commands.pop(0))
            _live(
                simulation,
                genesis.timeline.counter_at(args.until if last else "final-well"),
                args.out if last else None,
            )
            if last:
                found = summary(simulation)
            else:
                genesis = _dive_into_heaviest(simulation)
    return found


def _live(simulation: "Simulation", until: int, out: Path | None) -> None:
    from game.runs import live_to

    live_to(simulation, progress(range(1, until + 1), f"generation {simulation.genesis.generation}"), out)


def _dive_into_heaviest(simulation: "Simulation") -> "Genesis":
    from components.commands import Dive
    from components.genesis import Genesis
    from systems.simulation.frame import children_of

    with simulation.world() as world:
        wells = children_of(world)
    if not (wells["child_depth"] >= 0).any():
        raise InputError(f"generation {simulation.genesis.generation} failed: none of its wells can seed a child")
    simulation.send(Dive(int(wells["id"][wells["mass"].argmax()])))
    return Genesis.of_dive(simulation.events[-1].data)
