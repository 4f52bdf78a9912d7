"""How fast the clock is played. A pace changes wall time and nothing else."""

from dataclasses import dataclass
from enum import StrEnum

SLIDER_MIN, SLIDER_MAX = 50, 1000


class Speed(StrEnum):
    SLIDER = "slider"  # a flip every (min + max − slider) ms
    PACED = "paced"  # the fill in about 20 s and the life in about 100 s
    MAX = "max"


@dataclass(frozen=True, slots=True)
class Pace:
    speed: Speed = Speed.PACED
    slider: int = 100
    factor: float = 1.0  # on top of either, for the editor
