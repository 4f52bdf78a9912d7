"""`pulsecore bench`: times the whole game, or one part of it."""

import argparse
import json

from models.errors import InputError
from models.timeline import MAX_MODEL_LEVEL
from tools.bench.table import MODEL_LEVELS, PARTS, measure, render
from tools.cli.threads import add_threads_argument, use_threads

_GRAVITY = "gravity"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("part", nargs="?", choices=[_GRAVITY, *PARTS], help="(default: all of the table)")
    parser.add_argument("--bodies", type=int, default=1_232_100, metavar="N", help="for gravity: particles in all")
    parser.add_argument(
        "--model-level",
        type=int,
        nargs="+",
        default=MODEL_LEVELS,
        metavar="L",
        help="the table's columns (default 4 6 8 9)",
    )
    add_threads_argument(parser)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON, in seconds")


def main(args: argparse.Namespace) -> None:
    use_threads(args)
    if args.part == _GRAVITY:
        from tools.bench.gravity import gravity_step

        step = gravity_step(args.bodies)
        text = "{bodies:,} particles, a mesh of {mesh[0]} × {mesh[1]}, {threads} thread(s)".format_map(step)
        seconds = step["seconds_per_step"]
        text += f": {seconds * 1e3:.2f} ms a step, {seconds / step['bodies'] * 1e9:.1f} ns each"
        print(json.dumps(step) if args.json else text)
        return
    if not all(0 <= level <= MAX_MODEL_LEVEL for level in args.model_level):
        raise InputError(f"the model level must be from 0 to {MAX_MODEL_LEVEL}")
    table = measure([args.part] if args.part else list(PARTS), args.model_level, args.threads)
    print(json.dumps(table) if args.json else render(table))
