import subprocess
import sys

import pytest

SMALL = ("--model-level", 2)


@pytest.mark.parametrize(
    ("body", "top", "words"),
    [
        (
            "global calls; calls += 1; world.figure('calls', calls)",
            "calls = 0",
            "flip 2 differs between two runs, in section Figures",
        ),
        (
            "if world.counter == 40: world.bodies.heat[0] = random.random()",
            "import random; random.seed(1)",
            "flip 40 differs between two runs, in section Bodies",
        ),
        ("if random.random() < 1e-9: world.emit('luck')", "import random", "flip 2 differs by chance"),
        ("world.emit('tick', at=time.perf_counter_ns())", "import time", "between two runs, in section events"),
        (
            "self.calls = getattr(self, 'calls', 0) + 1; world.figure('calls', self.calls)",
            "",
            "differs after a restore, in section Figures",
        ),
        (
            "world.figure('first', world.kept('first', None, lambda: world.counter))",
            "",
            "differs after a restore, in section Figures",
        ),
    ],
)
def test_hidden_state_and_outside_chance_are_caught(system, cli, body, top, words):
    status, _, error = cli("mods", "check", system(body, top=top), *SMALL)
    assert status == 1 and words in error


def test_a_rule_is_checked_under_itself(write, cli):
    text = """
    def noise(world): world.cells.data[0, 0] = np.random.random()
    def setup(mod): mod.rule("noise", noise)
    """
    status, _, error = cli("mods", "check", write("noise.py", text), *SMALL)
    assert status == 1 and "in section Cells, under the rule noise" in error


def test_a_handler_may_draw_at_any_event(write, cli):
    text = """
    def draw(world, event): world.figure("drawn", world.random().random())
    def setup(mod):
        for kind in ("start", "harmonic", "final_well", "continue"):
            mod.on(kind, draw)
    """
    assert cli("mods", "check", write("draws.py", text), *SMALL)[0] == 0


def test_a_new_mod_passes_its_own_tests_and_overwrites_nothing(tmp_path, cli):
    folder = tmp_path / "My first-mod"
    assert cli("mods", "new", folder)[0] == 0
    done = subprocess.run([sys.executable, "-m", "pytest", "-q", folder], cwd=tmp_path, capture_output=True, text=True)
    assert "2 passed" in done.stdout
    (folder / "__init__.py").write_text("mine")
    status, _, error = cli("mods", "new", folder)
    assert status == 2 and "already there" in error and (folder / "__init__.py").read_text() == "mine"
