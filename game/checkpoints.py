"""Snapshots to go back to, within a cap on memory."""

from time import perf_counter

from game.simulation import Simulation

MEMORY_CAP = 768 * 2**20  # bytes
_SHORTEST_GAP = 0.04  # seconds of stepping between checkpoints, and so the most that a step back repeats
_WORK_PER_COPY = 6  # and at least this many times what a checkpoint takes to make


class Checkpoints:
    """Steps and seeks one simulation. Which checkpoints it keeps depends on the machine, but no result does."""

    def __init__(self, simulation: Simulation, cap: int = MEMORY_CAP) -> None:
        self._simulation, self._cap = simulation, cap
        self._kept = [simulation.snapshot()]  # by counter; the first is never dropped
        self._work = self._copying = 0.0

    @property
    def nbytes(self) -> int:
        return sum(snapshot.nbytes for snapshot in self._kept)

    def step(self) -> bool:
        began = perf_counter()
        moved = self._simulation.step()
        self._work += perf_counter() - began
        if moved and self._work > max(_SHORTEST_GAP, _WORK_PER_COPY * self._copying):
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
            del self._kept[min(range(1, len(self._kept)), key=lambda place: self._worth(place, now))]
        self._work = 0.0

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

    def _worth(self, place: int, now: int) -> float:
        """The stepping that a checkpoint saves. Those far from the present count for less."""
        timeline = self._simulation.genesis.timeline

        def effort(counter: int) -> float:  # a flip with matter costs some ten without
            return counter + 9 * max(0, counter - timeline.physical_nova)

        before, here = (effort(self._kept[n].counter) for n in (place - 1, place))
        after = effort(self._kept[place + 1].counter if place + 1 < len(self._kept) else timeline.source)
        return (after - before) / (abs(here - effort(now)) + timeline.final_well)
