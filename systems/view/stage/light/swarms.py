"""Bodies as swarms of specks."""

from functools import cache

import numpy as np

from components.frame import Frame
from models.arrays import F32, I64
from models.kernels import swarms
from models.metric import skin_metric
from systems.view.stage.light.sources import Sources

SWARM_WIDTH = 0.8  # of a body's own width, once it is many specks
LARGEST_DISC = 0.1  # where the skin's area is 1
WIDEST = 0.022  # so that a handful of bodies are seen as clouds, not as one wash
PATTERN_SPEED = 6.0  # radians a life, of a disc's arms
WISP_SIDE, BANDS = 256, 4096


def swarm_counts(share: F32, total: float, most: int) -> I64:
    """Specks for each body, in proportion to its mass, and about `total` in all."""
    return np.clip(share * (total / max(float(share.sum()), 1e-30)) + 0.5, 1, most).astype(np.int64)


def swarm(frame: Frame, sources: Sources, counts: I64, anchored: bool) -> F32:
    """Each speck's u, y, red, green, blue and dust. If `anchored`, a body's first is at its own place."""
    width = (np.minimum(sources.width, WIDEST) * SWARM_WIDTH * (counts + 6) / (counts + 24)).astype(np.float32)
    columns = sources.ids, sources.u, sources.y, width, sources.light
    return swarms.swarm(*columns, counts, int(not anchored), _discs(frame), _bands(frame.timeline.side), _wisps())


def _discs(frame: Frame) -> F32:
    found = frame.galaxies[
        frame.galaxies["disc"] & (frame.galaxies["size"] > 0) & (frame.galaxies["size"] < LARGEST_DISC)
    ]
    girth, sense = skin_metric(frame.timeline.side).girth(found["y"]), np.copysign(1, found["rotation"])
    phase, winding = found["id"] % 355 + PATTERN_SPEED * frame.age, 2.0 + found["id"] * 0.618 % 1.4
    columns = [found["u"], found["y"], girth, found["size"], sense, phase, winding, found["stars"] > 0]
    return np.column_stack(columns).astype(np.float32)


@cache
def _bands(side: int) -> F32:
    girths = skin_metric(side).row_girths(BANDS)
    unsheared = np.cumulative_sum(girths**-2, include_initial=True) / len(girths)
    return np.column_stack([np.append(girths, girths[0]), unsheared]).astype(np.float32)


@cache
def _wisps() -> F32:
    """The slope of a noise with detail at every scale. Specks that slide down it gather into threads."""
    across = np.fft.fftfreq(WISP_SIDE, 1 / WISP_SIDE)
    waves = np.array(np.meshgrid(across, across))
    length = np.hypot(*waves)
    noise = np.fft.fft2(np.random.default_rng(WISP_SIDE).normal(size=length.shape))
    slopes = np.fft.ifft2(1j * waves * noise * np.exp(-((length / 70) ** 2)) / (length**2 + 60) ** 1.2).real
    return np.ascontiguousarray(np.moveaxis(slopes / slopes.std(), 0, -1), np.float32)
