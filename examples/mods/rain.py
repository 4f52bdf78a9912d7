"""Rain: now and then a drop of colour falls on the field, and waves spread from it."""

import pulsecore


class Rain(pulsecore.System):
    def process(self, world: pulsecore.World) -> None:
        dice = world.random()
        if dice.random() < 0.1:
            row, col = dice.integers(world.timeline.side, size=2)
            world.cells.painted[row, col] = pulsecore.rgb(dice.random(3))


def setup(mod: pulsecore.Mod) -> None:
    mod.system(Rain)
