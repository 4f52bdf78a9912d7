"""Dark energy: late in the life, space stretches faster than matter can fall, and the web stops growing.

Places on the skin stretch with space, so the faster stretching acts as a drag. It stills the slow streams that feed
the web, and spares the fast orbits of matter that is already bound.
"""

import math
from functools import partial

import numpy as np

import pulsecore

VERSION = "1.0"
API = 1

BOUND = 0.02  # the speed of an orbit in a small galaxy, in skin widths an e-fold
DRAG = 6.0


@pulsecore.kernel
def still(vu: pulsecore.F32, vy: pulsecore.F32, drag: np.float32, bound: np.float32) -> None:
    for i in range(len(vu)):
        speed = vu[i] * vu[i] + vy[i] * vy[i]  # squared, as `bound` is
        kept = (bound + speed) / (bound + speed + drag * bound)
        vu[i] *= kept
        vy[i] *= kept


def dark_energy(takeover: float, world: pulsecore.World, kick: float) -> None:
    # Matter thins as the square of the time, and dark energy does not thin at all.
    share = world.age * world.age / (world.age * world.age + takeover * takeover)
    drag = np.float32(DRAG * share * kick / math.sqrt(world.expansion))
    bound = np.float32(BOUND * BOUND * world.expansion)
    world.figure("dark energy", share)

    def push(table: pulsecore.Particles, part: pulsecore.Part) -> None:
        rows = part.of(len(table))
        still(table.vu[rows], table.vy[rows], drag, bound)

    for table in (world.bodies, world.motes):
        pulsecore.spread(partial(push, table), len(table))


def setup(mod: pulsecore.Mod) -> None:
    takeover = mod.setting("takeover", 0.3, 0.01, 1, tip="The age, in lives, at which it comes to outweigh matter")
    mod.force(partial(dark_energy, takeover))
    mod.plot("Dark energy's share", "dark energy")
