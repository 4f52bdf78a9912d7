"""Lenses colour the skin by one quantity."""

from dataclasses import dataclass

import numpy as np

from models.arrays import F32
from models.colour import ramp, unpack
from systems.view.view import Lens

_RAMP_STEPS = 256
_BRIGHTEST = 1.6  # linear light, which the film prints as nearly the legend's own colour


@dataclass(frozen=True, slots=True)
class Legend:
    title: str
    low: str
    high: str
    colours: list[tuple[float, float, float]]  # sRGB from 0 to 1, evenly spaced from low to high


@dataclass(frozen=True, slots=True)
class Scale:
    legend: Legend
    low: float
    high: float
    by_amount: bool  # or else by the mean of a value, with the amount as brightness

    def ramp(self) -> F32:
        shown = ramp(self.legend.colours, np.linspace(0, 1, _RAMP_STEPS))
        return (shown**2 * (1 + (_BRIGHTEST - 1) * shown**2)).astype(np.float32)


def _legend(title: str, low: str, high: str, *colours: int) -> Legend:
    return Legend(title, low, high, [(r, g, b) for r, g, b in unpack(colours).tolist()])


SCALES = {
    Lens.DENSITY: Scale(
        _legend("Density of matter", "0.1 × mean", "1,000 ×", 0x05030F, 0x3B1273, 0xB5367A, 0xFB8F4A, 0xFFFBD0),
        -1, 3, True,
    ),
    Lens.DATA_MATTER: Scale(
        _legend("Data Matter", "0.1 × mean", "100 ×", 0x02050F, 0x10326B, 0x138F9E, 0x6FE3A8, 0xF5FFE0), -1, 2, True
    ),
    Lens.GAS_HEAT: Scale(
        _legend("Gas heat", "cold", "too hot for stars", 0x2A62E0, 0x8A55D8, 0xF0503C, 0xFFB040, 0xFFF6D8), 0, 1, False
    ),
    Lens.STAR_AGE: Scale(
        _legend("Star age", "newborn", "half a life", 0x58A8FF, 0xC8F0FF, 0xFFE680, 0xFF8A38, 0xE0302A), 0, 0.5, False
    ),
}  # fmt: skip
