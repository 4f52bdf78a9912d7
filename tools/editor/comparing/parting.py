"""Finds the first flip at which two runs differ."""

from collections.abc import Callable, Iterable
from itertools import zip_longest

from components.commands import Dive
from game.runs import Run
from game.runs.journal import stored
from game.runs.replay import Parting, differing, stored_parting


def first_parting(one: Run, other: Run, watch: Callable[[range], Iterable[int]] = iter) -> Parting | None:
    """To the flip if both can be lived again, and otherwise to within their stored digests."""
    if one.mismatch or other.mismatch:
        return stored_parting(one, other)
    first, last = _first_cause(one, other), min(one.counter, other.counter)
    if first is None or first > last:
        return stored_parting(one, other)
    known = stored_parting(one, other)
    with one.simulation() as ours, other.simulation() as theirs:
        for counter in watch(range((max(first, known.by) if known else last) + 1)):
            ours.run_to(counter)
            theirs.run_to(counter)
            if counter >= first and (sections := differing(ours.digests(), theirs.digests())):
                return Parting(None, counter, sections)
    return known


def _first_cause(one: Run, other: Run) -> int | None:
    """The first counter at which anything was done differently."""
    if (one.manifest.first_genesis, one.manifest.mods) != (other.manifest.first_genesis, other.manifest.mods):
        return 0
    for pair in zip_longest(_deeds(one), _deeds(other)):
        if pair[0] != pair[1]:
            return min(deed[0] for deed in pair if deed)
    return None


def _deeds(run: Run) -> Iterable[tuple[int, str, str]]:
    for entry in run.journal:
        if not isinstance(entry.command, Dive):
            command = stored(entry.command, run.registry)
            yield entry.counter, command.name, command.packed.digest()
