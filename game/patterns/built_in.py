"""The patterns that come with the game: emblems for the pulse rule, and a few arrangements for Life-like rules."""

from collections.abc import Callable
from functools import cache

import numpy as np

from components.pattern import Pattern
from game.patterns.cells import cropped
from game.patterns.reading import parse_pattern
from models.arrays import U32, Array
from models.colour import DARK, pack, ramp, unpack
from models.rules import LIFE, PULSE_RULE

EMBLEM_SIDE = 112  # cells; on a smaller field an emblem shrinks
EMBER = (0xFFF1C2, 0xFFB03A, 0xFF5A4E, 0xC33CD8)
OCEAN = (0xD8FFF6, 0x3FE0C5, 0x2F9BFF, 0x7A5CFF)
GALAXY = (0xFFE9B0, 0xFF9E6B, 0xE060C8, 0x6E7BFF, 0x4FD8FF)
RAINBOW = (0xFF5A5F, 0xFFB03A, 0xD9F056, 0x3FE0A0, 0x3FB8FF, 0x9A6BFF, 0xFF5FC8, 0xFF5A5F)
GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))
_STROKE = 0.022  # half a line's width, where an emblem's radius is 1
_GLIDER = "bo$2bo$3o!"  # flies down and to the right


def built_in_patterns() -> list[Pattern]:
    return list(_library())


@cache
def _library() -> tuple[Pattern, ...]:
    patterns = (
        _emblem("Halo", _halo, EMBER),
        _emblem("Whirlpool", _whirlpool, GALAXY),
        _emblem("Twin suns", _twin_suns, (*EMBER[2:0:-1], *OCEAN[1:3])),
        _emblem("Sunflower", _sunflower, EMBER),
        _emblem("Rose", _rose, RAINBOW),
        _emblem("Snowflake", _snowflake, OCEAN),
        _emblem("Trefoil", _trefoil, RAINBOW),
        _emblem("Eye", _eye, GALAXY),
        Pattern(parse_pattern(_GLIDER).cells, LIFE, "Glider"),
        _arrangement("Skein", _skein(), LIFE, OCEAN),
        _arrangement("Crossfire", _crossfire(), LIFE, RAINBOW),
        _arrangement("Kaleidoscope", _kaleidoscope(19), LIFE, GALAXY),
        _arrangement("Labyrinth", _kaleidoscope(8), "B3/S12345", EMBER),
    )
    for pattern in patterns:
        pattern.cells.flags.writeable = False  # every caller shares them
    return patterns


def _emblem(name: str, draw: Callable[[Array], tuple[Array, Array]], palette: tuple[int, ...]) -> Pattern:
    """`draw` takes each cell's place as a complex number, and gives whether it is lit and its shade from 0 to 1."""
    lit, shade = draw(_places((EMBLEM_SIDE, EMBLEM_SIDE)))
    return Pattern(_coloured(lit, shade, palette), PULSE_RULE, name, coloured=True, scalable=True)


def _arrangement(name: str, lit: Array, rule: str, palette: tuple[int, ...]) -> Pattern:
    return Pattern(_coloured(lit, abs(_places(lit.shape)) / np.sqrt(2), palette), rule, name, coloured=True)


def _places(shape: tuple[int, ...]) -> Array:
    return np.linspace(-1, 1, shape[1]) + 1j * np.linspace(1, -1, shape[0])[:, None]


def _coloured(lit: Array, shade: Array, palette: tuple[int, ...]) -> U32:
    return cropped(np.where(lit, pack(ramp(unpack(palette), shade)), np.uint32(DARK)))


def _turns(z: Array) -> Array:
    return np.angle(z) / (2 * np.pi) % 1


def _nearest(z: Array, points: Array) -> tuple[Array, Array]:
    """The distance to the nearest of these points, and how far along them it comes, from 0 to 1."""
    distances = abs(z[..., None] - points)
    return distances.min(axis=-1), distances.argmin(axis=-1) / len(points)


def _halo(z: Array) -> tuple[Array, Array]:
    rings = [
        (abs(abs(z) - radius) < _STROKE) & (_turns(z) * dashes % 1 < 0.7)
        for radius, dashes in ((0.3, 0), (0.62, 6), (0.95, 18))
    ]
    return np.any(rings, axis=0) | (abs(z) < 0.08), abs(z)


def _whirlpool(z: Array) -> tuple[Array, Array]:
    radius = abs(z)
    arms = np.cos(2 * (np.angle(z) - 2.6 * np.log(radius)))
    return (arms > 0.45 + 0.55 * radius) | (radius < 0.12), radius


def _twin_suns(z: Array) -> tuple[Array, Array]:
    offset = z - np.sign(z.real) * 0.58
    rays = (abs(abs(offset) - 0.3) < 0.1) & (np.cos(8 * np.angle(offset)) > 0.8)
    return rays | (abs(offset) < 0.13), (z.real + 1) / 2


def _sunflower(z: Array) -> tuple[Array, Array]:
    seeds = np.arange(89)
    distance, along = _nearest(z, 0.1 * np.sqrt(seeds + 0.5) * np.exp(1j * GOLDEN_ANGLE * seeds))
    return distance < 0.025 + 0.025 * along, along


def _rose(z: Array) -> tuple[Array, Array]:
    petals = [
        abs(abs(z) - size * (0.5 + 0.5 * abs(np.cos(3 * np.angle(z) + twist)))) < 1.5 * _STROKE
        for size, twist in ((0.96, 0), (0.5, np.pi / 2))
    ]
    return np.any(petals, axis=0) | (abs(z) < 0.07), _turns(z)


def _snowflake(z: Array) -> tuple[Array, Array]:
    sixth = np.pi / 3
    folded = abs(z) * np.exp(1j * abs(np.angle(z) % sixth - sixth / 2))  # onto one side of one arm
    twigs = [
        root + np.linspace(0, length, 20) * np.exp(1j * sixth)
        for root, length in ((0.3, 0.16), (0.52, 0.28), (0.76, 0.16))
    ]
    return _nearest(folded, np.concatenate([np.linspace(0, 0.97, 60), *twigs]))[0] < _STROKE, abs(z)


def _trefoil(z: Array) -> tuple[Array, Array]:
    angle = np.linspace(0, 2 * np.pi, 400)
    distance, along = _nearest(z, 0.32j * (np.exp(1j * angle) + 2 * np.exp(-2j * angle)))
    return distance < 1.5 * _STROKE, along


def _eye(z: Array) -> tuple[Array, Array]:
    lids = abs(abs(z.real + 1j * (abs(z.imag) + 0.7)) - 1.2) < _STROKE
    iris = (abs(abs(z) - 0.29) < 0.09) & (np.cos(12 * np.angle(z)) > 0.2)
    return lids | iris | (abs(z) < 0.1), abs(z)


def _gliders(places: Array) -> Array:
    """A glider wherever `places` is set, far enough apart not to touch."""
    return np.kron(places, np.pad(parse_pattern(_GLIDER).cells != DARK, 2))


def _skein() -> Array:
    """Gliders in a V, like geese."""
    places = np.zeros((6, 6), bool)
    places[-1] = places[:, -1] = True
    return _gliders(places)


def _crossfire() -> Array:
    """Four files of gliders that meet in the middle."""
    quarter = np.pad(_gliders(np.eye(5, dtype=bool)), ((0, 2), (0, 3)))  # head on, they would only cancel
    return np.pad(quarter, [(0, length) for length in quarter.shape], "symmetric")


def _kaleidoscope(half: int) -> Array:
    """A soup with the symmetry of a square, which any Life-like rule keeps."""
    rows, cols = np.indices((half, half)) + 1
    quarter = (rows * cols * (rows + cols) + rows + cols) % 7 < 3
    return np.pad(quarter, ((half - 1, 0), (half - 1, 0)), "reflect")
