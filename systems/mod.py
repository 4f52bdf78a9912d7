"""What a mod's `setup(mod)` is given. The built-in systems register through it too."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import fields, is_dataclass
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar, cast

import numpy as np
from numpy.typing import DTypeLike

from components.tables import Bodies, Cells, Table
from models.errors import InputError
from systems.registry import Column, Key, Registry, Setting, Stroke, Tool, Value
from systems.schedule import Phase, Slot, ViewPhase
from systems.view.view import View, ViewSystem
from systems.world import System, World

if TYPE_CHECKING:
    from components.events import Event

BUILT_IN = "pulsecore"
T = TypeVar("T")
S = TypeVar("S", System, ViewSystem)
V = TypeVar("V", bool, int, float, str)
F = TypeVar("F", bound=Callable[..., Any])
Names = str | Sequence[str]


class Role(Enum):
    """What a registered function is for."""

    STEP = auto()  # a system, handler, rule or force
    COMMAND = auto()
    LAW = auto()
    INPUT = auto()  # a key, tool or panel


class Mod:
    def __init__(self, name: str, registry: Registry) -> None:
        self.name = name
        self._registry = registry

    def setting(
        self,
        name: str,
        default: V,
        low: float | None = None,
        high: float | None = None,
        *,
        choices: Sequence[str] = (),
        tip: str = "",
    ) -> V:
        """Declare a setting, and get the value that the player chose. When they change it, `setup` runs again."""
        if type(default) not in (bool, int, float, str):
            raise InputError(f"the setting {name} must be a bool, int, float or str")
        setting = Setting(name, default, low, high, tuple(choices), tip)
        setting.checked(default)
        return cast(V, self._chosen(setting))

    def system(
        self,
        system: type[System] | System,
        *,
        phase: Phase | None = None,
        before: Names = (),
        after: Names = (),
        replaces: str | None = None,
    ) -> None:
        """Run a system once a flip. Others know it by its class's name. Give an instance if it takes arguments."""
        name, make = self._maker(system, System)
        self._registry.systems.append(Slot(name, self.name, make, phase, _names(before), _names(after), replaces))

    def view(
        self,
        system: type[ViewSystem] | ViewSystem,
        *,
        phase: ViewPhase | None = None,
        before: Names = (),
        after: Names = (),
        replaces: str | None = None,
    ) -> None:
        """Run a view system once a drawn frame."""
        name, make = self._maker(system, ViewSystem)
        self._registry.views.append(Slot(name, self.name, make, phase, _names(before), _names(after), replaces))

    def component(self, *kinds: type) -> None:
        """Have these dataclasses saved, digested and rewound. Their fields hold arrays, or what JSON can."""
        for kind in kinds:
            _add(self._registry.components, "component", self._stored_name(kind), kind)

    def body_column(self, name: str, dtype: DTypeLike = np.float32, default: float = 0) -> None:
        """Give every body a value, as `world.bodies[name]`."""
        _add(self._registry.body_columns, "column", name, _column(Bodies, name, dtype, default))

    def cell_column(self, name: str, dtype: DTypeLike = np.float32, default: float = 0) -> None:
        """Give every cell a value, as `world.cells[name]`."""
        _add(self._registry.cell_columns, "column", name, _column(Cells, name, dtype, default))

    def command(self, kind: type[T], obey: Callable[[World, T], None]) -> None:
        """Accept a dataclass as a command. To refuse one, `obey` raises InputError before it changes anything."""
        _add(self._registry.commands, "command", self._stored_name(kind), kind)
        self._registry.obey[kind] = partial(_obey, self._guarded(Role.COMMAND, f"command {kind.__name__}", obey))

    def on(self, kind: str, handler: Callable[[World, Event], None]) -> None:
        """Hear each event of this kind as it is emitted."""
        guarded = self._guarded(Role.STEP, f"{kind} handler {_name_of(handler)}", handler)
        self._registry.handlers.setdefault(kind, []).append(guarded)

    def rule(self, name: str, step: Callable[[World], None]) -> None:
        """Offer a field rule: `step` moves `world.cells` on by one flip."""
        _add(self._registry.rules, "rule", name.lower(), self._guarded(Role.STEP, f"rule {name}", step))

    def law(self, name: str, law: Callable[..., Any]) -> None:
        """Set the law of this name, in place of any before it."""
        self._registry.laws[name] = self._guarded(Role.LAW, f"law {name}", law)

    def current_law(self, name: str) -> Callable[..., Any]:
        """The law as it stands, for a replacement to build on."""
        return self._registry.laws[name]

    def force(self, push: Callable[[World, float], None]) -> None:
        """Before gravity moves the matter in each flip, call `push(world, kick)` to add kick × g to velocities."""
        name = _name_of(push)
        _add(self._registry.forces, "force", f"{self.name}.{name}", self._guarded(Role.STEP, f"force {name}", push))

    def plot(self, title: str, *figures: str) -> None:
        """Plot these figures together, or with none, the figure that is named as the title."""
        _add(self._registry.plots, "plot", title, figures or (title,))

    def tool(self, name: str, use: Callable[[View, Stroke], None], tip: str = "") -> None:
        """Offer a painting tool. `use` is called through a press, and sends commands."""
        _add(self._registry.tools, "tool", name, Tool(self._guarded(Role.INPUT, f"tool {name}", use), tip))

    def panel(self, title: str, draw: Callable[[View], None]) -> None:
        """Offer a HUD panel. `draw` calls Dear ImGui inside its window."""
        _add(self._registry.panels, "panel", title, self._guarded(Role.INPUT, f"panel {title}", draw))

    def key(self, chord: str, press: Callable[[View], None], tip: str = "") -> None:
        """Bind a key, such as "g" or "control-z". The help sheet lists it with its tip."""
        _add(self._registry.keys, "key", chord.lower(), Key(self._guarded(Role.INPUT, f"key {chord}", press), tip))

    # The loader overrides these three, to bring in the player's choices and to watch over code that is not ours.

    def _chosen(self, setting: Setting) -> Value:
        return setting.default

    def _guarded(self, role: Role, piece: str, function: F) -> F:
        return function

    def _guarded_system(self, name: str, make: Callable[[], S]) -> Callable[[], S]:
        return make

    def _maker(self, system: type[S] | S, base: type[S]) -> tuple[str, Callable[[], S]]:
        kind = system if isinstance(system, type) else type(system)
        if not issubclass(kind, base):
            raise InputError(f"{_name_of(system)} must be a subclass of pulsecore.{base.__name__}")
        make: Callable[[], S] = kind if isinstance(system, type) else partial(copy, system)
        return kind.__name__, self._guarded_system(kind.__name__, make)

    def _stored_name(self, kind: type) -> str:
        if not (is_dataclass(kind) and isinstance(kind, type)):
            raise InputError(f"{_name_of(kind)} must be a class marked @dataclass")
        return kind.__name__ if self.name == BUILT_IN else f"{self.name}.{kind.__name__}"


def _add(table: dict[str, T], what: str, name: str, value: T) -> None:
    if name in table:
        raise InputError(f"there is already a {what} named {name}")
    table[name] = value


def _column(table: type[Table], name: str, dtype: DTypeLike, default: float) -> Column:
    if name in [column.name for column in fields(table)]:
        raise InputError(f"there is already a column named {name}")
    if np.dtype(dtype).kind not in "biuf" or not np.isfinite(np.array(default, dtype)):
        raise InputError(f"the column {name} must hold finite numbers or bools")
    return Column(dtype, default)


def _obey(obey: Callable[[World, T], None], world: World, command: T) -> None:
    """A command may follow a restore, so what it draws must not depend on what the last flip drew."""
    if not world.mod:  # or else a mod is applying it in mid-flip
        world.streams.clear()
    obey(world, command)


def _name_of(thing: object) -> str:
    return _name_of(thing.func) if isinstance(thing, partial) else getattr(thing, "__name__", type(thing).__name__)


def _names(names: Names) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)
