"""A run: one life, as it was saved."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec

from components.commands import Entry
from components.events import Event
from components.frame import Frame
from components.genesis import Genesis
from game.runs.journal import Foreign, revived, stored
from game.runs.manifest import Manifest
from game.runs.track import Track
from game.simulation import Simulation
from models.arrays import F64
from models.errors import InputError
from systems.registry import Registry


@dataclass(frozen=True, slots=True, eq=False)
class Run:
    """A packet is a run with a manifest, a journal and a few digests, and nothing else."""

    manifest: Manifest
    journal: tuple[Entry, ...]
    registry: Registry  # of the game that has it open
    digests: Mapping[int, Mapping[str, str]] = field(default_factory=dict)  # by counter, then by section
    summary: Mapping[str, Any] | None = None  # at the last counter
    events: tuple[Event, ...] = ()
    figures: Mapping[str, F64] = field(default_factory=dict)  # each by counter, and NaN where it had no value
    plots: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # the figures in each, by title
    track: Track = field(default_factory=dict)

    @property
    def genesis(self) -> Genesis:
        return self.manifest.genesis

    @property
    def counter(self) -> int:
        """The furthest that the life went."""
        return self.manifest.counter

    @property
    def mismatch(self) -> str | None:
        """Why it cannot be lived again exactly, if it cannot."""
        foreign = (entry.command.name for entry in self.journal if isinstance(entry.command, Foreign))
        unknown = next((f"it uses the unknown command {name!r}" for name in foreign), None)
        return self.manifest.mismatch(self.registry) or unknown

    @property
    def notice(self) -> str | None:
        """What to tell someone who opens a run that cannot be lived again exactly."""
        if not (mismatch := self.mismatch):
            return None
        return f"This run plays from its stored pictures, because {mismatch}."

    def counter_at(self, when: int | str | None = None) -> int:
        """By default the final well, or the end of a run that stopped before it."""
        if when is None:
            return min(self.counter, self.genesis.timeline.final_well)
        if (counter := self.genesis.timeline.counter_at(when)) > self.counter:
            raise InputError(f"this run ends at counter {self.counter}, before {when}")
        return counter

    def simulation(self) -> Simulation:
        """At its genesis, with the journal ahead of it."""
        if mismatch := self.mismatch:
            raise InputError(f"this run cannot be lived again exactly: {mismatch}")
        return Simulation(self.manifest.first_genesis, self.registry, self.journal)

    def frame(self, when: int | str | None = None, watch: Callable[[range], Iterable[int]] = iter) -> Frame:
        """The exact moment if the run can be lived again, and otherwise the nearest that it stored.

        `watch` may wrap the counters on the way, to show progress or to stop.
        """
        counter = self.counter_at(when)
        if self.mismatch and self.track:
            return self.stored_frame(counter)
        with self.simulation() as simulation:
            for step in watch(range(counter + 1)):
                simulation.run_to(step)
            return simulation.frame()

    def stored_counter(self, counter: int) -> int:
        """That of the nearest still in the same epoch."""
        if not self.track:
            raise InputError("a packet holds no pictures")
        epoch = self.genesis.timeline.epoch
        return min(self.track, key=lambda stored: (epoch(stored) != epoch(counter), abs(stored - counter)))

    def stored_frame(self, counter: int) -> Frame:
        """The nearest frame of the picture track."""
        return self.track[self.stored_counter(counter)].result().frame(self.genesis, self.registry)

    def under(self, registry: Registry) -> "Run":
        """The same run, open in a game with other mods."""
        commands = (revived(stored(entry.command, self.registry), registry) for entry in self.journal)
        journal = tuple(Entry(entry.counter, command) for entry, command in zip(self.journal, commands, strict=True))
        return replace(self, journal=journal, registry=registry)

    def packet(self) -> "Run":
        kept = {*self.genesis.timeline.landmarks, self.counter}
        digests = {counter: sections for counter, sections in self.digests.items() if counter in kept}
        return Run(self.manifest, self.journal, self.registry, digests).changed(packet=True)

    def changed(self, **manifest: Any) -> "Run":
        """A copy with other values in its manifest."""
        return replace(self, manifest=msgspec.structs.replace(self.manifest, **manifest))
