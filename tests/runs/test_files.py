import json
import random
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from components.commands import Paint
from components.events import Event
from components.genesis import Genesis
from game.builtin import simulation_registry
from game.mods.loading import load_mods
from game.runs import read_run, save_run, track, write_run
from game.runs.journal import Foreign
from game.runs.members import MAX_FILE_BYTES
from game.runs.replay import replay
from game.scripting import frame_arrays, live
from models.errors import InputError
from tools.fuzz import runs as fuzz

FORMAT_1 = Path(__file__).with_name("fixtures") / "format-1.pulse"
MOD = """
from dataclasses import dataclass
import pulsecore

@dataclass
class Tally:
    count: int = 0

@dataclass(frozen=True)
class Count:
    by: int

def obey(world, command):
    world.add(world.universe, Tally(command.by))
    world.figure("tally", command.by)

def setup(mod):
    mod.component(Tally)
    mod.command(Count, obey)
    mod.body_column("charge", default=2)
    mod.plot("Tally", "tally")
"""


@pytest.fixture
def modded(tmp_path):
    (tmp_path / "tally.py").write_text(MOD)
    registry, path = load_mods(tmp_path / "tally.py"), tmp_path / "modded.pulse"
    live(Genesis(model_level=3), [registry.commands["tally.Count"](7)], out=path, registry=registry).close()
    return path, registry


def test_a_run_holds_what_was_lived(saved, genesis, stroke):
    run = read_run(saved)
    with live(genesis, [stroke()]) as simulation:
        exact, stored = simulation.frame(), run.stored_frame(run.counter)
        assert run.events == tuple(simulation.events)
        assert run.summary["digest"] == simulation.digest()
        assert run.figures["gas"][-1] == simulation.history[-1]["gas"] and len(run.figures["gas"]) == run.counter + 1
    assert np.array_equal(run.journal[0].command.patch, stroke().patch)
    assert np.array_equal(stored.wells, exact.wells) and np.array_equal(stored.children, exact.children)
    ours, theirs = frame_arrays(stored), frame_arrays(exact)
    assert np.array_equal(ours["lit"], theirs["lit"]) and np.array_equal(ours["state"], theirs["state"])
    assert np.abs(ours["row"] - theirs["row"]).max() <= genesis.timeline.side / 2**16
    assert ours["mass"].sum() == pytest.approx(theirs["mass"].sum(), rel=0.03)


def test_a_sample_of_the_bodies_carries_the_mass_of_all(monkeypatch, tmp_path, genesis):
    monkeypatch.setattr("game.runs.sketching._BODIES_AT_LEVEL_6", 500)
    counter = genesis.timeline.physical_nova + 8
    with live(genesis, until=counter, out=tmp_path / "a.pulse") as simulation:
        exact, stored = simulation.frame().bodies, read_run(tmp_path / "a.pulse").stored_frame(counter).bodies
    assert len(stored) == 500 < len(exact)
    assert stored.mass.sum() == pytest.approx(exact.mass.sum(), rel=0.03)


def test_a_run_past_its_budget_is_thinned_but_keeps_its_novas(saved, tmp_path, monkeypatch):
    run, budget = read_run(saved), int(saved.stat().st_size * 0.7)
    monkeypatch.setattr(track, "_BUDGET_AT_LEVEL_6", budget * 0.9)
    save_run(tmp_path / "thin.pulse", run)
    assert (tmp_path / "thin.pulse").stat().st_size <= budget
    kept = read_run(tmp_path / "thin.pulse").track.keys()
    assert {c for c in run.genesis.timeline.landmarks if c <= run.counter} <= kept < run.track.keys()


def test_a_packet_of_two_thousand_dabs_is_small_and_replays(tmp_path):
    rng, disc = random.Random(1), np.hypot(*np.mgrid[-5:6, -5:6]) < 5.2
    dabs = [Paint(rng.randrange(256), rng.randrange(256), disc * np.uint32(0xFF102030 + n // 100)) for n in range(2000)]
    with live(Genesis(), dabs, until=9) as simulation:
        write_run(tmp_path / "a.packet", simulation)
    assert (tmp_path / "a.packet").stat().st_size < 50_000
    run = read_run(tmp_path / "a.packet")
    assert not run.track and run.digests and replay(run, run.simulation(), range(10)) is None


def test_a_simulation_that_was_not_recorded_is_saved_whole(saved, tmp_path, genesis, stroke):
    with live(genesis, [stroke()]) as simulation:
        write_run(tmp_path / "a.pulse", simulation)
    assert read_run(tmp_path / "a.pulse").digests == read_run(saved).digests


def test_a_run_of_format_1_and_old_physics_opens_whole():
    """The fixture is released data: it is never made again."""
    run = read_run(FORMAT_1)
    assert "physics version 0" in run.notice
    assert [type(entry.command).__name__ for entry in run.journal] == ["Paint", "Inject", "Start"]
    assert {"null_nova", "data_nova", "physical_nova", "final_well"} <= {event.kind for event in run.events}
    assert all(len(run.figures[name]) == run.counter + 1 for names in run.plots.values() for name in names)
    frames = [run.stored_frame(counter) for counter in sorted(run.track)]
    assert len(frames) > 10 and frames[0].cells.painted.any() and frames[-1].scaffold is not None
    assert run.frame().wells["mass"].tolist() == [well["mass"] for well in run.summary["wells"]] != []
    assert len(run.frame().bodies) == run.summary["bodies"]
    assert {"row", "vu"} & frame_arrays(run.frame()).keys() == {"row"}
    with pytest.raises(InputError, match="physics version 0"):
        run.simulation()


def test_a_run_without_its_mod_opens_whole_and_loses_nothing(modded, tmp_path):
    path, registry = modded
    run = read_run(path)
    assert "'tally', which is not loaded" in run.notice
    assert isinstance(run.journal[0].command, Foreign)
    assert run.plots["Tally"] == ("tally",) and run.figures["tally"][-1] == 7
    assert json.loads(run.track[run.counter].result().sections()["tally.Tally"].record) == [[1, {"count": 7}]]
    assert (run.frame().bodies["charge"] == 2).all()
    save_run(tmp_path / "copy.pulse", run)
    again = read_run(tmp_path / "copy.pulse", registry)
    assert again.stored_frame(0).get(registry.components["tally.Tally"])[0][1].count == 7
    assert replay(again, again.simulation(), range(again.counter + 1)) is None


def test_a_run_lived_without_a_mod_is_not_replayed_with_one(saved, modded):
    assert "without the mod 'tally'" in read_run(saved, modded[1]).notice


def test_a_newer_format_is_named(rewritten):
    with pytest.raises(InputError, match="format 2, from a newer Pulsecore"):
        read_run(rewritten("manifest.json", lambda manifest: manifest.update(format=2, genesis="anything")))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data[:-1], "cut short"),
        (lambda data: b"x = 3, y = 3\nbo$2bo$3o!", "not a Pulsecore run"),
    ],
)
def test_a_damaged_file_gets_a_plain_message_and_is_left_alone(saved, tmp_path, home, damage, message):
    path = tmp_path / "bad.pulse"
    path.write_bytes(data := damage(saved.read_bytes()))
    with pytest.raises(InputError, match=message):
        read_run(path)
    assert path.read_bytes() == data and list(tmp_path.iterdir()) == [path]


def test_a_flipped_bit_in_any_member_is_caught(tmp_path):
    data, path, registry = FORMAT_1.read_bytes(), tmp_path / "flipped.pulse", simulation_registry()
    with zipfile.ZipFile(FORMAT_1) as archive:
        members = archive.infolist()
    for member in [*members[:12], *members[-3:]]:
        flipped = bytearray(data)
        flipped[member.header_offset + 30 + len(member.filename) + member.compress_size // 2] ^= 4
        path.write_bytes(flipped)
        with pytest.raises(InputError, match="damaged"):
            read_run(path, registry)


def test_oversized_files_and_members_are_refused_unread(tmp_path):
    with (tmp_path / "huge.pulse").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="too large"):
        read_run(tmp_path / "huge.pulse")
    with zipfile.ZipFile(tmp_path / "bomb.pulse", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("manifest.json", bytes(3 << 20))
    with pytest.raises(InputError, match="the limit is 1 MB"):
        read_run(tmp_path / "bomb.pulse")
    with zipfile.ZipFile(tmp_path / "many.pulse", "w") as archive:
        for number in range(80):
            archive.writestr(f"{number:030000}", b"")
    with pytest.raises(InputError, match="list of members"):
        read_run(tmp_path / "many.pulse")


def test_an_id_cannot_be_a_path(rewritten):
    with pytest.raises(InputError, match=r"\$\.id"):
        read_run(rewritten("manifest.json", lambda manifest: manifest.update(id="../../elsewhere")))


def test_an_array_of_objects_is_never_unpickled(saved, tmp_path):
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(tmp_path / "a.pulse", "w") as new:
        for name in set(old.namelist()) - {"journal.npy"}:
            new.writestr(name, old.read(name))
        with new.open("journal.npy", "w") as member:
            np.save(member, np.array([{}], object))
    with pytest.raises(InputError, match="not what its header says"):
        read_run(tmp_path / "a.pulse")


def test_fuzzed_runs_are_read_or_refused(tmp_path):
    (sound, registry), rng = fuzz.sample(tmp_path), random.Random(0)
    assert fuzz.try_reading(sound, registry) == "read"
    assert {fuzz.try_reading(fuzz.damaged(rng, sound), registry) for _ in range(50)} == {"read", "refused"}


@pytest.mark.parametrize("depth", [0, 5, 15, 512])
def test_every_regime_is_saved_to_the_source(tmp_path, depth):
    nothing = Paint(0, 0, np.zeros((0, 0), np.uint32))
    genesis = Genesis(depth=depth, model_level=2, seed=2**63 - 1)
    live(genesis, [nothing], until=genesis.timeline.source, out=tmp_path / "a.pulse").close()
    run = read_run(tmp_path / "a.pulse")
    assert run.summary["level"] == depth and [run.stored_frame(c).counter for c in run.track][-1] == run.counter


def test_a_value_that_is_no_number_costs_its_record_and_not_the_run(saved, tmp_path):
    run = read_run(saved)
    odd = Event(9, "merger", {"well": 2, "taken": 3, "mass": float("nan"), "taken_mass": 1})
    save_run(tmp_path / "a.pulse", replace(run, summary={**run.summary, "depth": np.nan}, events=(odd, *run.events)))
    again = read_run(tmp_path / "a.pulse")
    assert again.summary is None and again.events == run.events and again.digests == run.digests
