"""Wells and galaxies, which are ordinary entities."""

from dataclasses import dataclass
from enum import IntEnum

from models.arrays import F32, F64, I32, I64


class WellKind(IntEnum):
    PROTO = 0
    GALACTIC = 1
    STELLAR = 2


@dataclass(slots=True)
class Motion:
    """Gravity moves every entity that has one."""

    u: float  # in [0, 1), round the ring
    y: float  # in [0, 1), round the tube
    vu: float = 0.0
    vy: float = 0.0


@dataclass(slots=True)
class Well:
    kind: int  # a WellKind
    mass: float  # in cells
    spin: float
    axis: tuple[float, float, float]  # of its spin: a unit vector in space
    colour: int
    born: int  # counter
    feeding: float = 0.0  # its growth a life, over its mass
    galaxy: int = 0  # the id of the galaxy that it lies in, or 0


@dataclass(slots=True)
class Galaxy:
    mass: float  # of its bodies, in cells
    stars: float  # the part of that mass in stars
    size: float  # rms radius, where the skin's area is 1
    rotation: float  # mean speed round its centre, in those lengths an e-fold; positive turns from u towards y
    dispersion: float
    disc: bool  # or else a hot halo
    well: int  # the id of its central well, or 0
    born: int  # counter
    arms: float = 0.0  # the angle of its density wave


@dataclass(slots=True)
class Census:
    """The skin as a grid of clouds, as it was when the galaxies were last found."""

    density: F32  # of the bodies, against the mean of what was sent out
    member: I32  # for each cloud, a row of the arrays below, or −1
    galaxies: I64  # ids
    centres: F64  # u, y, vu, vy
    shares: F64  # of the matter
    rotations: F64  # the part of its motion that is rotation, from −1 to 1


@dataclass(frozen=True, slots=True)
class Child:
    """A well as it was at the final well."""

    id: int
    well: Well
    motion: Motion
    depth: float


@dataclass(slots=True)
class Progeny:
    children: list[Child]
