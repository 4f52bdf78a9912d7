"""The game with no mods."""

from systems.mod import BUILT_IN, Mod
from systems.registry import Registry
from systems.simulation import plugin


def simulation_registry() -> Registry:
    registry = Registry()
    plugin.setup(Mod(BUILT_IN, registry))
    return registry
