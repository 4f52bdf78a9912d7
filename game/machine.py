"""The Ten-Second Level of this machine."""

from contextlib import suppress
from time import perf_counter

from components.genesis import Genesis
from game.home import home
from game.simulation import Simulation
from game.warm_up import live_small_universes
from models.timeline import MAX_MODEL_LEVEL

_NOTE = "ten-second-level.txt"
_BUDGET = 10.0  # seconds
_LEAST, _FIRST_TIMED, _LAST_TIMED = 4, 6, 7
_NEXT_COSTS = {4: 4.0, 5: 1.7, 6: 2.5, 7: 4.0, 8: 8.0}  # a life at the next model level, against one at this


def ten_second_level() -> int:
    """The largest model level whose whole life takes ten seconds here. It is measured once, and remembered."""
    if not (level := remembered_level()):
        level = _measure()
        with suppress(OSError):  # it can be measured again
            home().mkdir(parents=True, exist_ok=True)
            (home() / _NOTE).write_text(f"{level}\n")
    return level


def remembered_level() -> int | None:
    with suppress(OSError, ValueError):
        if _LEAST <= (level := int((home() / _NOTE).read_text())) <= MAX_MODEL_LEVEL:
            return level
    return None


def _measure() -> int:
    """Lives one or two middling universes, and scales from them."""
    live_small_universes()
    level, seconds = _FIRST_TIMED, _life_seconds(_FIRST_TIMED)
    while level > _LEAST and seconds > _BUDGET:
        level -= 1
        seconds /= _NEXT_COSTS[level]
    while level < MAX_MODEL_LEVEL and (seconds := seconds * _NEXT_COSTS[level]) <= _BUDGET:
        level += 1
        if _FIRST_TIMED < level <= _LAST_TIMED:
            seconds = _life_seconds(level)
    return level


def _life_seconds(model_level: int) -> float:
    began = perf_counter()
    with Simulation(Genesis(model_level=model_level)) as simulation:
        simulation.run_to(simulation.genesis.timeline.final_well)
    return perf_counter() - began


if __name__ == "__main__":
    print(ten_second_level())
