"""The field's flip: its rule, the injected pulses, and spin's drag."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from components.links import CellLink, Pulse
from components.tables import Cells
from models.arrays import F32, Array
from models.errors import InputError
from models.kernels.drag import dragged_from, take
from models.kernels.field import WAVE_SPEED, WAVES_ACROSS, life_rows, pulse_rows
from models.kernels.threads import Part, parts_for, spread
from models.rules import PULSE_RULE, LifeRule, parse_life_rule
from models.spin import axis_vector
from models.steady import steady_unit
from systems.registry import Registry
from systems.world import System, World

_SHORTEST_WAVE = 4  # cells
_PULSE_RISE = 0.6  # waves, each flip
_DRAGS = 128  # in a fill
_FULL_DRAG = 0.3 * math.tau  # over a fill, at a spin of 1


class FieldSystem(System):
    def process(self, world: World) -> None:
        genesis = world.genesis
        world.kept("rule", genesis.rule, partial(rule_named, world.registry, genesis.rule))(world)
        cells = world.cells
        for entity, cell, pulse in world.query(CellLink, Pulse):
            where = cell.row, cell.col
            cells.lit[where], cells.colour[where] = 1, pulse.colour
            cells.phase[where] += _PULSE_RISE
            pulse.flips -= 1
            if not pulse.flips:
                world.discard(entity, Pulse)


class SpinSystem(System):
    """During the fill, drags the waves and the data round the axis, past the painted cells, which hold still.

    Under any other rule it drags the data alone, so that patterns still run exactly.
    """

    def process(self, world: World) -> None:
        genesis, timeline, cells = world.genesis, world.timeline, world.cells
        side = timeline.side
        drags = min(_DRAGS, 2 * side)
        done, between = divmod(world.counter, 2 * side // drags)
        if not genesis.spin or between or world.counter > timeline.data_nova:
            return
        ring, meridian = world.kept("sphere", side, partial(_sphere, side))
        axis, turn = axis_vector(genesis.tilt, genesis.azimuth).astype(np.float32), genesis.spin * _FULL_DRAG / drags
        origin = world.kept("drag", side, partial(np.empty, (side, side), np.uint32))
        names = ("data", "phase", "colour") if genesis.rule == PULSE_RULE else ("data",)
        spares = _spares(world, *names)

        def task(part: Part) -> None:
            rows = part.of(side)
            dragged_from(ring, meridian, axis, turn, done, origin, rows.start, rows.stop)
            for name in names:
                take(
                    cells[name].view(np.uint32).ravel(),
                    origin[rows].ravel(),
                    spares[name][rows].view(np.uint32).ravel(),
                )

        spread(task, side * side)
        _swap(cells, spares, *names)


def rule_named(registry: Registry, name: str) -> Callable[[World], None]:
    if name.lower() in registry.rules:
        return registry.rules[name.lower()]
    if life := parse_life_rule(name):
        return partial(life_rule, life)
    raise InputError(f"there is no rule {name!r}: try {', '.join(registry.rules)}, or a Life-like rule such as B3/S23")


def pulse_rule(world: World) -> None:
    cells, side = world.cells, world.timeline.side
    waves = (world.counter - 1) * WAVE_SPEED / max(_SHORTEST_WAVE, side / WAVES_ACROSS)
    shared = cells.phase, cells.colour, cells.painted, cells.grain, cells.lit, cells.data, waves, _gathering(world)
    parts, bands = parts_for(side * side), []
    for rows in (Part(number, parts).of(side) for number in range(parts)):
        edges = rows.start - 1, rows.stop % side
        bands.append((cells.phase.take(edges, 0), cells.colour.take(edges, 0), rows.start, rows.stop))
    spread(lambda part: pulse_rows(*shared, *bands[part.number]), side * side)


def life_rule(rule: LifeRule, world: World) -> None:
    cells, new = world.cells, _spares(world, "lit", "colour")
    old = cells.lit, cells.colour, rule.born, rule.survives, 3 * _gathering(world)
    side, step = world.timeline.side, partial(life_rows, *old, new["lit"], new["colour"], cells.data)
    spread(lambda part: step(part.of(side).start, part.of(side).stop), side * side)
    _swap(cells, new, "lit", "colour")


def _gathering(world: World) -> float:
    """The share of a fill that this flip is. Data gathers until the big bang sends it out."""
    timeline = world.timeline
    return 1 / timeline.data_nova if world.counter <= timeline.physical_nova else 0.0


def _spares(world: World, *names: str) -> dict[str, Array]:
    """Columns to write the next flip into."""
    spares: dict[str, Array] = world.kept("spare cells", world.timeline.side, dict)
    for name in names:
        if name not in spares:
            spares[name] = np.empty_like(world.cells[name])
    return spares


def _swap(cells: Cells, spares: dict[str, Array], *names: str) -> None:
    for name in names:
        cells[name], spares[name] = spares[name], cells[name]


def _sphere(side: int) -> tuple[F32, F32]:
    half_turn = (np.arange(side) + 0.5) * (math.pi / side)
    ring, meridian = (steady_unit([np.cos(a), np.sin(a)]).astype(np.float32) for a in (2 * half_turn, half_turn))
    return ring, meridian
