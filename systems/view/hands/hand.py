"""What the player is holding."""

from collections.abc import Callable
from dataclasses import dataclass

from components.frame import Frame
from models.colour import OPAQUE
from models.timeline import Epoch
from systems.registry import Stroke
from systems.view.view import View

BRUSH = "Brush"
PALETTE = tuple(
    OPAQUE | rgb for rgb in (0xFF7A59, 0xFFC857, 0x8BE36B, 0x3FE0C5, 0x4FB8FF, 0x8C7BFF, 0xFF6FD0, 0xF4F1FF)
)
_FIRST_SIDE = 256  # the field that the first size suits
_WIDEST = 0.25  # of the field's side


@dataclass(slots=True)
class Hand:
    tool: str | None = BRUSH  # with none, a drag turns the view and a tap picks
    colour: int = PALETTE[0]
    size: float = 7.0  # cells across
    side: int = _FIRST_SIDE  # of the field that `size` is for

    @property
    def widest(self) -> float:
        return max(2.0, self.side * _WIDEST)

    @property
    def radius(self) -> float:
        return round(self.size) / 2

    def resize(self, size: float) -> None:
        self.size = min(self.widest, max(1.0, size))

    def fit(self, side: int) -> None:
        """Keep the brush the same share of a field of another size."""
        size, self.side = self.size * side / self.side, side
        self.resize(size)


@dataclass(frozen=True, slots=True)
class Fitted:
    """A tool's `use`, with what the toolbar and the pointer show for it. Give it to `mod.tool` in place of `use`."""

    use: Callable[[View, Stroke], None]
    icon: str
    key: str = ""  # the chord that takes it up, to name in its tooltip
    preview: Callable[[View, float, float], None] | None = None  # draws it over the row and column pointed at
    options: Callable[[View], None] | None = None  # draws its controls in the toolbar
    coloured: bool = True

    def __call__(self, view: View, stroke: Stroke) -> None:
        self.use(view, stroke)


def can_paint(frame: Frame) -> bool:
    """Not after the final well, nor on a stored picture, whose cells are coarser than the field's own."""
    return frame.epoch < Epoch.FINAL_WELL and len(frame.cells.lit) == frame.timeline.side
