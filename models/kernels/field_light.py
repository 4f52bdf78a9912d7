"""The light of the field's cells. A texel holds the square root of its light over `FIELD_WHITE`."""

import numpy as np

from models.arrays import F32, U8, U32
from models.kernels.jit import kernel

FIELD_WHITE = 2.0  # also in field.glsl
_SAMPLES = 96  # along each side, to judge a change in brightness


@kernel
def shine_cells(lit: U8, colour: U32, painted: U32, data: F32, pixels: U32) -> None:
    """Data glows in its colour, lit from one side like a relief; waves and strokes shine over it."""
    f = np.float32
    rows, cols = lit.shape
    relief = f(rows / 256)
    for row in range(rows):
        above = data[row - 1]
        for col in range(cols):
            held = data[row, col]
            slope = (held - above[col]) * relief / (held + f(0.5))
            glow = held * held / (f(3.0) + held * held) * min(f(1.8), max(f(0.4), f(1) + f(2.5) * slope))
            white = f(0.10) * glow * glow * glow + f(0.02) * f(lit[row, col])
            glow = f(0.8) * glow + f(0.42) * f(lit[row, col])
            tint = colour[row, col]
            if painted[row, col]:
                tint, glow = painted[row, col], max(glow, f(0.7) + f(0.3) * f(lit[row, col]))
            texel = np.uint32(0xFF000000)
            for shift in (0, 8, 16):
                level = f((tint >> shift) & 255) * f(1 / 255)
                light = (level * level * glow + white) * f(1 / FIELD_WHITE)
                texel |= np.uint32(np.uint32(f(255) * np.sqrt(min(light, f(1)))) << shift)
            pixels[row, col] = texel


@kernel
def brightness_change(before: U32, after: U32) -> float:
    """The mean size of the change in each texel's brightness, from a sample of them."""
    total = 0.0
    for row in range(_SAMPLES):
        for col in range(_SAMPLES):
            for_before = before[row * before.shape[0] // _SAMPLES, col * before.shape[1] // _SAMPLES]
            for_after = after[row * after.shape[0] // _SAMPLES, col * after.shape[1] // _SAMPLES]
            change = 0.0
            for shift, weight in ((16, 0.21), (8, 0.72), (0, 0.07)):
                change += weight * (((for_after >> shift & 255) / 255) ** 2 - ((for_before >> shift & 255) / 255) ** 2)
            total += min(1.0, FIELD_WHITE * abs(change))
    return total / _SAMPLES**2
