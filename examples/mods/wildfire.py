"""Wildfire, a field rule: painted cells burn for ever, fire spreads where there is fuel, and fuel grows back."""

import numpy as np

import pulsecore

VERSION = "1.0"
API = 1

SIDEWAYS = ((1, 0), (-1, 0), (1, 1), (-1, 1))  # each a shift and its axis
CATCHING = 0.62  # the chance that a cell full of fuel catches from one neighbour
GLOWING = 0.2  # a burnt cell is lit until it has this much fuel again


def wildfire(world: pulsecore.World) -> None:
    cells, timeline = world.cells, world.timeline
    fuel, painted = cells["fuel"], cells.painted != pulsecore.DARK
    burning = (fuel == 0) | painted
    colour = np.where(painted, cells.painted, cells.colour)
    odds = CATCHING * fuel * fuel * (fuel > 2 * GLOWING)
    fuel[:] = np.minimum(1, fuel + min(0.1, 8 / timeline.side))
    for shift, axis in SIDEWAYS:
        catches = np.roll(burning, shift, axis) & (world.random().random(fuel.shape, np.float32) < odds)
        fuel[catches] = 0
        cells.colour[catches] = np.roll(colour, shift, axis)[catches]
    cells.lit[:] = (fuel < GLOWING) | painted
    if world.counter <= timeline.physical_nova:  # matter will condense where the data lies
        cells.data += cells.lit * np.float32(4 / timeline.data_nova)


def setup(mod: pulsecore.Mod) -> None:
    mod.cell_column("fuel", default=1)
    mod.rule("wildfire", wildfire)
