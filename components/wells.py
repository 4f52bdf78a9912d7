"""Wells and galaxies, which are ordinary entities."""

from dataclasses import dataclass
from enum import IntEnum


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
    tilt: float  # of its axis, in degrees, as in a Genesis
    azimuth: float
    colour: int
    born: int  # counter
    feeding: float = 0.0  # its growth a life, over its mass
    galaxy: int = 0  # the id of the galaxy that it lies in, or 0


@dataclass(slots=True)
class Galaxy:
    mass: float  # of its bodies, in cells
    stars: float  # the part of that mass in stars
    size: float  # rms radius, where the skin's area is 1
    rotation: float  # mean speed round its centre; positive turns from u towards y
    dispersion: float
    disc: bool  # or else a hot halo
    well: int  # the id of its central well, or 0
    born: int  # counter
