"""All that is fixed before a universe starts."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from models.colour import PRIME_COLOUR
from models.errors import InputError
from models.levels import MAX_HERITAGE, MAX_LEVEL, MAX_SPIN, MAX_TILT, MIN_HERITAGE
from models.rules import PULSE_RULE
from models.timeline import MAX_MODEL_LEVEL, Timeline, timeline

MAX_SEED = 2**63 - 1
MAX_BODIES = 100_000_000
_RANGES = {
    "depth": ("the level", 0, MAX_LEVEL),
    "model_level": ("the model level", 0, MAX_MODEL_LEVEL),
    "seed": ("the seed", 0, MAX_SEED),
    "spin": ("the spin", 0, MAX_SPIN),
    "tilt": ("the tilt", 0, MAX_TILT),
    "azimuth": ("the azimuth", -360, 360),
    "heritage": ("the heritage", MIN_HERITAGE, MAX_HERITAGE),
    "bodies": ("the number of bodies", 1, MAX_BODIES),
    "generation": ("the generation", 0, MAX_SEED),
    "colour": ("the colour", 0, 0xFFFFFFFF),
}


@dataclass(frozen=True, slots=True)
class Genesis:
    depth: float = 28.0
    model_level: int = 6  # the finest to draw; a shallower universe is drawn at its own level
    seed: int = 1
    rule: str = PULSE_RULE
    spin: float = 0.0
    tilt: float = 0.0  # degrees from the z axis
    azimuth: float = 0.0  # degrees round z, from x, that the axis leans towards
    heritage: float = 1.0
    bodies: int | None = None  # a budget; without one every quantum is a body
    generation: int = 0
    colour: int = PRIME_COLOUR  # of the Prime Pulse, or of a child's first field

    def __post_init__(self) -> None:
        for name, (words, low, high) in _RANGES.items():
            value = getattr(self, name)
            if value is not None and not low <= value <= high:
                raise InputError(f"{words} must be from {low} to {high}, not {value}")
        for name in ("depth", "spin", "tilt", "azimuth", "heritage"):  # so that 28 and 28.0 are one genesis
            object.__setattr__(self, name, float(getattr(self, name)))

    @classmethod
    def of_dive(cls, data: Mapping[str, Any]) -> "Genesis":
        """The child's, from the data of a `dive` event."""
        return cls(**{field.name: data[field.name] for field in fields(cls)})

    @property
    def level(self) -> int:
        return int(self.depth)

    @property
    def timeline(self) -> Timeline:
        return timeline(min(self.level, self.model_level))
