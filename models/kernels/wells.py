"""What wells take, from the bodies and from each other."""

import numpy as np
from numpy import uint64

from models.arrays import F32, F64, I32, I64, U8, U32
from models.kernels.chance import chance
from models.kernels.clouds import cloud_of, offset
from models.kernels.jit import kernel
from models.matter import State


@kernel
def claim(places: F64, heaviest_first: I64, reach: float, merging: float, bits: int) -> tuple[I32, I64]:
    """Give each cloud to the heaviest well in reach, and find the wells that fall into a heavier one.

    `places` holds u, y and the girth there. Returns each cloud's well and each well's taker, or −1.
    """
    rows, cols = 1 << bits, 4 << bits
    owner, taker = np.full(rows * cols, -1, np.int32), np.full(len(places), -1, np.int64)
    for well in heaviest_first:
        u, y, girth = places[well]
        other = owner[int(y * rows) * cols + int(u * cols)]
        if other >= 0:
            dx, dy = (u - places[other, 0] + 0.5) % 1 - 0.5, (y - places[other, 1] + 0.5) % 1 - 0.5
            if (dx * girth) * (dx * girth) + (dy / girth) * (dy / girth) < merging * merging:
                taker[well] = other
                continue
        for row in range(int((1 + y - reach * girth) * rows), int((1 + y + reach * girth) * rows) + 1):
            for col in range(int((1 + u - reach / girth) * cols), int((1 + u + reach / girth) * cols) + 1):
                cloud = (row & (rows - 1)) * cols + (col & (cols - 1))
                if owner[cloud] < 0:
                    owner[cloud] = well
    return owner, taker


@kernel
def feed(
    u: U32, y: U32, ids: U32, mass: F32, state: U8, since: F32,
    bits: int, owner: I32, places: F64, bites: F64, reach: float, grain: float, least: float, key: int, age: float,
) -> F64:  # fmt: skip
    """Each well takes a share of every body in its reach, and the whole of one that is left with less than `least`."""
    eaten = np.zeros(len(places))
    rows, near, reached = np.empty(u.size, np.uint32), 0, 0
    for i in range(u.size):  # two sieves with no branch, which would be a coin toss
        rows[near] = i
        near += (owner[cloud_of(u[i], y[i], bits)] >= 0) & (mass[i] > 0)
    for i in rows[:near]:
        n = uint64(owner[cloud_of(u[i], y[i], bits)])
        dx, dy = offset(u[i], y[i], places[n, 0], places[n, 1], places[n, 2])
        rows[reached] = i
        reached += dx * dx + dy * dy < reach * reach
    for i in rows[:reached]:
        n = uint64(owner[cloud_of(u[i], y[i], bits)])
        bite = grain * np.floor(mass[i] * bites[n] / grain + chance(key, ids[i]))
        if mass[i] - bite < least:
            bite, state[i], since[i] = mass[i], State.TAKEN.value, age
        mass[i] -= bite
        eaten[n] += bite
    return eaten


@kernel
def collapse(
    u: U32, y: U32, mass: F32, state: U8, colour: U32, bits: int, member: I32, bites: F64, grain: float
) -> tuple[F64, U32]:
    """Take a share of each galaxy's gas. Returns the mass taken from each, and the colour of some of it."""
    taken, colours = np.zeros(bites.size), np.zeros(bites.size, np.uint32)
    for i in range(u.size):
        n = member[cloud_of(u[i], y[i], bits)]
        if n >= 0 and bites[n] > 0 and state[i] == State.GAS.value:
            bite = grain * np.floor(mass[i] * bites[n] / grain)
            mass[i] -= bite
            taken[n] += bite
            colours[n] = colour[i]
    return taken, colours


@kernel
def skim(mass: F32, wanted: float, grain: float) -> float:
    """Take up to this much from all the bodies in proportion, never more than half. Returns what was taken."""
    total = 0.0
    for m in mass:
        total += m
    share, owed, taken = min(0.5, wanted / total) if total else 0.0, 0.0, 0.0
    for i in range(mass.size):
        owed += mass[i] * share
        bite = min(grain * np.floor((owed - taken) / grain + 0.5), mass[i])
        mass[i] -= bite
        taken += bite
    return taken
