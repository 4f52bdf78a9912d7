"""`pulsecore info`: what a run has stored about itself."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from tools.cli.opening import tell
from tools.cli.report import print_summary


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("run", type=Path, metavar="RUN", help="a run or a packet")
    parser.add_argument("--json", action="store_true", help="print the summary as JSON")


def main(args: argparse.Namespace) -> None:
    from game.runs import read_run
    from game.runs.manifest import settings_of
    from game.simulation import PHYSICS_VERSION

    run = read_run(args.run)
    manifest, genesis = run.manifest, run.genesis
    if manifest.physics != PHYSICS_VERSION:
        tell(run.notice)
    if args.json and run.summary:
        print_summary(run.summary, as_json=True)
    elif args.json:
        drawn = {"level": genesis.level, "model_level": genesis.timeline.model_level, "counter": run.counter}
        print(json.dumps(asdict(genesis) | {"bodies": None, "bodies_budget": genesis.bodies} | drawn))
    else:
        kind = "packet" if manifest.packet else "run"
        print(f"{manifest.title}: a {kind} of {len(run.journal):,} commands, under physics version {manifest.physics}")
        for mod in manifest.mods:
            print(f"Mod      {mod.name!r}, version {mod.version!r}  {settings_of(mod)}".rstrip())
        if run.summary:
            print_summary(run.summary, as_json=False)
        else:
            print(f"It goes to counter {run.counter}. `pulsecore replay` lives it and prints the rest.")
