"""What happened, in order. The built-in kinds, with their data:

start, null_nova, data_nova
physical_nova   bodies, regime (a Regime's name in lower case)
harmonic        harmonic, first (several may fall on one flip: first to harmonic)
first_star      u, y
first_well      well, u, y
merger          well (the survivor), taken, mass, taken_mass, u, y
body_taken      body, well (only for a body that has an entity)
final_well      wells, seeding, ascendant, failed
continue, source
dive            well, and the child's genesis as a dict
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Event:
    counter: int
    kind: str
    data: Mapping[str, Any]  # what JSON can hold
