"""What mods cost: a system that does nothing, and the dark-energy example."""

import tempfile
from pathlib import Path
from time import perf_counter

from components.genesis import Genesis
from game.mods.finding import EXAMPLES
from game.mods.loading import load_mods
from game.mods.watching.timing import Timings
from game.simulation import Simulation
from systems.registry import Registry

DARK_ENERGY = EXAMPLES / "dark_energy.py"
_IDLERS = 200
_IDLE_MOD = f"""
import pulsecore

class Idle(pulsecore.System):
    def process(self, world):
        pass

def setup(mod):
    for number in range({_IDLERS}):
        mod.system(type(f"Idle{{number}}", (Idle,), {{}}))
"""
_FLIPS = 64  # a whole round of surveys and re-sorting, at model level 8
_REPEATS = 5


def costs(model_level: int) -> dict[str, float]:
    """The flips are in mid-life, and both start from the same state."""
    genesis = Genesis(model_level=model_level)
    counter = genesis.timeline.physical_nova + genesis.timeline.tempos // 2
    plain, dark = _flip_seconds(genesis, counter, load_mods(), load_mods(DARK_ENERGY))
    return {"an idle mod system, a flip": _idle_seconds(), "a flip, plain": plain, "a flip, with dark energy": dark}


def _idle_seconds() -> float:
    """What one idle system adds to a flip, timed and guarded as it is in the game."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "idle.py")
        path.write_text(_IDLE_MOD, "utf-8")
        plain, idle = _flip_seconds(Genesis(model_level=3), 1, load_mods(), load_mods(path))
    return (idle - plain) / _IDLERS


def _flip_seconds(genesis: Genesis, counter: int, *registries: Registry) -> list[float]:
    """The best of several turns each, taken in rotation so that a busy spell falls on all alike."""
    with Simulation(genesis) as simulation:
        simulation.run_to(counter)
        start = simulation.snapshot()
    simulations = [Simulation(genesis, registry, watch=Timings().watch) for registry in registries]
    best, flips = [float("inf")] * len(simulations), min(_FLIPS, genesis.timeline.final_well - counter)
    for _ in range(_REPEATS):
        for place, simulation in enumerate(simulations):
            simulation.restore(start)
            began = perf_counter()
            simulation.run_to(counter + flips)
            best[place] = min(best[place], (perf_counter() - began) / flips)
    return best
