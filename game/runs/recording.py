"""Keeps what a run stores, while its life is lived."""

import os
import re
import time
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from components.commands import Continue
from components.events import Event
from components.genesis import Genesis
from game.runs.archive import is_packet_name, save_run
from game.runs.manifest import ID_PATTERN, Manifest, Outcome, Parent, new_manifest
from game.runs.replay import Parting, differing
from game.runs.run import Run
from game.runs.track import Darkroom, Still, still_counters
from game.simulation import Simulation
from game.summary import summary
from models.arrays import F64
from models.timeline import Timeline
from systems.registry import Registry

DIGEST_FLIPS = 32
_FIRST_FLIP = 2  # the counter that it leads to
_MOST_WAITING = 3  # frames that the darkroom may fall behind by, since each is a large copy

_darkroom_thread = ThreadPoolExecutor(1, thread_name_prefix="track")


class Recording:
    """A counter's records are of the state once all its commands are done: call `note` just before leaving it."""

    def __init__(self, run: Run) -> None:
        """Carries on from what this run has."""
        self._run, self._manifest = run, run.manifest
        self._digests, self._track = dict(run.digests), dict(run.track)
        self._summed = run.counter if run.summary else None  # the counter of the summary
        self._told = max(map(len, run.figures.values()), default=0) - 1  # the counter of the events and figures
        self._unchecked = set(run.digests)
        self.parting: Parting | None = None  # where the life has turned out not to be the one that was stored
        self._darkroom, self._waiting = Darkroom(run.registry), deque[Future[Still]]()

    @property
    def manifest(self) -> Manifest:
        return self._manifest

    def relabel(self, **manifest: Any) -> None:
        self._manifest = msgspec.structs.replace(self._manifest, **manifest)

    def note(self, simulation: Simulation) -> None:
        counter, timeline = simulation.counter, simulation.genesis.timeline
        if counter in self._unchecked:
            self._unchecked.remove(counter)
            if sections := differing(simulation.digests(), self._digests[counter]):
                self.parting = self.parting or Parting(None, counter, sections)
        if counter not in self._digests and _is_digested(counter, timeline):
            self._digests[counter] = simulation.digests()
        if counter not in self._track and counter in still_counters(timeline):
            self._take_still(simulation, last=False)

    def moved(self, simulation: Simulation) -> None:
        """Call after each step, command and restore."""
        manifest, counter = self._manifest, simulation.counter
        self.relabel(
            genesis=simulation.genesis,
            counter=max(counter, manifest.counter),
            position=counter,
            revision=manifest.revision + 1,
            saved=time.time(),
            outcome=outcome(simulation.events)
            if counter == simulation.genesis.timeline.final_well
            else manifest.outcome,
        )

    def cut(self, counter: int) -> None:
        """Call when a command has changed the state at this counter, and so all that follows."""
        self._digests = {known: sections for known, sections in self._digests.items() if known < counter}
        self._track = {known: still for known, still in self._track.items() if known < counter}
        self._summed, self._told, self.parting = None, -1, None
        self._unchecked &= self._digests.keys()
        ended = counter >= self._manifest.genesis.timeline.final_well
        self.relabel(counter=counter, position=counter, outcome=self._manifest.outcome if ended else None)

    def sum_up(self, simulation: Simulation) -> None:
        """At the furthest counter, keep its summary, digests and picture. Call before going back, too."""
        counter, timeline = simulation.counter, simulation.genesis.timeline
        if counter != self._manifest.counter or counter == self._summed:  # a step that failed leaves it past
            return
        self._summed = self._told = counter
        self._digests = {c: sections for c, sections in self._digests.items() if _is_digested(c, timeline)}
        self._unchecked &= self._digests.keys()
        self._digests[counter] = self._digests.get(counter) or simulation.digests()
        self._track = {c: still for c, still in self._track.items() if c in still_counters(timeline)}
        if counter not in self._track:
            self._take_still(simulation, last=True)
        self._run = replace(self._run, summary=summary(simulation), **_story(simulation))

    def packet(self, simulation: Simulation) -> Run:
        """The manifest and journal as they stand. It costs next to nothing."""
        return Run(self._manifest, tuple(simulation.journal), self._run.registry).changed(packet=True)

    def run(self, simulation: Simulation) -> Run:
        """All that is recorded so far. Unless `sum_up` came first, it has no summary."""
        if self._told < simulation.counter <= self._manifest.counter:
            self._run, self._told = replace(self._run, **_story(simulation)), simulation.counter
        run = self._run if self._summed == self._manifest.counter else replace(self._run, summary=None)
        records = {"digests": dict(self._digests), "track": dict(self._track), "journal": tuple(simulation.journal)}
        return replace(run, manifest=self._manifest, **records).changed(packet=False)  # type: ignore[arg-type]

    def live(self, simulation: Simulation, counters: Iterable[int]) -> None:
        """Step through these counters, which follow on from the present one."""
        self.moved(simulation)
        for counter in counters:
            at_end = simulation.counter == simulation.genesis.timeline.final_well
            if at_end and not any(isinstance(entry.command, Continue) for entry in simulation.journal):
                simulation.send(Continue())  # it belongs to this counter's records
            self.note(simulation)
            simulation.run_to(counter)
            self.moved(simulation)

    def _take_still(self, simulation: Simulation, last: bool) -> None:
        if len(self._waiting) == _MOST_WAITING:
            self._waiting.popleft().result()
        self._waiting.append(_darkroom_thread.submit(self._darkroom.still, simulation.frame(), last))
        self._track[simulation.counter] = self._waiting[-1]


def new_run(genesis: Genesis, registry: Registry, parent: Parent | None = None) -> Run:
    return Run(new_manifest(genesis, registry, parent), (), registry)


def live_to(simulation: Simulation, counters: Iterable[int], out: str | os.PathLike[str] | None) -> None:
    """Step a new simulation through these counters. With `out` the life is recorded, and saved there."""
    if out is None:
        for counter in counters:
            simulation.run_to(counter)
        return
    recording = Recording(new_run(simulation.first_genesis, simulation.registry))
    if re.match(ID_PATTERN, stem := Path(out).stem):  # the library names each run by its id
        recording.relabel(id=stem)
    recording.live(simulation, counters)
    recording.sum_up(simulation)
    save_run(out, recording.run(simulation))


def write_run(path: str | os.PathLike[str], simulation: Simulation) -> None:
    """Save a simulation that was not recorded. It is lived once more for its track, unless `path` names a packet."""
    if is_packet_name(path):
        recording = Recording(new_run(simulation.first_genesis, simulation.registry))
        recording.moved(simulation)
        run = replace(recording.packet(simulation), digests={simulation.counter: simulation.digests()})
        save_run(path, replace(run, journal=run.journal[: simulation.done]))
        return
    with Simulation(simulation.first_genesis, simulation.registry, simulation.journal[: simulation.done]) as again:
        live_to(again, range(1, simulation.counter + 1), path)


def outcome(events: Iterable[Event]) -> Outcome | None:
    return next((msgspec.convert(event.data, Outcome) for event in events if event.kind == "final_well"), None)


def _is_digested(counter: int, timeline: Timeline) -> bool:
    return counter % DIGEST_FLIPS == 0 or counter in timeline.landmarks


def _story(simulation: Simulation) -> dict[str, Any]:
    plots = dict(simulation.registry.plots)
    return {"events": tuple(simulation.events), "figures": _series(simulation.history), "plots": plots}


def _series(history: Sequence[Mapping[str, float]]) -> dict[str, F64]:
    names = {name: None for figures in history for name in figures}
    return {name: np.array([np.nan] * _FIRST_FLIP + [at.get(name, np.nan) for at in history]) for name in names}
