"""A picture to stamp on the field."""

from dataclasses import dataclass

from models.arrays import U32


@dataclass(frozen=True, slots=True, eq=False)
class Pattern:
    cells: U32  # height × width, the tight box of the live cells, row 0 on top: DARK or an opaque colour
    rule: str | None = None  # as its file names it; Life-like rules in the form B3/S23
    name: str = ""
    coloured: bool = False  # whether the colours are its own, or the brush may replace them
    scalable: bool = False  # a photo, which shrinks to fit the field
