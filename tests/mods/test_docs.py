"""The guide's snippets run, and the reference is of today's API."""

import inspect
import re
from contextlib import closing
from dataclasses import fields
from pathlib import Path

import numpy as np
import pytest

import pulsecore
from game.display import Display
from game.mods.choices import Selection
from game.mods.loading import load_selection
from game.runner import Runner
from game.studio import Studio, stage_registry
from game.window import game_registry
from systems.view.hud.panel import Panels

ROOT = Path(__file__).parents[2]
GUIDE, REFERENCE = ((ROOT / "docs" / name).read_text("utf-8") for name in ("modding.md", "api.md"))
SNIPPETS = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)
MODS = [snippet for snippet in SNIPPETS if "def setup(" in snippet]
QUOTED = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`]+)`", REFERENCE))))
SMALL = pulsecore.Genesis(model_level=3)


@pytest.fixture
def guide_mods(tmp_path):
    for number, snippet in enumerate(MODS):
        (tmp_path / f"guide{number}.py").write_text(snippet, "utf-8")
    return sorted(map(str, tmp_path.glob("guide*.py")))


def test_the_guide_opens_with_the_first_example(examples):
    assert SNIPPETS[0] == (examples / "rain.py").read_text("utf-8")


def test_the_guide_s_scripts_run(monkeypatch):
    monkeypatch.chdir(ROOT)
    (script,) = [snippet for snippet in SNIPPETS if snippet not in MODS]
    exec(script, {})


def test_the_guide_s_mods_are_reproducible(guide_mods):
    registry = pulsecore.load_mods(*guide_mods)
    beacon, flash = registry.commands["guide4.Beacon"], registry.commands["guide4.Flash"]
    journal = [pulsecore.Entry(5, beacon(3, 4)), pulsecore.Entry(9, flash())]
    assert pulsecore.check_mods(registry, SMALL, journal) is None
    with pulsecore.live(pulsecore.Genesis(model_level=4), registry=pulsecore.load_mods(*guide_mods[:3])) as simulation:
        frame = simulation.frame()
    assert frame.figures["most mergers"] > 0 and set(frame.bodies["charge"]) == {-1, 1}


def test_every_view_of_the_guide_and_the_examples_is_drawn_and_used(guide_mods, examples):
    mods = [*guide_mods[1:], *map(str, examples.glob("*.py"))]
    registry = load_selection(Selection(mods), game_registry(), whole=True)
    with pulsecore.live(SMALL, until=SMALL.timeline.final_well - 3, registry=registry) as simulation:
        with (
            closing(Runner(SMALL, registry)) as driver,
            closing(Display(registry, driver, simulation.frame(), (1100, 600), offscreen=True)) as display,
        ):
            view, driver.send = display.view, simulation.send
            view.resource(Panels).open = ["Life", "Beacons"]
            for tool in ("Beacon", "Fling", "Trail"):
                registry.tools[tool].use(view, pulsecore.Stroke(1, 2, 1, 1, True, False, 3, 0))
            for chord in ("control-b", "control-t"):
                registry.keys[chord].press(view)
            for _ in range(2):
                simulation.step()
                display.draw(simulation.frame(), dt=0.1)
        assert [type(entry.command).__name__ for entry in simulation.journal] == ["Start", "Beacon", "Fling", "Flash"]
        frame = simulation.frame()
    pictures = []
    for chosen in ([], mods):
        with Studio(frame, (320, 180), load_selection(Selection(chosen), stage_registry())) as studio:
            pictures.append(np.asarray(studio.still(frame), int))
    assert ((pictures[1] - pictures[0])[..., 1] > 60).sum() > 50  # the scene node's green thread


def test_the_reference_has_every_public_name():
    assert set(pulsecore.__all__) == {name for name in vars(pulsecore) if not name.startswith("_")}
    members = [*vars(pulsecore.Mod), *(name for name, _ in inspect.getmembers(pulsecore.hud, inspect.isfunction))]
    columns = [field.name for kind in (pulsecore.Bodies, pulsecore.Cells, pulsecore.Well) for field in fields(kind)]
    assert {name for name in (*pulsecore.__all__, *members, *columns) if name[0] != "_"} - QUOTED == {"extra"}


@pytest.mark.parametrize("kind", ["World", "View", "Frame", "hud", "Simulation"])
def test_every_member_in_the_reference_exists(kind):
    table = re.search(rf"^\| `{kind}[`(].*?(\n\n|\Z)", REFERENCE, re.DOTALL | re.MULTILINE)[0]
    cells = [row.split(" | ")[0] for row in table.splitlines()[2:]]
    names = {name for cell in cells for name in re.findall(r"`(\w+)[^`]*`", cell)}
    with pulsecore.Simulation(SMALL) as simulation:
        holder = simulation if kind == "Simulation" else getattr(pulsecore, kind)
        assert names and names <= set(dir(holder))


def test_the_reference_has_every_law_and_the_schedule():
    registry = pulsecore.load_mods()
    table = REFERENCE.partition("| Law | Gives |")[2].partition("\n\n")[0]
    laws = {f"{name}({', '.join(inspect.signature(law).parameters)})" for name, law in registry.laws.items()}
    assert set(re.findall(r"^\| `(.*?)`", table, re.MULTILINE)) == laws
    schedule = REFERENCE.partition("| `Phase` |")[2].partition("\n\n")[0]
    assert re.findall(r"\w+System", schedule) == [slot.name for slot in registry.schedule()]
