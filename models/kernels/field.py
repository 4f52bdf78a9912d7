"""The field's rules, a band of rows at a time."""

import numpy as np
from numpy import float32, int32, uint8, uint32

from models.arrays import F32, U8, U32
from models.kernels.jit import kernel

WAVE_SPEED = 0.62  # cells a flip, at middling grain; the upwind step is stable up to 1/√2
WAVES_ACROSS = 10
_SPEED_SPREAD = 0.16
_LEAD = 2.5  # waves by which a pacemaker on the finest grain runs ahead of one on the coarsest
_DUTY = 0.3  # the lit share of a wave
_STILL = 1e-4  # a smaller rise is no wave; it also keeps denormals out
_MEETING = 0.008  # data laid where waves meet, against that in a pacemaker, per cell of the field's side
_DITHER_COL, _DITHER_ROW = 3242174889, 2447445414  # 2^32 over the plastic number and its square: the R2 sequence
_PASSING = 0.75


@kernel
def pulse_rows(
    phase: F32, colour: U32, painted: U32, grain: U8, lit: U8, data: F32, waves: float, gather: float,
    edge_phase: F32, edge_colour: U32, start: int, stop: int,
) -> None:  # fmt: skip
    """An excitable medium, as a level set: a cell's phase rises towards its neighbours' at the wave speed.

    That makes waves round, and they cancel where they meet. `waves` have left a pacemaker by now, and
    `gather` is the data that one gains in this flip. It works in place, which keeps more of it in cache,
    so the edges are copies of the rows before `start` and at `stop`, which another thread may be changing.
    """
    side = len(phase)
    phases, colours = np.empty((2, side + 2), float32), np.empty((2, side + 2), uint32)  # this row and the last
    beat, lead = float32(waves), float32(min(waves, _LEAD))
    meeting = float32(_MEETING * side * side / WAVES_ACROSS * 2)
    # Data is laid in time with the pacemakers, so that it builds up standing rings.
    passing = float32(_PASSING / _DUTY * 4 * abs(waves - np.floor(waves) - 0.5))
    _wrapped(edge_phase[0], phases[~start & 1])
    _wrapped(edge_colour[0], colours[~start & 1])
    for row in range(start, stop):
        up, here, up_colour, own = phases[~row & 1, 1:], phases[row & 1], colours[~row & 1, 1:], colours[row & 1]
        down, down_colour = (phase[row + 1], colour[row + 1]) if row + 1 < stop else (edge_phase[1], edge_colour[1])
        _wrapped(phase[row], here)
        _wrapped(colour[row], own)
        _spread_waves(up, here, down, painted[row], grain[row], beat, lead, phase[row], lit[row])
        _spread_colour(up, here, down, up_colour, own, down_colour, painted[row], row, colour[row])
        if gather:
            _gather(up, here, down, painted[row], grain[row], lit[row], meeting, passing, float32(gather), data[row])


@kernel
def _wrapped(row: F32 | U32, padded: F32 | U32) -> None:
    for i in range(row.size):
        padded[i + 1] = row[i]
    padded[0], padded[-1] = row[-1], row[0]


@kernel
def _spread_waves(
    up: F32, padded: F32, down: F32, painted: U32, grain: U8, beat: float32, lead: float32, phase: F32, lit: U8
) -> None:
    zero = float32(0)
    for i in range(phase.size):
        here, fineness = padded[i + 1], float32(grain[i]) * float32(1 / 255)
        along = max(max(padded[i], padded[i + 2]) - here, zero)
        across = max(max(up[i], down[i]) - here, zero)
        speed = float32(WAVE_SPEED - _SPEED_SPREAD / 2) + float32(_SPEED_SPREAD) * fineness
        rise = speed * np.sqrt(along * along + across * across)
        rise = max(rise, beat + lead * fineness - here) if painted[i] else rise
        moving = rise > float32(_STILL)
        after = here + rise if moving else here
        phase[i] = after
        lit[i] = moving & (after - np.floor(after) < float32(_DUTY))


@kernel
def _spread_colour(
    up: F32, padded: F32, down: F32, up_colour: U32, colours: U32, down_colour: U32, painted: U32, row: int, colour: U32
) -> None:
    """Each cell takes the colour of a neighbour that the wave comes from.

    A dither chooses between the two axes in proportion, so that colours follow the rays and not the grid.
    """
    offset = uint32(row * _DITHER_ROW)
    for i in range(colour.size):
        here, left, right, own, paint = padded[i + 1], padded[i], padded[i + 2], colours[i + 1], painted[i]
        west, east, north, south = colours[i], colours[i + 2], up_colour[i], down_colour[i]
        along, across = max(max(left, right) - here, float32(0)), max(max(up[i], down[i]) - here, float32(0))
        dither = float32(int32(uint32(uint32(i) * uint32(_DITHER_COL) + offset) >> uint32(8))) * float32(2.0**-24)
        beside, beyond = west if left > right else east, north if up[i] > down[i] else south
        found = beside if along > dither * (along + across) else beyond if across > 0 else own
        colour[i] = paint if paint else found


@kernel
def _gather(
    up: F32, padded: F32, down: F32, painted: U32, grain: U8, lit: U8,
    meeting: float32, passing: float32, gather: float32, data: F32,
) -> None:  # fmt: skip
    zero = float32(0)
    for i in range(data.size):
        here, paint = padded[i + 1], int32(painted[i])
        valley = max(min(padded[i], padded[i + 2]) - here, zero) + max(min(up[i], down[i]) - here, zero)
        light = float32(int32(((paint >> 16) & 255) + ((paint >> 8) & 255) + (paint & 255)))
        source = (float32(0.9) + light * float32(1 / 400)) * (float32(0.75) + float32(grain[i]) * float32(1 / 510))
        data[i] += gather * (valley * meeting + float32(lit[i]) * passing * float32(0.5) + (source if paint else zero))


@kernel
def life_rows(
    lit: U8, colour: U32, born: int, survives: int, gather: float,
    new_lit: U8, new_colour: U32, data: F32, start: int, stop: int,
) -> None:  # fmt: skip
    """A Life-like rule, exact on the torus. A newborn cell takes the colour of one of its lit neighbours."""
    side = len(lit)
    counts, colours = np.empty(side + 2, uint8), np.empty(side + 2, uint32)
    fates, amount = uint32(born | survives << 9), float32(gather)
    for row in range(start, stop):
        up, down = (row - 1) % side, (row + 1) % side
        above, here, below = lit[up], lit[row], lit[down]
        above_colour, own, below_colour = colour[up], colour[row], colour[down]
        for i in range(side):
            counts[i + 1] = above[i] + here[i] + below[i]
        for i in range(side):
            first, second, third = above_colour[i], own[i], below_colour[i]
            colours[i + 1] = second if here[i] else first if above[i] else third if below[i] else uint32(0)
        counts[0], counts[-1], colours[0], colours[-1] = counts[-2], counts[1], colours[-2], colours[1]
        alive, tint, held = new_lit[row], new_colour[row], data[row]
        for i in range(side):  # a lit cell counts itself, so its fate lies 8 + its count along
            alive[i] = (fates >> uint32((counts[i] + counts[i + 1] + counts[i + 2] + 8 * here[i]) & 31)) & uint32(1)
        for i in range(side):
            left, middle, right, old = colours[i], colours[i + 1], colours[i + 2], own[i]
            parent = middle if middle else left if left else right if right else old
            tint[i] = parent if alive[i] else old
        for i in range(side):
            held[i] += amount * float32(alive[i])
