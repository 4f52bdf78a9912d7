"""The genesis, by hand, in a real window."""

import shutil

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from game import patterns
from systems.view.hands.hand import PALETTE
from tests.harness.player import Player, needs_screen

pytestmark = needs_screen
SIDE = 64
PAINTED = "frame.cells.painted"


@pytest.fixture(scope="module")
def game(screen, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / "replicator.rle").write_text("x = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!")
    with Player(screen, home, "--model-level", 4, "--pattern", home / "replicator.rle") as player:
        player.click("Use B36/S23")  # the window offers the rule of a pattern that it was started with
        player.wait("frame.genesis.rule == 'B36/S23' and frame.cells.lit.sum() == 12")
        yield player


@pytest.fixture
def player(game):
    """In a new universe, with the brush in hand."""
    seed = game.ask(
        "Toasts.shown.clear() or setattr(view.look, 'layout', type(view.look.layout).TORUS) or frame.genesis.seed"
    )
    game.key("b", "Home", "ctrl+n")
    game.wait(f"frame.genesis.seed != {seed}")
    return game


def painted(player, count=None):
    player.wait(f"{PAINTED}.any()" if count is None else f"np.count_nonzero({PAINTED}) == {count}", patience=10)
    return player.ask(PAINTED)


def test_paint_undo_redo_erase_and_clear(player):
    player.click("Colour")
    player.click("Colour 5")
    corners = [(16, 27), (16, 36), (28, 36)]
    start, *rest = (player.pixel_of(row + 0.5, col + 0.5) for row, col in corners)
    player.move(*start)
    assert player.ask("Gui.cursor.name") == "MAGNIFIER"
    player.drag(start, *rest)
    player.wait(f"{PAINTED}[28, 36]")
    stroke = painted(player)
    assert [stroke[corner] for corner in corners] == [PALETTE[4]] * 3
    assert ndimage.label(stroke, np.ones((3, 3)))[1] == 1
    assert not stroke[24, 30], "the stroke cut the corner"
    player.click("Undo")
    painted(player, 0)
    player.key("ctrl+y")
    assert (painted(player) == stroke).all()
    player.click("Eraser")
    player.click(start)
    player.wait(f"not {PAINTED}[16, 27] and {PAINTED}[28, 36]")
    player.click("Clear")
    painted(player, 0)


def test_a_drag_off_the_skin_or_with_the_right_button_turns_the_view(player):
    pose = player.ask("view.stage.camera.pose")
    player.move(380, 560)
    assert player.ask("Gui.cursor.name") == "HAND"
    player.press((640, 330), button=3)
    player.move(700, 330)
    assert player.ask("Gui.cursor.name") == "CLOSED_HAND"
    player.release(button=3)
    player.click((640, 330), button=4)
    assert player.ask(f"view.stage.camera.pose.azimuth < {pose.azimuth} and view.stage.camera.pose.zoom > 1")
    assert not player.ask(f"{PAINTED}.any()")


def test_the_cue_and_the_sliders_move_together(player):
    x, y = player.centre("spin arrow")
    player.press((x, y))
    player.move(x + 50, y - 70)
    held = player.ask("Draft.genesis(view)")
    assert 0.2 < held.spin < 0.998
    assert held.tilt > 5
    assert player.words().count(f"{held.spin:.3f}") == 2  # in the readout, and by the slider
    player.release()
    player.wait(f"frame.genesis.spin == {held.spin} and frame.genesis.tilt == {held.tilt}")
    x, y = player.centre("axis arrow")
    player.drag((x, y), (x + 110, y + 10))
    player.wait(f"frame.genesis.tilt != {held.tilt}")
    assert player.centre("axis arrow") == pytest.approx((x + 110, y + 10), abs=3)
    player.drag("Spin", (1279, 300))
    player.wait("frame.genesis.spin == 0.998")
    assert not player.ask(f"{PAINTED}.any()")


def test_a_stamp_wraps_across_both_seams(player):
    player.click("View")
    player.click("Pattern Stamper")
    player.click("Pattern: Glider")
    player.click("Use B3/S23")
    player.click("Rotate")
    player.click("Flip")
    player.click(player.pixel_of(SIDE - 0.5, SIDE - 0.5))
    glider = patterns.parse_pattern("bo$2bo$3o!").cells > 0
    player.wait("frame.cells.lit.sum() == 5")
    lit = np.roll(player.ask("frame.cells.lit"), (2, 2), (0, 1))
    assert (lit[:3, :3] == np.fliplr(np.rot90(glider, -1))).all()
    assert player.ask("frame.genesis.rule") == "B3/S23"


@pytest.mark.skipif(not shutil.which("xclip"), reason="no xclip")
def test_paste_stamp_and_save(player):
    player.screen.copy("x = 4, y = 1\r\n4o!")
    player.key("ctrl+v")
    player.wait("Hand.tool == 'Pattern Stamper' and Stamp.pattern.cells.shape == (1, 4)")
    player.click(player.pixel_of(26, 32))
    painted(player, 4)
    player.key("ctrl+c")
    player.wait("imgui.get_clipboard_text().endswith('4o!\\n')", patience=10)
    player.screen.copy("=1+1 😀")
    player.click("Name")
    player.do("type", "../%s ##b ")
    player.key("ctrl+v")
    player.key("Return")
    player.wait("'Pattern: ../%s ##b =1+1 😀' in places", patience=10)
    saved = patterns.read_pattern(player.home / "patterns" / "s b 1 1.png")
    assert (saved.name, saved.cells.shape) == ("../%s ##b =1+1 😀", (1, 4))
    assert player.ask("Hand.tool") == "Pattern Stamper", "typing a name pressed the game's keys"


def test_the_file_dialog_opens_a_photo_and_names_what_is_wrong_with_a_pattern(player, tmp_path):
    Image.new("RGB", (300, 150), "orange").save(tmp_path / "photo ##1.PNG")
    (tmp_path / "wide.rle").write_text("x = 200, y = 1\n200o!")
    player.key("ctrl+o")
    player.fill("Path", str(tmp_path))
    player.click("wide.rle")
    player.wait("any('model level 6' in toast.text for toast in Toasts.shown)", patience=10)
    player.key("ctrl+o")
    player.click("photo ##1.PNG")
    player.wait("Stamp.pattern.scalable and Stamp.pattern.name.startswith('photo')")
    player.click(player.pixel_of(26, 32))
    assert painted(player).any(axis=0).all()


def test_the_genesis_panel(player):
    player.click("Twins")
    before = painted(player)
    player.fill("Level", "513")
    assert "from 0 to 512" in player.words()
    player.fill("Level", "15")
    player.fill("Seed", "77")
    player.click("Model level")
    player.click("5 · 128 cells")
    player.wait("(frame.genesis.level, frame.genesis.seed, frame.timeline.side) == (15, 77, 128)")
    assert "no stars" in player.words()
    assert (painted(player)[::2, ::2] == before).all()
    player.wait("Preferences.settings.model_level == 5")
    player.click("Model level")
    player.click("4 · 64 cells")
