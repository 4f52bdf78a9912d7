"""What ties an entity to its id, or to a row of a table."""

from dataclasses import dataclass


@dataclass(slots=True)
class Ids:
    next: int  # never reused


@dataclass(frozen=True, slots=True)
class BodyLink:
    body: int  # its value in the `id` column


@dataclass(frozen=True, slots=True)
class CellLink:
    row: int
    col: int


@dataclass(slots=True)
class Pulse:
    """On an injected cell."""

    colour: int
    flips: int  # still to go
