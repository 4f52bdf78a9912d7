"""The light that each body gives, for its share of the matter."""

import numpy as np
from numpy import float32

from models.arrays import F32, U8, U32
from models.kernels.jit import kernel
from models.matter import State
from models.starlight import LEAST_SUNS, STEPS, STEPS_PER_DOUBLING

_GAS, _STARS = 0.058, 0.095  # brightness, where either lies at the mean density of matter
_HOT_GAS = (1.3, 0.36, 0.62)
_THIN_GAS = (0.8, 0.5, 1.25)  # times its own colour
_DENSE_GAS = (0.55, 0.95, 1.5)
_GIANT = (2.4, 0.9, 0.3)
_EMBER = (0.30, 0.035, 0.012)
_MICRO_WELL = (0.06, 0.015, 0.13)
_LIGHT = (0.09, 0.05, 0.016)
_GIANT_SHARE = 0.12  # of a star's life
_LIGHT_FADES = 0.05  # lives


@kernel
def shine_bodies(
    state: U8, colour: U32, heat: F32, since: F32, until: F32, suns: F32, density: F32,
    stars: F32, age: float, lasting_light: float,
) -> F32:  # fmt: skip
    """Red, green, blue, and 1 for cold gas or a young star, which keep to a disc's arms."""
    light = np.zeros((state.size, 4), float32)
    for i in range(state.size):
        if state[i] == State.STAR.value and since[i] <= age:
            step = min(max(int(STEPS_PER_DOUBLING * np.log2(suns[i] / float32(LEAST_SUNS))), 0), STEPS - 1)
            giant = min(max(1 - (until[i] - age) / (_GIANT_SHARE * (until[i] - since[i]) + 1e-9), 0.0), 1.0)
            for c in range(3):
                light[i, c] = _STARS * (stars[step, c] + giant * (_GIANT[c] - stars[step, c]))
            light[i, 3] = min(1.0, suns[i] * suns[i] / 4)
        elif state[i] <= State.STAR.value:
            hot, dense = heat[i] / (heat[i] + float32(1)), density[i] / (density[i] + float32(25))
            thin = 1 / (1 + density[i] * float32(0.25))
            # Voids fall darker than they are, and a galaxy's gas gives way to its stars.
            gain = _GAS * (0.2 + 2.6 * density[i] / (density[i] + float32(1.0))) * (1 - 0.85 * dense)
            for c in range(3):
                own = float32(colour[i] >> (16 - 8 * c) & 255) * float32(1 / 255)
                own *= own * (1 + thin * (_THIN_GAS[c] - 1))
                cold = own + 0.55 * dense * (_DENSE_GAS[c] - own)
                light[i, c] = gain * (cold + 0.5 * hot * (_HOT_GAS[c] - cold))
            light[i, 3] = 1 - 0.5 * hot
        elif state[i] == State.LIGHT.value:
            gain = lasting_light + 1 / (1 + (max(0.0, age - since[i]) / _LIGHT_FADES) ** 2)
            for c in range(3):
                light[i, c] = gain * _LIGHT[c]
        elif state[i] != State.TAKEN.value:
            for c in range(3):
                light[i, c] = _EMBER[c] * _STARS if state[i] == State.EMBER.value else _MICRO_WELL[c]
    return light
