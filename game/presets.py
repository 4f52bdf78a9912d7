"""A few geneses to start from, chosen to give universes that are unlike each other."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from components.genesis import Genesis
from models.arrays import F64, U32, Array
from models.colour import DARK, pack, ramp, unpack
from models.levels import MAX_SPIN
from models.rules import LIFE, PULSE_RULE
from models.surfaces import short_way

Drawing = Callable[[F64, F64], tuple[Array, F64]]  # from each cell's u and y: whether it is painted, and its shade

_FIRE = (0xFFE9A8, 0xFFA23A, 0xFF4D4D, 0xD83CC8)
_ICE = (0xE6FFFB, 0x3FE0C5, 0x2F9BFF, 0x7A5CFF)
_PRISM = (0xFF5A5F, 0xFFC03A, 0x6BE86B, 0x3FC8FF, 0x9A6BFF, 0xFF5FC8, 0xFF5A5F)
_SUN_AND_SEA = (0xFFB03A, 0xFF6A4E, 0x2F9BFF, 0x3FE0C5)
_FACING = 0.3  # the y that faces the player on both the sphere and the torus; 0.5 would end in the throat
_SOUP = 0.4  # the share of cells lit
_ISLANDS = 48
_WIDE = 2  # a cell's width over its height on the sphere's equator


@dataclass(frozen=True, slots=True)
class Preset:
    name: str
    about: str
    drawing: Drawing
    palette: tuple[int, ...]
    spin: float = 0.0
    tilt: float = 0.0
    rule: str = PULSE_RULE
    depth: float | None = None

    def genesis(self, base: Genesis) -> Genesis:
        """A level that was typed stays, unless this preset is about its own. So does one that a child has earned."""
        left_by_a_preset = any(base.depth == preset.depth for preset in PRESETS)
        depth = base.depth if base.generation else self.depth or (Genesis() if left_by_a_preset else base).depth
        return replace(base, depth=depth, spin=self.spin, tilt=self.tilt, azimuth=90.0, rule=self.rule)

    def painting(self, side: int) -> U32:
        y, u = (np.indices((side, side)) + 0.5) / side
        painted, shade = self.drawing(u, y)
        field = np.full((side, side), DARK, np.uint32)
        field[painted] = pack(ramp(unpack(self.palette), shade[painted]))
        return field


def _within(u: F64, width: float) -> float:
    """A half-width that still takes in a cell on a coarse field."""
    return max(width, 1.2 / len(u))


def _twins(u: F64, y: F64) -> tuple[Array, F64]:
    return np.hypot(_WIDE * (abs(u - 0.5) - 0.09), y - _FACING) < _within(u, 0.07), np.clip((u - 0.35) / 0.3, 0, 1)


def _maelstrom(u: F64, y: F64) -> tuple[Array, F64]:
    return (abs(short_way(5 * u + 2.5 * y - 0.1)) < 5 * _within(u, 0.008)) & (abs(y - 0.5) < 0.4), y


def _belts(u: F64, y: F64) -> tuple[Array, F64]:
    return abs(short_way(5 * y - 0.5 + 0.12 * np.sin(12 * np.pi * u))) < 5 * _within(u, 0.012), y


def _islands(u: F64, y: F64) -> tuple[Array, F64]:
    painted, shade = np.zeros(u.shape, bool), np.zeros(u.shape)
    for across, down, size, hue in np.random.default_rng(_ISLANDS).random((_ISLANDS, 4)):
        reach = _within(u, 0.012 + 0.03 * size)
        disc = (_WIDE * short_way(u[:1] - across)) ** 2 + short_way(y[:, :1] - down) ** 2 < reach**2
        painted[disc], shade[disc] = True, hue
    return painted, shade


def _soup(u: F64, y: F64) -> tuple[Array, F64]:
    reach = np.hypot(u - 0.5, y - _FACING) / (2.2 * _within(u, 0.1))
    lit = np.random.default_rng(len(u)).random(u.shape) < _SOUP
    return lit & (reach < 1), np.arctan2(y - _FACING, u - 0.5) / np.pi / 2 + 0.5


def _ring(u: F64, y: F64) -> tuple[Array, F64]:
    reach = np.hypot(_WIDE * (u - 0.5), y - _FACING)
    return abs(reach - 0.16) < _within(u, 0.02), np.clip(0.5 + 3 * (y - _FACING), 0, 1)


PRESETS = (
    Preset("Twins", "Two suns, whose waves pile up in a wall between them.", _twins, _SUN_AND_SEA),
    Preset("Maelstrom", "Five arms, wound up by the fastest spin there is.", _maelstrom, _FIRE, MAX_SPIN, 35),
    Preset("Belts", "Rippling bands that ring the torus with galaxies.", _belts, _PRISM, 0.2),
    Preset("Islands", "Dozens of sources: a foam of many colours.", _islands, _PRISM),
    Preset("Life soup", "Conway's Life from a random soup. Matter gathers on its ashes.", _soup, _PRISM, rule=LIFE),
    Preset(
        "Starless", "Level 16: a cold web of gas and wells, where no star can shine.", _ring, _ICE, 0.5, 20, depth=16
    ),
)
