"""What mods cost: a system that does nothing, and the dark-energy example. `python -m tools.bench.mods` prints both."""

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
_FLIPS = 32  # a whole round of surveys and re-sorting
_REPEATS = 5


def idle_system_seconds() -> float:
    """What one idle system adds to a flip, timed and guarded as it is in the game."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "idle.py")
        path.write_text(_IDLE_MOD, "utf-8")
        plain, idle = _flip_seconds(Genesis(model_level=3), 1, load_mods(), load_mods(path))
    return (idle - plain) / _IDLERS


def dark_energy_share(model_level: int = 8, mod: Path = DARK_ENERGY) -> float:
    """What the example adds to a flip in mid-life, as a share of that flip. Both start from the same state."""
    genesis = Genesis(model_level=model_level)
    timeline = genesis.timeline
    plain, dark = _flip_seconds(genesis, timeline.physical_nova + timeline.tempos, load_mods(), load_mods(mod))
    return dark / plain - 1


def _flip_seconds(genesis: Genesis, counter: int, *registries: Registry) -> list[float]:
    """The best of several turns each, taken in rotation so that a busy spell falls on all alike."""
    with Simulation(genesis) as simulation:
        simulation.run_to(counter)
        start = simulation.snapshot()
    simulations = [Simulation(genesis, registry, watch=Timings().watch) for registry in registries]
    best = [float("inf")] * len(simulations)
    for _ in range(_REPEATS):
        for place, simulation in enumerate(simulations):
            simulation.restore(start)
            began = perf_counter()
            simulation.run_to(counter + _FLIPS)
            best[place] = min(best[place], (perf_counter() - began) / _FLIPS)
    return best


if __name__ == "__main__":
    print(f"an idle system   {1e6 * idle_system_seconds():5.1f} µs a flip")
    print(f"dark energy      {dark_energy_share():+6.1%} on a flip at model level 8")
