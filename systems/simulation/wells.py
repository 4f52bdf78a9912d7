"""Wells sink, merge, feed, and take their spin from orbit."""

from dataclasses import dataclass
from itertools import chain

import numpy as np

from components.links import BodyLink
from components.matter import Matter
from components.wells import Census, Galaxy, Motion, Well, WellKind
from models.arrays import F64, I32, I64
from models.kernels.clouds import cloud_of
from models.kernels.threads import over_rows
from models.kernels.wells import claim, feed
from models.laws.wells import FEEDING_REACH, MERGING_REACH, length
from models.levels import MAX_SPIN, Regime
from models.matter import State
from models.scaffold import sample
from systems.simulation.survey import Survey, SurveySystem
from systems.simulation.well_births import collapse_galaxies
from systems.world import World

_FRICTION, _MOST_FRICTION = 400.0, 12.0  # an e-fold: times the well's share of its galaxy, and at most
_RESOLVED_BODIES = 4900  # with fewer, a body is wider than a well's reach, and only a part of it lies within
_SWALLOWED_BELOW = 0.25  # of a body's first mass


@dataclass(slots=True)
class _Wells:
    """The wells as arrays, while a survey works on them."""

    rows: list[tuple[int, Well, Motion]]
    motion: F64  # u, y, vu, vy
    mass: F64
    spin: F64  # vectors
    home: I32  # a row of the census, or −1

    @classmethod
    def of(cls, world: World) -> "_Wells":
        rows = world.query(Well, Motion)
        values = chain.from_iterable((m.u, m.y, m.vu, m.vy, w.mass, w.spin, *w.axis) for _, w, m in rows)
        table = np.fromiter(values, np.float64).reshape(-1, 9)
        home = sample(world.one(Census).member, table[:, :2])
        return cls(rows, table[:, :4], table[:, 4], table[:, 5:6] * table[:, 6:], home)


class WellSystem(SurveySystem):
    def survey(self, world: World, survey: Survey) -> None:
        wells = _Wells.of(world)
        before = wells.mass.copy()
        places = np.column_stack([wells.motion[:, :2], world.metric.girth(wells.motion[:, 1])])
        normals = world.metric.normal(places[:, 0], places[:, 1])
        owner, taker = claim(places, np.argsort(-wells.mass, kind="stable"), FEEDING_REACH, MERGING_REACH, survey.bits)
        _sink(world, survey, wells)
        for taken in np.flatnonzero(taker >= 0).tolist():
            _merge(world, wells, int(taker[taken]), taken, places[taken, 2], normals[taken])
        _feed(world, survey, wells, owner, places, normals)
        _write_back(world, wells, taker, (wells.mass - before) / (np.maximum(wells.mass, 1e-30) * survey.span))
        if world.regime != Regime.LIGHT and survey.age <= 1:
            collapse_galaxies(world, survey.bits)


def _sink(world: World, survey: Survey, wells: _Wells) -> None:
    """Dynamical friction: a heavy well comes to move with its galaxy, and so settles in the middle."""
    census, inside = world.one(Census), np.flatnonzero(wells.home >= 0)
    home = wells.home[inside]
    share = wells.mass[inside] / (census.shares[home] * world.one(Matter).sent)
    drag = (np.minimum(_FRICTION * share, _MOST_FRICTION) * survey.e_folds)[:, None]
    wells.motion[inside, 2:] += drag / (1 + drag) * (census.centres[home, 2:] - wells.motion[inside, 2:])


def _merge(world: World, wells: _Wells, one: int, other: int, girth: float, normal: F64) -> None:
    mass, other_mass = wells.mass[one : one + 1], wells.mass[other : other + 1]
    du, dy, dvu, dvy = (wells.motion[other] - wells.motion[one]).tolist()
    turning = ((du + 0.5) % 1 - 0.5) * girth * dvy - ((dy + 0.5) % 1 - 0.5) / girth * dvu
    if total := mass[0] + other_mass[0]:
        orbit = normal[None] * (-1.0 if turning < 0 else 1.0)
        wells.spin[one] = world.law("merged_spin")(mass, wells.spin[[one]], other_mass, wells.spin[[other]], orbit)[0]
        wells.motion[one, 2:] += (dvu * other_mass[0] / total, dvy * other_mass[0] / total)
    wells.mass[one] = total
    (survivor, _, at), (taken, _, _) = wells.rows[one], wells.rows[other]
    world.emit("merger", well=survivor, taken=taken, mass=total, taken_mass=other_mass[0], u=at.u, y=at.y)
    world.remove(taken)


def _feed(world: World, survey: Survey, wells: _Wells, owner: I32, places: F64, normals: F64) -> None:
    b, matter, key = world.bodies, world.one(Matter), world.key("feeding")
    appetite = world.law("appetite")(wells.mass / matter.sent) * survey.e_folds
    appetite *= min(1, len(b) / _RESOLVED_BODIES)
    bites, least = appetite / (1 + appetite), _SWALLOWED_BELOW * matter.sent / len(b)
    watched = [(link.body, world.body_rows()[link.body]) for _, link in world.query(BodyLink)]
    watched = [(body, row) for body, row in watched if b.state[row] != State.TAKEN]
    columns, shared = (b.u, b.y, b.id, b.mass, b.state, b.since), (FEEDING_REACH, matter.grain, least, key, survey.age)
    eaten = np.add.reduce(over_rows(feed, columns, survey.bits, owner, places, bites, *shared))
    fed = np.flatnonzero(eaten)
    orbits = normals[fed] * np.append(world.one(Census).rotations, 0)[wells.home[fed], None]
    wells.spin[fed] = world.law("merged_spin")(wells.mass[fed], wells.spin[fed], eaten[fed], 0 * orbits, orbits)
    wells.mass += eaten
    for body, row in watched:
        if b.state[row] == State.TAKEN:
            well = owner[cloud_of(b.u[row], b.y[row], survey.bits)]
            world.emit("body_taken", body=body, well=wells.rows[well][0])


def _write_back(world: World, wells: _Wells, taker: I64, feeding: F64) -> None:
    galaxies = np.append(world.one(Census).galaxies, 0)[wells.home]
    spins = length(wells.spin)
    axes = wells.spin / np.maximum(spins, 1e-30)[:, None]
    columns = wells.mass, np.minimum(spins, MAX_SPIN), feeding, galaxies, *axes.T, *wells.motion[:, 2:].T
    rows = zip(wells.rows, *(column.tolist() for column in columns), strict=True)
    for (_, well, motion), mass, spin, rate, galaxy_id, x, y, z, vu, vy in rows:
        well.mass, well.spin, well.feeding, well.galaxy, motion.vu, motion.vy = mass, spin, rate, galaxy_id, vu, vy
        well.axis = (x, y, z) if well.spin else well.axis
    order, stellar = np.argsort(wells.mass, kind="stable"), WellKind.STELLAR.value
    lightest_first = [wells.rows[n] for n in order[taker[order] < 0].tolist()]
    central = {well.galaxy: entity for entity, well, _ in lightest_first if well.kind != stellar}
    for entity, galaxy in world.query(Galaxy):
        galaxy.well = central.get(entity, 0)
