"""Gas cools and settles into discs, while Data Matter holds the halo."""

import numpy as np

from components.wells import Census
from models.kernels.gas import settle
from models.kernels.threads import Part, spread
from models.levels import Regime
from systems.simulation.survey import Survey, SurveySystem
from systems.world import World

_FADING = 2.0  # heat falls as 1/a² by expansion alone


class GasSystem(SurveySystem):
    def survey(self, world: World, survey: Survey) -> None:
        if world.regime == Regime.LIGHT:
            return
        bodies, census = world.bodies, world.one(Census)
        cooled = world.law("cooling")(census.shares) * survey.e_folds
        girth, sense = world.metric.girth(census.centres[:, 1]), np.where(census.rotations < 0, -1.0, 1.0)
        galaxies = np.column_stack(
            [census.centres, girth, sense, cooled / (1 + cooled), world.law("disc_radius")(census.shares)]
        )
        columns, fading = (
            (bodies.u, bodies.y, bodies.vu, bodies.vy, bodies.state, bodies.heat),
            1 / (1 + _FADING * survey.e_folds),
        )

        def task(part: Part) -> None:
            mine = (column[part.of(len(bodies))] for column in columns)
            settle(*mine, survey.bits, census.member.ravel(), galaxies, survey.hubble, fading)

        spread(task, len(bodies))
