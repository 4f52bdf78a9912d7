"""A frame's bodies and motes as sources of light."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace

import numpy as np

from components.frame import Frame
from components.tables import Bodies, Particles
from models.arrays import F32, U32, Array
from models.kernels.haze import blurs
from models.kernels.matter_light import shine_bodies
from models.laws.matter import matter_count
from models.levels import Regime
from models.matter import State
from models.metric import TURN
from models.starlight import star_table
from systems.view.stage.light.field import frozen
from systems.view.view import Lens

COUNT_GRID = (256, 1024)  # rows and columns on which neighbours are counted; square on the outer equator
TEXEL = (COUNT_GRID[0] * COUNT_GRID[1]) ** -0.5
NEIGHBOURS = 1.6
MOTE_LIGHT = np.array([0.0075, 0.0030, 0.0260, 0], np.float32)
MOST_MOTE_DENSITY = 12.0  # halos glow no brighter than this, so that the galaxies in them show
LIGHT_SHARE = 0.3  # of a body's share, that it still shines with as light
LASTING_LIGHT = 0.09  # where there is nothing else, light never quite fades
_STAR_TABLE = star_table()


@dataclass(frozen=True, slots=True, eq=False)
class Sources:
    rows: Array  # in the frame's table
    ids: U32
    u: F32
    y: F32
    width: F32  # that its neighbours leave it, where the skin's area is 1
    share: F32  # of the matter
    light: F32  # for that share: red, green, blue and youth; under a lens, an amount and that times a value

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, chosen: Array) -> Sources:
        return Sources(*(getattr(self, each.name)[chosen] for each in fields(self)))


def body_sources(frame: Frame, bodies: Bodies, lens: Lens, most: int) -> Sources:
    """Of an even sample of the bodies, if there are more than `most`."""
    most = max(1, min(most, len(bodies)))
    sample = (bodies.id < most) | (most == len(bodies))
    rows = np.flatnonzero(sample & (bodies.state != State.TAKEN))
    state, colour, heat, since, until, suns = (
        frozen(bodies[name][rows]) for name in ("state", "colour", "heat", "since", "until", "suns")
    )
    mass = bodies.mass[rows] * np.float32(len(bodies) / most / matter_of(frame))
    sources, density = _placed(bodies, rows, bodies.id[rows], mass, most)
    if lens == Lens.NONE:
        lasting = LASTING_LIGHT * (frame.regime == Regime.LIGHT)
        light = shine_bodies(state, colour, heat, since, until, suns, density, _STAR_TABLE, frame.age, lasting)
        return replace(sources, light=light, share=np.where(state == State.LIGHT, np.float32(LIGHT_SHARE / most), mass))
    amount, weighted = sources.light[:, 0], sources.light[:, 1]
    if lens == Lens.DENSITY:
        amount[:] = 1
    elif lens == Lens.GAS_HEAT:
        amount[:] = state == State.GAS
        weighted[:] = amount * np.minimum(heat, 1)
    elif lens == Lens.STAR_AGE:
        amount[:] = (state == State.STAR) & (since <= frame.age)
        weighted[:] = amount * (frame.age - since)
    return sources


def mote_sources(frame: Frame, lens: Lens, most: int) -> Sources | None:
    if frame.motes is None or not len(frame.motes) or lens not in (Lens.NONE, Lens.DATA_MATTER):
        return None
    rows = np.arange(0, len(frame.motes), -(-len(frame.motes) // most))
    share = np.full(len(rows), 1 / len(rows), np.float32)
    sources, density = _placed(frame.motes, rows, rows.astype(np.uint32), share, len(rows))
    if lens == Lens.NONE:
        sources.light[:] = (density / (density + 1) / (1 + density / MOST_MOTE_DENSITY))[:, None] * (2 * MOTE_LIGHT)
    else:
        sources.light[:, 0] = 1
    return sources


def matter_of(frame: Frame) -> float:
    """Cells sent out, or that will be."""
    return frame.figures.get("matter") or matter_count(frame.timeline)


def _placed(table: Particles, rows: Array, ids: U32, share: F32, count: int) -> tuple[Sources, F32]:
    """Sources with no light yet, and the density round each against the mean."""
    u, y = (table[name][rows].astype(np.float32) * np.float32(1 / TURN) for name in "uy")
    width = np.exp2(blurs(u, y, *COUNT_GRID, NEIGHBOURS)) * np.float32(TEXEL)
    sources = Sources(rows, ids, u, y, width, share, np.zeros((len(rows), 4), np.float32))
    return sources, np.float32(NEIGHBOURS / count) / (width * width)
