"""How much matter there is, and where it condenses."""

import numpy as np

from models.arrays import F64
from models.timeline import Timeline, data_within

SCAFFOLD_FLOOR = 0.1
_LEAST_AMOUNT = 0.7  # the Data Nova fills every place on the skin, so no cell is quite empty
_MOST_AMOUNT = 1.8  # more than this, and a painted shape would fall into one lump


def matter_count(timeline: Timeline) -> float:
    """Cells of ordinary matter sent out: all of the Pulsecore's data."""
    return data_within(timeline.physical_nova)


def data_matter(timeline: Timeline) -> float:
    """Data Matter's mass over ordinary matter's."""
    return 5.4


def cell_weight(richness: F64, scaffold: F64) -> F64:
    """How strongly matter condenses in each cell, from its data against the mean and the scaffold's weight."""
    return (SCAFFOLD_FLOOR + scaffold) * (_LEAST_AMOUNT + richness / (1 + richness / _MOST_AMOUNT))


def evaporation(quantile: F64) -> F64:
    """Below level 12, the age at which each body has turned to light. It is a micro-well for the second half."""
    return 0.08 + 0.8 * np.sqrt(quantile)
