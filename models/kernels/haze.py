"""Particles into a smooth picture. Each is spread as widely as its neighbours are far, which hides their grid.

Places run from 0 to 1 across the picture, which wraps. A pyramid is the picture at half the size again and again,
in one flat array, and a particle's `blur` is the level that it is laid on: its width is 2^blur texels.
"""

import numpy as np
from numpy import float32

from models.arrays import F32, I64, U32
from models.kernels.jit import kernel

HAZE_WHITE = 24.0  # a texel holds the fourth root of its light over this; also in starlight.glsl
_DUST = 1.8
_KNEE = 1.0  # light above this grows as its square root, since a galaxy outshines a filament a thousand times


@kernel
def _level_starts(rows: int, cols: int) -> I64:
    levels = int(np.log2(min(rows, cols)))
    starts = np.zeros(levels + 1, np.int64)
    for level in range(levels):
        starts[level + 1] = starts[level] + (rows >> level) * (cols >> level)
    return starts


@kernel
def _corners(x: float32, y: float32, rows: int, cols: int) -> tuple[int, int, int, int, float32, float32]:
    """The rows' and columns' offsets round a place, and its share of the way between them."""
    across, down = x * float32(cols) + float32(0.5), y * float32(rows) + float32(0.5)
    col, row = int(across), int(down)
    above, below = ((row - 1) & (rows - 1)) * cols, (row & (rows - 1)) * cols
    return above, below, (col - 1) & (cols - 1), col & (cols - 1), across - float32(col), down - float32(row)


@kernel
def blurs(x: F32, y: F32, rows: int, cols: int, neighbours: float) -> F32:
    """The level at which a texel would hold this many particles. It is below 0 where they are crowded."""
    starts = _level_starts(rows, cols)
    counts = np.zeros(starts[-1], float32)
    for i in range(x.size):
        above, below, left, right, s, t = _corners(x[i], y[i], rows, cols)
        counts[above + left] += (1 - s) * (1 - t)
        counts[above + right] += s * (1 - t)
        counts[below + left] += (1 - s) * t
        counts[below + right] += s * t
    for level in range(1, len(starts) - 1):
        fine = counts[starts[level - 1] : starts[level]].reshape(rows >> level - 1, -1)
        _halve(fine, counts[starts[level] : starts[level + 1]].reshape(rows >> level, -1))
    found, wanted = np.empty(x.size, float32), float32(neighbours)
    for i in range(x.size):
        finer = float32(0)
        found[i] = len(starts) - 2
        for level in range(len(starts) - 1):
            above, below, left, right, s, t = _corners(x[i], y[i], rows >> level, cols >> level)
            above, below = above + starts[level], below + starts[level]
            upper = counts[above + left] + s * (counts[above + right] - counts[above + left])
            count = upper + t * (counts[below + left] + s * (counts[below + right] - counts[below + left]) - upper)
            if count >= wanted:
                if level:
                    found[i] = level - 1 + (np.sqrt(wanted) - np.sqrt(finer)) / (np.sqrt(count) - np.sqrt(finer))
                else:
                    found[i] = float32(0.5) * np.log2(wanted / count)
                break
            finer = count
    return found


@kernel
def _halve(fine: F32, coarse: F32) -> None:
    rows, cols = fine.shape
    line = np.empty(cols + 2, float32)
    for row in range(rows // 2):
        a, b, c, d = fine[2 * row - 1], fine[2 * row], fine[2 * row + 1], fine[(2 * row + 2) % rows]
        for i in range(cols):
            line[i + 1] = a[i] + d[i] + float32(3) * (b[i] + c[i])
        line[0], line[-1] = line[-2], line[1]
        for i in range(cols // 2):
            ends, middle = line[2 * i] + line[2 * i + 3], line[2 * i + 1] + line[2 * i + 2]
            coarse[row, i] = (ends + float32(3) * middle) * float32(1 / 16)


@kernel
def lay(x: F32, y: F32, blur: F32, light: F32, rows: int, cols: int, pyramid: F32) -> None:
    """Add particles with four channels of light each. A light of 1 spread over the whole picture is 1 everywhere."""
    starts = _level_starts(rows, cols)
    for i in range(x.size):
        exact = min(max(blur[i], float32(0)), float32(len(starts) - 2.001))
        for level in range(int(exact), int(exact) + 1 + (exact > 0)):
            above, below, left, right, s, t = _corners(x[i], y[i], rows >> level, cols >> level)
            share = (1 - abs(exact - float32(level))) * float32((rows >> level) * (cols >> level))
            for row, weight in ((above, (1 - t) * share), (below, t * share)):
                first, second = np.uint64(starts[level] + row + left), np.uint64(starts[level] + row + right)
                for channel in range(4):
                    pyramid[first, channel] += float32(weight * (1 - s)) * light[i, channel]
                    pyramid[second, channel] += float32(weight * s) * light[i, channel]


@kernel
def flatten(pyramid: F32, rows: int, cols: int) -> None:
    """Smooth each level into the next finer one. The picture is then the first rows × cols of the pyramid."""
    starts = _level_starts(rows, cols)
    for level in range(len(starts) - 2, 0, -1):
        coarse = pyramid[starts[level] : starts[level + 1]].reshape(rows >> level, -1)
        _double(coarse, pyramid[starts[level - 1] : starts[level]].reshape(rows >> level - 1, -1))


@kernel
def _double(coarse: F32, fine: F32) -> None:
    """By the quartic B-spline, whose blobs are round."""
    rows, width = coarse.shape
    line = np.empty(width + 8, float32)
    near, here, far = float32(5 / 16), float32(10 / 16), float32(1 / 16)
    for row in range(2 * rows):
        side = 2 * (row & 1) - 1
        a, b, c = coarse[(row // 2 + side) % rows], coarse[row // 2], coarse[(row // 2 - side) % rows]
        for i in range(width):
            line[i + 4] = near * a[i] + here * b[i] + far * c[i]
        for i in range(4):
            line[i], line[width + 4 + i] = line[width + i], line[4 + i]
        out = fine[row]
        for texel in range(width // 4):
            for channel in range(4):
                at, j = np.uint64(4 * texel + channel), np.uint64(8 * texel + channel)  # unsigned, so never wrapped
                left, middle, right = line[at], here * line[at + np.uint64(4)], line[at + np.uint64(8)]
                out[j] += near * left + middle + far * right
                out[j + np.uint64(4)] += far * left + middle + near * right


@kernel
def _texel(red: float32, green: float32, blue: float32) -> np.uint32:
    scale, top, half = float32(255**4 / HAZE_WHITE), float32(255), float32(0.5)
    r = np.int32(min(np.sqrt(np.sqrt(red * scale)), top) + half)
    g = np.int32(min(np.sqrt(np.sqrt(green * scale)), top) + half)
    b = np.int32(min(np.sqrt(np.sqrt(blue * scale)), top) + half)
    return np.uint32(r << 16 | g << 8 | b)


@kernel
def develop(picture: F32, pixels: U32) -> None:
    """Flat arrays: red, green, blue and dust, into texels. Dust takes more of the blue."""
    one = float32(1)
    for i in range(pixels.size):
        red, green, blue, dust = picture[4 * i], picture[4 * i + 1], picture[4 * i + 2], picture[4 * i + 3]
        light = float32(0.3) * red + float32(0.5) * green + float32(0.2) * blue
        gain = one / np.sqrt(one + light * float32(1 / _KNEE))
        dust *= float32(_DUST) / (light + float32(0.15))
        through = one / (one + dust * dust)
        pixels[i] = _texel(
            red * gain * np.sqrt(through), green * gain * through, blue * gain * through * np.sqrt(through)
        )


@kernel
def develop_lens(picture: F32, ramp: F32, low: float, high: float, by_amount: bool, pixels: U32) -> None:
    """The channels are an amount, and that times a value. Colour shows the value, or else the amount's logarithm."""
    last = len(ramp) - 1
    for i in range(pixels.size):
        amount = picture[4 * i] + float32(1e-9)
        value = np.log10(amount) if by_amount else picture[4 * i + 1] / amount
        step = min(max(int((value - low) / (high - low) * last), 0), last)
        gain = float32(1) if by_amount else amount / (amount + float32(1.5))
        pixels[i] = _texel(ramp[step, 0] * gain, ramp[step, 1] * gain, ramp[step, 2] * gain)
