"""The sparser schedule of the slow systems: gas, stars, galaxies and wells."""

from dataclasses import dataclass

from models.gravity.expansion import e_folds, hubble_momentum
from models.gravity.mesh import mesh_rows
from models.laws.stars import CLOUD_ROWS
from systems.world import System, World

SURVEYS = 64  # in a life; the same from model level 5 up, so that the outcome is too


@dataclass(frozen=True, slots=True)
class Survey:
    age: float
    span: float  # lives since the last
    e_folds: float  # of expansion since the last
    hubble: float  # the momentum of one length an e-fold
    bits: int  # the grid of clouds has 2^bits rows


class SurveySystem(System):
    """A system that runs only on the flips of a survey."""

    def process(self, world: World) -> None:
        if is_survey(world):
            age, span = world.age, 1 / min(SURVEYS, world.timeline.life_flips)
            bits = min(CLOUD_ROWS, mesh_rows(len(world.bodies))).bit_length() - 1
            self.survey(world, Survey(age, span, e_folds(age - span, age), hubble_momentum(age), bits))

    def survey(self, world: World, survey: Survey) -> None:
        raise NotImplementedError


def is_survey(world: World) -> bool:
    timeline = world.timeline
    flips = world.counter - timeline.physical_nova
    return flips > 0 and flips % max(1, timeline.life_flips // SURVEYS) == 0
