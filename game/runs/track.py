"""The picture track: small frames of what was seen, which play under any physics."""

import zlib
from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Annotated

import xxhash
from msgspec import Meta, Struct

from components.frame import Frame
from components.genesis import Genesis
from game.runs.columns import Columns, deflate, join_columns, split_columns
from game.runs.developing import develop, mod_sections
from game.runs.manifest import Counter
from game.runs.sketching import MOD_PART, sketch
from models.errors import InputError
from models.levels import Regime
from models.timeline import Timeline
from systems.codec import Packed
from systems.registry import Registry

_FILL_STILLS, _SCAFFOLD_STILLS, _LIFE_STILLS, _DECAY_STILLS = 24, 2, 32, 4
_BUDGET_AT_LEVEL_6, _GROWTH = 9_700_000, 2.55  # bytes of a whole run, and so many times more at each model level above
_MAX_PARTS = 256  # in a still


class Caption(Struct, frozen=True):
    counter: Counter
    regime: Regime
    scale: Annotated[float, Meta(ge=0, le=100)]
    figures: dict[str, float | None]
    parts: Annotated[dict[str, str], Meta(max_length=_MAX_PARTS)]  # the name of each, by role


@dataclass(frozen=True, slots=True, eq=False)
class Still:
    caption: Caption
    parts: Mapping[str, bytes]  # deflated, by name

    def frame(self, genesis: Genesis, registry: Registry) -> Frame:
        caption = self.caption
        with self._reading():
            held = develop(self._columns(""), genesis.timeline.side, registry)
        figures = {name: value for name, value in caption.figures.items() if value is not None}
        return Frame(genesis, caption.counter, caption.regime, caption.scale, figures=figures, exact=False, **held)

    def sections(self) -> dict[str, Packed]:
        """Mods' components as they were stored, which can be read without the mods."""
        with self._reading():
            return mod_sections(self._columns(MOD_PART))

    def _columns(self, prefix: str) -> dict[str, Columns]:
        wanted = {role: name for role, name in self.caption.parts.items() if role.startswith(prefix)}
        return split_columns({role: self.parts[name] for role, name in wanted.items()})

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, KeyError, zlib.error) as error:
            cause = f"it lacks {error}" if isinstance(error, KeyError) else error
            raise InputError(f"the run's picture at counter {self.caption.counter} is damaged: {cause}") from error


Track = Mapping[int, Future[Still]]  # by counter; a recording's newest may still be in the making


class Darkroom:
    """Makes stills. A part that is the same as in the last still is deflated and kept only once."""

    def __init__(self, registry: Registry) -> None:
        self._names = {kind: name for name, kind in registry.components.items()}
        self._last: Mapping[str, bytes] = {}

    def still(self, frame: Frame, last: bool) -> Still:
        roles, parts = {}, {}
        for role, columns in list(sketch(frame, self._names, last).items())[:_MAX_PARTS]:
            data = join_columns(columns)
            name = roles[role] = xxhash.xxh3_64_hexdigest(data)
            parts[name] = self._last.get(name) or deflate(data)
        self._last = parts
        return Still(Caption(frame.counter, frame.regime, frame.scale, dict(frame.figures), roles), parts)


@cache
def still_counters(timeline: Timeline) -> frozenset[int]:
    """Where a still is taken: evenly through each epoch, and at each nova."""
    spans = (
        (1, timeline.data_nova, _FILL_STILLS),
        (timeline.data_nova, timeline.physical_nova, _SCAFFOLD_STILLS),
        (timeline.physical_nova, timeline.final_well, _LIFE_STILLS),
        (timeline.final_well, timeline.source, _DECAY_STILLS),
    )
    even = {first + (last - first) * n // stills for first, last, stills in spans for n in range(stills)}
    return frozenset(even.union(timeline.landmarks))


def within_budget(track: Track, timeline: Timeline, spent: int) -> list[Still]:
    """The stills in order. Where a photo or a mod has made them large, those closest together are left out."""
    budget = _BUDGET_AT_LEVEL_6 * _GROWTH ** max(0, timeline.model_level - 6)
    budget = max(budget - spent, budget / 2)
    usual = sorted(still_counters(timeline) | track.keys())
    stills, kept = [track[counter].result() for counter in sorted(track)], set(timeline.landmarks)
    while sum({name: len(part) for still in stills for name, part in still.parts.items()}.values()) > budget:
        places = [usual.index(still.caption.counter) for still in stills]
        spare = [n for n in range(1, len(stills) - 1) if stills[n].caption.counter not in kept]
        if not spare:
            break
        del stills[min(spare, key=lambda n: places[n + 1] - places[n - 1])]
    return stills


def ready(still: Still) -> Future[Still]:
    future = Future[Still]()
    future.set_result(still)
    return future
