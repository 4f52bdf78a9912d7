"""The lattice laid at the Data Nova."""

from dataclasses import dataclass, field

import numpy as np

from models.arrays import F32, F64, I32


@dataclass(slots=True)
class Scaffold:
    """The net that seeds matter. A line runs straight in (u, y), the short way round."""

    nodes: F32  # n × (u, y)
    lines: I32  # m × two indices of nodes
    node_data: F32  # the data round each node, against the field's mean; crystals mark those that hold any
    line_data: F32  # the same along each line; strings mark the richest
    sites: F64 = field(default_factory=lambda: np.empty((0, 2)))  # the middles (u, y) of the net's meshes
