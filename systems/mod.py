"""What a mod's `setup(mod)` is given. The built-in systems register through it too."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import is_dataclass
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import DTypeLike

from models.errors import InputError
from systems.registry import Column, Key, Registry, Stroke, Tool
from systems.schedule import Phase, Slot, ViewPhase

if TYPE_CHECKING:
    from components.events import Event
    from systems.view.view import View, ViewSystem
    from systems.world import System, World

BUILT_IN = "pulsecore"
T = TypeVar("T")
Names = str | tuple[str, ...]


class Mod:
    def __init__(self, name: str, registry: Registry) -> None:
        self.name = name
        self._registry = registry

    def system(
        self,
        system: type[System],
        *,
        phase: Phase | None = None,
        before: Names = (),
        after: Names = (),
        replaces: str | None = None,
    ) -> None:
        """Run a system once a flip. Others know it by its class's name."""
        slot = Slot(system.__name__, self.name, system, phase, _names(before), _names(after), replaces)
        self._registry.systems.append(slot)

    def view(
        self,
        system: type[ViewSystem],
        *,
        phase: ViewPhase | None = None,
        before: Names = (),
        after: Names = (),
        replaces: str | None = None,
    ) -> None:
        """Run a view system once a drawn frame."""
        slot = Slot(system.__name__, self.name, system, phase, _names(before), _names(after), replaces)
        self._registry.views.append(slot)

    def component(self, *kinds: type) -> None:
        """Have these dataclasses saved, digested and rewound. Their fields hold arrays, or what JSON can."""
        for kind in kinds:
            self._add(self._registry.components, "component", self._stored_name(kind), kind)

    def body_column(self, name: str, dtype: DTypeLike = np.float32, default: float = 0) -> None:
        """Give every body a value, as `world.bodies[name]`."""
        self._add(self._registry.body_columns, "column", name, Column(dtype, default))

    def cell_column(self, name: str, dtype: DTypeLike = np.float32, default: float = 0) -> None:
        """Give every cell a value, as `world.cells[name]`."""
        self._add(self._registry.cell_columns, "column", name, Column(dtype, default))

    def command(self, kind: type[T], obey: Callable[[World, T], None]) -> None:
        """Accept a dataclass as a command. To refuse one, `obey` raises InputError before it changes anything."""
        self._add(self._registry.commands, "command", self._stored_name(kind), kind)
        self._registry.obey[kind] = obey

    def on(self, kind: str, handler: Callable[[World, Event], None]) -> None:
        """Hear each event of this kind as it is emitted."""
        self._registry.handlers.setdefault(kind, []).append(handler)

    def rule(self, name: str, step: Callable[[World], None]) -> None:
        """Offer a field rule: `step` moves `world.cells` on by one flip."""
        self._add(self._registry.rules, "rule", name.lower(), step)

    def law(self, name: str, law: Callable[..., Any]) -> None:
        """Set the law of this name, in place of any before it."""
        self._registry.laws[name] = law

    def force(self, push: Callable[[World, float], None]) -> None:
        """Before gravity moves the matter in each flip, call `push(world, kick)` to add kick × g to velocities."""
        self._add(self._registry.forces, "force", f"{self.name}.{push.__name__}", push)

    def plot(self, title: str, *figures: str) -> None:
        """Plot these figures together in the editor."""
        self._add(self._registry.plots, "plot", title, figures)

    def tool(self, name: str, use: Callable[[View, Stroke], None], tip: str = "") -> None:
        """Offer a painting tool. `use` is called through a press, and sends commands."""
        self._add(self._registry.tools, "tool", name, Tool(use, tip))

    def panel(self, title: str, draw: Callable[[View], None]) -> None:
        """Offer a HUD panel. `draw` calls Dear ImGui inside its window."""
        self._add(self._registry.panels, "panel", title, draw)

    def key(self, chord: str, press: Callable[[View], None], tip: str = "") -> None:
        """Bind a key, such as "g" or "control-z". The help sheet lists it with its tip."""
        self._add(self._registry.keys, "key", chord, Key(press, tip))

    def _stored_name(self, kind: type) -> str:
        if not is_dataclass(kind):
            raise InputError(f"mod {self.name}: {kind.__name__} must be a dataclass")
        return kind.__name__ if self.name == BUILT_IN else f"{self.name}.{kind.__name__}"

    def _add(self, table: dict[str, T], what: str, name: str, value: T) -> None:
        if name in table:
            raise InputError(f"mod {self.name}: there is already a {what} named {name}")
        table[name] = value


def _names(names: Names) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)
