import json
import subprocess
import sys

from game.runs import read_run
from tests.harness.player import Player, Screen, needs_screen

pytestmark = needs_screen
SMALL = {"window": (720, 540)}


def replayed(path):
    command = [sys.executable, "-m", "tools.cli", "replay", str(path), "--json"]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["digest"]


def test_a_life_played_by_hand_replays_and_resumes_and_its_lineage_leads_back(home, library):
    digest = "view.driver.ask(lambda life: life.simulation.digest()).result()"
    with Screen() as screen:
        with Player(screen, home, "--model-level", 4, "--seed", 3, settings=SMALL) as player:
            player.drag((330, 250), (390, 280))
            player.click("Start")
            player.wait("frame.counter > 12")
            player.key("space", "Left", "BackSpace")
            player.wait("frame.counter < 11")
            player.ask("view.driver.seek(40)")
            player.wait("frame.counter == 40")
            player.key("b")
            player.drag((360, 230), (350, 300))
            player.key("3", "space")
            player.wait("frame.counter == frame.timeline.final_well")
            lived, parent = player.ask(digest), player.ask("view.driver.manifest.id")
            player.key("n", "Return")
            player.wait("frame.genesis.generation == 1")
        run = read_run(library.path(parent))
        assert {entry.counter for entry in run.journal} == {0, 1, 40, run.counter}
        assert [replayed(library.path(parent)) for _ in range(2)] == [lived, lived]

        with Player(screen, home, settings=SMALL) as player:
            assert player.ask("frame.genesis.generation") == 1
            player.key("g")
            player.click("Universe 1")
            player.fill("Name", "%s ## ../first")
            player.wait("Browser.nodes[0].card.title == '%s ## ../first'")
            assert "Deepest: level" in player.words() and not player.faults()
            player.click("Play")
            player.wait("frame.genesis.generation == 0 and view.driver.target is None")
            assert player.ask(digest) == lived
            player.key("ctrl+l")
            player.click("Export packet")
            player.wait("Toasts.shown and Toasts.shown[-1].title == 'Packet exported'")
            child = player.ask("[card.manifest.genesis.generation for card in Browser.cards].index(1)")
            player.click(f"Run {child + 1}")
            player.click("Delete")
            assert "%s ## ../first" in player.words() and len(library.cards()) == 2
            player.click("Delete it")
            player.wait("len(Browser.cards) == 1")
    [packet] = (home / "exports").iterdir()
    assert read_run(packet).digests[run.counter] == run.digests[run.counter]
