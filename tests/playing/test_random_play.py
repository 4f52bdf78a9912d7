"""Whatever a player does, the journal lives the same life again: in memory, after Reverse, and from a file."""

from contextlib import suppress

import numpy as np
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from components.commands import Continue, Dive, EditWell, Inject, Paint, SetGenesis, Start
from components.genesis import Genesis
from game.checkpoints import Checkpoints
from game.runs import read_run, write_run
from game.simulation import Simulation
from game.summary import summary
from models.errors import InputError

places, colours, wells = st.integers(-40, 40), st.integers(0, 2**32 - 1), st.integers(1, 6)
geneses = st.builds(
    Genesis,
    depth=st.floats(0, 40),
    model_level=st.integers(0, 2),
    rule=st.sampled_from(["pulse", "B3/S23"]),
    spin=st.floats(0, 0.998),
    seed=st.integers(0, 3),
)
patches = st.builds(
    lambda h, w, colour: np.full((h, w), colour, np.uint32), st.integers(0, 5), st.integers(0, 5), colours
)
commands = st.one_of(
    st.builds(Paint, places, places, patches),
    st.builds(Inject, places, places, colours),
    st.builds(SetGenesis, geneses),
    st.builds(EditWell, wells, st.floats(-1, 30), st.floats(0, 1.1)),
    st.builds(Dive, wells),
    st.sampled_from([Start(), Continue()]),
)


@settings(derandomize=True, max_examples=25, deadline=None, database=None, phases=[Phase.generate])
@given(geneses, st.lists(st.one_of(commands, st.integers(-12, 30)), min_size=4, max_size=14))
def test_random_commands_with_reverse_save_and_load(tmp_path_factory, genesis, moves):
    with Simulation(genesis) as played:
        checkpoints = Checkpoints(played)
        for move in moves:
            if isinstance(move, int):
                target = min(max(0, played.counter + move), played.genesis.timeline.source)
                checkpoints.keep()
                checkpoints.approach(target)
                played.run_to(target)
            else:
                with suppress(InputError):
                    played.send(move)
        path = tmp_path_factory.mktemp("play") / "life.pulse"
        write_run(path, played)
        run = read_run(path)
        for first, journal in ((genesis, played.journal), (run.manifest.first_genesis, run.journal)):
            with Simulation(first, journal=journal) as again:
                again.run_to(played.counter)
                assert summary(again) == summary(played)
