"""`pulsecore render`: the game's own picture of a run."""

import argparse
import re
from pathlib import Path

from models.errors import InputError
from tools.cli.opening import add_moment_argument, add_run_arguments, frame_at, open_run

VIEWS = ("torus", "field")
LENSES = ("none", "density", "data-matter", "gas-heat", "star-age")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_run_arguments(parser)
    add_moment_argument(parser)
    parser.add_argument("--view", choices=VIEWS, default=VIEWS[0], type=str.lower)
    parser.add_argument("--lens", choices=LENSES, default=LENSES[0], type=str.lower)
    parser.add_argument("--size", type=picture_size, default=(1920, 1080), metavar="WxH", help="(default 1920x1080)")
    parser.add_argument("--out", type=Path, required=True, metavar="X.png")


def main(args: argparse.Namespace) -> None:
    from game.runs.atomic import refuse_unwritable, replacing
    from game.studio import Studio, check_size, stage_registry
    from systems.view.view import Layout, Lens

    if args.out.suffix.lower() != ".png":
        raise InputError(f"{args.out} must end in .png")
    check_size(args.size)
    refuse_unwritable(args.out)
    run = open_run(args, stage_registry())
    if args.out.exists() and args.out.samefile(args.run):
        raise InputError(f"{args.out} is the run itself: give another name")
    frame = frame_at(run, args.at)
    with Studio(frame, args.size, run.registry) as studio, replacing(args.out) as partial:
        studio.still(frame, Layout(args.view), lens=Lens(args.lens)).save(partial, "PNG")


def picture_size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d{1,9})\s*[xX×]\s*(\d{1,9})", text.strip())):
        raise argparse.ArgumentTypeError(f"give a width and a height, such as 1920x1080, not {text!r}")
    return int(match[1]), int(match[2])
