"""Matter's two ways into light: micro-wells below level 12, and the full decay."""

import numpy as np

from models.arrays import F32, U8, U32
from models.kernels.chance import chance
from models.kernels.jit import kernel
from models.matter import State

_EMBERS_BY, _FADED_BY = 0.35, 0.7  # shares of the decay by which the last star is out, and the last body gone


@kernel
def evaporate(
    ids: U32, vu: F32, vy: F32, mass: F32, state: U8, since: F32, until: F32, age: float, speed: float, key: int
) -> float:
    """Gas collapses halfway to its end, and then leaves as light at this speed. Returns the mass that left."""
    light = 0.0
    for i in range(ids.size):
        if state[i] == State.GAS.value and 2 * age >= until[i]:
            state[i], since[i] = State.MICRO_WELL.value, until[i] / 2
        if state[i] == State.MICRO_WELL.value and age >= until[i]:
            light += mass[i]
            mass[i], state[i], since[i] = 0, State.LIGHT.value, until[i]
            x, y = chance(key, 2 * ids[i]) - 0.5, chance(key, 2 * ids[i] + 1) - 0.5
            scale = speed / np.sqrt(x * x + y * y + 1e-9)
            vu[i], vy[i] = x * scale, y * scale
    return light


@kernel
def decay(ids: U32, mass: F32, state: U8, since: F32, progress: float, age: float, key: int) -> float:
    """Each body has its own moment to go out, and a later one to fade. Returns the mass that faded."""
    light = 0.0
    for i in range(ids.size):
        if mass[i] > 0:
            turn = chance(key, ids[i])
            if progress >= _EMBERS_BY + turn * (_FADED_BY - _EMBERS_BY):
                light += mass[i]
                mass[i], state[i], since[i] = 0, State.LIGHT.value, age
            elif state[i] == State.STAR.value and progress >= turn * _EMBERS_BY:
                state[i], since[i] = State.EMBER.value, age
    return light
