"""The three novas, the harmonics and the dilation."""

import numpy as np

from components.clock import Clock
from components.scaffold import Scaffold
from models import scaffold
from models.ripples import smoothed
from models.timeline import FIRST_HARMONIC
from systems.simulation.big_bang import send_out_matter
from systems.world import System, World

_NEIGHBOURHOOD = 0.008  # over which the net feels the data, where the skin's area is 1


class NovaSystem(System):
    def process(self, world: World) -> None:
        clock, timeline = world.one(Clock), world.timeline
        if clock.counter == timeline.null_nova:
            world.emit("null_nova")
        elif clock.counter == timeline.data_nova:
            _lay_scaffold(world)
            world.emit("data_nova")
        elif clock.counter == timeline.physical_nova:
            send_out_matter(world)
            world.emit("physical_nova", bodies=len(world.bodies), regime=world.regime.name.lower())
        elif clock.counter == timeline.source:
            world.emit("source")
        before, clock.harmonic = clock.harmonic, timeline.harmonic(clock.counter)
        if clock.harmonic > max(before, FIRST_HARMONIC):
            world.emit("harmonic", harmonic=clock.harmonic, first=before + 1)
        clock.scale = world.law("dilation")(world.genesis.heritage, world.age)


def _lay_scaffold(world: World) -> None:
    rich = np.maximum(0, smoothed(scaffold.richness(world.cells.data), world.metric, _NEIGHBOURHOOD))
    sites = scaffold.lay_sites(world.key("net", 0), rich)
    nodes, lines = scaffold.trace(sites, world.metric)
    node_data, line_data = scaffold.sample(rich, nodes), scaffold.along_lines(rich, nodes, lines)
    world.add(world.universe, Scaffold(nodes, lines, node_data.astype(np.float32), line_data.astype(np.float32), sites))
