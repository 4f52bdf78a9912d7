"""`pulsecore export`: a run's arrays, its table of wells, its figures, or its packet."""

import argparse
from pathlib import Path

from models.errors import InputError
from tools.cli.opening import (
    add_moment_argument,
    add_progress_argument,
    add_run_arguments,
    frame_at,
    open_run,
    refuse_overwriting,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_run_arguments(parser)
    add_moment_argument(parser)
    add_progress_argument(parser)
    parser.add_argument("--figures", action="store_true", help="in a .csv, each flip's figures in place of the wells")
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FILE", help=".npz for arrays, .csv for wells, .packet to share"
    )


def main(args: argparse.Namespace) -> None:
    from game.runs import PACKET_SUFFIX, save_run
    from tools.export import tables

    suffix = args.out.suffix.lower()
    if suffix not in ((".csv",) if args.figures else (".npz", ".csv", PACKET_SUFFIX)):
        raise InputError(f"{args.out} must end in {'.csv' if args.figures else f'.npz, .csv or {PACKET_SUFFIX}'}")
    if args.at and (args.figures or suffix == PACKET_SUFFIX):
        raise InputError("--at names one moment, but figures and packets hold the whole life")
    refuse_overwriting(args)
    run = open_run(args)
    if suffix == PACKET_SUFFIX:
        save_run(args.out, run)
    elif args.figures:
        if run.manifest.packet:
            raise InputError("a packet holds no figures: open it in the editor, or export from the run")
        tables.write_figures(args.out, run)
    else:
        (tables.write_arrays if suffix == ".npz" else tables.write_wells)(args.out, frame_at(run, args))
