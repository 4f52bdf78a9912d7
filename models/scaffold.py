"""The scaffold lattice: an irregular net on the skin, finer where more data lies."""

import math

import numpy as np

from models.arrays import F32, F64, I32, Array
from models.gravity.solver import COLS_PER_ROW
from models.kernels.chance import chances
from models.kernels.net import nearest_three
from models.metric import Metric

NET_ROWS = 128  # of the grid on which the net is traced, at every model level
_MESHES = 420  # in the net, over a field of even data
_SPARSEST, _FINEST = 0.55, 3.0  # its meshes to an area, against that
_LINE_WIDTH = 0.005  # where the skin's area is 1
_FINE_MESHES, _FINE_WEIGHT = 3600, 0.75  # a second, fainter net, which gives the voids their threads
_REACH = 2.3  # spacings; a place has its three nearest sites within this
_LINE_SAMPLES = 5


def regrid(values: Array, rows: int, cols: int) -> F64:
    """The mean of a field over each cell of another grid. All sides are powers of two."""
    out = np.asarray(values, np.float64)
    for length in (rows, cols):
        while len(out) > length:
            out = 0.5 * (out[::2] + out[1::2])
        out = out.repeat(length // len(out), axis=0).T
    return np.ascontiguousarray(out)


def richness(data: F32, rows: int = NET_ROWS) -> F64:
    """The data against its mean, on a grid. A field with none counts as even."""
    amounts = regrid(data, rows, COLS_PER_ROW * rows)
    mean = regrid(amounts, 1, 1).item()
    return amounts / mean if mean > 0 else np.ones_like(amounts)


def sample(grid: Array, places: Array) -> Array:
    """A grid's values at places (u, y)."""
    rows, cols = grid.shape
    return grid[
        np.floor(places[..., 1] * rows).astype(np.intp) % rows, np.floor(places[..., 0] * cols).astype(np.intp) % cols
    ]


def lay_sites(key: int, rich: F64) -> F64:
    """The middles of the net's meshes. One seed offers the same ones to every painting, whose data picks among them."""
    offered = chances(key, 3 * round(_MESHES * _FINEST)).reshape(-1, 3)
    wanted = np.clip(sample(rich, offered[:, :2]), _SPARSEST, _FINEST)
    return np.ascontiguousarray(offered[offered[:, 2] * _FINEST < wanted, :2])


def weights(key: int, sites: F64, metric: Metric, rows: int) -> F64:
    """The scaffold's weight on a grid: 0 off the net, 1 on its lines and 2 at its nodes."""
    fine = chances(key, 2 * _FINE_MESHES).reshape(-1, 2)
    coarse = _net_weights(sites, _MESHES * _SPARSEST, metric, rows)
    return np.maximum(coarse, _FINE_WEIGHT * _net_weights(fine, _FINE_MESHES, metric, rows))


def trace(sites: F64, metric: Metric) -> tuple[F32, I32]:
    """The net's nodes (u, y), where three meshes meet, and its lines as pairs of nodes."""
    _, mesh = _nearest(sites, _MESHES * _SPARSEST, metric, NET_ROWS)
    corners = np.stack([np.roll(mesh, shift, (0, 1)) for shift in ((0, 0), (0, -1), (-1, -1), (-1, 0))], axis=-1)
    onward = np.roll(corners, -1, axis=-1)
    row, col = np.nonzero(np.count_nonzero(corners != onward, axis=-1) >= 3)
    nodes = np.stack([(col + 0.5) / mesh.shape[1], (row + 1) / NET_ROWS % 1], axis=-1)
    one, other = corners[row, col].astype(np.int64), onward[row, col].astype(np.int64)
    node, side = np.nonzero(one != other)
    border = (np.minimum(one, other) * (len(sites) + 1) + np.maximum(one, other))[node, side]
    order = np.argsort(border, kind="stable")
    border, node = border[order], node[order]
    joined = (border[1:] == border[:-1]) & (node[1:] != node[:-1])
    return nodes.astype(np.float32), np.stack([node[:-1][joined], node[1:][joined]], axis=-1).astype(np.int32)


def along_lines(grid: F64, nodes: F32, lines: I32) -> F64:
    """A grid's mean along each line."""
    start, end = nodes[lines[:, 0]].astype(np.float64), nodes[lines[:, 1]].astype(np.float64)
    way = (end - start + 0.5) % 1 - 0.5
    steps = ((step + 0.5) / _LINE_SAMPLES for step in range(_LINE_SAMPLES))
    return sum((sample(grid, start + step * way) for step in steps), np.zeros(len(lines))) / _LINE_SAMPLES


def _nearest(sites: F64, fewest: float, metric: Metric, rows: int) -> tuple[F32, I32]:
    return nearest_three(sites, _REACH / math.sqrt(fewest), metric.row_girths(rows), COLS_PER_ROW * rows)


def _net_weights(sites: F64, fewest: float, metric: Metric, rows: int) -> F64:
    distances = _nearest(sites, fewest, metric, rows)[0].astype(np.float64)
    line, node = (np.maximum(0, 1 - (distances[..., n] - distances[..., 0]) / (2 * _LINE_WIDTH)) for n in (1, 2))
    return line + node
