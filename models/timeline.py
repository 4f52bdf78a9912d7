"""When things happen: the pulse counter at each event of a life."""

import math
from dataclasses import dataclass
from enum import IntEnum
from functools import cache

from models.errors import InputError

MAX_MODEL_LEVEL = 9
FLIPS_PER_TEMPO = 2
FIRST_HARMONIC = 3  # the Physical Nova
FIRST_RING = 5
MOMENTS = ("genesis", "null-nova", "data-nova", "physical-nova", "final-well")


class Epoch(IntEnum):
    GENESIS = 0  # before Start
    FILL = 1
    VEIL = 2  # from the Null Nova
    SCAFFOLD = 3  # from the Data Nova
    LIFE = 4  # from the Physical Nova
    FINAL_WELL = 5
    DECAY = 6  # after Continue
    SOURCE = 7  # nothing is left


@dataclass(frozen=True, slots=True)
class Timeline:
    """The schedule of one model level, in pulse counters. The counter is 0 before Start and 1 at it."""

    model_level: int
    side: int
    tempos: int  # of life, from the big bang to the final well
    null_nova: int
    data_nova: int
    physical_nova: int
    final_well: int
    source: int  # the end of the full decay

    @property
    def life_flips(self) -> int:
        return FLIPS_PER_TEMPO * self.tempos

    @property
    def harmonics(self) -> int:
        return FIRST_HARMONIC * self.tempos

    @property
    def landmarks(self) -> tuple[int, ...]:
        """The genesis, the three novas, the final well and the Source."""
        return 0, self.null_nova, self.data_nova, self.physical_nova, self.final_well, self.source

    def epoch(self, counter: float) -> Epoch:
        starts = (1, self.null_nova, self.data_nova, self.physical_nova, self.final_well, self.final_well + 1)
        return Epoch(sum(counter >= start for start in (*starts, self.source)))

    def age(self, counter: float) -> float:
        """Lives since the big bang: 0 up to it, 1 at the final well, and more in the decay."""
        return max(0.0, (counter - self.physical_nova) / self.life_flips)

    def decay(self, counter: float) -> float:
        """How far the full decay has gone, from 0 at the final well to 1 at the Source."""
        return max(0.0, (counter - self.final_well) / (self.source - self.final_well))

    def harmonic_counter(self, harmonic: int) -> int:
        """The first counter at or after harmonic h, which falls (1 − 3/h) of the way through the life."""
        return self.final_well - FIRST_HARMONIC * self.life_flips // harmonic

    def harmonic(self, counter: int) -> int:
        """The highest harmonic so far. The Null and Data Novas are the first two."""
        if counter < self.physical_nova:
            return (counter >= self.null_nova) + (counter >= self.data_nova)
        return min(self.harmonics, FIRST_HARMONIC * self.life_flips // max(1, self.final_well - counter))

    def counter_at(self, when: int | str) -> int:
        """The counter that a number or one of `MOMENTS` names."""
        named = dict(zip(MOMENTS, self.landmarks, strict=False))
        text = str(when).strip().lower().replace("_", "-")
        if text in named:
            return named[text]
        if text.isdecimal() and len(text) < 10 and int(text) <= self.source:
            return int(text)
        raise InputError(f"{when!r} is no moment: give a counter from 0 to {self.source}, or {', '.join(MOMENTS)}")


def tempo(counter: int) -> int:
    """Whole Tempos since Start."""
    return max(0, counter - 1) // FLIPS_PER_TEMPO


def data_within(counter: int) -> int:
    """Cells of data that the Pulsecore has gathered."""
    return (tempo(counter) + 1) ** 2


def field_side(model_level: int) -> int:
    return 4 << model_level


@cache
def timeline(model_level: int) -> Timeline:
    side, tempos = field_side(model_level), 1 << model_level
    null_nova = 1 + FLIPS_PER_TEMPO * math.isqrt(side * side // 2 - 1)  # first n with (n + 1)² ≥ side²/2
    data_nova = 1 + FLIPS_PER_TEMPO * (side - 1)
    physical_nova = data_nova + FLIPS_PER_TEMPO * -(-tempos // 3)
    final_well = physical_nova + FLIPS_PER_TEMPO * tempos
    source = final_well + max(8, tempos)
    return Timeline(model_level, side, tempos, null_nova, data_nova, physical_nova, final_well, source)
