import time
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from components.commands import Continue, Entry, Inject, SetGenesis
from components.events import Event
from components.links import BodyLink, CellLink
from game.library.life import branched
from game.library.notes import CameraKey
from game.library.shelf import Library
from game.runs import read_run
from game.runs.track import Still, ready
from models.errors import InputError
from systems.mod import Mod
from systems.view.hands.hand import can_paint
from systems.view.stage.camera import MAX_ELEVATION, MIN_ZOOM, Pose
from tools.editor import playback as module
from tools.editor.comparing.parting import first_parting
from tools.editor.panels.commands import edited
from tools.editor.panels.mergers import merger_tree
from tools.editor.playback import Playback
from tools.editor.subjects import exact_components, stored_components, table_row
from tools.editor.window import with_editor
from tools.export.camera_path import pose_at


@pytest.fixture
def run(saved):
    return read_run(saved)


@pytest.fixture
def editor(monkeypatch):
    monkeypatch.setattr("game.runner.warm_up", lambda: [1.0])
    return lambda run: closing(Playback(run, Library()))


def until(player, done, dt=0.0):
    heard, deadline = [], time.monotonic() + 120
    while heard.extend(player.poll(dt).events) or not done():
        assert time.monotonic() < deadline
        time.sleep(0.002)
    return heard


def reach(player, counter):
    player.seek(counter)
    until(player, lambda: player.exact and player.run.counter >= counter)
    return player.frame


def test_a_stored_picture_comes_at_once_and_the_exact_state_after_it(editor, run, home, saved):
    before = saved.read_bytes()
    with editor(run) as player:
        assert (player.frame.counter, player.exact) == (run.counter, False)
        for counter in (run.counter - 3, 20, 150):
            exact = reach(player, counter)
            assert np.array_equal(exact.cells.data, run.frame(counter).cells.data)
    assert saved.read_bytes() == before and not home.exists()


def test_it_plays_both_ways_loops_and_stops_at_the_ends(editor, run):
    with editor(run) as player:
        player.speed = 50
        player.play(1)
        assert player.counter == 0
        heard = until(player, lambda: not player.direction, dt=0.02)
        assert player.counter == run.counter and "physical_nova" in [event.kind for event in heard]
        player.loop, seen = (140, 150), []
        player.play(-1)
        until(player, lambda: seen.append(player.counter) or len(seen) > 80, dt=0.02)
        assert min(seen) >= 140 and max(seen) == 150 and seen.count(150) > 1 and player.direction == -1


def test_the_cache_keeps_within_its_cap(editor, run, monkeypatch):
    monkeypatch.setattr(module, "MEMORY_CAP", 1_500_000)
    monkeypatch.setattr("game.checkpoints._SHORTEST_GAP", 1e-6)
    with editor(run) as player:
        reach(player, run.counter)
        assert 500_000 < player.ask(lambda life: life.checkpoints.nbytes).result() <= 1_500_000


def test_a_command_branches_keeps_what_lies_ahead_and_is_found_by_the_comparison(editor, run):
    with editor(run) as player:
        for counter in (70, 50):
            reach(player, counter)
            player.send(Inject(5, 5, 0xFF0000))
            until(player, lambda: player.manifest.counter == player.counter)
        reach(player, run.counter)
        branch = player.run
    assert [entry.counter for entry in branch.journal] == [0, 1, 50, 70]
    assert len(Library().cards()) == 2 and branch.manifest.origin.counter == 50
    parting = first_parting(run, branch)
    assert parting.by == 50 and "Cells" in parting.sections
    coarse = first_parting(run.changed(physics=0), branch)
    assert (coarse.after, coarse.by) == (32, 64)
    assert first_parting(run, run.packet()) is None


def test_changes_to_the_genesis_make_one_branch_and_the_decay_lengthens_it(editor, run):
    with editor(run) as player:
        reach(player, 0)
        for spin in (0.2, 0.4):
            player.send(SetGenesis(replace(run.genesis, spin=spin)))
        until(player, lambda: player.frame.genesis.spin == 0.4)
        assert reach(player, player.end).cells.painted.any()
        player.send(Continue())
        until(player, lambda: player.end == run.genesis.timeline.source)
    assert len(Library().cards()) == 1


def test_a_packet_gains_its_pictures_and_plots_as_it_is_lived(editor, run, home):
    with editor(run.packet()) as player:
        until(player, lambda: player.exact and len(player.run.figures.get("gas", ())) > run.counter)
        assert len(player.run.track) >= len(run.track) - 1 and player.parting is None
    assert not home.exists()


def test_an_old_run_plays_its_track_and_branches_under_todays_rules(editor, run):
    with editor(run.changed(physics=0)) as player:
        player.step(-1)
        player.send(Inject(0, 0, 255))
        update = player.poll(0)
        assert update.frame.counter == sorted(run.track)[-2] and update.events[0].kind == "refused"
        player.branch(branched(player.run, run.registry))
        assert np.array_equal(reach(player, run.counter).wells, run.frame().wells) and not player.notice


def test_a_damaged_picture_is_told_once_and_another_is_shown(editor, run):
    good = run.track[run.counter].result()
    bad = ready(Still(good.caption, dict.fromkeys(good.parts, b"nonsense")))
    with editor(replace(run, track={**run.track, run.counter: bad}).changed(physics=0)) as player:
        heard = [event for _ in range(3) for event in player.poll(0).events]
        assert len(heard) == 1 and "damaged" in heard[0].data["message"]
        assert player.frame.counter == sorted(run.track)[-2]


def test_the_inspector_reads_any_subject_and_changes_nothing(editor, run):
    with editor(run) as player:
        frame = reach(player, run.counter)
        well, subjects = int(frame.wells["id"][0]), (1, BodyLink(5), CellLink(2, 3))
        found = [player.ask(lambda life, s=s: exact_components(s, life)).result() for s in (well, *subjects)]
        assert player.ask(lambda life: life.simulation.digest()).result() == run.summary["digest"]
    assert found[0]["Well"]["mass"] == stored_components(well, run.stored_frame(run.counter), {})["Well"]["mass"]
    assert found[1]["Clock"]["counter"] == str(run.counter) and "Motion" in found[0]
    assert table_row(BodyLink(5), frame, exact=True)["id"] == "5"
    assert table_row(CellLink(31, 32), frame, exact=True)["painted"] == "#ff8800"


def test_a_command_is_edited_by_its_fields(run):
    entry = Entry(5, Inject(1, 2, 3))
    assert edited(run, entry, {"counter": "9", "col": "7"}) == Entry(9, Inject(1, 7, 3))
    assert edited(run, Entry(0, SetGenesis(run.genesis)), {"seed": "8"}).command.genesis.seed == 8
    for typed in ({"col": "seven"}, {"col": "1.5"}, {"counter": "-1"}):
        with pytest.raises(InputError):
            edited(run, entry, typed)


def test_a_merger_tree_holds_the_wells_of_the_wells_that_were_taken():
    pairs = ((1, 3, 4), (2, 2, 3), (3, 8, 9), (4, 2, 5), (9, 2, 6))
    events = [Event(at, "merger", {"well": a, "taken": b, "mass": 2, "taken_mass": 1}) for at, a, b in pairs]
    assert [taken.merger.taken for taken in merger_tree(events, 2, by=5)] == [3, 4, 5]


def test_the_camera_passes_through_its_keys_the_short_way(run):
    timeline = run.genesis.timeline
    first, last = timeline.physical_nova, timeline.final_well
    keys = [CameraKey(last, Pose(10, 40, 100, 0.1)), CameraKey(first, Pose(350, 20, 1, 0.9))]
    assert pose_at(keys, timeline, 0).zoom == 1 and pose_at(keys, timeline, last).zoom == pytest.approx(100)
    half = pose_at(keys, timeline, (first + last) / 2)
    assert (half.azimuth, half.zoom, abs(half.u - 0.5)) == pytest.approx((360, 10, 0.5))


def test_a_camera_between_keys_at_its_limits_stays_within_them(run):
    for zoom in np.geomspace(0.5, 50, 40).tolist():
        keys = [CameraKey(10, Pose(zoom=zoom)), CameraKey(150, Pose(elevation=MAX_ELEVATION, zoom=MIN_ZOOM))]
        assert CameraKey(160, pose_at(keys, run.genesis.timeline, 160)).pose.zoom == pytest.approx(MIN_ZOOM)


def test_a_loop_ends_with_the_life_that_it_lay_in(editor, run):
    with editor(run) as player:
        player.loop = (100, 160)
        reach(player, 0)
        player.send(SetGenesis(replace(run.genesis, model_level=2)))
        until(player, lambda: player.run.genesis.model_level == 2)
        assert player.loop is None


def test_a_stored_picture_of_a_fine_field_cannot_be_painted(run):
    frame = run.frame(150)
    assert can_paint(frame)
    assert not can_paint(replace(frame, genesis=replace(frame.genesis, model_level=6), counter=600))


def test_a_mods_key_does_not_take_the_editors():
    def add_mods(base):
        Mod("mine", base).key("k", print, "Mine")
        Mod("mine", base).key("y", print, "Mine")
        return base

    keys = with_editor(add_mods).keys
    assert (keys["k"].tip, keys["y"].tip) == ("Camera key", "Mine")
