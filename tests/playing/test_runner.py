import sys
import time
from contextlib import closing

import pytest
from numba.core.dispatcher import Dispatcher

from components.commands import Continue, Dive, Start
from components.genesis import Genesis
from components.pace import Pace, Speed
from game.builtin import simulation_registry
from game.checkpoints import Checkpoints
from game.pacing import flip_seconds
from game.runner import Runner
from game.simulation import Simulation
from game.warm_up import live_small_universes
from models.timeline import timeline

GENESIS = Genesis(model_level=3, spin=0.4)
END = GENESIS.timeline.final_well


@pytest.fixture
def runner():
    with closing(Runner(GENESIS, simulation_registry())) as runner:
        yield runner


def reach(runner, counter, generation=0):
    """Poll until the runner rests there. Returns the events on the way."""
    events, deadline = [], time.monotonic() + 120
    while time.monotonic() < deadline:
        update = runner.poll()
        events += update.events
        if update.frame and (update.frame.counter, update.frame.genesis.generation) == (counter, generation):
            return events
        time.sleep(0.005)
    raise TimeoutError(counter)


def digest(runner):
    return runner.ask(lambda life: life.simulation.digest()).result()


def straight(counter):
    with Simulation(GENESIS) as simulation:
        simulation.run_to(counter)
        return simulation.digest(), simulation.events


@pytest.mark.parametrize("pace", [Pace(Speed.MAX), Pace(Speed.PACED, factor=150), Pace(Speed.SLIDER, 1000, factor=8)])
def test_every_pace_gives_the_same_life(runner, pace):
    runner.pace = pace
    runner.send(Start())
    events = reach(runner, END)
    assert (digest(runner), events) == straight(END)


def test_reverse_is_exact_across_each_nova_and_to_the_start(runner):
    runner.seek(END)
    reach(runner, END)
    t = GENESIS.timeline
    for nova in (END, t.physical_nova, t.data_nova, t.null_nova, 1):
        runner.seek(nova)
        runner.step(-1)
        reach(runner, nova - 1)
        assert digest(runner) == straight(nova - 1)[0]
    runner.pace = Pace(Speed.MAX)
    for direction, end in ((1, END), (-1, 0), (1, END)):
        runner.play(direction)
        reach(runner, end)
        assert digest(runner) == straight(end)[0]


def test_a_refused_command_comes_back_as_an_event(runner):
    runner.send(Continue())
    runner.seek(2)
    assert [(e.kind, "final well" in e.data["message"]) for e in reach(runner, 2)] == [("refused", True)]


def test_a_dive_opens_the_child_and_there_is_a_way_back(runner):
    runner.seek(END)
    reach(runner, END)
    runner.send(Dive(int(runner.poll().frame.wells["id"][0])))
    assert [e.kind for e in reach(runner, 0, generation=1)] == ["dive"]
    assert runner.can_return
    runner.return_to_parent()
    reach(runner, END)
    assert (digest(runner), runner.can_return) == (straight(END)[0], False)


def test_the_chapter_s_paces():
    t = timeline(6)
    seconds = [flip_seconds(Pace(), t, counter) for counter in range(1, t.final_well)]
    assert (sum(seconds[: t.data_nova - 1]), sum(seconds[t.data_nova - 1 :])) == pytest.approx((20, 100))
    assert [flip_seconds(Pace(Speed.SLIDER, slider), t, 9) for slider in (50, 100, 1000)] == [1, 0.95, 0.05]


def test_checkpoints_stay_under_their_cap():
    with Simulation(GENESIS) as simulation:
        checkpoints = Checkpoints(simulation, cap=2_000_000)
        for counter in range(1, END + 1):
            simulation.run_to(counter)
            checkpoints.keep()
            assert checkpoints.nbytes <= 2_000_000
        assert checkpoints.nbytes > 1_000_000
        checkpoints.approach(END - 1)
        assert 0 < simulation.counter < END


def test_nothing_is_left_to_compile_after_the_warm_up():
    live_small_universes()
    known = signatures()
    for genesis in (Genesis(model_level=5, spin=0.9, bodies=9000), Genesis(depth=15, model_level=3), Genesis(depth=4)):
        with Simulation(genesis) as simulation:
            simulation.run_to(genesis.timeline.source)
    assert signatures() == known


def signatures():
    modules = [module for name, module in sys.modules.items() if name.startswith("models.kernels")]
    found = [item for module in modules for item in vars(module).values() if isinstance(item, Dispatcher)]
    return {(item.__name__, len(item.signatures)) for item in found}
