"""Times the game's own matter step, late in a life."""

from time import perf_counter
from typing import Any

from components.genesis import Genesis
from components.matter import Matter
from components.tables import Motes
from game.simulation import Simulation
from models.errors import InputError
from models.gravity.expansion import step_factors
from models.gravity.mesh import STEPS_BETWEEN_SORTS, Mesh, mesh_rows
from models.gravity.solver import COLS_PER_ROW
from models.kernels.threads import thread_count
from systems.simulation.big_bang import BODIES_PER_MOTE, mote_count
from systems.simulation.matter import sort

MOST_BODIES = 8_000_000
_FIELD_LEVEL = 4  # the field only seeds the ripples, so a small one will do
_GROWING_STEPS, _LIFE_STEPS = 96, 512  # the web is grown in long steps, and timed in the game's own
_ROUNDS = 3


def gravity_step(particles: int) -> dict[str, Any]:
    """For this many particles in all, bodies and motes. The best of a few rounds, each with its re-sorting."""
    if not 1 <= particles <= MOST_BODIES:
        raise InputError(f"the number of bodies must be from 1 to {MOST_BODIES}, not {particles}")
    count = max(1, particles * BODIES_PER_MOTE // (BODIES_PER_MOTE + 1))
    genesis, rows = Genesis(model_level=_FIELD_LEVEL), mesh_rows(particles)
    with Simulation(genesis) as simulation, simulation.world() as world:
        simulation.registry.laws["matter_count"] = lambda _: count
        simulation.run_to(genesis.timeline.physical_nova)
        bodies, motes, matter = world.bodies, world.one(Motes), world.one(Matter)
        mesh = Mesh(world.metric, rows, COLS_PER_ROW * rows)
    _thin(motes, particles - count, mote_count(count))

    def steps(kicks: Any, drifts: Any) -> float:
        began = perf_counter()
        for table in (bodies, motes):
            sort(table, mesh)
        for kick, drift in zip(kicks, drifts, strict=True):
            mesh.step((bodies, motes), matter.sent + matter.data_matter, kick, drift)
        return (perf_counter() - began) / len(kicks)

    steps(*step_factors(_GROWING_STEPS, _GROWING_STEPS))
    late = [factors[-STEPS_BETWEEN_SORTS:] for factors in step_factors(_LIFE_STEPS, _LIFE_STEPS)]
    return {
        "bodies": len(bodies) + len(motes),
        "mesh": [mesh.rows, mesh.cols],
        "threads": thread_count(),
        "seconds_per_step": min(steps(*late) for _ in range(_ROUNDS)),
    }


def _thin(motes: Motes, wanted: int, had: int) -> None:
    """Keep an even choice of the motes, with the mass of them all."""
    kept = [row * had // wanted for row in range(wanted)]
    for name, column in motes.columns().items():
        motes[name] = column[kept]
    motes.mass *= had / max(1, wanted) * 0.999
