"""A moment as arrays or as its table of wells, and a run's figures as a table."""

import csv
import math
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from pathlib import Path

import numpy as np

from components.frame import Frame
from components.wells import WellKind
from game.runs import Run
from game.runs.arrays import frame_arrays
from game.runs.atomic import replacing

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def write_arrays(path: Path, frame: Frame) -> None:
    with replacing(path) as partial, partial.open("wb") as file:
        np.savez(file, allow_pickle=False, **frame_arrays(frame))


def write_wells(path: Path, frame: Frame) -> None:
    wells, side = frame.wells, frame.timeline.side
    columns = {name: wells[name].tolist() for name in wells.dtype.names or ()}
    columns["kind"] = [WellKind(kind).name.lower() for kind in columns["kind"]]
    columns["colour"] = [f"#{colour & 0xFFFFFF:06x}" for colour in columns["colour"]]
    columns["ascendant"] = [str(ascendant).lower() for ascendant in columns["ascendant"]]
    columns |= {"row": (wells["y"] * side).tolist(), "col": (wells["u"] * side).tolist()}
    _write_csv(path, list(columns), zip(*columns.values(), strict=True))


def write_figures(path: Path, run: Run) -> None:
    columns = [[None if math.isnan(value) else value for value in values.tolist()] for values in run.figures.values()]
    _write_csv(path, ["counter", *run.figures], ((n, *row) for n, row in enumerate(zip_longest(*columns))))


def _write_csv(path: Path, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with replacing(path) as partial, partial.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["'" * head.startswith(_FORMULA_STARTS) + head for head in heads])  # text, to a spreadsheet
        writer.writerows(rows)
