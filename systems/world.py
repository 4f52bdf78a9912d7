"""One universe, as its systems see it."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import esper
import numpy as np
import xxhash

from components.clock import Clock, Figures
from components.events import Event
from components.genesis import Genesis
from components.links import BodyLink, CellLink
from components.tables import Bodies, Cells, Motes
from models.arrays import I64
from models.gravity.expansion import expansion
from models.levels import Regime
from models.metric import Metric, skin_metric
from models.timeline import Timeline
from systems.entities import UNIVERSE, Entities
from systems.registry import Registry

T = TypeVar("T")


class System(esper.Processor):
    """Runs once a flip. It keeps no state of its own: what it must remember goes in a component."""

    def process(self, world: "World") -> None:
        raise NotImplementedError


class Dated:
    """A law that must know the flip, to name it if it fails."""

    def at(self, counter: int) -> Callable[..., Any]:
        raise NotImplementedError


class World(Entities):
    universe = UNIVERSE

    def __init__(self, registry: Registry) -> None:
        super().__init__(frozenset(registry.components.values()))
        self.registry = registry
        self.events: list[Event] = []
        self.mod = self.piece = ""  # the mod that is running and which piece of it, or empty for the game itself
        self.streams: dict[str, tuple[int, np.random.Generator]] = {}  # each with the flip that it is for
        self._kept: dict[str, tuple[Hashable, Any]] = {}
        self._links: dict[object, int] | None = None
        self._rows: tuple[object, I64] | None = None

    def one(self, kind: type[T]) -> T:
        """The universe's own component of this kind. A mod's is made, with its defaults, when it first asks."""
        if (
            self.mod
            and self._peek(UNIVERSE, kind) is None
            and f"{self.mod}.{kind.__name__}" in self.registry.components
        ):
            self.add(UNIVERSE, kind())
        return self.get(UNIVERSE, kind)

    @property
    def genesis(self) -> Genesis:
        return self._own(Genesis)

    @property
    def timeline(self) -> Timeline:
        return self.genesis.timeline

    @property
    def counter(self) -> int:
        return self._own(Clock).counter

    @property
    def age(self) -> float:
        """Lives since the big bang: 0 up to it, and 1 at the final well."""
        return self.timeline.age(self.counter)

    @property
    def expansion(self) -> float:
        """How far space has stretched since the big bang."""
        return expansion(self.age)

    @property
    def regime(self) -> Regime:
        return self.law("regime")(self.genesis.level)

    @property
    def metric(self) -> Metric:
        return skin_metric(self.timeline.side)

    @property
    def cells(self) -> Cells:
        return self.one(Cells)

    @property
    def has_matter(self) -> bool:
        return self._peek(UNIVERSE, Bodies) is not None

    @property
    def bodies(self) -> Bodies:
        """Only once `has_matter`, from the Physical Nova."""
        self._bodies()
        return self.one(Bodies)

    @property
    def motes(self) -> Motes:
        """Data Matter, which is sent out with the bodies."""
        self._bodies()
        return self.one(Motes)

    def body(self, body: int) -> int:
        """The entity of the body with this id, made on demand, so that components can attach to it."""
        if not 0 <= body < len(self._bodies()):
            raise IndexError(f"there is no body {body}")
        return self._linked(BodyLink(int(body)))

    def cell(self, row: int, col: int) -> int:
        """The entity of this cell, made on demand. Rows and columns wrap."""
        side = self.timeline.side
        return self._linked(CellLink(int(row) % side, int(col) % side))

    def body_rows(self) -> I64:
        """For each body's id, its row in the table today."""
        ids = self._bodies().id
        if self._rows is None or self._rows[0] is not ids:
            rows = np.empty(len(ids), np.int64)
            rows[ids] = np.arange(len(ids))
            self._rows = ids, rows
        return self._rows[1]

    def law(self, name: str) -> Callable[..., Any]:
        law = self.registry.laws[name]
        return law.at(self.counter) if isinstance(law, Dated) else law

    def emit(self, kind: str, /, **data: Any) -> None:
        """Log an event, and tell its handlers."""
        event = Event(self.counter, kind, {k: v.item() if isinstance(v, np.generic) else v for k, v in data.items()})
        self.events.append(event)
        for handler in self.registry.handlers.get(kind, ()):
            handler(self, event)

    def apply(self, command: object) -> None:
        """Do what a command does, as part of the flip. It is not journalled, since a replay will do it again."""
        self.registry.obey[type(command)](self, command)

    def figure(self, name: str, value: float) -> None:
        """Set a figure, for readouts and plots."""
        self.one(Figures).values[name] = float(value)

    def key(self, name: str, counter: int | None = None) -> int:
        """A key for `chance`, particular to this seed, mod, name and flip (by default, the present one)."""
        flip = self.counter if counter is None else counter
        return xxhash.xxh3_64_intdigest(f"{self._named(name)} {flip}".encode(), self.genesis.seed) >> 1

    def random(self, name: str = "") -> np.random.Generator:
        """The caller's own random stream for this seed and flip. Asked again in the flip, it goes on where it was."""
        stream = f"{self.piece} {name}"
        flip, generator = self.streams.get(self._named(stream), (-1, None))
        if generator is None or flip != self.counter:
            generator = np.random.Generator(np.random.PCG64(self.key(stream)))
            self.streams[self._named(stream)] = self.counter, generator
        return generator

    def kept(self, name: str, version: Hashable, make: Callable[[], T]) -> T:
        """Working space or a table, made again whenever `version` changes. It is not state, and is not saved."""
        name = self._named(name)
        if name not in self._kept or self._kept[name][0] != version:
            self._kept[name] = version, make()
        return self._kept[name][1]

    def clear(self) -> None:
        super().clear()
        self._links = None
        self.streams.clear()

    def _named(self, name: str) -> str:
        return f"{self.mod}.{name}" if self.mod else name

    def _bodies(self) -> Bodies:
        bodies = self._peek(UNIVERSE, Bodies)
        if bodies is None:
            raise KeyError("there are no bodies before the Physical Nova: ask world.has_matter first")
        return bodies

    def _linked(self, link: BodyLink | CellLink) -> int:
        if self._links is None:
            self._links = {found: entity for kind in (BodyLink, CellLink) for entity, found in self.query(kind)}
        if self.find(self._links.get(link, 0), type(link)) != link:
            self._links[link] = self.spawn(link)
        return self._links[link]
