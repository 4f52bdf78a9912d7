"""Mods in a real window: switched on, edited, broken and mended while the game runs."""

import pytest

import pulsecore
from game.library.shelf import Library
from game.mods.choices import read_choices
from tests.harness.player import Player, Screen, needs_screen

pytestmark = needs_screen
SMALL = ("--model-level", 3, "--seed", 1)
FAST = {"speed": "max"}
END = pulsecore.Genesis(model_level=3).timeline.final_well
GAUGE = """
from pulsecore import hud
@dataclass
class Reading:
    value: float = 0.0
@dataclass
class Gauge(pulsecore.System):
    gain: int
    def process(self, world):
        world.one(Reading).value += self.gain * STEP
def panel(view):
    hud.fact("Reading", sum(reading.value for _, reading in view.frame.get(Reading)))
def setup(mod):
    mod.component(Reading)
    mod.system(Gauge(mod.setting("gain", 1, 1, 3)))
    mod.panel("Gauge", panel)
    mod.law("progeny", lambda level: 77.5)
"""


@pytest.fixture(scope="module")
def screen():
    with Screen() as screen:
        yield screen


def shows(player, words):
    player.wait(f"{words!r} in ' '.join(audit.words())")


def test_a_mod_is_enabled_set_broken_and_mended_as_the_game_runs(screen, home, write):
    write("gauge.py", GAUGE.replace("STEP", "(1 if world.counter < 40 else np.nan)"))
    with Player(screen, home, *SMALL, settings=FAST) as player:
        player.key("F9")
        shows(player, "Mods are trusted code")
        assert player.ask("view.registry.mods") == []
        player.click("Mod: gauge")
        player.place("Time: Gauge")
        _, top, right, bottom = player.place("gain")
        player.click((right - 3, (top + bottom) / 2))
        player.wait("view.registry.mods[0].settings == {'gain': 3}")
        player.key("Escape")
        shows(player, "of the law's 77 ")
        player.click("Start")
        shows(player, "mod gauge: Gauge failed at flip 40 (gauge.py, line 10)")
        player.wait("frame.counter == 39 and view.driver.direction == 0")
        shows(player, f"{3 * 38.0}")
        failed_run = player.ask("view.driver.manifest.id")

        write("gauge.py", GAUGE.replace("STEP", ")"))
        shows(player, "import failed (gauge.py, line 10): SyntaxError")
        shows(player, f"{3 * 38.0}")
        write("gauge.py", GAUGE.replace("STEP", "2"))
        shows(player, f"{6 * 38.0}")
        assert "failed" not in player.words()
        player.key("space")
        shows(player, f"{6.0 * (END - 1)}")
        branch = player.ask("view.driver.manifest")
    assert branch.origin.run == failed_run
    assert read_choices().enabled == ["gauge"]
    registry = pulsecore.load_mods("gauge", settings=read_choices().settings)
    run = pulsecore.read_run(Library().path(branch.id), registry)
    with run.simulation() as again:
        again.run_to(END)
        assert again.digests() == run.digests[END]


def test_the_game_goes_on_without_a_mod_that_fails_in_a_panel_or_a_flip(screen, home, write, system):
    text = """
    from imgui_bundle import imgui
    def panel(view):
        imgui.begin_child("left open")
        imgui.push_style_var(imgui.StyleVar_.alpha, 0.5)
        [][0]
    def setup(mod): mod.panel("Frail", panel)
    """
    mods = "--mod", write("frail.py", text), "--mod", system("assert world.counter < 75")
    with Player(screen, home, *SMALL, *mods, settings=FAST) as player:
        shows(player, "mod frail: panel Frail failed at flip 0 (frail.py, line 6): IndexError")
        first_run = player.ask("view.driver.manifest.id")
        player.click("Go on without it")
        player.wait("[mod.name for mod in view.registry.mods] == ['probe']")
        assert player.ask("view.driver.manifest.id") == first_run
        player.click("Start")
        shows(player, "mod probe: Probe failed at flip 75")
        player.click("Go on without it")
        player.wait(f"frame.counter == {END} and not view.registry.mods")
        digest = player.ask("view.driver.ask(lambda life: life.simulation.digest()).result()")
    with pulsecore.live(pulsecore.Genesis(model_level=3)) as plain:
        assert digest == plain.digest()
