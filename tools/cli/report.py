"""Prints a universe's summary, for people or for scripts."""

import json
import sys
from collections.abc import Mapping
from contextlib import AbstractContextManager, redirect_stdout
from typing import Any

_BEST_SHOWN = 5


def json_alone(as_json: bool) -> AbstractContextManager[object]:
    """While JSON is wanted, what a mod prints goes to stderr."""
    return redirect_stdout(sys.stderr if as_json else sys.stdout)


def print_summary(summary: Mapping[str, Any], as_json: bool) -> None:
    print(json.dumps(summary) if as_json else "\n".join(_lines(summary)))


def _lines(summary: Mapping[str, Any]) -> list[str]:
    wells, mass = summary["wells"], summary["mass"]
    lines = [
        "Level {level} (depth {depth:.2f}), generation {generation}, seed {seed}, "
        "drawn at model level {model_level}".format_map(summary),
        f"Counter  {summary['counter']}"
        + "".join(f" · {name.replace('_', ' ')} {counter}" for name, counter in summary["events"].items()),
    ]
    if summary["bodies"]:
        lines.append(f"Bodies   {summary['bodies']:,}, of {summary['cells_per_body']:.2f} cells each")
        lines.append(
            "Mass     " + " · ".join(f"{name} {cells / sum(mass.values()):.1%}" for name, cells in mass.items())
        )
    lines.append(f"Wells    {len(wells):,}, of the law's {summary['wells_law']:,.7g}")
    for well in sorted(wells, key=lambda well: -well["mass"])[:_BEST_SHOWN]:
        child = f"child at depth {well['child_depth']:.2f}" if well["child_depth"] >= 0 else "too small to seed"
        lines.append(
            "  {id:>5}  {kind:8}  {mass:10,.1f} cells  spin {spin:.3f}  ".format_map(well)
            + child
            + " · Ascendant" * well["ascendant"]
        )
    return [*lines, f"Digest   {summary['digest']}"]
