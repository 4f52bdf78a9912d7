"""Looks over what a piece of a mod was handed, once it has run. What it never asked for costs nothing."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, is_dataclass
from typing import Any

import msgspec
import numpy as np

from components.events import Event
from components.tables import Bodies, Table
from components.wells import Motion
from models.arrays import Array
from models.errors import InputError
from models.matter import State
from systems.codec import Packed, pack, unpack

_EVERY_COLUMN = frozenset({"columns", "extra", "getattr", "vars"})  # words that reach a column without naming it


class Audit:
    def __init__(self, words: frozenset[str]) -> None:
        """A million-row column is slow to scan, so only those that are among the mod's `words` are."""
        self.handed: dict[int, Any] = {}
        self._words = words
        self._layouts: dict[int, dict[str, tuple[np.dtype[Any], tuple[int, ...]]]] = {}

    def note(self, components: Iterable[object]) -> None:
        for component in components:
            self.handed[id(component)] = component
            if isinstance(component, Table) and id(component) not in self._layouts:
                self._layouts[id(component)] = {name: (c.dtype, c.shape) for name, c in component.columns().items()}

    def fault(self) -> str | None:
        """What is wrong, if anything. A column of another type is converted back, and places are wrapped."""
        kinds: dict[type, list[Any]] = {}
        for component in self.handed.values():
            if not isinstance(component, Table):
                kinds.setdefault(type(component), []).append(component)
            elif found := self._table_fault(component):
                return found
        if found := next(filter(None, (storage_fault(values, kind) for kind, values in kinds.items())), None):
            return found
        for motion in kinds.get(Motion, ()):  # the game's kernels index by place, with no check
            motion.u, motion.y = motion.u % 1 % 1, motion.y % 1 % 1  # twice, since −1e-20 % 1 is 1
        return None

    def poisoned(self) -> bool:
        return any(any(poison(component, "")) for component in self.handed.values())

    def cure(self) -> None:
        """Put 0 for each number that is not finite."""
        for component in self.handed.values():
            _changed(component, _cured)

    def _table_fault(self, table: Table) -> str | None:
        layout, every = self._layouts[id(table)], not _EVERY_COLUMN.isdisjoint(self._words)
        title = type(table).__name__.lower()
        if stray := (vars(table).keys() | table.extra.keys()) - layout.keys() - {"extra"}:
            return f"{title} have no column {min(stray)}: register it in setup, and reach it as {title}[name]"
        for name, (dtype, shape) in layout.items():
            column = table[name]
            if not isinstance(column, np.ndarray) or column.shape != shape:
                return f"{title}.{name} must stay an array of shape {shape}"
            named = every or name in self._words or not name.isidentifier()
            if (named or column.dtype != dtype) and not _finite(column):
                return next(poison(column, f"{title}.{name}"))
            if column.dtype != dtype or not column.flags.carray:
                table[name] = column.astype(dtype, order="C")
            if named and name == "state" and isinstance(table, Bodies) and table.state.max() >= len(State):
                return f"bodies.state must hold a State, not {table.state.max()}"
        return None


def storage_fault(values: list[Any], kind: Any) -> str | None:
    """Why these could not be saved and read back, if they could not."""
    try:
        try:
            packed = Packed(msgspec.json.encode(values), ())
        except TypeError:  # there is numpy in them
            packed = pack([_changed(value, _plain) for value in values])
        # JSON has null for NaN, so the slow search is made only where there is one.
        if (b"null" in packed.record or not all(map(_finite, packed.arrays))) and (
            found := next((fault for value in values for fault in poison(value, type(value).__name__)), None)
        ):
            return found
        unpack(packed.record, packed.arrays, list[kind])
    except (TypeError, ValueError, OverflowError, RecursionError, msgspec.MsgspecError) as error:
        return f"{kind.__name__} cannot be saved: {str(error).partition(' - at `')[0]}{_field_in(str(error))}"
    return None


def event_fault(events: Iterable[Event]) -> str | None:
    for event in events:
        try:
            msgspec.json.encode(event)
        except TypeError:
            return f"the event {event.kind} cannot be saved: its data may hold only numbers, text, lists and dicts"
        if fault := next(poison(event.data, event.kind), None):
            return fault
    return None


def refuse_sets(kind: type) -> None:
    def holds_set(info: object) -> bool:
        if isinstance(info, msgspec.inspect.SetType | msgspec.inspect.FrozenSetType):
            return True
        if id(info) in seen:
            return False
        seen.add(id(info))
        parts = msgspec.structs.astuple(info) if isinstance(info, msgspec.Struct) else info
        return isinstance(parts, tuple) and any(map(holds_set, parts))

    seen: set[int] = set()
    if holds_set(msgspec.inspect.type_info(kind)):
        raise InputError(f"{kind.__name__} holds a set, whose order a restore would change: use a list or a dict")


def poison(value: object, path: str) -> Iterator[str]:
    """Names each place within a value that holds NaN or infinity."""
    if isinstance(value, float | np.floating | np.ndarray):
        if not _finite(np.asarray(value)):
            yield f"it wrote {'NaN' if np.isnan(value).any() else 'infinity'} to {path}"
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from poison(item, f"{path}[{key!r}]")
    elif isinstance(value, list | tuple):
        for item in value:
            yield from poison(item, path)
    elif is_dataclass(value):
        for field in fields(value):
            yield from poison(getattr(value, field.name), f"{path}.{field.name}")


def _finite(array: Array) -> bool:
    """The extremes are NaN if any is, and are found with no second array."""
    return array.dtype.kind != "f" or not array.size or (math.isfinite(array.min()) and math.isfinite(array.max()))


def _field_in(message: str) -> str:
    """From msgspec's "... - at `$[0].count`"."""
    field = message.rpartition("$")[2].partition(".")[2].rstrip("`") if " - at `$" in message else ""
    return f" in {field}" if field else ""


def _changed(value: Any, change: Callable[[Any], Any]) -> Any:
    """Change each number and array within a value, in place where that can be done."""
    if isinstance(value, dict):
        value.update({key: _changed(item, change) for key, item in value.items()})
    elif isinstance(value, list):
        value[:] = [_changed(item, change) for item in value]
    elif type(value) is tuple:
        return tuple(_changed(item, change) for item in value)
    elif is_dataclass(value):
        for field in fields(value):
            object.__setattr__(value, field.name, _changed(getattr(value, field.name), change))
    else:
        return change(value)
    return value


def _plain(value: object) -> object:
    """As it would be after a restore: sums with a float32 round otherwise than those with the float that it becomes."""
    return value.item() if isinstance(value, np.generic) else value


def _cured(value: Any) -> Any:
    return np.nan_to_num(value, posinf=0, neginf=0) if any(poison(value, "")) else value
