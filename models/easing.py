"""Curves for things that move on screen."""

import math
from typing import TypeVar

from models.arrays import F64

Share = TypeVar("Share", float, F64)


def smoothstep(low: float, high: float, value: float) -> float:
    t = min(1.0, max(0.0, (value - low) / (high - low)))
    return t * t * (3 - 2 * t)


def mix(first: float, second: float, share: Share) -> Share:
    return first + (second - first) * share


def settled(dt: float, seconds: float) -> float:
    """The share of a gap that closes in `dt`, when all but 1/e of it closes in `seconds`."""
    return 1 - math.exp(-dt / seconds)


def approach(value: float, target: float, step: float) -> float:
    return value + max(-step, min(step, target - value))
