"""Matter turning to light: below level 12, and in the full decay."""

import math

from components.matter import Matter
from components.wells import Galaxy, Well
from models.gravity.expansion import hubble_momentum
from models.kernels.fading import decay, evaporate
from models.levels import Regime
from systems.simulation.survey import Survey, SurveySystem
from systems.world import System, World

_LIGHT_SPEED = 0.25  # lengths an e-fold, as it leaves
_WELLS_GO_FROM = 0.55  # of the way through the decay


class EvaporationSystem(SurveySystem):
    def survey(self, world: World, survey: Survey) -> None:
        if world.regime == Regime.LIGHT:
            b, speed = world.bodies, _LIGHT_SPEED * hubble_momentum(survey.age)
            columns = b.id, b.vu, b.vy, b.mass, b.state, b.since, b.until
            world.one(Matter).light += evaporate(*columns, survey.age, speed, world.key("light"))


class DecaySystem(System):
    """Stars go out, what has not fallen in fades, and the wells evaporate, lightest first."""

    def process(self, world: World) -> None:
        timeline, counter = world.timeline, world.counter
        progress = timeline.decay(counter)
        if not progress:
            return
        b, matter = world.bodies, world.one(Matter)
        matter.light += decay(b.id, b.mass, b.state, b.since, progress, world.age, world.key("decay", 0))
        if progress > _WELLS_GO_FROM:
            wells, flips_left = sorted(world.query(Well), key=lambda row: row[1].mass), timeline.source - counter
            # Each flip takes a share of those left, so that the heaviest few go one by one.
            going = len(wells) if not flips_left else min(len(wells) - 1, math.ceil(3 * len(wells) / (flips_left + 4)))
            for entity, well in wells[:going]:
                matter.light += well.mass
                world.remove(entity)
            gone = {entity for entity, _ in wells[:going]}
            for _, galaxy in world.query(Galaxy):
                galaxy.well = 0 if galaxy.well in gone else galaxy.well
