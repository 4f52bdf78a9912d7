"""The mass account."""

from dataclasses import dataclass


@dataclass(slots=True)
class Matter:
    """Gas + stars + wells + light = `sent`, exactly: every mass is a whole number of grains."""

    sent: float  # in cells
    data_matter: float  # on top of that
    grain: float  # a power of two
    light: float = 0.0
    stars_made: float = 0.0  # all the mass that has ever become stars
    wells_made: int = 0  # from matter, so not the Proto Wells
