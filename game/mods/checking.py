"""Checks that mods keep a universe reproducible: it must come out the same twice, and across a restore."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import msgspec
import numpy as np
import xxhash

from components.commands import Continue, Entry, Start
from components.genesis import Genesis
from game.builtin import simulation_registry
from game.mods.watching.blame import blame_mods, mods_blamed
from game.simulation import Simulation, Snapshot
from systems.codec import pack
from systems.registry import Registry

CHECKED_LEVEL = 4  # the least model level that has stars, galaxies and wells in number
_RESTORES = 12  # in a life
_EVENTS = "events"
_TWICE = "between two runs"
_RESTORED = "after a restore"
_BY_CHANCE = "by chance"
_ADVICE = {
    _BY_CHANCE: "The mod draws from Python's or numpy's shared generator: use world.random().",
    _TWICE: "Look for a variable at module level, the clock, or chance that is not world.random().",
    _RESTORED: "Look for state that is not in a registered component or column, such as an attribute of a system.",
}


@dataclass(frozen=True, slots=True)
class Difference:
    """The first that `check_mods` found."""

    when: str
    counter: int
    sections: tuple[str, ...]
    rule: str

    def __str__(self) -> str:
        sections = f"section{'s' * (len(self.sections) > 1)} {', '.join(self.sections)}"
        place = f"flip {self.counter} differs {self.when}, in {sections}, under the rule {self.rule}"
        return f"{place}. {_ADVICE[self.when]}"


def check_mods(registry: Registry, genesis: Genesis | None = None, journal: Iterable[Entry] = ()) -> Difference | None:
    """None if all is well. It lives to the Source, under the genesis's rule and under each that a mod adds."""
    genesis = genesis or Genesis(model_level=CHECKED_LEVEL)
    others = [entry for entry in journal if not isinstance(entry.command, Start | Continue)]
    entries = [Entry(1, Start()), *others, Entry(genesis.timeline.final_well, Continue())]
    journal = tuple(sorted(entries, key=lambda entry: entry.counter))
    added = sorted(registry.rules.keys() - simulation_registry().rules.keys() - {genesis.rule})
    found = (_check(registry, replace(genesis, rule=rule), journal) for rule in (genesis.rule, *added))
    return next(filter(None, found), None)


def _check(registry: Registry, genesis: Genesis, journal: tuple[Entry, ...]) -> Difference | None:
    timeline = genesis.timeline
    evenly = range(0, timeline.source, max(1, timeline.source // _RESTORES))
    late = range(timeline.physical_nova, timeline.source, max(1, timeline.life_flips // _RESTORES))
    stops = sorted({*evenly, *late, timeline.null_nova, timeline.data_nova, timeline.final_well, timeline.source})
    expected: dict[int, dict[str, str]] = {}
    snapshots: dict[int, Snapshot] = {}

    def first_difference(simulation: Simulation, start: int, end: int, when: str) -> Difference | None:
        for counter, found in _live(simulation, start, end):
            if found != (wanted := expected[counter]):
                differing = [name for name in wanted | found if wanted.get(name) != found.get(name)]
                return Difference(when, counter, tuple(sorted(differing)), genesis.rule)
        return None

    with Simulation(genesis, registry, journal, blame_mods) as first, mods_blamed(lambda: first):
        for counter, expected[counter] in _live(first, 0, timeline.source):
            if counter in stops:
                snapshots[counter] = first.snapshot()
                first.frame()  # some laws are asked only for a frame
    with Simulation(genesis, registry, journal, blame_mods) as second:
        before, drawn = _shared_generators(), None
        for counter in range(timeline.source + 1):
            if difference := first_difference(second, counter, counter, _TWICE):
                return difference
            if not drawn and _shared_generators() != before:
                drawn = Difference(_BY_CHANCE, counter, ("random",), genesis.rule)
        if drawn:  # though it happened to change nothing this time
            return drawn
    for start, end in pairwise(stops):
        # A new simulation forgets what a system kept to itself, and an old one remembers too much.
        with Simulation(genesis, registry, journal, blame_mods) as restored:
            for _ in range(2):
                restored.restore(snapshots[start])
                if difference := first_difference(restored, start, end, _RESTORED):
                    return difference
    return None


def _shared_generators() -> object:
    return random.getstate(), pack(np.random.get_state(legacy=False)).digest()


def _live(simulation: Simulation, start: int, end: int) -> Iterator[tuple[int, dict[str, str]]]:
    for counter in range(start, end + 1):
        simulation.run_to(counter)
        events = [event for event in simulation.events if event.counter == counter]
        yield counter, simulation.digests() | {_EVENTS: xxhash.xxh3_64_hexdigest(msgspec.json.encode(events))}
