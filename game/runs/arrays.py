"""A moment as plain arrays, for export and for scripts."""

from dataclasses import replace

import numpy as np

from components.frame import Frame
from game.runs.columns import Columns
from models.metric import TURN

_NOT_IN_PICTURES = ("vu", "vy", "cell_phase", "cell_grain")


def with_every_cell(frame: Frame) -> Frame:
    """A coarse frame of the track, with its cells repeated up to the field's own size."""
    cells, stride = replace(frame.cells, extra={**frame.cells.extra}), frame.timeline.side // len(frame.cells.lit)
    for name, column in cells.columns().items() if stride > 1 else ():
        cells[name] = column.repeat(stride, 0).repeat(stride, 1)
    return replace(frame, cells=cells)


def frame_arrays(frame: Frame) -> Columns:
    """`lit` and `cell_*` are rows × cols. `row`, `col`, `mass` and the other columns are the bodies', by id."""
    side, cells = frame.timeline.side, with_every_cell(frame).cells.columns()
    bodies = {"row": np.empty(0), "col": np.empty(0), "mass": np.empty(0)}
    if frame.bodies is not None:
        order = np.argsort(frame.bodies.id)
        bodies = {name: column[order] for name, column in frame.bodies.columns().items()}
        bodies["row"], bodies["col"] = (bodies.pop(name) * (side / TURN) for name in "yu")
        bodies["mass"] = bodies["mass"].astype(np.float64)  # so that its sum is exact
    whole = {"counter": np.array(frame.counter), "lit": cells.pop("lit"), "wells": frame.wells}
    arrays = bodies | whole | {"galaxies": frame.galaxies} | {f"cell_{name}": column for name, column in cells.items()}
    return {name: array for name, array in arrays.items() if frame.exact or name not in _NOT_IN_PICTURES}
