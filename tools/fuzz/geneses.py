"""Lives random geneses to the end, and checks each: `python -m tools.fuzz.geneses COUNT`."""

import math
import sys

import numpy as np

from components.commands import Paint
from components.genesis import Genesis
from game.simulation import Simulation
from models.colour import OPAQUE
from models.laws.wells import GREATEST_RISE
from models.levels import MAX_HERITAGE, MAX_LEVEL, MAX_SPIN, MAX_TILT, MIN_HERITAGE
from models.rules import PULSE_RULE, LifeRule
from models.timeline import data_within
from systems.simulation.account import ACCOUNT

_FINEST = 6


def faults(simulation: Simulation) -> list[str]:
    """What is wrong with a universe at its final well."""
    frame = simulation.frame()
    wells, masses = frame.wells, [frame.figures[name] for name in ACCOUNT]
    tables = [table.columns() for table in (frame.cells, frame.bodies, frame.motes) if table is not None]
    tables += [{name: rows[name] for name in rows.dtype.names or ()} for rows in (wells, frame.galaxies)]
    checks = {
        "the mass is accounted for": sum(masses) == data_within(frame.timeline.physical_nova) and min(masses) >= 0,
        "there are 1 to law-many wells": 1 <= len(wells) <= frame.figures["wells_law"],
        "spins are within the limit": all(0 <= spin <= MAX_SPIN for spin in wells["spin"]),
        "no child rises too far": all(wells["child_depth"] <= min(MAX_LEVEL, frame.genesis.depth + GREATEST_RISE)),
        "the state is finite": all(np.isfinite(column).all() for table in tables for column in table.values()),
        "the figures are finite": all(math.isfinite(value) for value in frame.figures.values()),
    }
    return [claim for claim, holds in checks.items() if not holds]


def random_life(seed: int) -> Simulation:
    random = np.random.default_rng(seed)
    genesis = Genesis(
        depth=random.uniform(0, random.choice([30, MAX_LEVEL])),  # half of them where the regimes change
        model_level=int(random.integers(_FINEST + 1)),
        seed=seed,
        rule=PULSE_RULE if random.random() < 0.6 else LifeRule(*random.integers(512, size=2).tolist()).name,
        spin=min(MAX_SPIN, max(0, random.uniform(-0.2, 1.2))),
        tilt=random.uniform(0, MAX_TILT),
        azimuth=random.uniform(-180, 180),
        heritage=random.uniform(MIN_HERITAGE, MAX_HERITAGE),
        bodies=int(2 ** random.uniform(0, 15)) if random.random() < 0.25 else None,
        generation=int(random.integers(2)),
    )
    simulation, side = Simulation(genesis), genesis.timeline.side
    for _ in range(random.integers(4)):
        shape = random.integers(1, side + 1, 2)
        patch = (random.random(shape) < random.random()) * np.uint32(OPAQUE | int(random.integers(2**24)))
        row, col = random.integers(side, size=2).tolist()
        simulation.send(Paint(row, col, patch))
    simulation.run_to(genesis.timeline.final_well)
    return simulation


def main(count: int) -> int:
    failed = 0
    for seed in range(count):
        with random_life(seed) as simulation:
            if wrong := faults(simulation):
                failed += 1
                print(f"{simulation.genesis}: it is not so that {', nor that '.join(wrong)}")
    print(f"{count - failed} passed, {failed} failed")
    return min(failed, 1)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
