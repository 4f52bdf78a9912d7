"""Plays a simulation on its own thread, at a pace. It is the only thread that touches that simulation."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from time import perf_counter

from components.commands import Continue, Entry, Start
from components.events import Event
from components.frame import Frame
from components.genesis import Genesis
from components.pace import Pace
from game.checkpoints import Checkpoints
from game.pacing import flip_seconds
from game.simulation import Simulation
from game.warm_up import warm_up
from models.errors import InputError
from systems.registry import Registry

_SWITCH_INTERVAL = 0.0005  # seconds; a step takes the GIL back dozens of times, and by default waits 5 ms for it
_MOST_OWED = 0.25  # seconds of lateness that are made up for
_SEEK_SHOWN_AFTER = 0.3  # seconds; a longer seek shows where it has got to


@dataclass(frozen=True, slots=True)
class Update:
    frame: Frame | None
    events: tuple[Event, ...]
    flip_seconds: float


@dataclass(slots=True)
class _Ancestor:
    genesis: Genesis
    journal: list[Entry]
    well: int  # the one dived into
    failed_wells: set[int] = field(default_factory=set)


class Runner:
    """A `systems.view.driver.Driver`."""

    def __init__(self, genesis: Genesis, registry: Registry, commands: Iterable[object] = ()) -> None:
        sys.setswitchinterval(_SWITCH_INTERVAL)
        self.direction, self.readiness = 0, 0.0
        self.failed_wells: frozenset[int] = frozenset()
        self._registry, self._pace = registry, Pace()
        self._ancestors: list[_Ancestor] = []
        self._requests: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._target: int | None = None  # of a seek
        self._due = self._sought = 0.0
        self._heard: list[Event] = []  # since the last frame
        self._stale = False  # whether the simulation has moved on from the last frame
        self._handover, self._update, self._polled = Lock(), Update(None, (), 0.0), True
        self._failure: BaseException | None = None
        self.begin(genesis)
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
        return bool(self._ancestors)

    def begin(self, genesis: Genesis) -> None:
        self._requests.put(partial(self._begin_lineage, genesis))

    def return_to_parent(self) -> None:
        self._requests.put(self._return)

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
            update, self._polled = self._update, True
            self._update = Update(update.frame, (), update.flip_seconds)
        return update

    def close(self) -> None:
        self._requests.put(None)
        self._thread.join()

    # All below runs on the runner's threads.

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
                self._move()
            else:
                if request is None:
                    self._simulation.close()
                    return
                request()
            # A frame is a large copy, so none is made while the last lies unseen and another is on its way.
            seeking = self._target is not None and perf_counter() < self._sought + _SEEK_SHOWN_AFTER
            if self._stale and self._requests.empty() and not seeking and (self._polled or self._wait() != 0):
                self._publish()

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
        known, moved = len(simulation.events), self._checkpoints.step()
        if not moved and not simulation.counter:
            simulation.send(Start())
            moved = True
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
        self._target, self._sought = max(0, counter), perf_counter()
        self._checkpoints.approach(self._target)

    def _obey(self, command: object) -> None:
        simulation = self._simulation
        # The player acts on the moment that they asked for, not on one that a seek is passing through.
        while self._target is not None and self.readiness == 1:
            self._move()
        known, self._stale = len(simulation.events), True
        try:
            simulation.send(command)
        except InputError as error:
            self._heard.append(Event(simulation.counter, "refused", {"message": str(error)}))
            return
        if isinstance(command, Start | Continue):
            self._play(1)
        for event in simulation.events[known:]:
            self._heard.append(event)
            if event.kind == "dive":
                failed = set(self.failed_wells)
                self._ancestors.append(
                    _Ancestor(simulation.first_genesis, simulation.journal, event.data["well"], failed)
                )
                self._open(Genesis.of_dive(event.data))

    def _begin_lineage(self, genesis: Genesis) -> None:
        self._ancestors.clear()
        self._open(genesis)

    def _return(self) -> None:
        if self._ancestors:
            parent = self._ancestors.pop()
            if any(event.kind == "final_well" and event.data["failed"] for event in self._simulation.events):
                parent.failed_wells.add(parent.well)
            self._open(parent.genesis, parent.journal)
            self.failed_wells = frozenset(parent.failed_wells)
            self._seek(self._simulation.genesis.timeline.final_well)

    def _open(self, genesis: Genesis, journal: Iterable[Entry] = ()) -> None:
        self._simulation = Simulation(genesis, self._registry)
        self._checkpoints = Checkpoints(self._simulation)
        self._simulation.journal += journal
        self._simulation.run_to(0)
        self.direction, self._target, self._stale, self.failed_wells = 0, None, True, frozenset()

    def _publish(self) -> None:
        frame, seconds = self._simulation.frame(), self._interval() if self.direction else 0.0
        with self._handover:
            self._update, self._polled = Update(frame, (*self._update.events, *self._heard), seconds), False
        self._heard.clear()
        self._stale = False
