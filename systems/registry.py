"""Everything that mods, the built-in ones included, have registered."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any

import msgspec
from numpy.typing import DTypeLike

from models.errors import InputError
from systems.schedule import Phase, Slot, ViewPhase, ordered

if TYPE_CHECKING:
    from components.events import Event
    from systems.view.view import View, ViewSystem
    from systems.world import System, World

    Rule = Callable[[World], None]


Value = bool | int | float | str  # of a setting
_KINDS = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}

_SIMULATING = (
    "systems", "components", "body_columns", "cell_columns", "commands", "handlers", "rules", "laws", "forces",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Setting:
    """A value that the player may choose for a mod. It is of its default's type."""

    name: str
    default: Value
    low: float | None
    high: float | None
    choices: tuple[str, ...]
    tip: str

    def checked(self, value: object) -> Value:
        """Text is read as a value of the setting's type."""
        kind, what = type(self.default), f"the setting {self.name} must be"
        try:
            found: Any = msgspec.convert(value, kind, strict=False)
        except msgspec.ValidationError:
            raise InputError(f"{what} {_KINDS[kind]}, not {value!r}") from None
        if self.choices and found not in self.choices:
            raise InputError(f"{what} one of {', '.join(self.choices)}, not {value!r}")
        low, high = -math.inf if self.low is None else self.low, math.inf if self.high is None else self.high
        if kind in (int, float) and not (low <= found <= high and abs(found) != math.inf):
            raise InputError(f"{what} a finite number from {low:g} to {high:g}, not {value}")
        return found


@dataclass(frozen=True, slots=True)
class ModRecord:
    """What a run remembers of a mod. Only one that `simulates` is part of the run's identity."""

    name: str
    version: str
    digest: str  # of its source
    settings: dict[str, Value]
    simulates: bool


@dataclass(frozen=True, slots=True)
class Column:
    dtype: DTypeLike
    default: float


@dataclass(frozen=True, slots=True)
class Stroke:
    """One moment of a press with a tool, in field cells as real numbers."""

    row: float
    col: float
    last_row: float  # where it was a drawn frame ago; the same place as the press begins
    last_col: float
    began: bool
    ended: bool
    radius: float
    colour: int


@dataclass(frozen=True, slots=True)
class Tool:
    use: Callable[[View, Stroke], None]
    tip: str


@dataclass(frozen=True, slots=True)
class Key:
    press: Callable[[View], None]
    tip: str


@dataclass(slots=True)
class Registry:
    mods: list[ModRecord] = field(default_factory=list)  # in the order that they were set up; the game itself is none
    systems: list[Slot[System]] = field(default_factory=list)
    views: list[Slot[ViewSystem]] = field(default_factory=list)
    components: dict[str, type] = field(default_factory=dict)  # by the name of their section in a snapshot
    body_columns: dict[str, Column] = field(default_factory=dict)
    cell_columns: dict[str, Column] = field(default_factory=dict)
    commands: dict[str, type] = field(default_factory=dict)  # by their name in a journal
    obey: dict[type, Callable[[World, Any], None]] = field(default_factory=dict)
    handlers: dict[str, list[Callable[[World, Event], None]]] = field(default_factory=dict)
    rules: dict[str, Rule] = field(default_factory=dict)
    laws: dict[str, Callable[..., Any]] = field(default_factory=dict)
    forces: dict[str, Callable[[World, float], None]] = field(default_factory=dict)
    plots: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the figures in each, by title
    tools: dict[str, Tool] = field(default_factory=dict)
    panels: dict[str, Callable[[View], None]] = field(default_factory=dict)
    keys: dict[str, Key] = field(default_factory=dict)  # by chord, such as "g" or "control-z"

    @property
    def simulates(self) -> bool:
        """Whether anything here could change a universe."""
        return any(getattr(self, table) for table in _SIMULATING)

    def absorb(self, other: Registry) -> None:
        """Add all that another holds. Its laws replace ours; any other name that both hold is refused."""
        for table in (each.name for each in fields(self)):
            ours, theirs = getattr(self, table), getattr(other, table)
            if isinstance(ours, list):
                ours += theirs
            elif table == "handlers":
                ours |= {kind: ours.get(kind, []) + handlers for kind, handlers in theirs.items()}
            elif table != "laws" and (both := ours.keys() & theirs.keys()):
                raise InputError(f"there is already a {table.removesuffix('s').replace('_', ' ')} named {min(both)}")
            else:
                ours |= theirs

    def schedule(self) -> list[Slot[System]]:
        return ordered(self.systems, Phase.UPDATE)

    def view_schedule(self) -> list[Slot[ViewSystem]]:
        return ordered(self.views, ViewPhase.STAGE)
