from functools import cache

import pytest

from components.genesis import Genesis
from game.simulation import Simulation


@pytest.fixture(scope="session")
def lived():
    """A finished life, shared between tests, which must only read it."""

    @cache
    def live(**genesis):
        simulation = Simulation(Genesis(**genesis))
        simulation.run_to(simulation.genesis.timeline.final_well)
        return simulation

    return live
