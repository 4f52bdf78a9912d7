"""Lives a run again, and checks it against its digests."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from game.runs.run import Run
from game.simulation import Simulation


@dataclass(frozen=True, slots=True)
class Parting:
    """Where two lives first differ: after one counter, and by another."""

    after: int | None  # the last at which they were known to agree
    by: int
    sections: tuple[str, ...]

    def __str__(self) -> str:
        exact = self.after is None or self.after == self.by - 1
        span = f"at counter {self.by}" if exact else f"between counters {self.after} and {self.by}"
        return f"{span}, in {', '.join(self.sections)}"


def differing(ours: Mapping[str, str], theirs: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(sorted(name for name in ours.keys() | theirs.keys() if ours.get(name) != theirs.get(name)))


def replay(run: Run, simulation: Simulation, counters: Iterable[int]) -> Parting | None:
    """Step the run's own simulation through these counters, from 0, and stop where a digest differs."""
    agreed = None
    for counter in counters:
        simulation.run_to(counter)
        if counter in run.digests:
            if sections := differing(simulation.digests(), run.digests[counter]):
                return Parting(agreed, counter, sections)
            agreed = counter
    return None


def stored_parting(one: Run, other: Run) -> Parting | None:
    """From the stored digests alone, so to within a few flips."""
    agreed = None
    for counter in sorted(one.digests.keys() & other.digests.keys()):
        if sections := differing(one.digests[counter], other.digests[counter]):
            return Parting(agreed, counter, sections)
        agreed = counter
    return None
