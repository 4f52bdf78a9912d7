"""The scaffold: its lattice, the strings and crystals on it, and the finer net of the true level."""

import numpy as np
from panda3d import core as p3d
from scipy.spatial import KDTree

from components.scaffold import Scaffold
from models.arrays import F32, U32
from models.colour import pack
from models.easing import smoothstep
from models.surfaces import short_way
from systems.view.stage.layers.field import outside_only, skin_mesh
from systems.view.stage.layers.layer import Layer
from systems.view.stage.nodes import Order, new_texture, quads, set_shape, show, tell
from systems.view.stage.scenery import LATTICE_FAINT
from systems.view.view import Lens, View

PIECE = 0.016  # of u or y; a line bends with the skin after this much
STRING_SHARE = 0.15  # of the lines: the richest
TILE_SIDE, TILE_MESHES = 256, 40
LEAST_SIZE = 0.03  # of the torus, below which its lines would only pile up


def tiles_round_tube(level: int) -> int:
    """The fine net's density. No screen could show 4^level meshes, so it grows as the level's square root."""
    return 2 + round(level**0.5)


class LatticeSystem(Layer):
    def enter(self, view: View) -> None:
        self._scaffold: Scaffold | None = None
        tile = new_texture(_tile())
        sampler = p3d.SamplerState
        tile.set_minfilter(
            sampler.FT_linear_mipmap_nearest if view.stage.quality.software else sampler.FT_linear_mipmap_linear
        )
        self._fine = self.add(view, Order.LATTICE, "skin fine_net", *skin_mesh(view), tile=tile)
        outside_only(self._fine)
        self._lines = self.add(view, Order.LATTICE, "lattice ribbon", *quads(np.zeros((1, 6))))
        self._crystals = self.add(view, Order.LATTICE, "crystal", np.zeros((1, 4)))

    def process(self, view: View) -> None:
        stage, scenery, scaffold = view.stage, view.stage.scenery, view.stage.frame.scaffold
        if scaffold is not None and scaffold is not self._scaffold:
            self._scaffold = scaffold
            set_shape(self._lines, *_ribbons(scaffold))
            held = scaffold.node_data > 0
            crystals = np.column_stack([scaffold.nodes, scaffold.node_data, np.arange(len(held))])
            set_shape(self._crystals, crystals[held])
        opacity = scenery.lattice * scenery.standing * (1 - scenery.decay)
        opacity *= 1 - scenery.matter * max(smoothstep(1.5, 5, stage.camera.pose.zoom), view.look.lens != Lens.NONE)
        # The eye judges opacity after the film's square root.
        light = opacity**2.5 * (1 if stage.flat else smoothstep(LEAST_SIZE, 1, scenery.size))
        for node in (self._lines, self._crystals):
            show(node, light > 0)
            tell(node, gain=light)
        show(self._fine, light > 0 and opacity > LATTICE_FAINT)  # by then it is too faint for one step of grey
        tell(self._fine, gain=light, tiles=tiles_round_tube(stage.frame.genesis.level))


def _ribbons(scaffold: Scaffold) -> tuple[F32, U32]:
    """A quad for each piece of each line: corner, whether it is a string, its data, then its two ends."""
    start = scaffold.nodes[scaffold.lines[:, 0]]
    way = short_way(scaffold.nodes[scaffold.lines[:, 1]] - start)
    pieces = 1 + (np.abs(way).max(1, initial=0) / PIECE).astype(np.intp)
    line = np.repeat(np.arange(len(pieces)), pieces)
    nth = np.arange(len(line)) - np.repeat(np.cumsum(pieces) - pieces, pieces)
    step = (way / pieces[:, None])[line]
    first = start[line] + step * nth[:, None]
    strings = scaffold.line_data > (np.quantile(scaffold.line_data, 1 - STRING_SHARE) if len(line) else 0)
    return quads(np.column_stack([strings[line], scaffold.line_data[line], first, step]))


def _tile() -> U32:
    """A Voronoi net that joins itself at its edges."""
    sites = np.random.default_rng(TILE_MESHES).random((TILE_MESHES, 2))
    texels = np.indices((TILE_SIDE, TILE_SIDE)).reshape(2, -1).T / TILE_SIDE
    nearest, second = KDTree(sites, boxsize=1).query(texels, 2)[0].T * TILE_SIDE
    return pack(np.clip(1 - (second - nearest) / 2.5, 0, 1)[:, None].repeat(3, 1)).reshape(TILE_SIDE, TILE_SIDE)
