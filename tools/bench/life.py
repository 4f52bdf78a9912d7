"""Times a whole life system by system, and what a player then does with it."""

import statistics
from collections import defaultdict
from collections.abc import Callable
from time import perf_counter

import numpy as np

from components.commands import Paint
from components.genesis import Genesis
from game.checkpoints import Checkpoints
from game.simulation import Process, Simulation
from game.warm_up import live_small_universes
from models.colour import OPAQUE
from systems.schedule import Slot
from systems.world import System, World

_ROWS = {
    "gravity": ("MatterSystem",),
    "gas and stars": ("GasSystem", "StarSystem", "EvaporationSystem"),
    "galaxy finding": ("GalaxySystem",),
    "wells": ("WellSystem",),
    "figures": ("AccountSystem",),
}
_STEPS_BACK = 15


def life(model_level: int) -> dict[str, float]:
    """In seconds, by the name of each row."""
    live_small_universes()
    genesis = Genesis(model_level=model_level)
    timeline, spent = genesis.timeline, defaultdict[str, float](float)

    def watch(slot: Slot[System], process: Process) -> Process:
        def timed(world: World) -> None:
            spent[slot.name] += _seconds(lambda: process(world))

        return timed

    with Simulation(genesis, watch=watch) as simulation:
        rows = {"a life, empty genesis": _seconds(lambda: simulation.run_to(timeline.final_well))}
        rows["field rule, a flip"] = spent["FieldSystem"] / timeline.final_well
        rows |= {
            f"{row}, a flip": sum(spent[name] for name in names) / timeline.life_flips for row, names in _ROWS.items()
        }
        rows["digest"] = min(_seconds(simulation.digest) for _ in range(3))
        rows["frame hand-over"] = min(_seconds(simulation.frame) for _ in range(3))
    return rows


def other_lives(model_level: int) -> dict[str, float]:
    """Geneses that load the game differently: one great cluster with the spin's drag, and a Life soup."""
    live_small_universes()
    side = Genesis(model_level=model_level).timeline.side
    y, u = np.indices((side, side)) / side
    geneses = {
        "a life, one disc at full spin": ({"spin": 0.998, "tilt": 40}, np.hypot(u - 0.5, y - 0.25) < 0.1),
        "a life, B3/S23 soup": ({"rule": "B3/S23"}, np.random.default_rng(1).random((side, side)) < 0.4),
    }
    rows = {}
    for row, (settings, mask) in geneses.items():
        with Simulation(Genesis(model_level=model_level, **settings)) as simulation:  # type: ignore[arg-type]
            simulation.send(Paint(0, 0, mask * np.uint32(OPAQUE | 0xFFC080)))
            rows[row] = _seconds(lambda: simulation.run_to(simulation.genesis.timeline.final_well))
    return rows


def reverse(model_level: int) -> dict[str, float]:
    """The median step back from the final well, as far as its frame."""
    live_small_universes()
    with Simulation(Genesis(model_level=model_level)) as simulation:
        checkpoints = Checkpoints(simulation)
        simulation.run_to(1)
        while checkpoints.step():
            pass

        def step_back() -> None:
            target = simulation.counter - 1
            checkpoints.approach(target)
            while simulation.counter < target:
                checkpoints.step()
            simulation.frame()

        steps = min(_STEPS_BACK, simulation.counter - 1)
        return {"Reverse, a flip": statistics.median(_seconds(step_back) for _ in range(steps))}


def _seconds(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began
