"""Gas, and the birth and death of stars."""

import numpy as np
from numpy import float32, uint64

from models.arrays import F32, F64, I32, I64, U8, U32
from models.kernels.chance import chance
from models.kernels.clouds import cloud_of, offset
from models.kernels.jit import kernel
from models.matter import State

# The columns of a galaxy's row in `settle`.
U, Y, VU, VY, GIRTH, SENSE, COOLING, DISC = range(8)
_KEPT_OUTSIDE = 0.7  # of its speed, by gas still outside the disc
_SHOCK_SPEED = 0.035  # lengths an e-fold; gas that loses this much speed gains a heat of 1
_BLAST_HEAT = 9.0  # in a cloud that died whole
_EJECTA_HEAT = 2.0


@kernel
def settle(
    u: U32, y: U32, vu: F32, vy: F32, state: U8, heat: F32,
    bits: int, member: I32, galaxies: F64, hubble: float, fading: float,
) -> None:  # fmt: skip
    """Turn gas towards a circular orbit in its galaxy's sense. The motion that it loses is heat, which it radiates."""
    shock = 1 / (hubble * hubble * _SHOCK_SPEED * _SHOCK_SPEED)
    for i in range(u.size):
        if state[i] != State.GAS.value:
            continue
        home = member[cloud_of(u[i], y[i], bits)]
        if home < 0:
            heat[i] *= float32(fading)
            continue
        n = uint64(home)
        dx, dy = offset(u[i], y[i], galaxies[n, U], galaxies[n, Y], galaxies[n, GIRTH])
        px, py = vu[i] - galaxies[n, VU], vy[i] - galaxies[n, VY]
        square, cooling = dx * dx + dy * dy + 1e-12, galaxies[n, COOLING]
        kept = 1.0 if square < galaxies[n, DISC] * galaxies[n, DISC] else _KEPT_OUTSIDE
        turning = galaxies[n, SENSE] * kept * np.sqrt((px * px + py * py) / square)
        error_x, error_y = -dy * turning - px, dx * turning - py
        vu[i] += cooling * error_x
        vy[i] += cooling * error_y
        heat[i] = (heat[i] + shock * cooling * (error_x * error_x + error_y * error_y)) * (1 - cooling) * fading


@kernel
def kill_stars(state: U8, since: F32, until: F32, heat: F32, age: float, dead: I64) -> int:
    """Stars whose time has come return to gas. Their rows go in `dead`, and their number is returned."""
    count = 0
    for i in range(state.size):
        if (state[i] == State.STAR.value) & (until[i] <= age):
            state[i], since[i], heat[i] = State.GAS.value, until[i], _EJECTA_HEAT
            dead[count] = i
            count += 1
    return count


@kernel
def form_stars(
    u: U32, y: U32, ids: U32, mass: F32, state: U8, heat: F32, since: F32, until: F32, suns: F32,
    bits: int, odds: F32, blast: F32, masses: F64, lifetimes: F64, key: int, age: float, span: float,
) -> float:  # fmt: skip
    """Heat gas by its cloud's supernovas, and make stars of it by its cloud's odds. Returns the mass made."""
    made = 0.0
    for i in range(u.size):
        if state[i] != State.GAS.value:
            continue
        cloud = cloud_of(u[i], y[i], bits)
        heat[i] += float32(_BLAST_HEAT) * blast[cloud]
        limit = odds[cloud] * (1 - heat[i])
        if limit > 0 and chance(key, 3 * ids[i]) < limit:
            kind = int(chance(key, 3 * ids[i] + 1) * masses.size)
            born = age + span * chance(key, 3 * ids[i] + 2)
            state[i], since[i], until[i], suns[i] = State.STAR.value, born, born + lifetimes[kind], masses[kind]
            made += mass[i]
    return made


@kernel
def rows_by_chance(key: int, ids: U32, odds: F64) -> I64:
    """The rows whose luck holds."""
    return np.array([i for i in range(ids.size) if chance(key, ids[i]) < odds[i]], np.int64)
