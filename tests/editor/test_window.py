import imageio_ffmpeg
import numpy as np

from game.library.shelf import Library
from game.runs import read_run
from tests.harness.player import Player, Screen, needs_screen

pytestmark = needs_screen
WINDOW = (1040, 600)


def wait_in_small(player, question):
    """A small window leaves the cores to the process that is waited for."""
    player.resize(200, 200)
    player.wait(question, patience=120)
    player.resize(*WINDOW)


def test_open_scrub_inspect_branch_compare_and_film(saved, home):
    run, before = read_run(saved), saved.read_bytes()
    with Screen() as screen, Player(screen, home, "edit", saved, settings={"window": WINDOW}) as player:
        assert "Wells against the law" in player.words() and player.ask("frame.counter") == run.counter
        left, top, right, bottom = player.place("Timeline")
        player.drag((left + 60, (top + bottom) / 2), (right - 200, (top + bottom) / 2))
        counter = player.wait("view.driver.exact and frame.counter")
        assert run.genesis.timeline.physical_nova < counter < run.counter
        player.key("m", "k")

        player.click("Entities")
        player.click("Well 1")
        well = player.ask("view.focus.selected")
        assert f"well {well}" in player.words() and "Merger tree" in player.words() and not player.faults()
        player.click("Section: Edit")
        player.fill("Well's spin", "0.123")
        player.wait("view.driver.manifest.origin and (frame.wells['spin'] == 0.123).any()")
        player.key("space")
        player.wait(f"view.driver.exact and frame.counter == {run.counter}")

        player.click("Compare")
        wait_in_small(player, "Comparison.textures and Comparison.parting.done()")
        assert f"They part at counter {counter}, in Well" in player.words() and not player.faults()

        player.click("Export")
        player.click("What")
        player.click("Video · MP4")
        player.fill("Picture size", "160x90")
        left, top, _, bottom = player.place("Length")
        player.click((left + 2, (top + bottom) / 2))
        player.click("Export now")
        player.click("Cancel")
        wait_in_small(player, "not Exports.busy")
        assert not list((home / "exports").iterdir())
        player.click("Export now")
        wait_in_small(player, "not Exports.busy")

    [video] = (home / "exports").iterdir()
    about, *pictures = imageio_ffmpeg.read_frames(str(video))
    first, last = (np.frombuffer(pictures[n], np.uint8).astype(int) for n in (0, -1))
    assert (about["size"], len(pictures)) == ((160, 90), 30) and np.abs(first - last).max() > 50
    [card] = Library().cards()
    assert (card.manifest.origin.run, card.manifest.counter) == (run.manifest.id, run.counter)
    assert [mark.counter for mark in Library().notes(card.manifest.id).bookmarks] == [counter]
    assert saved.read_bytes() == before
