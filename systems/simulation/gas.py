"""Gas cools and settles into discs, while Data Matter holds the halo."""

import numpy as np

from components.wells import Census, Galaxy
from models.arrays import F64, I64
from models.gravity.mesh import mesh_rows
from models.kernels.gas import settle
from models.kernels.threads import over_rows
from models.levels import Regime
from models.steady import steady_unit
from systems.simulation.survey import Survey, SurveySystem
from systems.world import World

_SOFT_ROWS = 0.6  # gravity is soft within about a mesh cell, and could not hold a smaller core together
_PATTERN_SPEED = 0.7  # the arms turn with the gas at the edge of the core
_FADING = 2.0  # heat falls as 1/a² by expansion alone


class GasSystem(SurveySystem):
    def survey(self, world: World, survey: Survey) -> None:
        if world.regime == Regime.LIGHT:
            return
        bodies, census = world.bodies, world.one(Census)
        cooled = world.law("cooling")(census.shares) * survey.e_folds
        speed, core = world.law("rotation_curve")(census.shares)
        speed = np.where(census.rotations < 0, -speed, speed)
        softening = _SOFT_ROWS / mesh_rows(len(bodies))
        core = np.sqrt(core * core + softening * softening)
        arms = _turn_arms(world, census.galaxies, _PATTERN_SPEED * speed / core * survey.e_folds)
        girth = world.metric.girth(census.centres[:, 1])
        galaxies = np.column_stack([census.centres, girth, speed * survey.hubble, cooled / (1 + cooled), core, *arms])
        columns = bodies.u, bodies.y, bodies.vu, bodies.vy, bodies.id, bodies.state, bodies.heat
        fading = 1 / (1 + _FADING * survey.e_folds)
        over_rows(settle, columns, survey.bits, census.member.ravel(), galaxies, survey.hubble, fading)


def _turn_arms(world: World, ids: I64, turns: F64) -> F64:
    """The cosine and sine of each galaxy's arms, once turned on."""
    known = dict(world.query(Galaxy))
    galaxies = [known[entity] for entity in ids.tolist()]
    for galaxy, turn in zip(galaxies, turns.tolist(), strict=True):
        galaxy.arms += turn
    angles = [galaxy.arms for galaxy in galaxies]
    return steady_unit([np.cos(angles), np.sin(angles)])
