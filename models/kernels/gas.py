"""Gas, and the birth and death of stars."""

import numpy as np
from numpy import float32, uint64

from models.arrays import F32, F64, I32, I64, U8, U32
from models.kernels.chance import chance
from models.kernels.clouds import cloud_of, offset
from models.kernels.jit import kernel
from models.matter import State

# The columns of a galaxy's row in `settle`.
U, Y, VU, VY, GIRTH, SPEED, COOLING, CORE, ARM_X, ARM_Y = range(10)
_SLOWEST = 0.58
_ARM_PULL = 0.8  # against the disc's own speed
_WINDING = 0.9  # an arm trails by 3·atan(this × r/core)
_SHOCK_SPEED = 0.035  # lengths an e-fold; gas that loses this much speed gains a heat of 1
_BLAST_HEAT = 9.0  # in a cloud that died whole
_EJECTA_HEAT = 2.0


@kernel
def settle(
    u: U32, y: U32, vu: F32, vy: F32, ids: U32, state: U8, heat: F32,
    bits: int, member: I32, galaxies: F64, hubble: float, fading: float,
) -> None:  # fmt: skip
    """Draw gas towards its galaxy's rotation curve. The motion that it loses is heat, which it radiates."""
    shock = 1 / (hubble * hubble * _SHOCK_SPEED * _SHOCK_SPEED)
    held, count = np.empty(u.size, np.uint32), 0
    for i in range(u.size):  # with no branch, which would be a coin toss
        gas, inside = state[i] == State.GAS.value, member[cloud_of(u[i], y[i], bits)] >= 0
        heat[i] *= float32(fading) if gas & ~inside else float32(1)
        held[count] = i
        count += gas & inside
    for i in held[:count]:
        n = uint64(member[cloud_of(u[i], y[i], bits)])
        dx, dy = offset(u[i], y[i], galaxies[n, U], galaxies[n, Y], galaxies[n, GIRTH])
        px, py = vu[i] - galaxies[n, VU], vy[i] - galaxies[n, VY]
        cooling = galaxies[n, COOLING]
        square, core, speed = dx * dx + dy * dy + 1e-12, galaxies[n, CORE], galaxies[n, SPEED]
        # Each body has its own share of the disc's speed. The slow ones sink, and make the bulge.
        turning = speed * (_SLOWEST + (1 - _SLOWEST) * chance(0, ids[i])) / np.sqrt(square + core * core)
        # A two-armed density wave: the angle from the nearer arm, found by multiplying directions.
        wind = complex(1, np.copysign(_WINDING * np.sqrt(square) / core, speed))
        way = complex(dx, dy) * wind * wind * wind * complex(galaxies[n, ARM_X], -galaxies[n, ARM_Y])
        to_arm = -2 * _ARM_PULL * abs(turning) * way.real * way.imag / (way.real * way.real + way.imag * way.imag)
        onward, outward = turning + to_arm, np.copysign(0.8, speed) * to_arm
        error_x, error_y = dx * outward - dy * onward - px, dy * outward + dx * onward - py
        vu[i] += cooling * error_x
        vy[i] += cooling * error_y
        heat[i] = (heat[i] + shock * cooling * (error_x * error_x + error_y * error_y)) * (1 - cooling) * fading


@kernel
def kill_stars(state: U8, since: F32, until: F32, heat: F32, age: float, dead: I64) -> int:
    """Stars whose time has come return to gas. Their rows go in `dead`, and their number is returned."""
    count = 0
    for i in range(state.size):
        dead[count] = i
        count += (state[i] == State.STAR.value) & (until[i] <= age)
    for i in dead[:count]:
        state[i], since[i], heat[i] = State.GAS.value, until[i], _EJECTA_HEAT
    return count


@kernel
def form_stars(
    u: U32, y: U32, ids: U32, mass: F32, state: U8, heat: F32, since: F32, until: F32, suns: F32,
    bits: int, odds: F32, blast: F32, masses: F64, lifetimes: F64, key: int, age: float, span: float,
) -> float:  # fmt: skip
    """Heat gas by its cloud's supernovas, and make stars of it by its cloud's odds. Returns the mass made."""
    made = 0.0
    for i in range(u.size):
        cloud, gas = cloud_of(u[i], y[i], bits), float32(state[i] == State.GAS.value)
        heat[i] += gas * float32(_BLAST_HEAT) * blast[cloud]
        if chance(key, 3 * ids[i]) < gas * odds[cloud] * (1 - heat[i]):
            kind = int(chance(key, 3 * ids[i] + 1) * masses.size)
            born = age + span * chance(key, 3 * ids[i] + 2)
            state[i], since[i], until[i], suns[i] = State.STAR.value, born, born + lifetimes[kind], masses[kind]
            made += mass[i]
    return made


@kernel
def rows_by_chance(key: int, ids: U32, odds: F64) -> I64:
    """The rows whose luck holds."""
    return np.array([i for i in range(ids.size) if chance(key, ids[i]) < odds[i]], np.int64)
