"""Colours as 0xAARRGGBB in sRGB. In memory that is B, G, R, A, which a texture takes as it is."""

import numpy as np
from numpy.typing import ArrayLike

from models.arrays import F32, F64, U32

DARK = 0
OPAQUE = 0xFF000000
PRIME_COLOUR = OPAQUE | 0x7F9CFF  # of the Prime Pulse, and of patterns that bring none
_SHIFTS = np.array([16, 8, 0], np.uint32)


def pack(rgb: ArrayLike) -> U32:
    """Opaque colours from red, green and blue in [0, 1] along the last axis."""
    levels = np.rint(np.clip(rgb, 0, 1) * 255).astype(np.uint32)
    return np.bitwise_or.reduce(levels << _SHIFTS, axis=-1) | np.uint32(OPAQUE)


def unpack(colours: ArrayLike) -> F32:
    """Red, green and blue in [0, 1] along a new last axis."""
    return ((np.asarray(colours, np.uint32)[..., None] >> _SHIFTS) & 255).astype(np.float32) / np.float32(255)


def ramp(stops: ArrayLike, shade: ArrayLike) -> F64:
    """Red, green and blue at each shade from 0 to 1, through evenly spaced stops of the same."""
    channels = np.transpose(stops)
    return np.stack([np.interp(np.asarray(shade), np.linspace(0, 1, len(part)), part) for part in channels], axis=-1)
