"""One universe, stepped by hand. The game, the editor, the command line and the tests all drive this class."""

import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from types import TracebackType
from typing import Self

import esper
import xxhash

from components.clock import Clock, Figures
from components.commands import Continue, Dive, Entry, Start
from components.events import Event
from components.frame import Frame
from components.genesis import Genesis
from components.links import Ids
from game.builtin import simulation_registry
from models.errors import InputError
from systems.codec import Packed, canonical, unpack
from systems.registry import Registry
from systems.schedule import Slot
from systems.simulation.frame import frame_of
from systems.simulation.painting import begin
from systems.world import System, World

PHYSICS_VERSION = 1  # raise it with any change that moves a digest

Process = Callable[[World], None]
Watch = Callable[[Slot[System], Process], Process]


@dataclass(frozen=True, slots=True, eq=False)
class Snapshot:
    counter: int
    sections: Mapping[str, Packed]  # one for each kind of component in use
    journal: tuple[Entry, ...]  # the commands carried out so far
    events: tuple[Event, ...]
    history: tuple[Mapping[str, float], ...]

    @property
    def nbytes(self) -> int:
        return sum(section.nbytes for section in self.sections.values())


class Simulation:
    """The journal may run ahead of the clock, as in a replay or after a restore: stepping then carries it out.

    A command sent at such a time starts a new future, and the entries still ahead are dropped.
    """

    def __init__(
        self,
        genesis: Genesis,
        registry: Registry | None = None,
        journal: Iterable[Entry] = (),
        watch: Watch | None = None,
        on_refusal: Callable[[Entry, InputError], None] | None = None,
    ) -> None:
        """`watch` may wrap each system's `process`, to time it or to catch its failures.

        An edited journal may hold a command that is now refused. That is an error, unless `on_refusal` is given:
        then it hears of the entry, which is dropped. It may raise instead.
        """
        self._on_refusal = on_refusal
        self.first_genesis = genesis  # the journal starts from this one, and may set another
        self.registry = registry or simulation_registry()
        self.journal = list(journal)
        self.history: list[Mapping[str, float]] = []  # the figures as each flip left them, from counter 2
        self._done = 0  # entries of the journal carried out
        self._world = World(self.registry)
        self.close = weakref.finalize(self, self._world.close)
        with self.world() as world:
            for place, slot in enumerate(self.registry.schedule()):
                system = slot.make()
                if watch:
                    vars(system)["process"] = watch(slot, system.process)
                esper.add_processor(system, priority=-place)
            world.place(world.universe, Ids(world.universe + 1), Clock(), Figures())
            begin(world, genesis)
            self._catch_up(0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        self.close()

    @contextmanager
    def world(self) -> Iterator[World]:
        """The world, to read. A change that is not a command would not be replayed."""
        with self._world.entered():
            yield self._world

    @property
    def counter(self) -> int:
        with self.world() as world:
            return world.counter

    @property
    def genesis(self) -> Genesis:
        with self.world() as world:
            return world.genesis

    @property
    def events(self) -> list[Event]:
        return self._world.events

    @property
    def done(self) -> int:
        """How many entries of the journal have been carried out."""
        return self._done

    def send(self, command: object) -> None:
        """Carry out a command now and journal it. If it is refused, nothing changes."""
        with self.world() as world:
            self._obey(command)
            if isinstance(command, Dive):  # it changes nothing here, so what lies ahead still holds
                self.journal.insert(self._done, Entry(world.counter, command))
            else:
                self.journal[self._done :] = [Entry(world.counter, command)]
            self._done += 1

    def step(self) -> bool:
        """One flip. Returns False if the clock cannot run: before Start, at the final well, and at the Source."""
        with self.world() as world:
            clock = world.one(Clock)
            before = clock.counter
            self._catch_up(before)
            if before < clock.stop:
                esper.process(world)
                self.history.append(dict(world.one(Figures).values))
            self._catch_up(before + 1)
            return clock.counter > before

    def run_to(self, counter: int) -> None:
        """Step on to a counter, sending Start and Continue where they are needed."""
        while (now := self.counter) < counter:
            if not self.step():
                self.send(Continue() if now else Start())
        with self.world():
            self._catch_up(now)

    def frame(self) -> Frame:
        with self.world() as world:
            return frame_of(world)

    def snapshot(self) -> Snapshot:
        sections = {name: section.copy() for name, section in self._sections().items()}
        return Snapshot(
            self.counter, sections, tuple(self.journal[: self._done]), tuple(self.events), tuple(self.history)
        )

    def restore(self, snapshot: Snapshot) -> None:
        """Go to a snapshot. If it lies on this journal, what follows it there is kept."""
        with self.world() as world:
            world.clear()
            for name, section in snapshot.sections.items():
                for entity, component in unpack(section.record, section.copy().arrays, self._rows_of(name)):
                    world.place(entity, component)
            world.events[:] = snapshot.events
        self.history[:] = snapshot.history
        if not self.holds(snapshot):
            self.journal = list(snapshot.journal)
        self._done = len(snapshot.journal)

    def holds(self, snapshot: Snapshot) -> bool:
        """Whether playing this journal passes through the snapshot."""
        done = len(snapshot.journal)
        overdue = any(entry.counter < snapshot.counter for entry in self.journal[done : done + 1])
        return not overdue and tuple(self.journal[:done]) == snapshot.journal

    def digests(self) -> dict[str, str]:
        """One for each section of the state."""
        return {name: section.digest() for name, section in self._sections().items()}

    def digest(self) -> str:
        return xxhash.xxh3_128_hexdigest(repr(sorted(self.digests().items())).encode())

    def _sections(self) -> dict[str, Packed]:
        with self.world() as world:
            rows: dict[str, list[tuple[int, object]]]
            rows = {name: world.query(kind) for name, kind in self.registry.components.items()}
            return {name: canonical(found, self._rows_of(name)) for name, found in rows.items() if found}

    def _rows_of(self, section: str) -> object:
        return list[tuple[int, self.registry.components[section]]]  # type: ignore[name-defined]

    def _catch_up(self, counter: int) -> None:
        """Recording and playback meet in `_obey`, so a replay runs the ordinary code."""
        while self._done < len(self.journal) and self.journal[self._done].counter <= counter:
            try:
                self._obey(self.journal[self._done].command)
            except InputError as error:
                if not self._on_refusal:
                    raise
                self._on_refusal(self.journal[self._done], error)
                del self.journal[self._done]
            else:
                self._done += 1

    def _obey(self, command: object) -> None:
        if type(command) not in self.registry.obey:
            raise InputError(f"{type(command).__name__} is not a command here")
        self.registry.obey[type(command)](self._world, command)
