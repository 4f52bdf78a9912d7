"""Snapshots to go back to, within a cap on memory."""

from itertools import accumulate
from time import perf_counter

from game.simulation import Simulation

MEMORY_CAP = 768 * 2**20  # bytes
_SHORTEST_GAP = 0.04  # seconds of stepping between checkpoints, and so the most that a step back repeats
_WORK_PER_COPY = 6  # and at least this many times what a checkpoint takes to make
_LONGEST_GAP = 0.3  # but a copy into memory that is new to the process is slow, and the next will not be
_NEAR = 0.01  # of all the stepping: at this distance from the present a checkpoint is worth half


class Checkpoints:
    """Steps and seeks one simulation. Which checkpoints it keeps depends on the machine, but no result does."""

    def __init__(self, simulation: Simulation, cap: int = MEMORY_CAP) -> None:
        self._simulation, self._cap = simulation, cap
        self._kept = [simulation.snapshot()]  # by counter; the first is never dropped
        self._work = self._copying = 0.0
        self._seconds: dict[int, float] = {}  # the least that the flip to each counter has taken
        self._even = False

    @property
    def nbytes(self) -> int:
        return sum(snapshot.nbytes for snapshot in self._kept)

    def step(self) -> bool:
        began = perf_counter()
        moved = self._simulation.step()
        seconds, counter = perf_counter() - began, self._simulation.counter
        self._work += seconds
        if moved:
            self._seconds[counter] = min(seconds, self._seconds.get(counter, seconds))
        if moved and self._work > min(_LONGEST_GAP, max(_SHORTEST_GAP, _WORK_PER_COPY * self._copying)):
            self.keep()
        return moved

    def keep(self) -> None:
        """Make a checkpoint here."""
        simulation, began, now = self._simulation, perf_counter(), self._simulation.counter
        self._kept[1:] = [snapshot for snapshot in self._kept[1:] if simulation.holds(snapshot)]
        if all(snapshot.counter != now for snapshot in self._kept):
            self._kept.append(simulation.snapshot())
            self._kept.sort(key=lambda snapshot: snapshot.counter)
            self._copying = perf_counter() - began
        while len(self._kept) > 2 and self.nbytes > self._cap:
            del self._kept[self._least_useful(now)]
        self._work = 0.0

    def spread(self, cap: int) -> None:
        """From now on keep them evenly over the whole life, for a playhead that jumps."""
        self._cap, self._even = cap, True

    def forget(self) -> None:
        """Drop all but the first."""
        del self._kept[1:]

    def approach(self, counter: int) -> None:
        """Restore the last checkpoint up to this counter, unless stepping on from here is shorter."""
        simulation = self._simulation
        best = next(s for s in reversed(self._kept) if s.counter <= counter and simulation.holds(s))
        if not best.counter <= simulation.counter <= counter:
            simulation.restore(best)
            simulation.run_to(best.counter)
            self._work = 0.0

    def _least_useful(self, now: int) -> int:
        """The place of the one that saves the least stepping. In play, those far from the present count for less."""
        counters = [snapshot.counter for snapshot in self._kept]
        effort = list(accumulate(self._seconds.get(counter, 0.0) for counter in range(max([now, *self._seconds]) + 1)))
        marks = [effort[min(counter, len(effort) - 1)] for counter in counters] + effort[-1:]

        def worth(place: int) -> float:
            distance = 0.0 if self._even else abs(marks[place] - effort[now])
            return (marks[place + 1] - marks[place - 1]) / (distance + _NEAR * effort[-1] + _SHORTEST_GAP)

        return min(range(1, len(counters)), key=worth)
