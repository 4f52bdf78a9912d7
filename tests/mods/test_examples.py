import ast
import subprocess
import sys

import numpy as np
import pytest

import pulsecore
from game.mods import finding

EXAMPLES = sorted(finding.EXAMPLES.glob("*.py"))
GENESIS = pulsecore.Genesis(model_level=4)
TIMELINE = GENESIS.timeline


@pytest.fixture(scope="module")
def plain():
    return last_frame()


def last_frame(*mods, genesis=GENESIS, until="final-well"):
    with pulsecore.live(genesis, until=until, registry=pulsecore.load_mods(*mods)) as simulation:
        return simulation.frame()


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_it_passes_mods_check_and_uses_only_public_names(path, cli):
    assert cli("mods", "check", path, "--model-level", 3)[0] == 0
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        match node:
            case ast.Import(names):
                assert {name.name for name in names} <= {"pulsecore", "numpy", *sys.stdlib_module_names}
            case ast.ImportFrom("pulsecore", names):
                assert {name.name for name in names} <= set(pulsecore.__all__)
            case ast.ImportFrom(module):
                assert module in sys.stdlib_module_names
            case ast.Attribute(ast.Name("pulsecore"), name):
                assert name in pulsecore.__all__
            case ast.Attribute(_, name):
                assert not name.startswith("_")


def test_mods_with_panels_load_and_run_with_no_panda3d_or_imgui():
    script = """
import sys, pulsecore
pulsecore.live(pulsecore.Genesis(model_level=1), registry=pulsecore.load_mods(*sys.argv[1:]))
print([name for name in ("panda3d", "direct", "imgui_bundle") if name in sys.modules])
"""
    assert subprocess.run([sys.executable, "-c", script, *EXAMPLES], capture_output=True, text=True).stdout == "[]\n"


def test_rain_is_ten_lines_and_paints_the_field(examples, plain):
    lines = (examples / "rain.py").read_text().splitlines()
    assert len([line for line in lines[1:] if line]) <= 10
    assert np.count_nonzero(last_frame(examples / "rain.py").cells.painted) > np.count_nonzero(plain.cells.painted) + 5


def test_dark_energy_holds_the_web_back(examples, plain):
    assert last_frame(examples / "dark_energy.py").figures["contrast"] < 0.9 * plain.figures["contrast"]


def test_wildfire_spreads_from_one_cell_and_leaves_data(examples):
    genesis = pulsecore.Genesis(model_level=4, rule="wildfire")
    cells = last_frame(examples / "wildfire.py", genesis=genesis, until="data-nova").cells
    assert 0.02 < cells.lit.mean() < 0.5 and (cells.data > 0).mean() > 0.9


def test_the_book_s_matter_count_is_what_is_sent_out(examples):
    frame = last_frame(examples / "book_matter.py")
    assert frame.figures["matter"] == len(frame.bodies) == 70**2 - 64**2
    assert frame.motes.mass.sum(dtype=float) == pytest.approx(64**2)


def test_life_lies_only_on_stars(examples, module):
    frame = last_frame(examples / "life.py")
    living = [biosphere.body for _, biosphere in frame.get(module("life").Biosphere)]
    assert len(living) == frame.figures["living worlds"] > 0
    assert (frame.bodies.state[np.isin(frame.bodies.id, living)] == pulsecore.State.STAR).all()


def test_a_fling_moves_only_what_is_in_reach_and_is_replayed(examples, module, tmp_path, cli):
    registry = pulsecore.load_mods(examples / "fling.py")
    command = module("fling").Fling(u=0.99, y=0.0, du=0.05, dy=0.0, reach=0.1)
    with pulsecore.live(pulsecore.Genesis(model_level=3), until="physical-nova", registry=registry) as simulation:
        before = simulation.frame().bodies
        simulation.send(command)
        flung = simulation.frame().bodies.vu > before.vu
        assert flung.mean() == pytest.approx(np.pi * 0.1**2, rel=0.2)
        simulation.run_to(simulation.counter + 5)
        pulsecore.write_run(tmp_path / "flung.run", simulation)
        assert pulsecore.check_mods(registry, simulation.genesis, simulation.journal) is None
    assert cli("replay", tmp_path / "flung.run", "--mod", examples / "fling.py")[0] == 0
    assert "'fling', which is not loaded" in cli("replay", tmp_path / "flung.run")[2]
