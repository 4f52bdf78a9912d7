"""Stars form in dense cold gas, die, heat their clouds, and now and then leave a well."""

import numpy as np

from components.matter import Matter
from components.wells import Census, Motion, WellKind
from models.arrays import F32, F64, I64
from models.kernels.chance import chance
from models.kernels.clouds import weigh_clouds
from models.kernels.gas import form_stars, kill_stars, rows_by_chance
from models.kernels.threads import over_rows
from models.laws.stars import SUPERNOVA_SUNS
from models.laws.wells import STELLAR_SHARE, STELLAR_WELLS_PER_MATTER
from models.levels import Regime
from models.matter import State
from models.metric import TURN
from models.steady import steady
from systems.simulation.survey import Survey, SurveySystem
from systems.simulation.well_births import open_well, room_for_wells
from systems.world import World

_STAR_KINDS = 512  # masses in the table that new stars are drawn from


class StarSystem(SurveySystem):
    def survey(self, world: World, survey: Survey) -> None:
        if world.regime != Regime.STARS or survey.age > 1:
            return
        bodies = world.bodies
        dead = np.empty(len(bodies), np.int64)
        dead = dead[: kill_stars(bodies.state, bodies.since, bodies.until, bodies.heat, survey.age, dead)]
        supernovas = dead[bodies.suns[dead] >= SUPERNOVA_SUNS]
        _leave_wells(world, supernovas)
        _form_stars(world, survey, _blast(world, survey, supernovas))


def _blast(world: World, survey: Survey, supernovas: I64) -> F32:
    """The share of each cloud that has just exploded."""
    bodies, density = world.bodies, world.one(Census).density.ravel()
    exploded = weigh_clouds(bodies.u[supernovas], bodies.y[supernovas], bodies.mass[supernovas], survey.bits)
    return exploded.astype(np.float32) * np.float32(density.size / world.one(Matter).sent) / np.maximum(density, 1)


def _leave_wells(world: World, supernovas: I64) -> None:
    bodies, matter = world.bodies, world.one(Matter)
    odds = bodies.mass[supernovas].astype(np.float64) * (STELLAR_WELLS_PER_MATTER / matter.sent)
    chosen = supernovas[rows_by_chance(world.key("stellar wells"), bodies.id[supernovas], odds)]
    for row in chosen[: room_for_wells(world, spare=True)].tolist():
        mass = min(float(bodies.mass[row]) / 2, STELLAR_SHARE * matter.sent) // matter.grain * matter.grain
        if mass:
            bodies.mass[row] -= mass
            motion = Motion(
                int(bodies.u[row]) / TURN, int(bodies.y[row]) / TURN, float(bodies.vu[row]), float(bodies.vy[row])
            )
            spin = chance(world.key("stellar spins"), int(bodies.id[row])) / 2
            open_well(world, WellKind.STELLAR, motion, int(bodies.colour[row]), mass, spin)


def _form_stars(world: World, survey: Survey, blast: F32) -> None:
    b, matter, key = world.bodies, world.one(Matter), world.key("stars")
    rate = np.asarray(world.law("star_formation")(world.one(Census).density.ravel()) * survey.e_folds, np.float32)
    odds, tables = rate / (1 + rate), world.kept("star tables", None, lambda: _star_tables(world))
    columns = b.u, b.y, b.id, b.mass, b.state, b.heat, b.since, b.until, b.suns
    span = survey.span if survey.age < 1 else 0.0  # births are spread over the time to come, while there is any
    made = sum(over_rows(form_stars, columns, survey.bits, odds, blast, *tables, key, survey.age, span))
    if made and not matter.stars_made:
        first = np.argmax(b.state == State.STAR)
        world.emit("first_star", u=b.u[first] / TURN, y=b.y[first] / TURN)
    matter.stars_made += made
    world.figure("star_formation", made / matter.sent / survey.span)


def _star_tables(world: World) -> tuple[F64, F64]:
    masses = steady(world.law("star_mass")((np.arange(_STAR_KINDS) + 0.5) / _STAR_KINDS))
    return masses, steady(world.law("star_lifetime")(masses))
