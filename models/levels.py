"""What a universe's true level means. Large figures are kept as base-2 logarithms: 4^512 is no float."""

import math
from dataclasses import dataclass
from enum import IntEnum

MAX_LEVEL = 512
MAX_SPIN = 0.998  # the Thorne limit
MAX_TILT = 80.0  # degrees
MIN_HERITAGE, MAX_HERITAGE = 0.5, 1.5
OUR_DEPTH = 202  # where gravity's coupling is the one measured in our universe
OUR_COUPLING = 5.906e-39
FINE_STRUCTURE = 1 / 137.036
MATTER_PER_4L = 169 / 9  # quanta sent out, over 4^L


class Regime(IntEnum):
    LIGHT = 0  # no stable matter: light and wells
    STARLESS = 1
    STARS = 2


@dataclass(frozen=True, slots=True)
class Constants:
    """The readout's figures for one level, each as its log₂."""

    coupling: float  # α_G
    tempos: float  # in a true life
    harmonics: float
    bits_per_flip: float
    stretch: float  # s, the length of a Tempo against level 0's
    cell_width: float  # in Zinf Pulse Lengths, at birth
    matter: float  # quanta sent out
    sun: float  # quanta in the level's Sun
    suns: float  # the stars that all the matter would make


def log2_coupling(depth: float) -> float:
    return math.log2(OUR_COUPLING) + 2 / 3 * (OUR_DEPTH - depth)


def regime(level: int) -> Regime:
    """Matter is stable where α_G < 1, and stars exist where α_G < α."""
    coupling = log2_coupling(level)
    return Regime((coupling < 0) + (coupling < math.log2(FINE_STRUCTURE)))


def constants(depth: float, heritage: float) -> Constants:
    level = int(depth)
    matter = math.log2(MATTER_PER_4L) + 2 * depth
    sun = -1.5 * log2_coupling(depth)
    return Constants(
        coupling=log2_coupling(depth),
        tempos=level,
        harmonics=math.log2(3) + level,
        bits_per_flip=level,
        stretch=level * math.log2(2 * heritage),
        cell_width=level * math.log2(heritage) - 2 if level else 0.0,  # level 0 is one Zinf a cell
        matter=matter,
        sun=sun,
        suns=matter - sun,
    )


def dilation(heritage: float, age: float) -> float:
    """The tube's scale: 1 at the big bang and 2f at the final well."""
    return 1 + (2 * heritage - 1) * min(age, 1.0)


def readable(log2: float) -> str:
    """The number with this logarithm, as 1,213 or 0.25 or 2.68×10⁸."""
    log10 = log2 * math.log10(2)
    if -3 <= log10 < 6:
        return f"{2**log2:,.0f}" if log10 >= 2 else f"{2**log2:.3g}"
    mantissa, _, carry = f"{10 ** (log10 % 1):.2e}".partition("e")
    exponent = str(math.floor(log10) + int(carry))
    return f"{mantissa}×10{exponent.translate(str.maketrans('-0123456789', '⁻⁰¹²³⁴⁵⁶⁷⁸⁹'))}"
