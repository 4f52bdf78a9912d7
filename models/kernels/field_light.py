"""The light of the field's cells. A texel holds the square root of its light over `FIELD_WHITE`."""

import numpy as np

from models.arrays import F32, U8, U32
from models.kernels.jit import kernel

FIELD_WHITE = 2.0  # also in field.glsl
_SAMPLES = 96  # along each side, to judge a change in brightness


@kernel
def shine_cells(lit: U8, colour: U32, painted: U32, data: F32, phase: F32, pixels: U32) -> None:
    """Data glows in its colour, lit from one side like a relief; waves and strokes shine over it.

    Where the rule keeps a phase, a wave has a bright crest and a long tail. Otherwise a cell is just lit or dark.
    """
    f = np.float32
    rows, cols = lit.shape
    relief = f(rows / 128)
    for row in range(rows):
        above, here, phases, lits, tints, paints = (
            data[row - 1],
            data[row],
            phase[row],
            lit[row],
            colour[row],
            painted[row],
        )
        for col in range(cols):
            held, passed = here[col], phases[col] - np.floor(phases[col])
            slope = (held - above[col]) * relief / (held + f(0.2))
            stored = held * held / (f(0.9) + held * held) * min(f(1.7), max(f(0.45), f(1) + f(2) * slope))
            tail = (f(1) - passed) * (f(1) - passed)
            tail *= tail
            wave = min(f(1), passed * f(12)) * tail * (f(0.3) + f(2.5) * tail * tail)
            wave = wave if phases[col] > 0 else f(0.6) * f(lits[col])
            glow, white = f(0.75) * stored + wave, f(0.12) * stored * stored * stored + f(0.07) * wave * wave
            tint = paints[col] if paints[col] else tints[col]
            glow = f(0.85) + f(0.4) * wave if paints[col] else glow
            white = f(0) if paints[col] else white
            red, green = _channel(tint >> 16, glow, white), _channel(tint >> 8, glow, white)
            pixels[row, col] = red << 16 | green << 8 | _channel(tint, glow, white)


@kernel
def _channel(bits: int, glow: np.float32, white: np.float32) -> np.int32:
    level = np.float32(np.int32(bits & 255)) * np.float32(1 / 255)
    light = (level * level * glow + white) * np.float32(1 / FIELD_WHITE)
    return np.int32(np.float32(255) * np.sqrt(min(light, np.float32(1))))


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
