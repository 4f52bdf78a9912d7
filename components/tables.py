"""Cells, bodies and motes: too many to be entities, so rows of tables with one array a column."""

from dataclasses import dataclass, field, fields

from models.arrays import F32, U8, U32, Array


@dataclass(kw_only=True)
class Table:
    extra: dict[str, Array] = field(default_factory=dict)  # the columns that mods register

    def columns(self) -> dict[str, Array]:
        return {f.name: getattr(self, f.name) for f in fields(self) if f.name != "extra"} | self.extra

    def __getitem__(self, name: str) -> Array:
        return self.extra[name] if name in self.extra else getattr(self, name)

    def __setitem__(self, name: str, column: Array) -> None:
        if name in self.extra:
            self.extra[name] = column
        else:
            setattr(self, name, column)


@dataclass(kw_only=True)
class Cells(Table):
    """The field. Every column is rows × cols."""

    lit: U8  # 0 or 1
    colour: U32  # the last to light the cell, or DARK
    painted: U32  # the player's colour, or DARK. Under the pulse rule these cells are the pacemakers
    data: F32  # the amount held; about 1 in a painted cell by the Data Nova, and a few times that where waves meet
    phase: F32  # waves that have passed, under the pulse rule
    grain: U8  # the medium's own unevenness, from the seed


@dataclass(kw_only=True)
class Particles(Table):
    """What gravity moves. Rows are re-sorted by place as the universe lives."""

    u: U32  # round the ring, in 1/TURN
    y: U32  # round the tube, in 1/TURN
    vu: F32  # comoving momentum per mass, in the skin's local frame
    vy: F32
    mass: F32  # in cells

    def __len__(self) -> int:
        return len(self.u)


@dataclass(kw_only=True)
class Bodies(Particles):
    """Ordinary matter. A row is never removed: one that is light or taken has no mass."""

    id: U32  # 0 to N − 1. The ids below any n are an even sample of the whole
    colour: U32  # of the data that it condensed from
    state: U8  # a `models.matter.State`
    heat: F32  # of gas: 0 is cold, and from about 1 it makes no stars
    since: F32  # the age (in lives) at which it took its state; a new star's may lie up to 1/64 ahead
    until: F32  # the age at which a star dies or a micro-well evaporates
    suns: F32  # a star's mass in the level's Suns; a dead star keeps it


@dataclass(kw_only=True)
class Motes(Particles):
    """Data Matter."""


@dataclass(slots=True)
class Original:
    """The painting as it was made, kept while the field has another size, so that resizing loses nothing."""

    painted: U32
