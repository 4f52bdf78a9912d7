"""A universe from its painting to its child's, in a real window."""

import numpy as np
import pytest

from game.settings import load_settings
from models.metric import skin_metric
from models.timeline import timeline
from tests.harness.player import Player, needs_screen

pytestmark = needs_screen
TIMELINE = timeline(4)
GROWN = "view.stage.scenery.standing == view.stage.scenery.size == 1"  # the torus, after the big bang


def well_in_the_open(player):
    """The id and pixel of the heaviest well that can be seen clear of every panel."""
    wells = player.ask("frame.wells")
    px, py, visible = player.ask("view.stage.project(*view.stage.well_places())")
    scale, boxes = player.ask("Gui.scale, [(b.left, b.top, b.right, b.bottom) for b in Cards.boxes.values()]")
    for index in (-wells["mass"]).argsort():
        x, y = px[index] / scale, py[index] / scale
        covered = any(left - 4 < x < right + 4 and top - 4 < y < bottom + 4 for left, top, right, bottom in boxes)
        if visible[index] and not covered and 330 < px[index] < 950:
            return wells["id"][index], (px[index], py[index])
    raise AssertionError("no well is in the open")


def test_a_first_run_from_paint_to_dive(screen, home):
    with Player(screen, home, "--model-level", 4, "--seed", 1, settings={"guided": False}) as player:
        assert "Paint the Pulsecore" in player.words()
        player.drag((560, 300), (700, 280), (660, 400))
        player.wait("frame.cells.painted.any()")
        assert "Give it a spin" in player.words()
        player.click("Start")
        player.wait("frame.counter > 1")
        assert "Pulsing" in player.words()
        player.ask(f"view.driver.seek({TIMELINE.data_nova}) or view.driver.play()")
        player.wait("any(words.startswith('Big bang in 2') for words in audit.words())")
        player.click("Skip")
        player.wait("any(toast.title.startswith('Physical Nova') for toast in Toasts.shown)", patience=10)
        player.click("Speed")
        player.click("Max")
        player.wait(f"frame.counter == {TIMELINE.final_well}")
        player.wait(GROWN)
        assert "Tap a well to dive in" in player.words()
        well, pixel = well_in_the_open(player)
        depth = player.ask(f"frame.children['child_depth'][frame.children['id'] == {well}][0]")
        player.click(pixel)
        assert player.ask("view.focus.selected") == well
        assert f"Next Universe – Level {int(depth)} · generation 1" in player.words()
        player.click(pixel)
        player.wait("frame.genesis.generation == 1 and not view.stage.in_flight")
        assert player.ask("frame.genesis.depth, frame.counter, Hand.tool") == (depth, 0, "Brush")
    assert (load_settings().guided, load_settings().speed) == (True, "max")


@pytest.fixture(scope="module")
def game(screen, tmp_path_factory):
    with Player(screen, tmp_path_factory.mktemp("home"), "--model-level", 4, "--seed", 1) as player:
        player.click("Islands")
        player.click("Start")
        player.wait("frame.counter > 0")
        yield player


def go_to(player, counter):
    player.ask(f"view.driver.seek({counter})")
    player.wait(f"frame.counter == {counter}")
    if counter == TIMELINE.final_well:
        player.wait(GROWN)
    player.settle()


def test_pause_step_pace_and_reverse_over_the_big_bang(game):
    bang = TIMELINE.physical_nova
    go_to(game, bang - 1)
    game.click("Step")
    game.wait(f"frame.counter == {bang}")
    assert "4,900 bodies" in " ".join(game.words().split())
    game.key("Right", "Right")
    game.wait(f"frame.counter == {bang + 2}")
    places = game.ask("frame.bodies.u")
    game.click("Reverse")
    game.wait(f"frame.counter == {bang + 1}")
    game.click("Speed")
    game.drag("Pace", (1279, 400))
    game.key("Escape")
    assert game.ask("view.driver.pace.speed, view.driver.pace.slider") == ("slider", 1000)
    game.press("Reverse")
    game.wait(f"frame.counter < {bang - 2}")
    game.release()
    game.wait("view.driver.direction == 0")
    assert game.ask("frame.bodies") is None
    go_to(game, bang + 2)
    assert (game.ask("frame.bodies.u") == places).all()


@pytest.mark.parametrize("scale", [1.0, 2.0])
def test_picking_in_both_views(game, scale):
    go_to(game, TIMELINE.final_well)
    game.key("F10")
    game.click("UI scale")
    game.click(f"{scale:.0%}")
    game.key("Escape")
    assert game.ask("Gui.scale") == scale
    for _ in ("torus", "flat"):
        well, (x, y) = well_in_the_open(game)
        game.move(x, y)
        game.wait(f"view.focus.hovered == {well} and Gui.cursor.name == 'FINGER'", patience=10)
        game.drag((x, y), (x + 7 * scale, y))  # still a tap
        assert game.ask("view.focus.selected") == well
        game.click((6, 500))
        assert "Tap a well to dive in" in game.words()
        game.click("View")
    game.ask("Preferences.change(ui_scale=None)")


def test_close_up_a_tap_far_from_a_galaxys_well_still_selects_it(game):
    go_to(game, TIMELINE.final_well)
    game.key("n")
    game.wait("view.stage.camera.pose.zoom > 15")
    well = game.ask("view.focus.selected")
    u, y, size = game.ask(f"frame.galaxies[frame.galaxies['well'] == {well}][['u', 'y', 'size']].item()")
    game.ask("setattr(view.focus, 'selected', 0)")
    side, girth = TIMELINE.side, skin_metric(TIMELINE.side).girth(y)
    rim = [1.5 * size * np.exp(1j * angle) for angle in range(12)]
    pixels = [game.pixel_of(float(y + at.imag * girth) * side, float(u + at.real / girth) * side) for at in rim]
    well_at = "__import__('sys').modules['systems.view.hands.pick'].well_at"
    out_of_reach = [at for at in pixels if at and not game.ask(f"{well_at}(view, {tuple(map(float, at))})")]
    game.click(min(out_of_reach, key=lambda at: abs(at[0] - 640)))
    assert game.ask("view.focus.selected") == well
    game.key("Escape", "Home")


def test_the_list_continue_and_the_way_back_from_a_failed_child(game):
    go_to(game, TIMELINE.final_well)
    game.click("Well 1")
    best = game.ask("frame.children['id'][frame.children['mass'].argmax()]")
    assert game.ask("view.focus.selected, view.focus.followed") == (best, best)
    assert f"well {best}" in game.words()
    game.key("g")
    game.key("Return")
    game.key("Escape")
    assert game.ask("frame.genesis.generation") == 0, "Enter at a sheet dived behind it"
    game.click("Choose another")
    assert game.ask("view.focus.selected, view.focus.followed") == (0, 0)
    game.click("Well 1")
    game.key("3")
    game.click("Continue the universe")
    game.wait(f"frame.counter == {TIMELINE.source}")
    game.click("Dive in")
    game.wait("frame.genesis.generation == 1 and not view.stage.in_flight")
    game.ask("view.registry.laws.update(kept=view.registry.laws['child_depth'], child_depth=lambda _, m: 0 * m - 1)")
    game.click("Start")
    game.wait(f"frame.counter == {TIMELINE.final_well}")
    game.ask("view.registry.laws.update(child_depth=view.registry.laws.pop('kept'))")
    assert "This child failed" in game.words()
    game.click("Back to the parent")
    game.wait(f"(frame.genesis.generation, frame.counter) == (0, {TIMELINE.final_well})")
    game.click("Well 1")
    assert "This child failed" in game.words()


def test_auto_takes_the_level_that_was_measured(screen, tmp_path):
    (tmp_path / "ten-second-level.txt").write_text("4\r\n")
    with Player(screen, tmp_path) as player:
        player.wait("frame.genesis.model_level == 4")
        assert "Auto · 4" in player.words()
