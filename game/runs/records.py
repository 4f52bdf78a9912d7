"""The fields that a stored summary or event must have. Any others are passed on as they are."""

from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from components.events import Event
from game.runs.manifest import Count, Name

_Mass = Annotated[float, Meta(ge=0, le=1e300)]


class _Well(Struct):
    id: Count
    kind: Name
    mass: _Mass
    spin: float
    child_depth: float
    ascendant: bool


class _Summary(Struct):
    level: Count
    depth: float
    model_level: Count
    generation: int
    seed: int
    counter: Count
    events: dict[Name, Count]
    bodies: Count
    cells_per_body: float
    mass: dict[Name, _Mass]
    wells_law: float
    wells: list[_Well]
    digest: Name

    def __post_init__(self) -> None:
        if self.bodies and not sum(self.mass.values()):
            raise ValueError("its bodies have no mass")


class Merger(Struct):
    well: Count
    taken: Count
    mass: _Mass
    taken_mass: _Mass


class _Harmonic(Struct):
    harmonic: Count


_EVENT_DATA = {"merger": Merger, "harmonic": _Harmonic}
SEEN_EVENTS = {"start", "null_nova", "data_nova", "physical_nova", "final_well", "source", *_EVENT_DATA}


def decode_events(text: bytes) -> tuple[Event, ...]:
    events = msgspec.json.decode(text, type=tuple[Event, ...])
    for event in events:
        if event.kind in _EVENT_DATA:
            msgspec.convert(event.data, _EVENT_DATA[event.kind])
    return events


def met(events: Iterable[Event], after: int, by: int) -> tuple[Event, ...]:
    """Those between two counters that the stage flashes or sounds for."""
    return tuple(event for event in events if after < event.counter <= by and event.kind in SEEN_EVENTS)


def decode_summary(text: bytes) -> dict[str, Any]:
    msgspec.json.decode(text, type=_Summary)
    return msgspec.json.decode(text)
