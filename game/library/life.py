"""One universe in play: its simulation, the checkpoints to go back to, and its saved run."""

import time
from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from functools import partial

from components.commands import Dive, Entry, Paint, SetGenesis, Start
from components.frame import Frame
from components.genesis import Genesis
from game.checkpoints import Checkpoints
from game.library.autosave import Autosave
from game.mods.failure import ModError
from game.mods.watching.timing import Timings
from game.runs import Run
from game.runs.arrays import with_every_cell
from game.runs.journal import Foreign
from game.runs.manifest import Manifest, Origin, new_id
from game.runs.members import LIMITS
from game.runs.recording import Recording, new_run
from game.simulation import Simulation
from models.errors import InputError
from models.rules import PULSE_RULE, parse_life_rule
from systems.registry import Registry

SAVE_SECONDS = 20.0  # between whole saves of a life that is changing; its log covers the time between
MOST_PAINT_BYTES = LIMITS["journal.npy"] * 3 // 4  # the rest is left to mods' commands


class Life:
    """A saved run only ever grows. A command that would undo part of it begins a branch, which is a new run."""

    def __init__(self, run: Run, autosave: Autosave | None, borrowed: bool = False) -> None:
        """A borrowed run is someone else's to write, so any command branches from it."""
        self.timings = Timings()
        self.refusals: list[str] = []
        genesis, drop = run.manifest.first_genesis, partial(_drop, self.refusals)
        self.simulation = Simulation(genesis, run.registry, watch=self.timings.watch, on_refusal=drop)
        self.checkpoints = Checkpoints(self.simulation)  # the first holds no command, so it is always of use
        self.simulation.journal += [entry for entry in run.journal if not isinstance(entry.command, Foreign)]
        if lost := {entry.command.name for entry in run.journal if isinstance(entry.command, Foreign)}:
            self.refusals.append(f"this branch has no {', '.join(sorted(lost))}: no mod obeys it. The old run keeps it")
        self.simulation.run_to(0)
        self.recording = Recording(run)
        self._autosave, self._borrowed = autosave, borrowed
        self._saving: Future[bool] | None = None
        self._saved_revision, self._save_due = -1, time.monotonic() + SAVE_SECONDS * bool(run.track)
        self.keeps_future = False  # whether the commands ahead stay when one is sent, as they do in the editor
        self._preview = None if borrowed else _left_at(run)
        self._aim = 0  # of a seek: the player's place is there, not where the seek has got to

    @property
    def manifest(self) -> Manifest:
        return self.recording.manifest

    def run(self) -> Run:
        """All that is recorded so far."""
        return self.recording.run(self.simulation)

    @property
    def catching_up(self) -> float | None:
        """How far a life that was resumed has got towards the place where it was left."""
        return self.simulation.counter / self._aim if self._preview and self._aim else None

    def frame(self) -> Frame:
        """The present moment, or while a resumed life catches up, the stored picture of where it is going."""
        return self._preview if self._preview and self._aim else self.simulation.frame()

    def step(self) -> bool:
        if self._autosave:
            self.recording.note(self.simulation)
            if self.recording.parting and not self._borrowed:  # what is saved is another life than this one
                self._branch()
                self.recording.cut(self.simulation.counter)
        moved = self.checkpoints.step()
        if moved:
            self._changed()
        if moved and self.simulation.counter == self.manifest.counter == self.manifest.genesis.timeline.final_well:
            self.save()
        return moved

    def approach(self, counter: int) -> None:
        if counter < self.simulation.counter:
            self._sum_up()
        self.checkpoints.approach(counter)
        self._aim, self._preview = counter, self._preview if counter == self.manifest.position else None
        self._changed()

    def recover(self, counter: int) -> None:
        """Approach a counter from a state that a mod has spoilt, and of which nothing may be recorded."""
        with Simulation(self.simulation.first_genesis, self.simulation.registry) as fresh:
            self.simulation.restore(fresh.snapshot())
        self.simulation.run_to(0)
        self.approach(counter)

    def send(self, command: object) -> None:
        simulation, recording = self.simulation, self.recording
        if isinstance(command, Paint):
            _refuse_past_limit([*(entry.command for entry in simulation.journal), command])
        before, dive = simulation.counter, isinstance(command, Dive)
        ahead, kept = simulation.journal[simulation.done :], self.keeps_future and not dive
        ended = before < simulation.genesis.timeline.final_well <= self.manifest.counter
        undoes = before < self.manifest.counter if kept else not dive and bool(ended or ahead)
        left = self.run() if undoes and self._writes else None
        if self._autosave and not before and isinstance(command, Start):  # the one command that moves the counter
            recording.note(simulation)
        simulation.send(command)
        simulation.journal += ahead * kept
        if undoes or self._borrowed:
            self._branch(left)
        if not dive:
            recording.cut(simulation.counter)
        self._changed()

    def save(self) -> Future[bool] | None:
        """Start a whole save, if anything has changed since the last."""
        failed = self._saving and self._saving.done() and not self._saving.result()
        if self._autosave and self._writes and (failed or self._saved_revision != self.manifest.revision):
            self._sum_up()
            self._saving, self._saved_revision = self._autosave.save(self.run()), self.manifest.revision
        self._save_due = time.monotonic() + SAVE_SECONDS
        return self._saving

    def park(self) -> None:
        """Save, and free the memory that a life in play has use for."""
        self.save()
        self.checkpoints.forget()

    def close(self) -> None:
        if self._autosave and not self._borrowed:
            self._autosave.release(self.manifest.id, self.save())
        self.simulation.close()

    @property
    def _writes(self) -> bool:
        """A first universe that nobody has painted or started is not worth a place in the library."""
        touched = any(not isinstance(entry.command, SetGenesis) for entry in self.simulation.journal)
        return not self._borrowed and bool(touched or self.manifest.parent or self.manifest.origin)

    def _sum_up(self) -> None:
        if self._autosave:
            self.recording.sum_up(self.simulation)

    def _changed(self) -> None:
        self.recording.moved(self.simulation)
        if self.manifest.position < self._aim:
            self.recording.relabel(position=min(self._aim, self.manifest.counter))
        else:
            self._aim, self._preview = 0, None
        if self._autosave and self._writes and self._autosave.claim(self.manifest.id):
            self._autosave.log(self.recording.packet(self.simulation))
            if time.monotonic() > self._save_due:
                self.save()

    def _branch(self, left: Run | None = None) -> None:
        """Go on as a new run. `left` is the old one as it stood, if it is to be saved once more."""
        if self._autosave and not self._borrowed:
            self._autosave.release(self.manifest.id, self._autosave.save(left) if left else None)
        origin = Origin(self.manifest.id, self.simulation.counter)
        self.recording.relabel(id=new_id(), name="", created=time.time(), origin=origin)
        self._borrowed, self._saving, self._save_due = False, None, 0.0


def _refuse_past_limit(commands: Iterable[object]) -> None:
    if sum(command.patch.nbytes for command in commands if isinstance(command, Paint)) > MOST_PAINT_BYTES:
        raise InputError("this run can hold no more strokes: save the painting, and stamp it in a new universe")


def _drop(refusals: list[str], entry: Entry, error: InputError) -> None:
    """An edited journal, or one from other physics, may hold a command that is now refused."""
    if isinstance(error, ModError):
        raise error
    refusals.append(f"a command at counter {entry.counter} was dropped: {error}")


def _left_at(run: Run) -> Frame | None:
    """The stored picture of where the player was, if there is one near enough to stand for it."""
    position, epoch = run.manifest.position, run.genesis.timeline.epoch
    with suppress(InputError):
        if position and epoch(run.stored_counter(position)) == epoch(position):
            return with_every_cell(run.stored_frame(position))
    return None


def branched(run: Run, registry: Registry, journal: Iterable[Entry] | None = None) -> Run:
    """A new run that begins as this one did, or with this journal, under today's physics and these mods."""
    old = run.manifest
    entries = replace(run, journal=run.journal if journal is None else tuple(journal)).under(registry).journal
    kept = tuple(
        replace(entry, command=SetGenesis(_ruled(entry.command.genesis, registry)))
        if isinstance(entry.command, SetGenesis)
        else entry
        for entry in entries
        if not isinstance(entry.command, Dive)
    )
    fresh = new_run(_ruled(old.first_genesis, registry), registry, old.parent)
    geneses = [fresh.genesis, *(entry.command.genesis for entry in kept if isinstance(entry.command, SetGenesis))]
    return replace(fresh.changed(origin=Origin(old.id, 0), genesis=geneses[-1]), journal=kept)


def _ruled(genesis: Genesis, registry: Registry) -> Genesis:
    """A rule that has gone with its mod gives way to the pulse rule."""
    known = genesis.rule.lower() in registry.rules or parse_life_rule(genesis.rule)
    return genesis if known else replace(genesis, rule=PULSE_RULE)
