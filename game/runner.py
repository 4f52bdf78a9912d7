"""Plays a simulation on its own thread, at a pace. It is the only thread that touches that simulation."""

import sys
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from time import perf_counter
from typing import TypeVar

from components.commands import Continue, Start
from components.events import Event
from components.frame import Frame
from components.genesis import Genesis
from components.pace import Pace
from game.library.life import Life
from game.library.lineage import Lineage
from game.library.shelf import Library
from game.mods.failure import ModError
from game.mods.watching.blame import mods_blamed
from game.pacing import flip_seconds
from game.runs import Run
from game.runs.manifest import Manifest
from game.simulation import Simulation
from game.warm_up import warm_up
from models.errors import InputError
from systems.registry import Registry

T = TypeVar("T")

_SWITCH_INTERVAL = 0.0005  # seconds; a step takes the GIL back dozens of times, and by default waits 5 ms for it
_MOST_OWED = 0.25  # seconds of lateness that are made up for
_SEEK_SHOWN_AFTER = 0.3  # seconds; a longer seek shows where it has got to


@dataclass(frozen=True, slots=True)
class Update:
    frame: Frame | None
    events: tuple[Event, ...]
    flip_seconds: float


class Runner:
    """A `systems.view.driver.Driver`."""

    def __init__(
        self,
        start: Genesis | Run,
        registry: Registry,
        commands: Iterable[object] = (),
        library: Library | None = None,
        resume: Path | None = None,
    ) -> None:
        """With a library every life is saved there. A run to start from is only read: a command branches from it."""
        sys.setswitchinterval(_SWITCH_INTERVAL)
        self.direction, self.readiness = 0, 0.0
        self.registry = self._published = registry  # of the frame last polled, and of the newest
        self.on_mod_failure: Callable[[ModError], None] = lambda error: self._refuse(str(error))  # on its own thread
        self._lineage, self._pace = Lineage(start, registry, library), Pace()
        self._requests: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._target: int | None = None  # of a seek
        self._interrupted: int | None = None  # the target of a seek that a mod's failure cut short
        self._due = self._sought = 0.0
        self._heard: list[Event] = []  # since the last frame
        self._stale = True  # whether the simulation has moved on from the last frame
        self._handover, self._update, self._polled = Lock(), Update(None, (), 0.0), True
        self._failure: BaseException | None = None
        if resume:
            self.resume(resume)
        for command in commands:
            self.send(command)
        self._requests.put(Thread(target=self._guarded, args=[self._warm_up], name="warm-up", daemon=True).start)
        self._thread = Thread(target=self._guarded, args=[self._run], name="simulation", daemon=True)
        self._thread.start()

    @property
    def pace(self) -> Pace:
        return self._pace

    @pace.setter
    def pace(self, pace: Pace) -> None:
        if pace != self._pace:
            self._pace = pace
            self._requests.put(self._hurry)

    @property
    def can_return(self) -> bool:
        return self._lineage.can_return

    @property
    def failed_wells(self) -> frozenset[int]:
        return self._lineage.failed_wells

    @property
    def manifest(self) -> Manifest:
        """Of the life in play."""
        return self._lineage.life.manifest

    @property
    def trouble(self) -> str | None:
        """Why lives are not being saved, if a write has failed."""
        return self._lineage.autosave.trouble if self._lineage.autosave else None

    @property
    def target(self) -> int | None:
        """The counter that a seek is on its way to."""
        return self._target

    @property
    def milliseconds(self) -> Mapping[str, float]:
        """What each system has lately taken in a flip."""
        return self._lineage.life.timings.milliseconds()

    def use(self, registry: Registry) -> None:
        """Live the universe again under other mods, as a branch, and carry on from the same counter."""
        self._requests.put(partial(self._use, registry))

    def begin(self, genesis: Genesis) -> None:
        self.switch(lambda lineage: lineage.begin(genesis))

    def return_to_parent(self) -> None:
        self.switch(Lineage.go_up)

    def resume(self, path: Path) -> None:
        """Go on with a saved run, where it was left."""
        self.switch(lambda lineage: lineage.resume(path))

    def switch(self, change: Callable[[Lineage], int | None]) -> None:
        """Go to another life, and seek the counter that `change` returns. An InputError is a `refused` event."""
        self._requests.put(partial(self._switch, partial(change, self._lineage)))

    def ask(self, question: Callable[[Life], T]) -> Future[T]:
        """Read the life on the runner's thread, between two flips."""
        answer = Future[T]()
        self._requests.put(partial(self._answer, question, answer))
        return answer

    def send(self, command: object) -> None:
        self._requests.put(partial(self._obey, command))

    def play(self, direction: int = 1) -> None:
        self._requests.put(partial(self._play, direction))

    def step(self, flips: int = 1) -> None:
        self._requests.put(partial(self._step, flips))

    def seek(self, counter: int) -> None:
        self._requests.put(partial(self._seek, counter))

    def poll(self) -> Update:
        """The newest frame, and the events since the last poll. Raises what the simulation's thread raised."""
        if self._failure:
            raise self._failure
        with self._handover:
            update, self._polled, self.registry = self._update, True, self._published
            self._update = Update(update.frame, (), update.flip_seconds)
        return update

    def close(self) -> None:
        self._requests.put(None)
        self._thread.join()
        self._lineage.close()

    # All below runs on the runner's threads.

    @property
    def _simulation(self) -> Simulation:
        return self._lineage.life.simulation

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except BaseException as failure:
            self._failure = failure

    def _warm_up(self) -> None:
        for self.readiness in warm_up():
            self._requests.put(self._hurry)

    def _run(self) -> None:
        while True:
            try:
                request = self._requests.get(timeout=self._wait())
            except Empty:
                request = self._move
            if request is None:
                return
            try:
                with mods_blamed(lambda: self._simulation):
                    self._serve(request)
            except ModError as error:
                if not self._simulation.counter:  # there is no good state to go back to
                    raise
                self._recover(error, self._simulation.counter - 1)

    def _serve(self, request: Callable[[], object]) -> None:
        request()
        # A frame is a large copy, so none is made while the last lies unseen and another is on its way.
        seeking = self._target is not None and perf_counter() < self._sought + _SEEK_SHOWN_AFTER
        if self._stale and self._requests.empty() and not seeking and (self._polled or self._wait() != 0):
            self._publish()

    def _recover(self, error: ModError, counter: int) -> None:
        """Pause at the last state that a mod's failure has not spoilt."""
        self._interrupted = self._target
        self.direction, self._target, self._sought, self._stale = 0, counter, perf_counter(), True
        self._lineage.life.recover(counter)
        self.on_mod_failure(error)

    def _use(self, registry: Registry) -> None:
        direction, target = self.direction, self._interrupted or self._target
        self._switch(partial(self._lineage.use, registry))
        if target is not None:
            self._aim(target)
        self.direction = direction

    def _wait(self) -> float | None:
        """Seconds until the clock should next move, or None if it should not."""
        if self.readiness < 1 or not (self.direction or self._target is not None):
            return None
        return 0.0 if self._target is not None else max(0.0, self._due - perf_counter())

    def _interval(self) -> float:
        return flip_seconds(self._pace, self._simulation.genesis.timeline, self._simulation.counter)

    def _hurry(self) -> None:
        self._due = min(self._due, perf_counter() + self._interval())

    def _move(self) -> None:
        simulation = self._simulation
        if self._target is None:
            now, interval = perf_counter(), self._interval()
            # Going back is dear, so flips that fall due together are taken in one go.
            flips = 1 + int(min(now - self._due, _MOST_OWED) / interval) if self.direction < 0 and interval else 1
            self._due = max(self._due + flips * interval, now - _MOST_OWED)
            if self.direction < 0:
                self._aim(simulation.counter - flips)
                self.direction = -1 if self._target else 0
            elif not self._forwards(loudly=True) or simulation.counter == simulation.genesis.timeline.final_well:
                self.direction = 0
        elif simulation.counter >= self._target or not self._forwards(loudly=False):
            self._target, self._stale = None, True

    def _forwards(self, loudly: bool) -> bool:
        simulation = self._simulation
        life, known = self._lineage.life, len(simulation.events)
        moved = life.step()
        if not moved and not simulation.counter:
            life.send(Start())
            moved = True
        while life.refusals:
            self._refuse(life.refusals.pop(0))
        if loudly:  # a replayed dive is history, and not one to fly
            self._heard += [event for event in simulation.events[known:] if event.kind != "dive"]
        self._stale = True
        return moved

    def _play(self, direction: int) -> None:
        self.direction, self._due = direction, perf_counter()

    def _step(self, flips: int) -> None:
        if flips == 1 and self._target is None and self.readiness == 1:
            self.direction = 0
            self._forwards(loudly=True)
        else:
            self._seek((self._simulation.counter if self._target is None else self._target) + flips)

    def _seek(self, counter: int) -> None:
        self.direction = 0
        self._aim(counter)

    def _aim(self, counter: int) -> None:
        self._target, self._interrupted, self._sought = max(0, counter), None, perf_counter()
        self._lineage.life.approach(self._target)

    def _obey(self, command: object) -> None:
        simulation = self._simulation
        # The player acts on the moment that they asked for, not on one that a seek is passing through.
        while self._target is not None:
            self._move()
        known, before, self._stale = len(simulation.events), simulation.counter, True
        try:
            if not _lived_already(simulation, command):
                self._lineage.life.send(command)
        except ModError as error:
            self._recover(error, before)
            return
        except InputError as error:
            self._refuse(str(error))
            return
        if isinstance(command, Start | Continue):
            self._play(1)
        for event in simulation.events[known:]:
            self._heard.append(event)
            if event.kind == "dive":
                self._switch(partial(self._lineage.dive, event))

    def _switch(self, change: Callable[[], int | None]) -> None:
        """Go to another life, and to the counter that `change` returns."""
        try:
            counter = change()
        except ModError as error:
            self.on_mod_failure(error)
        except InputError as error:
            self._refuse(str(error))
        else:
            self.direction, self._target, self._interrupted, self._stale = 0, None, None, True
            if counter:
                self._seek(counter)

    def _answer(self, question: Callable[[Life], T], answer: Future[T]) -> None:
        try:
            answer.set_result(question(self._lineage.life))
        except InputError as error:
            answer.set_exception(error)

    def _refuse(self, message: str) -> None:
        self._heard.append(Event(self._simulation.counter, "refused", {"message": message}))
        self._stale = True

    def _publish(self) -> None:
        frame, seconds = self._lineage.life.frame(), self._interval() if self.direction else 0.0
        with self._handover:
            self._update, self._polled = Update(frame, (*self._update.events, *self._heard), seconds), False
            self._published = self._simulation.registry
        self._heard.clear()
        self._stale = False


def _lived_already(simulation: Simulation, command: object) -> bool:
    """After Reverse what was lived still lies ahead, and Start or Continue only plays it again."""
    if isinstance(command, Continue) and simulation.counter == simulation.genesis.timeline.final_well:
        return any(isinstance(entry.command, Continue) for entry in simulation.journal[: simulation.done])
    return isinstance(command, Start) and not simulation.counter and len(simulation.journal) > simulation.done
