"""Times a hover over a thousand wells."""

import statistics
import time
from contextlib import closing
from dataclasses import replace

import numpy as np

from components.genesis import Genesis
from game.builtin import simulation_registry
from game.display import Display
from game.runner import Runner
from game.simulation import Simulation
from systems.mod import BUILT_IN, Mod
from systems.view.hands.pick import well_at
from systems.view.stage import plugin as stage
from systems.view.view import Layout

WELLS, HOVERS = 1000, 500


def hover_seconds() -> dict[str, float]:
    """The median in each view, of all that a hover does: easing, projection, occlusion and scores."""
    genesis, registry, random = Genesis(model_level=3), simulation_registry(), np.random.default_rng(1)
    stage.setup(Mod(BUILT_IN, registry))
    with Simulation(genesis) as simulation:
        simulation.run_to(genesis.timeline.final_well)
        frame = simulation.frame()
    wells = random.choice(frame.wells, WELLS)
    wells["id"], (wells["u"], wells["y"]) = np.arange(1, WELLS + 1), random.random((2, WELLS))
    wells["mass"] *= random.random(WELLS)
    frame, medians = replace(frame, wells=wells), {}
    with (
        closing(Runner(genesis, registry)) as runner,
        closing(Display(registry, runner, frame, offscreen=True)) as display,
    ):
        while runner.readiness < 1:
            runner.poll()
            time.sleep(0.1)
        for display.view.look.layout in Layout:
            display.draw(frame)
            seconds = []
            for x, y in random.random((HOVERS, 2)) * 600 + (340, 60):
                began = time.perf_counter()
                well_at(display.view, (x, y))
                seconds.append(time.perf_counter() - began)
            medians[display.view.look.layout.value] = statistics.median(seconds)
    return medians
