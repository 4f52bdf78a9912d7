"""A moment as plain arrays, for export and for scripts."""

import numpy as np

from components.frame import Frame
from game.runs.columns import Columns
from models.metric import TURN


def frame_arrays(frame: Frame) -> Columns:
    """`lit` and `cell_*` are rows × cols. `row`, `col`, `mass` and the other columns are the bodies', by id."""
    side, cells = frame.timeline.side, frame.cells.columns()
    stride = side // len(frame.cells.lit)  # more than 1 in a coarse frame of the track
    cells = {name: column.repeat(stride, 0).repeat(stride, 1) for name, column in cells.items()}
    bodies = {"row": np.empty(0), "col": np.empty(0), "mass": np.empty(0)}
    if frame.bodies is not None:
        order = np.argsort(frame.bodies.id)
        bodies = {name: column[order] for name, column in frame.bodies.columns().items()}
        bodies["row"], bodies["col"] = (bodies.pop(name) * (side / TURN) for name in "yu")
        bodies["mass"] = bodies["mass"].astype(np.float64)  # so that its sum is exact
    whole = {"counter": np.array(frame.counter), "lit": cells.pop("lit"), "wells": frame.wells}
    return bodies | whole | {"galaxies": frame.galaxies} | {f"cell_{name}": column for name, column in cells.items()}
