"""What view systems see: one moment of a universe, copied and read-only."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

import numpy as np

from components.genesis import Genesis
from components.scaffold import Scaffold
from components.tables import Bodies, Cells, Motes
from models.arrays import Array
from models.levels import Regime
from models.timeline import Epoch, Timeline

C = TypeVar("C")

# The fields are those of Well, Galaxy and Motion, with a well's axis as in a Genesis. Rows are sorted by id.
WELL_ROW = np.dtype(
    [
        ("id", "i8"), ("u", "f8"), ("y", "f8"), ("kind", "u1"), ("mass", "f8"), ("spin", "f8"), ("tilt", "f8"),
        ("azimuth", "f8"), ("colour", "u4"), ("born", "i4"), ("feeding", "f8"), ("galaxy", "i8"),
        ("child_depth", "f8"), ("ascendant", "?"),
    ]
)  # fmt: skip
GALAXY_ROW = np.dtype(
    [
        ("id", "i8"), ("u", "f8"), ("y", "f8"), ("mass", "f8"), ("stars", "f8"), ("size", "f8"), ("rotation", "f8"),
        ("dispersion", "f8"), ("disc", "?"), ("well", "i8"), ("born", "i4"),
    ]
)  # fmt: skip


@dataclass(frozen=True, slots=True, eq=False)
class Frame:
    """In a frame from a run's picture track, the cells may be coarser and the bodies fewer and heavier.

    The figures, each absent until it has a value: `matter` (cells sent out), `bodies`, `gas`, `stars`, `wells` and
    `light` (the mass account, in cells), `expansion`, `contrast`, `star_formation` (share of the matter a life),
    `star_count` (bodies that are stars), `well_count`, `galaxy_count`, `wells_law`, and those that mods add.
    """

    genesis: Genesis
    counter: int
    regime: Regime
    scale: float  # the tube's dilation
    cells: Cells
    scaffold: Scaffold | None  # from the Data Nova
    bodies: Bodies | None  # from the Physical Nova
    motes: Motes | None
    wells: Array  # of WELL_ROW
    galaxies: Array  # of GALAXY_ROW
    children: Array  # of WELL_ROW: the wells held at the final well, and empty before it
    figures: Mapping[str, float]
    components: Mapping[type, tuple[tuple[int, Any], ...]] = field(default_factory=dict)  # mods' own
    exact: bool = True  # or else a run's stored picture, with a sample of the bodies and no velocities

    @property
    def timeline(self) -> Timeline:
        return self.genesis.timeline

    @property
    def epoch(self) -> Epoch:
        return self.timeline.epoch(self.counter)

    @property
    def age(self) -> float:
        return self.timeline.age(self.counter)

    def get(self, kind: type[C]) -> tuple[tuple[int, C], ...]:
        """Each entity with a mod's component of this kind, by id."""
        return self.components.get(kind, ())

    def one(self, kind: type[C]) -> C:
        """A mod's component of which there is one, or its defaults while there is none."""
        return next((component for _, component in self.get(kind)), None) or kind()
