"""A new mod that works, with a test."""

from pathlib import Path

from game.mods.source import API_VERSION, mod_name
from models.errors import InputError
from systems.mod import BUILT_IN

_MOD = '''"""Sparks: in each flip, a few cells of the field pulse in gold."""

from dataclasses import dataclass

import pulsecore

NAME = "{name}"
VERSION = "0.1"
API = {api}

GOLD = 0xFFFFC857


@dataclass
class Tally:
    """State lives in components. That is how it is saved, rewound and replayed."""

    sparks: int = 0


@dataclass
class {system}(pulsecore.System):
    count: int

    def process(self, world: pulsecore.World) -> None:
        for row, col in world.random().integers(world.timeline.side, size=(self.count, 2)):
            world.apply(pulsecore.Inject(row, col, GOLD))
        tally = world.one(Tally)
        tally.sparks += self.count
        world.figure("{name} tally", tally.sparks)


def setup(mod: pulsecore.Mod) -> None:
    count = mod.setting("sparks", 1, 0, 10, tip="Cells set pulsing in each flip")
    mod.component(Tally)
    mod.system({system}(count), after="FieldSystem")
    mod.plot("{name} tally")
'''
_TEST = """from pathlib import Path

import pulsecore

MOD = Path(__file__).parent


def test_sparks_are_counted() -> None:
    registry = pulsecore.load_mods(MOD, settings={{"{name}": {{"sparks": 3}}}})
    with pulsecore.Simulation(pulsecore.Genesis(model_level=3), registry) as simulation:
        simulation.run_to(11)  # Start sets the counter to 1, so this is ten flips
        assert simulation.frame().figures["{name} tally"] == 30


def test_it_is_reproducible() -> None:
    assert pulsecore.check_mods(pulsecore.load_mods(MOD)) is None
"""


def new_mod(folder: Path) -> list[Path]:
    """Returns the files that it wrote. It overwrites nothing."""
    name = mod_name(folder.resolve().name)
    if name == BUILT_IN:
        raise InputError(f"{name} is the game's own name: choose another")
    system = f"{name.title().replace('_', '')}Sparks"
    words = {"name": name, "api": API_VERSION, "system": system if system.isidentifier() else "Sparks"}
    files = {folder / "__init__.py": _MOD, folder / f"test_{name}.py": _TEST}
    if taken := [path for path in files if path.exists()]:
        raise InputError(f"{taken[0]} is already there: name a new folder")
    folder.mkdir(parents=True, exist_ok=True)
    for path, text in files.items():
        path.write_text(text.format_map(words), "utf-8")
    return list(files)
