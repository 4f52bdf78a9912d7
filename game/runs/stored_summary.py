"""The fields that a stored summary must have. Any others are passed on as they are."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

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


def decode_summary(text: bytes) -> dict[str, Any]:
    msgspec.json.decode(text, type=_Summary)
    return msgspec.json.decode(text)
