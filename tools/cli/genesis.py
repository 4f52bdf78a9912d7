"""The GENESIS flags, which `play` and `run` share."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from components.genesis import Genesis

AUTO = "auto"


def add_genesis_arguments(parser: argparse.ArgumentParser, playing: bool) -> None:
    group = parser.add_argument_group("genesis")
    group.add_argument("--level", type=float, default=28, help="the true level, 0 to 512 (default 28)")
    group.add_argument(
        "--model-level",
        type=model_level,
        default=AUTO if playing else 6,
        help="the finest level to draw, 0 to 9, or auto for this machine's Ten-Second Level (default %(default)s)",
    )
    group.add_argument("--bodies", type=int, metavar="N", help="at most this many bodies (default: one a quantum)")
    group.add_argument(
        "--seed", type=int, default=None if playing else 1, help=f"(default {'fresh' if playing else 1})"
    )
    group.add_argument("--pattern", type=Path, metavar="FILE", help="a pattern or picture to stamp in the middle")
    group.add_argument("--rule", default="pulse", help="pulse (the default), or a Life-like rule such as B3/S23")
    group.add_argument("--spin", type=float, default=0, help="0 (the default) to 0.998")
    group.add_argument("--tilt", type=float, default=0, help="of the spin's axis, 0 (the default) to 80 degrees")
    group.add_argument("--heritage", type=float, default=1, help="0.5 to 1.5 (default 1)")
    parser.set_defaults(playing=playing)


def model_level(text: str) -> int | str:
    try:
        return AUTO if text.lower() == AUTO else int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"give a whole number from 0 to 9, or auto, not {text!r}") from None


def genesis_from(args: argparse.Namespace) -> tuple["Genesis", list[object]]:
    """The genesis, and the commands that paint it.

    A window must open at once, so there `auto` gives the least model level from 6 that holds the pattern.
    The window raises it when the Ten-Second Level is known.
    """
    from dataclasses import replace

    from components.genesis import Genesis
    from game import patterns
    from models.rules import parse_life_rule
    from models.timeline import MAX_MODEL_LEVEL
    from systems.seeds import fresh_seed

    life, auto = parse_life_rule(args.rule), args.model_level == AUTO
    genesis = Genesis(
        depth=args.level,
        seed=fresh_seed() if args.seed is None else args.seed,
        rule=life.name if life else args.rule.lower(),
        spin=args.spin,
        tilt=args.tilt,
        heritage=args.heritage,
        bodies=args.bodies,
        **({} if auto else {"model_level": args.model_level}),
    )
    pattern = patterns.read_pattern(args.pattern) if args.pattern else None
    if auto and not args.playing:
        from game.machine import ten_second_level

        genesis = replace(genesis, model_level=ten_second_level())
    if pattern is None:
        return genesis, []
    needed = 0 if pattern.scalable else max(pattern.cells.shape)
    while auto and genesis.model_level < MAX_MODEL_LEVEL and genesis.timeline.side < needed:
        genesis = replace(genesis, model_level=genesis.model_level + 1)
    stamp = patterns.stamp(pattern, genesis.timeline.side)
    if notice := patterns.rule_notice(pattern, genesis.rule):
        offer = f" Add --rule {notice.offer} to run it by its own." if notice.offer else ""
        print(f"pulsecore: {notice.text}{offer}", file=sys.stderr)
    return genesis, [stamp]
