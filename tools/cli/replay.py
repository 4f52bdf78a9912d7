"""`pulsecore replay`: lives a run again and checks its digests."""

import argparse

from tools.cli.opening import add_run_arguments, open_run, progress, tell
from tools.cli.report import json_alone, print_summary
from tools.cli.threads import add_threads_argument, use_threads

DIFFERS = 1  # the exit status


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_run_arguments(parser)
    add_threads_argument(parser)
    parser.add_argument("--json", action="store_true", help="print the summary as JSON")


def main(args: argparse.Namespace) -> int:
    from game.runs.replay import replay
    from game.summary import summary

    use_threads(args)
    with json_alone(args.json), (run := open_run(args)).simulation() as simulation:
        parting = replay(run, simulation, progress(range(run.counter + 1), "replaying"))
        found = summary(simulation)
    if parting:
        tell(f"the replay differs from the run {parting}")
    if args.json or not parting:
        print_summary(found, args.json)
    if not (args.json or parting):
        print(f"Checked  the digests at {len(run.digests)} counters: all agree")
    return DIFFERS if parting else 0
