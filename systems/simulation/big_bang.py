"""The Physical Nova: data condenses into bodies, on a Zel'dovich start."""

import numpy as np

from components.matter import Matter
from components.scaffold import Scaffold
from components.tables import Bodies, Motes
from models import ripples, scaffold
from models.arrays import F32
from models.colour import DARK
from models.gravity.mesh import Mesh, mesh_rows
from models.gravity.solver import COLS_PER_ROW
from models.kernels.chance import chances
from models.levels import Regime
from models.matter import grain_for, shared_out
from systems.world import World

BODIES_PER_MOTE = 4
_MESH_CELLS_PER_MOTE = 3.5
_FINEST_RIPPLES = 256  # rows; the ripples are smooth enough that more would add nothing
_MOTE_SHIFT = 0.37  # of a turn, so that the two lattices share no points


def send_out_matter(world: World) -> None:
    sent = float(world.law("matter_count")(world.timeline))
    count = max(1, min(world.genesis.bodies or round(sent), round(sent)))
    grain = grain_for(sent / count)
    grains = round(sent / grain)
    bodies = _bodies(world, count, grains, grain)
    dark_grains = round(grains * world.law("data_matter")(world.timeline))
    motes = _motes(mote_count(count), dark_grains, grain)
    rows = min(max(mesh_rows(count), scaffold.NET_ROWS), _FINEST_RIPPLES)
    mesh = Mesh(world.metric, rows, COLS_PER_ROW * rows, softening=0)
    mesh.impose(_first_ripples(world, rows))
    # At a = 1 the growing mode's displacement and momentum both equal the pull.
    mesh.push([bodies, motes], kick=1.0, drift=1.0)
    world.add(world.universe, bodies, motes, Matter(grains * grain, dark_grains * grain, grain))


def mote_count(bodies: int) -> int:
    """More where the mesh is finer than the bodies, or gas would gather round single motes."""
    return max(-(-bodies // BODIES_PER_MOTE), round(COLS_PER_ROW * mesh_rows(bodies) ** 2 / _MESH_CELLS_PER_MOTE))


def _first_ripples(world: World, rows: int) -> F32:
    net = scaffold.weights(world.key("fine net", 0), world.one(Scaffold).sites, world.metric, rows)
    weights = world.law("cell_weight")(scaffold.richness(world.cells.data, rows), net)
    return ripples.contrast(weights, world.metric)


def _bodies(world: World, count: int, grains: int, grain: float) -> Bodies:
    u, y, ids = ripples.even_lattice(count)
    to_cell = 32 - (world.timeline.side.bit_length() - 1)
    colour = world.cells.colour[y >> to_cell, u >> to_cell]
    vu, vy, heat, since, until, suns = (np.zeros(count, np.float32) for _ in range(6))
    if world.regime == Regime.LIGHT:
        until[:] = world.law("evaporation")(chances(world.key("evaporation"), count))
    return Bodies(
        u=u, y=y, vu=vu, vy=vy, mass=shared_out(grains, ids, grain), id=ids.astype(np.uint32),
        colour=np.where(colour == DARK, np.uint32(world.genesis.colour), colour),
        state=np.zeros(count, np.uint8), heat=heat, since=since, until=until, suns=suns,
        extra={name: np.full(count, c.default, c.dtype) for name, c in world.registry.body_columns.items()},
    )  # fmt: skip


def _motes(count: int, grains: int, grain: float) -> Motes:
    u, y, ids = ripples.even_lattice(count, _MOTE_SHIFT)
    vu, vy = np.zeros(count, np.float32), np.zeros(count, np.float32)
    return Motes(u=u, y=y, vu=vu, vy=vy, mass=shared_out(grains, ids, grain))
