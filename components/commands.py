"""The only way into a simulation. Each is checked, and journalled with its counter."""

from dataclasses import dataclass

from components.genesis import Genesis
from models.arrays import U32

KEEP, ERASE = 0, 1  # a patch's values that are not colours


@dataclass(frozen=True, slots=True)
class SetGenesis:
    """Before Start only. The painting is carried over to a field of another size."""

    genesis: Genesis


@dataclass(frozen=True, slots=True, eq=False)
class Paint:
    """Lay a patch with its first cell at (row, col), wrapping both ways. A stroke, a stamp and an undo are all this."""

    row: int
    col: int
    patch: U32  # KEEP, ERASE or an opaque colour; no larger than the field


@dataclass(frozen=True, slots=True)
class Inject:
    """Make a cell pulse for four flips."""

    row: int
    col: int
    colour: int


@dataclass(frozen=True, slots=True)
class Start:
    """Lock the genesis and set the clock to 1."""


@dataclass(frozen=True, slots=True)
class Continue:
    """At the final well, go on into the full decay."""


@dataclass(frozen=True, slots=True)
class Dive:
    """From the final well on, open the child of a well that was held then."""

    well: int


@dataclass(frozen=True, slots=True)
class EditWell:
    """Change a well by hand. Mass is traded with the light, or else with the gas, so the account still balances."""

    well: int
    mass: float
    spin: float


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of the journal: a command, and the counter once it had been carried out."""

    counter: int
    command: object
