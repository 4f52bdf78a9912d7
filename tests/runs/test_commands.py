import csv
import json
from dataclasses import replace

import numpy as np
import pytest

from game.runs import read_run
from tools.cli.main import main
from tools.export.tables import write_figures


@pytest.fixture
def pulsecore(capsys):
    def call(*words):
        return main([str(word) for word in words]), *capsys.readouterr()

    return call


def test_run_info_and_replay_print_one_summary(pulsecore, tmp_path, home):
    path, packet = tmp_path / "a.run", tmp_path / "a.packet"
    _, lived, _ = pulsecore("run", "--model-level", 3, "--generations", 1, "--out", path, "--json")
    assert pulsecore("export", path, "--out", packet)[0] == 0
    for command in (("info", path), ("replay", path), ("replay", packet)):
        status, out, err = pulsecore(*command, "--json")
        assert (status, json.loads(out), err) == (0, json.loads(lived), "")
    assert json.loads(pulsecore("info", packet, "--json")[1])["counter"] == json.loads(lived)["counter"]
    assert not (home / "runs").exists()


@pytest.mark.parametrize("until", ["genesis", "1", "33", "physical-nova", "93"])
def test_a_run_stopped_anywhere_replays(pulsecore, tmp_path, until):
    _, lived, _ = pulsecore("run", "--model-level", 3, "--until", until, "--out", tmp_path / "a.pulse", "--json")
    assert pulsecore("replay", tmp_path / "a.pulse", "--json") == (0, lived, "")


def test_replay_names_the_span_and_the_section_that_differ(pulsecore, rewritten):
    status, _, err = pulsecore("replay", rewritten("digests.json", lambda digests: digests["64"].update(Cells="0")))
    assert status == 1 and "between counters 32 and 64, in Cells" in err


def test_under_other_physics_info_and_export_work_and_replay_says_why_not(pulsecore, rewritten, tmp_path):
    path = rewritten("manifest.json", lambda manifest: manifest.update(physics=0))
    status, out, err = pulsecore("info", path, "--json")
    assert status == 0 and json.loads(out)["wells"] and "physics version 0" in err
    status, _, err = pulsecore("export", path, "--at", 160, "--out", tmp_path / "a.npz")
    assert status == 0 and "stored pictures" in err and np.load(tmp_path / "a.npz")["lit"].shape == (64, 64)
    status, _, err = pulsecore("replay", path)
    assert status == 2 and "physics version 0" in err


def test_exports_agree_with_the_summary(pulsecore, saved, tmp_path):
    summary = read_run(saved).summary
    for name in ("a.npz", "a.CSV"):
        assert pulsecore("export", saved, "--out", tmp_path / name) == (0, "", "")
    arrays = np.load(tmp_path / "a.npz")
    assert arrays["mass"].sum() == summary["mass"]["gas"] + summary["mass"]["stars"]
    assert all(0 <= arrays[name].min() < arrays[name].max() < len(arrays["lit"]) for name in ("row", "col"))
    with (tmp_path / "a.CSV").open(newline="") as file:
        rows = [(int(row["id"]), row["kind"], float(row["mass"])) for row in csv.DictReader(file)]
    assert rows == [(well["id"], well["kind"], well["mass"]) for well in summary["wells"]]


def test_before_the_big_bang_there_are_cells_and_no_bodies(pulsecore, saved, tmp_path, stroke):
    pulsecore("export", saved, "--at", "genesis", "--out", tmp_path / "a.npz")
    arrays = np.load(tmp_path / "a.npz")
    assert arrays["lit"].sum() == stroke().patch.size and len(arrays["row"]) == 0


def test_a_figure_named_like_a_formula_stays_text(saved, tmp_path):
    write_figures(tmp_path / "a.csv", replace(read_run(saved), figures={"=1+1": np.array([np.nan, -2.0])}))
    assert (tmp_path / "a.csv").read_text().splitlines() == ["counter,'=1+1", "0,", "1,-2.0"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("info missing.pulse", "cannot read missing.pulse"),
        ("info .", "is not a file"),
        ("export RUN --out a.txt", "must end in"),
        ("export RUN --at 180 --out a.csv", "this run ends at counter"),
        ("export RUN --out nowhere/a.csv", "no such folder"),
        ("run --out nowhere/a.pulse", "no such folder"),
        ("render RUN --size 641x360 --out a.mp4", "must be even"),
        ("render RUN --from 9 --at 3 --out a.mp4", "cannot begin"),
        ("render RUN --seconds nan --out a.mp4", "may last up to"),
        ("render RUN --camera RUN --out a.mp4", "camera keys"),
    ],
)
def test_a_mistake_gets_one_message(pulsecore, saved, tmp_path, monkeypatch, words, message):
    (folder := tmp_path / "empty").mkdir()
    monkeypatch.chdir(folder)
    status, out, err = pulsecore(*(saved if word == "RUN" else word for word in words.split()))
    assert (status, out, err.count("\n")) == (2, "", 1) and message in err
    assert not list(folder.iterdir())
