"""A tool that flings matter: drag across the skin, and what lies under the brush flies the same way."""

import math
from dataclasses import dataclass

import pulsecore

VERSION = "1.0"
API = 1

STRENGTH = 4.0  # skin widths flown in an e-fold, for each one dragged
LEAST_REACH = 0.04


@dataclass(frozen=True)
class Fling:
    """A command. It is journalled, so a replay flings the same matter at the same flip."""

    u: float
    y: float
    du: float
    dy: float
    reach: float


def fling(world: pulsecore.World, command: Fling) -> None:
    if not world.has_matter:
        raise pulsecore.InputError("there is nothing to fling before the big bang")
    girth = float(world.metric.girth(command.y))  # here a step in u is this long, and one in y its inverse
    push = STRENGTH * math.sqrt(world.expansion)
    for table in (world.bodies, world.motes):
        across = pulsecore.short_way(table.u / pulsecore.TURN - command.u) * girth
        along = pulsecore.short_way(table.y / pulsecore.TURN - command.y) / girth
        near = across * across + along * along < command.reach * command.reach
        table.vu[near] += push * command.du * girth
        table.vy[near] += push * command.dy / girth


def use(view: pulsecore.View, stroke: pulsecore.Stroke) -> None:
    side = view.frame.timeline.side
    du = pulsecore.short_way((stroke.col - stroke.last_col) / side)
    dy = pulsecore.short_way((stroke.row - stroke.last_row) / side)
    if du or dy:
        reach = max(LEAST_REACH, stroke.radius / side)
        view.driver.send(Fling(stroke.col / side, stroke.row / side, float(du), float(dy), reach))


def setup(mod: pulsecore.Mod) -> None:
    mod.command(Fling, fling)
    mod.tool("Fling", use, "Drag to throw matter across the skin.")
