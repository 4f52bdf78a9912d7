"""What the commands that take a RUN share."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from models.errors import InputError
from tools.cli.modding import add_mod_arguments, registry_for_run

if TYPE_CHECKING:
    from components.frame import Frame
    from game.runs import Run
    from systems.registry import Registry


def add_run_arguments(parser: argparse.ArgumentParser, optional: bool = False) -> None:
    parser.add_argument("run", type=Path, metavar="RUN", nargs="?" if optional else None, help="a run or a packet")
    add_mod_arguments(parser)


def add_moment_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--at", metavar="WHEN", help="a counter or a moment (default: final-well, or the run's end)")


def open_run(args: argparse.Namespace, base: "Registry | None" = None) -> "Run":
    """With the mods that were given or are enabled, on top of `base`."""
    from game.runs import read_run

    run = read_run(args.run)
    return run.under(registry_for_run(args, list(run.manifest.mods), base))


def refuse_overwriting(args: argparse.Namespace) -> None:
    """Check --out before any long work."""
    from game.runs.atomic import refuse_unwritable

    refuse_unwritable(args.out)
    if args.out.exists() and args.run.exists() and args.out.samefile(args.run):
        raise InputError(f"{args.out} is the run itself: give another name")


def tell(text: str | None) -> None:
    if text:
        print(f"pulsecore: {text}", file=sys.stderr)


def add_progress_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--progress",
        dest="watch",
        action="store_const",
        const=reported,
        default=progress,
        help="print the share that is done, a line at a time, and stop if stdout is closed",
    )


def reported(steps: range, title: str, unit: str = "") -> Iterable[int]:
    for done, step in enumerate(steps):
        print(f"{done / len(steps):.3f}", flush=True)
        yield step


def progress(steps: range, title: str, unit: str = "flip") -> Iterable[int]:
    """With a bar, on a terminal."""
    from tqdm import tqdm

    return tqdm(steps, desc=title, unit=unit, leave=False, disable=None)


def frame_at(run: "Run", args: argparse.Namespace) -> "Frame":
    """Says so if the frame is not exact."""
    frame = run.frame(args.at, lambda counters: args.watch(counters, "living it again"))
    if run.notice:
        tell(f"{run.notice} The nearest is at counter {frame.counter}, with a sample of the bodies.")
    return frame
