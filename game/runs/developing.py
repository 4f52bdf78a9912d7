"""A sketch made a frame again. View kernels do not check their bounds, so everything is checked here."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields
from typing import Any, TypeVar

import msgspec
import numpy as np
from numpy.typing import DTypeLike

from components.frame import GALAXY_ROW, WELL_ROW
from components.scaffold import Scaffold
from components.tables import Bodies, Cells, Motes, Table
from components.wells import WellKind
from game.runs.columns import Columns
from game.runs.sketching import EXTRA, MOD_PART, PLACE_SHIFT, TOP
from models.arrays import F32, Array
from models.matter import State
from systems.codec import Packed, unpack
from systems.registry import Column, Registry

T = TypeVar("T", bound=Table)

_MAX_PARTICLES, _MAX_ROWS = 4_000_000, 200_000
_LARGEST = 1e15  # of any real number


def develop(parts: Mapping[str, Columns], side: int, registry: Registry) -> dict[str, Any]:
    """The fields of a Frame that its parts hold. Raises ValueError or KeyError."""
    return {
        "cells": _cells(parts["cells"] | parts["colours"] | parts["painting"], side, registry),
        "scaffold": _scaffold(parts["scaffold"]) if "scaffold" in parts else None,
        "bodies": _bodies(parts["bodies"] | parts["tints"], registry) if "bodies" in parts else None,
        "motes": _sealed(Motes(**_particles(parts["motes"])), {}) if "motes" in parts else None,
        "wells": _wells(parts["wells"]),
        "galaxies": _rows(parts["galaxies"], GALAXY_ROW),
        "children": _wells(parts["children"]),
        "components": _components(mod_sections(parts), registry),
    }


def mod_sections(parts: Mapping[str, Columns]) -> dict[str, Packed]:
    """Mods' components by name, whether or not the mods are here."""
    return {
        role.removeprefix(MOD_PART): Packed(part["json"].tobytes(), tuple(part[str(n)] for n in range(len(part) - 1)))
        for role, part in parts.items()
        if role.startswith(MOD_PART)
    }


def _components(sections: Mapping[str, Packed], registry: Registry) -> dict[type, Any]:
    found: dict[type, Any] = {}
    for name in sections.keys() & registry.components.keys():
        kind, section = registry.components[name], sections[name]
        with suppress(msgspec.DecodeError):  # the mod has changed since, and its old data stays in the sections
            found[kind] = unpack(section.record, section.arrays, tuple[tuple[int, kind], ...])  # type: ignore[valid-type]
    return found


def _cells(part: Columns, side: int, registry: Registry) -> Cells:
    shape = part["lit"].shape
    _need(len(shape) == 2 and shape[0] == shape[1] and shape[0] >= 4 and side % shape[0] == 0, "the field's size")
    cells = Cells(
        lit=np.minimum(_column(part, "lit", np.uint8), 1),
        colour=_column(part, "colour", np.uint32),
        painted=_column(part, "painted", np.uint32),
        data=_values(part, "data"),
        phase=np.zeros(shape, np.float32),
        grain=np.zeros(shape, np.uint8),
        extra=_extra(part),
    )
    return _sealed(cells, registry.cell_columns)


def _bodies(part: Columns, registry: Registry) -> Bodies:
    particles, state = _particles(part), _column(part, "state", np.uint8)
    _need(bool((state < len(State)).all()), "a body's state")
    particles |= {name: _values(part, name) for name in ("heat", "since", "until", "suns")}
    bodies = Bodies(
        **particles,
        id=np.arange(len(particles["u"]), dtype=np.uint32),
        colour=_column(part, "colour", np.uint32),
        state=state,
    )
    return _sealed(bodies, registry.body_columns)


def _particles(part: Columns) -> dict[str, Any]:
    u, y = (_column(part, name, np.uint16).astype(np.uint32) << PLACE_SHIFT | 1 << PLACE_SHIFT - 1 for name in "uy")
    _need(u.ndim == 1 and 0 < len(u) <= _MAX_PARTICLES, "the number of bodies")
    rest = np.zeros(len(u), np.float32)
    return {"u": u, "y": y, "vu": rest, "vy": rest, "mass": _values(part, "mass"), "extra": _extra(part)}


def _scaffold(part: Columns) -> Scaffold:
    nodes, lines = _column(part, "nodes", np.float32), _column(part, "lines", np.int32)
    node_data, line_data = (_column(part, name, np.float32) for name in ("node_data", "line_data"))
    sites = _column(part, "sites", np.float64)
    _need(all(a.shape[1:] == (2,) and len(a) <= _MAX_ROWS for a in (nodes, lines, sites)), "the scaffold's shape")
    _need((node_data.shape, line_data.shape) == ((len(nodes),), (len(lines),)), "the scaffold's data")
    _need(bool(((lines >= 0) & (lines < len(nodes))).all() and (np.abs(nodes) <= 2).all()), "the scaffold's lines")
    known = {field.name for field in fields(Scaffold)}
    return Scaffold(**{name: _read_only(column) for name, column in part.items() if name in known})


def _wells(part: Columns) -> Array:
    wells = _rows(part, WELL_ROW)
    _need(bool((wells["kind"] < len(WellKind)).all() and (np.abs(wells["spin"]) <= 1).all()), "a well's kind or spin")
    return wells


def _rows(part: Columns, dtype: np.dtype) -> Array:
    """A field that the run does not have is left at 0, so that tables may grow without a new format."""
    _need(part["id"].ndim == 1 and len(part["id"]) <= _MAX_ROWS, "the number of wells or galaxies")
    table = np.zeros(len(part["id"]), dtype)
    for name in part.keys() & set(dtype.names or ()):
        _need(part[name].shape == table.shape and np.can_cast(part[name].dtype, dtype[name]), f"the column {name}")
        table[name] = _column(part, name, part[name].dtype)
    placed = all(((table[name] >= 0) & (table[name] <= 1)).all() for name in "uy")
    _need(bool(placed and (table["mass"] >= 0).all() and (np.diff(table["id"]) > 0).all()), "a well or galaxy")
    return _read_only(table)


def _values(part: Columns, name: str) -> F32:
    top = _column(part, TOP + name, np.float64)
    _need(top.shape == () and float(top) >= 0, f"the scale of {name}")
    return (top * np.linspace(0, 1, 256) ** 2).astype(np.float32)[_column(part, name, np.uint8)]


def _column(part: Columns, name: str, dtype: DTypeLike) -> Array:
    column = part[name]
    _need(column.dtype == dtype, f"the type of {name}")
    with np.errstate(invalid="ignore"):  # a signalling NaN would print a warning beside the message
        _need(column.dtype.kind != "f" or bool((np.abs(column) <= np.float64(_LARGEST)).all()), f"a value of {name}")
    return column


def _extra(part: Columns) -> Columns:
    return {name.removeprefix(EXTRA): column for name, column in part.items() if name.startswith(EXTRA)}


def _sealed(table: T, wanted: Mapping[str, Column]) -> T:
    shapes = {column.shape for column in table.columns().values()}
    _need(len(shapes) == 1, "the length of a column")
    shape = shapes.pop()
    for name, column in wanted.items():  # a mod that is loaded now expects its columns
        table.extra.setdefault(name, np.full(shape, column.default, column.dtype))
    for array in table.columns().values():
        _read_only(array)
    return table


def _read_only(array: Array) -> Array:
    array.flags.writeable = False
    return array


def _need(sound: bool | np.bool, what: str) -> None:
    if not sound:
        raise ValueError(f"{what} is wrong")
