"""A universe in brief: what `run`, `info` and `replay` print."""

from typing import Any

from components.wells import WellKind
from game.simulation import Simulation
from systems.simulation.account import ACCOUNT, account
from systems.simulation.frame import wells_of

_NOVAS = ("null_nova", "data_nova", "physical_nova", "final_well")


def summary(simulation: Simulation) -> dict[str, Any]:
    with simulation.world() as world:
        genesis, wells = world.genesis, wells_of(world)
        figures = account(world) if world.has_matter else {}
        law = world.law("progeny")(genesis.level)
    bodies = int(figures.get("bodies", 0))
    return {
        "level": genesis.level,
        "depth": genesis.depth,
        "model_level": genesis.timeline.model_level,
        "generation": genesis.generation,
        "seed": genesis.seed,
        "counter": simulation.counter,
        "events": {event.kind: event.counter for event in simulation.events if event.kind in _NOVAS},
        "bodies": bodies,
        "bodies_budget": genesis.bodies,
        "cells_per_body": figures["matter"] / bodies if bodies else 0.0,
        "mass": {name: float(figures.get(name, 0)) for name in ACCOUNT},
        "wells_law": law,
        "wells": [
            {
                "id": entity,
                "kind": WellKind(kind).name.lower(),
                "mass": mass,
                "spin": spin,
                "child_depth": depth,
                "ascendant": up,
            }
            for entity, kind, mass, spin, depth, up in wells[
                ["id", "kind", "mass", "spin", "child_depth", "ascendant"]
            ].tolist()
        ],
        "digest": simulation.digest(),
    }
