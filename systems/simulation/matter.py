"""Gravity and expansion, for bodies, motes and every entity with a Motion."""

from functools import partial

import numpy as np

from components.matter import Matter
from components.tables import Motes, Particles
from components.wells import Motion, Well
from models.gravity.expansion import step_factors, steps_in_life
from models.gravity.mesh import STEPS_BETWEEN_SORTS, Mesh, mesh_rows
from models.gravity.solver import COLS_PER_ROW
from models.kernels.threads import Part, spread
from models.metric import TURN, to_turns
from systems.world import System, World


class MatterSystem(System):
    def process(self, world: World) -> None:
        timeline = world.timeline
        flip = world.counter - timeline.physical_nova - 1
        if flip < 0:
            return
        steps = steps_in_life(timeline.life_flips)
        each = steps // timeline.life_flips
        count = each * (timeline.source - timeline.physical_nova)
        kicks, drifts = world.kept("step factors", (steps, count), partial(step_factors, steps, count))
        mine = range(flip * each, (flip + 1) * each)
        for force in world.registry.forces.values():
            force(world, sum(kicks[step] for step in mine))

        rows = mesh_rows(len(world.bodies))
        mesh = world.kept("mesh", (timeline.side, rows), partial(Mesh, world.metric, rows, COLS_PER_ROW * rows))
        tables, movers = (world.bodies, world.one(Motes)), world.query(Motion)
        riders, matter = _as_particles(world, movers), world.one(Matter)
        for step in mine:
            if step % STEPS_BETWEEN_SORTS == 0:
                for table in tables:
                    sort(table, mesh)
            mesh.step((*tables, riders), matter.sent + matter.data_matter, kicks[step], drifts[step])
        moved = (riders.u / TURN).tolist(), (riders.y / TURN).tolist(), riders.vu.tolist(), riders.vy.tolist()
        for (_, motion), u, y, vu, vy in zip(movers, *moved, strict=True):
            motion.u, motion.y, motion.vu, motion.vy = u, y, vu, vy


def sort(table: Particles, mesh: Mesh) -> None:
    """Put every column, mods' included, in the order that the mesh reads fastest."""
    order, names = mesh.order(table), list(table.columns())

    def task(part: Part) -> None:
        for name in names[part.of(len(names))]:
            table[name] = table[name].take(order, mode="wrap")  # any mode but the default skips a bounds check

    spread(task, len(table))


def _as_particles(world: World, movers: list[tuple[int, Motion]]) -> Particles:
    """Only wells weigh anything: a galaxy's mass is already in its bodies."""
    masses = {entity: well.mass for entity, well in world.query(Well)}
    return Particles(
        u=to_turns([motion.u for _, motion in movers]),
        y=to_turns([motion.y for _, motion in movers]),
        vu=np.array([motion.vu for _, motion in movers], np.float32),
        vy=np.array([motion.vy for _, motion in movers], np.float32),
        mass=np.array([masses.get(entity, 0.0) for entity, _ in movers], np.float32),
    )
