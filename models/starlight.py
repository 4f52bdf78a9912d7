"""The colours of stars."""

import numpy as np
from numpy.typing import ArrayLike

from models.arrays import F32

SUN_KELVIN = 5800.0
LEAST_SUNS, STEPS_PER_DOUBLING, STEPS = 0.25, 8, 64  # of the table
_WHITE_KELVIN = 7000.0
_WAVELENGTHS = np.array([630e-9, 540e-9, 450e-9])  # metres: red, green and blue
_SECOND_RADIATION_CONSTANT = 1.4388e-2  # metre kelvins
_SATURATION = 1.15  # a power; true star colours are too pale to tell apart


def black_body(kelvin: ArrayLike) -> F32:
    """Linear red, green and blue by Planck's law, with a mean of 1."""

    def radiance(temperature: ArrayLike) -> F32:
        return 1 / np.expm1(_SECOND_RADIATION_CONSTANT / np.multiply.outer(temperature, _WAVELENGTHS))

    light = (radiance(kelvin) / radiance(_WHITE_KELVIN)) ** _SATURATION
    return (light / light.mean(-1, keepdims=True)).astype(np.float32)


def star_table() -> F32:
    """The light of a star by its mass. Brightness is far flatter than a real star's, so that all of them show."""
    suns = LEAST_SUNS * 2 ** (np.arange(STEPS) / STEPS_PER_DOUBLING)
    return (black_body(SUN_KELVIN * suns**0.55) * suns[:, None] ** 0.6).astype(np.float32)
