from dataclasses import replace

import numpy as np
import pytest

from components.frame import GALAXY_ROW, WELL_ROW
from components.genesis import Genesis
from components.tables import Bodies
from game.simulation import Simulation
from game.studio import Studio
from models.matter import State
from models.metric import to_turns

SIZE = (400, 300)
FINER = 3  # only the middle of a cell is painted: a whole one is so large that it curves round the tube


@pytest.fixture(scope="session")
def life():
    """Every frame of a small life and its decay, by counter, and its events."""
    with Simulation(Genesis(model_level=3, spin=0.4)) as simulation:
        frames = []
        for counter in range(simulation.genesis.timeline.source + 1):
            simulation.run_to(counter)
            frames.append(simulation.frame())
        return frames, list(simulation.events)


@pytest.fixture(scope="module")
def shared_studio(life):
    with Studio(life[0][0], SIZE) as studio:
        studio.view.stage.scene.find("fine_net").stash()  # its lines would skew the shapes that tests measure
        yield studio


@pytest.fixture
def studio(shared_studio, life):
    view = shared_studio.view
    view.look.quality, view.look.reduced_flash, view.focus.selected, view.focus.followed = 0.1, False, 0, 0
    shared_studio.still(life[0][0])
    return shared_studio


@pytest.fixture
def staged(life):
    """Makes a frame that holds only what is asked for, each at a (row, col) of a field of side 32."""

    def make(counter, cell=None, body=None, well=None, **well_fields):
        frame = life[0][counter]
        fine = (FINER * frame.timeline.side,) * 2
        cells = replace(
            frame.cells, **{name: np.zeros(fine, each.dtype) for name, each in frame.cells.columns().items()}
        )
        side, bodies, wells = frame.timeline.side, None, np.zeros(0, WELL_ROW)
        if cell:
            cells.painted[FINER * cell[0] + FINER // 2, FINER * cell[1] + FINER // 2] = 0xFFFFFFFF
        if frame.bodies is not None:
            count = 2000 if body else 0  # many on one spot, which makes the light sharp
            u, y = (to_turns(np.full(count, (at + 0.5) / side)) for at in (body or (0, 0))[::-1])
            real = dict.fromkeys(("vu", "vy", "heat", "since"), np.zeros(count, "f4"))
            real |= {"mass": np.full(count, 0.01, "f4"), "until": np.full(count, 9, "f4"), "suns": np.ones(count, "f4")}
            ids, state = np.arange(count, dtype="u4"), np.full(count, State.STAR, "u1")
            bodies = Bodies(u=u, y=y, id=ids, colour=ids, state=state, **real)
        if well:
            wells = np.zeros(1, WELL_ROW)
            place = {"id": 7, "u": (well[1] + 0.5) / side, "y": (well[0] + 0.5) / side, "mass": 300}
            for name, value in (place | well_fields).items():
                wells[name] = value
        none = np.zeros(0, GALAXY_ROW)
        return replace(
            frame, cells=cells, bodies=bodies, motes=None, scaffold=None, wells=wells, galaxies=none, scale=1
        )

    return make
