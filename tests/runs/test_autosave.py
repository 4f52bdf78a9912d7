import errno
import random
import shutil
from dataclasses import replace

import pytest

from components.commands import Continue, Dive, EditWell, Entry, Inject, SetGenesis, Start
from game.builtin import simulation_registry
from game.library import log
from game.library.life import branched
from game.library.lineage import Lineage
from game.library.shelf import Library
from game.runs import read_run
from game.runs.replay import replay
from models.errors import InputError


def replays(run):
    with run.simulation() as simulation:
        return len(run.digests) > 1 and replay(run, simulation, range(run.counter + 1)) is None


def dive(runner, place=0):
    runner.go(runner.frame.timeline.final_well)
    well = int(sorted(runner.frame.children, key=lambda well: -well["mass"])[place]["id"])
    runner.send(Dive(well))
    runner.settle()
    return well


def crash(runner, library, to):
    """The library as a crash at this moment would leave it."""
    runner.settle()
    runner._lineage.autosave.flush()
    return Library(shutil.copytree(library.folder, to))


def test_an_untouched_universe_is_not_saved(game, library, genesis):
    with game() as runner:
        runner.send(SetGenesis(replace(genesis, seed=9)))
        runner.settle()
    assert library.cards() == []


def test_a_life_resumes_where_it_was_left_and_stays_one_run(game, library, stroke, genesis):
    with game(commands=[stroke()]) as runner:
        runner.go(150)
        runner.send(stroke(1))
        runner.go(160)
        left = runner.go(155)
    with game(resume=library.latest(simulation_registry())) as runner:
        assert runner.settle() == left
        runner.go(genesis.timeline.final_well)
        runner.send(Continue())
        runner.settle()
    [card] = library.cards()
    run = read_run(card.path)
    assert run.summary["counter"] == run.counter == genesis.timeline.source
    assert replays(run)
    assert sorted(path.name for path in library.folder.iterdir()) == [card.path.name, "notes"]
    assert library.latest(simulation_registry()) is None  # it is over


def test_random_seeks_across_every_nova_equal_straight_play(game, saved):
    run, straight = read_run(saved), {}
    with run.simulation() as simulation:
        for counter in range(run.counter + 1):
            simulation.run_to(counter)
            straight[counter] = simulation.digest()
    line = run.genesis.timeline
    novas = [nova + step for nova in (1, line.null_nova, line.data_nova, line.physical_nova) for step in (-1, 0, 1)]
    counters = [*novas, run.counter, *random.Random(1).sample(sorted(straight), 12)]
    with game(run) as runner:
        for counter in random.Random(2).sample(counters, len(counters)):
            assert runner.go(counter) == straight[counter], counter


def test_painting_over_the_past_branches_and_keeps_the_old_life(game, library, stroke, genesis):
    end = genesis.timeline.final_well
    with game() as runner:
        first = runner.go(end)
        runner.go(40)
        runner.send(stroke())
        second = runner.go(end)
    new, old = (read_run(card.path) for card in library.cards())
    assert (old.summary["digest"], new.summary["digest"]) == (first, second)
    assert first != second
    assert (new.manifest.origin.run, new.manifest.origin.counter) == (old.manifest.id, 40)
    assert replays(old) and replays(new)


def test_start_after_reverse_plays_the_same_life_again(game, library, genesis):
    with game() as runner:
        first = runner.go(genesis.timeline.final_well)
        runner.go(0)
        runner.send(Start())
        assert runner.settle() == first
    assert len(library.cards()) == 1


def test_a_crash_keeps_the_commands_since_the_last_whole_save(game, library, stroke, tmp_path, genesis):
    with game(commands=[stroke()]) as runner:
        for n in range(1, 4):
            runner.go(45 * n)
            runner.send(stroke(n))
            left = crash(runner, library, tmp_path / f"crash {n}")
        digest = runner.settle()
    assert len(read_run(left.cards()[0].path).journal) == 1
    with next(left.folder.glob("*.log")).open("ab") as file:
        file.write(b"\xff" * 40)  # a torn record
    with game(library=left, resume=left.latest(simulation_registry())) as runner:
        assert runner.settle() == digest
        runner.send(stroke(5))
        again = crash(runner, left, tmp_path / "again")
        runner.go(genesis.timeline.final_well)
    assert len(again.open(again.cards()[0].path, simulation_registry()).journal) == 6
    [card] = left.cards()
    assert replays(read_run(card.path))


def test_a_log_cut_anywhere_gives_a_beginning_of_the_journal(game, library, stroke, tmp_path):
    with game() as runner:
        for n in range(4):
            runner.send(stroke(n))
            left = crash(runner, library, tmp_path / f"crash {n}")
    [path] = left.folder.glob("*.log")
    whole, lengths = path.read_bytes(), []
    for size in [*range(0, len(whole), 97), len(whole)]:
        path.write_bytes(whole[:size])
        journal = left.open(path.with_suffix(".pulse"), simulation_registry()).journal
        assert [entry.command.row for entry in journal] == [stroke(n).row for n in range(len(journal))]
        lengths.append(len(journal))
    assert lengths == sorted(lengths) and set(lengths) == {1, 2, 3, 4}


def test_a_full_disk_damages_nothing_and_the_game_goes_on(game, library, stroke, genesis, monkeypatch):
    def full(file, run):
        file.write(b"PK half")
        raise OSError(errno.ENOSPC, "No space left on device")

    with game(commands=[stroke()]) as runner:
        runner.go(50)
    [card] = library.cards()
    before = card.path.read_bytes()
    with game(resume=card.path) as runner, monkeypatch.context() as disk:
        disk.setattr("game.runs.archive.write_archive", full)
        disk.setattr(log, "write_archive", full)
        runner.go(genesis.timeline.final_well)
        runner._lineage.autosave.flush()
        assert "No space left" in runner.trouble
        assert card.path.read_bytes() == before
        assert not list(library.folder.glob("*.partial"))
    assert read_run(card.path).counter == genesis.timeline.final_well  # saved at the close, once there was room


@pytest.mark.parametrize("kept", ["in a library", "with no library", "in an unwritable home"])
def test_the_way_up_leads_to_every_ancestor(game, library, home, kept):
    if kept == "in an unwritable home":
        home.write_text("a file, where the folder should be")
    with game(library=None if kept == "with no library" else library) as runner:
        assert not runner.can_return
        ends = []
        for _ in range(2):
            ends.append(runner.go(runner.frame.timeline.final_well))
            dive(runner)
        for end in reversed(ends):
            assert runner.can_return
            runner.return_to_parent()
            assert runner.settle() == end
        assert not runner.can_return
        dive(runner, 1)
        assert runner.frame.genesis.generation == 1
        assert bool(runner.trouble) == (kept == "in an unwritable home")
    if kept == "in a library":
        assert sorted(card.manifest.genesis.generation for card in library.cards()) == [0, 1, 1, 2]


def test_a_failed_child_marks_its_well_in_a_later_sitting(game, library, monkeypatch):
    with game() as runner:
        well = dive(runner)
        runner._lineage.registry.laws["child_depth"] = lambda depth, shares: 0 * shares - 1
        runner.go(runner.frame.timeline.final_well)
    with game(resume=library.latest(simulation_registry())) as runner:
        runner.return_to_parent()
        runner.settle()
        assert runner.failed_wells == {well}


def test_two_copies_never_write_one_run(game, library, stroke):
    with game(commands=[stroke()]) as first:
        first.go(30)
        first._lineage.autosave.flush()
        [card] = library.cards()
        with game(library=Library(), resume=card.path) as second:
            second.send(stroke(1))
            second.go(60)
            with pytest.raises(InputError, match="in play"):
                library.delete(card.path)
        first.go(40)
    runs = [read_run(card.path) for card in library.cards()]
    assert sorted((run.counter, len(run.journal)) for run in runs) == [(40, 2), (60, 3)]
    library.delete(card.path)
    assert len(library.cards()) == 1


def test_a_run_from_other_physics_goes_on_as_a_branch(game, library, rewritten):
    path = library.add(read_run(rewritten("manifest.json", lambda manifest: manifest.update(physics=0))))
    before = path.read_bytes()
    assert library.latest(simulation_registry()) is None
    with game(resume=path) as runner:
        runner.settle()
        assert runner.manifest.origin.run == path.stem and runner.manifest.outcome
    assert path.read_bytes() == before and len(library.cards()) == 2


def test_a_run_that_lives_differently_now_is_not_overwritten(game, library, rewritten):
    path = library.add(read_run(rewritten("digests.json", lambda digests: digests["64"].update(Cells="0"))))
    with game(resume=path) as runner:
        runner.settle()
        branch = library.path(runner.manifest.id)
    assert read_run(path).digests[64]["Cells"] == "0" and read_run(path).summary
    assert branch != path and replays(read_run(branch))


def test_an_edited_journal_drops_what_is_refused_and_says_so(game, saved):
    run = read_run(saved)
    journal = [*run.journal, Entry(20, EditWell(999, 1.0, 0.5)), Entry(20, Inject(1, 1, 0xFF0000))]
    with game(run) as runner:
        runner.switch(lambda lineage: lineage.branch(branched(run, run.registry, journal=journal), 30))
        runner.settle()
        runner.go(31)
        assert [type(entry.command) for entry in runner.ask(lambda life: life.run()).result().journal][-2:] == [
            Start,
            Inject,
        ]
    assert any("no well 999" in event.data["message"] for event in runner.heard if event.kind == "refused")


def test_an_imported_packet_becomes_a_whole_run_as_it_is_played(game, library, saved):
    run = read_run(saved)
    path, twin = library.add(run.packet()), library.add(run.packet())
    assert path != twin
    with game(resume=path) as runner:
        assert runner.settle() == run.summary["digest"]
    played = read_run(path)
    assert played.summary == run.summary and played.track.keys() == run.track.keys()


def test_a_name_is_only_text_and_a_damaged_file_is_listed(library, saved):
    run = read_run(saved)
    path = library.add(run)
    library.change_notes(run.manifest.id, name="../%s ## =1+1")
    (library.folder / "broken.pulse").write_bytes(b"PK\x03\x04 and no more")
    named, broken = library.cards()
    assert (named.title, named.path, named.size) == ("../%s ## =1+1", path, path.stat().st_size)
    assert broken.manifest is None and "damaged" in broken.problem


def test_a_step_that_fails_leaves_a_run_that_replays(library, genesis):
    def failing(world):
        world.emit("halfway")
        world.cells.lit[0] ^= 1
        if world.counter == 9:
            raise ZeroDivisionError

    registry = simulation_registry()
    registry.rules["failing"] = failing
    lineage = Lineage(replace(genesis, rule="failing"), registry, library)
    lineage.life.send(Start())
    with pytest.raises(ZeroDivisionError):
        while True:
            lineage.life.step()
    lineage.close()
    run = library.open(library.cards()[0].path, registry)
    assert run.counter == 8 and replays(run)


def test_a_second_continue_plays_the_same_decay_and_loses_none_of_it(game, library, genesis):
    with game() as runner:
        runner.go(genesis.timeline.final_well)
        runner.send(Continue())
        source = runner.settle()
        runner.go(genesis.timeline.final_well)
        runner.send(Continue())
        assert runner.ask(lambda life: life.manifest.counter).result(60) == genesis.timeline.source
        assert runner.settle() == source
    (card,) = library.cards()
    assert [type(entry.command) for entry in read_run(card.path).journal] == [Start, Continue]


def test_strokes_past_what_a_run_can_hold_are_refused_and_it_is_still_saved(game, library, stroke, monkeypatch):
    monkeypatch.setattr("game.library.life.MOST_PAINT_BYTES", 2 * stroke().patch.nbytes)
    with game() as runner:
        for n in range(3):
            runner.send(stroke(n))
        runner.go(3)
        (refusal,) = [event for event in (*runner.heard, *runner.poll().events) if event.kind == "refused"]
        assert "no more strokes" in refusal.data["message"]
    assert len(read_run(library.cards()[0].path).journal) == 3


def test_a_name_can_be_taken_back_and_a_crash_leaves_a_run_and_not_a_packet(game, library, stroke, tmp_path):
    with game() as runner:
        runner.go(5)
    (card,) = library.cards()
    library.change_notes(card.manifest.id, name="Mine")
    with game(resume=card.path) as runner:
        runner.go(9)
        runner.send(stroke())
        assert not crash(runner, library, tmp_path / "crashed").cards()[0].manifest.packet
    library.change_notes(card.manifest.id, name="")
    assert library.cards()[0].manifest.name == library.open(card.path, simulation_registry()).manifest.name == ""


def test_a_branch_keeps_a_model_level_that_a_command_set(saved, genesis):
    finer = Entry(0, SetGenesis(replace(genesis, model_level=5)))
    assert branched(read_run(saved), simulation_registry(), [finer]).genesis.model_level == 5
