"""A frame made small enough to keep: fewer and heavier bodies, coarser cells, and a byte for most values."""

from collections.abc import Mapping
from dataclasses import fields

import numpy as np

from components.frame import Frame
from components.tables import Bodies, Cells, Motes
from game.runs.columns import PLAIN_KINDS, Columns
from models.arrays import Array
from models.timeline import Epoch
from systems.codec import pack

MOD_PART = "mod:"  # followed by the name of a mod's component
EXTRA = "+"  # followed by the name of a mod's column
TOP = "^"  # followed by the name of a column that is stored as levels
PLACE_SHIFT = 16  # bits dropped from a position

_BODIES_AT_LEVEL_6, _GROWTH = 25_000, 2.5  # and so many times more at each model level above
_FINE_BODIES = 3.5  # times as many at the final well, which is the picture that a run is known by
_MOTES_PER_BODY = 0.25
_WIDEST_FIELD, _FIELD_UNDER_MATTER = 512, 64  # cells across
_LEVELS = {"mass": 31, "heat": 31, "since": 255, "until": 255, "suns": 127, "data": 127}
_LATEST_DEATH = 4.0  # lives; far past the Source
_MOST_OF_A_MOD, _MOST_ARRAYS = 64 * 2**10, 64  # in a component that the track keeps


def sketch(frame: Frame, names: Mapping[type, str], last: bool) -> dict[str, Columns]:
    """The parts of a frame, by role. What seldom changes is a part of its own, so that frames can share it."""
    fine = frame.epoch == Epoch.FINAL_WELL
    side = _FIELD_UNDER_MATTER if frame.bodies is not None and not (fine or last) else _WIDEST_FIELD
    parts = _cells(frame.cells, side)
    if frame.scaffold is not None:
        parts["scaffold"] = {field.name: getattr(frame.scaffold, field.name) for field in fields(frame.scaffold)}
    most = int(_BODIES_AT_LEVEL_6 * _GROWTH ** max(0, frame.timeline.model_level - 6) * (_FINE_BODIES if fine else 1))
    if frame.bodies is not None:
        parts |= _bodies(frame.bodies, most)
    if frame.motes is not None and len(frame.motes):
        parts["motes"] = _particles(frame.motes, slice(None, None, -(-len(frame.motes) // int(most * _MOTES_PER_BODY))))
    for role in ("wells", "galaxies", "children"):
        parts[role] = _rows(getattr(frame, role), exact=role == "children" or (role == "wells" and (fine or last)))
    for kind, rows in frame.components.items():
        packed = pack(rows)
        plain = len(packed.arrays) <= _MOST_ARRAYS and all(a.dtype.kind in PLAIN_KINDS for a in packed.arrays)
        if rows and plain and packed.nbytes <= _MOST_OF_A_MOD:
            arrays = {str(place): array for place, array in enumerate(packed.arrays)}
            parts[MOD_PART + names[kind]] = {"json": np.frombuffer(packed.record, np.uint8), **arrays}
    return parts


def _cells(cells: Cells, side: int) -> dict[str, Columns]:
    stride = max(1, len(cells.lit) // side)
    some = np.s_[::stride, ::stride]
    # Of each block its painted cell is kept, or a thin stroke would vanish.
    rows = np.maximum.reduce([cells.painted[n::stride] for n in range(stride)])
    painted = np.maximum.reduce([rows[:, n::stride] for n in range(stride)])
    return {
        "cells": {"lit": cells.lit[some], **_levels("data", cells.data[some]), **_extra(cells.extra, some)},
        "colours": {"colour": cells.colour[some]},
        "painting": {"painted": painted},
    }


def _bodies(bodies: Bodies, most: int) -> dict[str, Columns]:
    kept = np.flatnonzero(bodies.id < most)
    rows = np.empty_like(kept)
    rows[bodies.id[kept]] = kept
    columns = {**_particles(bodies, rows), "state": bodies.state[rows]}
    for name in ("heat", "since", "suns"):
        columns |= _levels(name, bodies[name][rows])
    columns |= _levels("until", np.minimum(bodies.until[rows], _LATEST_DEATH))
    return {"bodies": columns, "tints": {"colour": bodies.colour[rows]}}


def _particles(table: Bodies | Motes, rows: Array | slice) -> Columns:
    """Those in `rows` take on the mass of the rest."""
    mass = table.mass[rows]
    heavier = table.mass.sum(dtype=np.float64) / (mass.sum(dtype=np.float64) or 1.0)
    places = {name: (table[name][rows] >> PLACE_SHIFT).astype(np.uint16) for name in ("u", "y")}
    return {**places, **_levels("mass", mass * np.float32(heavier)), **_extra(table.extra, rows)}


def _levels(name: str, values: Array) -> Columns:
    """value ≈ top × (level/255)², which keeps small values apart. Fewer levels in use deflate better."""
    values = np.maximum(np.nan_to_num(values, posinf=0.0), 0)
    most, steps = float(values.max(initial=0)) or 1.0, _LEVELS[name]
    levels = np.rint(np.sqrt(values / np.float32(most)) * steps).astype(np.uint8)
    return {name: levels, TOP + name: np.array(most * (255 / steps) ** 2)}


def _extra(columns: Mapping[str, Array], some: object) -> Columns:
    return {EXTRA + name: column[some] for name, column in columns.items() if column.dtype.kind in PLAIN_KINDS}  # type: ignore[call-overload]


def _rows(table: Array, exact: bool) -> Columns:
    columns = {name: table[name] for name in table.dtype.names or ()}
    return {name: c if exact or c.dtype != np.float64 else c.astype(np.float32) for name, c in columns.items()}
