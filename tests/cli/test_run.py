import json
import subprocess
import sys

import pytest

from tools.cli.main import main

GLIDER = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def printed(capsys, *words):
    assert main([*words, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_run_prints_the_contract_and_writes_nothing(capsys, tmp_path):
    brief = printed(capsys, "run", "--model-level", "3")
    assert list(brief) == [
        *("level", "depth", "model_level", "generation", "seed", "counter", "events", "bodies", "bodies_budget"),
        *("cells_per_body", "mass", "wells_law", "wells", "digest"),
    ]
    assert list(brief["wells"][0]) == ["id", "kind", "mass", "spin", "child_depth", "ascendant"]
    assert (brief["counter"], brief["wells_law"], brief["bodies_budget"], sum(brief["mass"].values())) == (
        85,
        1213,
        None,
        1225,
    )
    assert not list(tmp_path.iterdir())


def test_generations_dive_into_the_heaviest_well(capsys, tmp_path):
    (tmp_path / "glider.rle").write_text(GLIDER)
    words = "run", "--model-level", "2", "--pattern", "glider.rle", "--generations"
    second, third = printed(capsys, *words, "2"), printed(capsys, *words, "3")
    assert third["generation"] == 2
    assert third["depth"] == max(second["wells"], key=lambda well: well["mass"])["child_depth"]


@pytest.mark.parametrize(("when", "counter"), [("genesis", 0), ("data-nova", 31), ("40", 40), ("51", 51)])
def test_until(capsys, when, counter):
    assert printed(capsys, "run", "--level", "2", "--until", when)["counter"] == counter


def test_the_summary_for_people_at_the_deepest_level(capsys):
    assert main(["run", "--level", "512", "--model-level", "2"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].startswith("Level 512")
    assert max(map(len, lines)) < 100


def test_bench_gravity_moves_as_many_particles_as_asked(capsys):
    step = printed(capsys, "bench", "gravity", "--bodies", "5001")
    assert (step["bodies"], step["mesh"]) == (5001, [64, 256])
    assert step["seconds_per_step"] > 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("fly", "no command"),
        ("run --level 513", "level"),
        ("run --level nan", "level"),
        ("run --level -1", "level"),
        ("run --model-level 10", "model level"),
        ("run --model-level x", "--model-level"),
        ("run --bodies 0", "bodies"),
        ("run --bodies 99999999999999999999", "bodies"),
        ("run --seed -1", "seed"),
        ("run --spin 1", "spin"),
        ("run --tilt inf", "tilt"),
        ("run --heritage 0.4", "heritage"),
        ("run --rule B9/S23", "no rule"),
        ("run --until later", "no moment"),
        ("run --generations 0", "generations"),
        ("run --threads 0", "threads"),
        ("run --pattern missing.rle", "missing.rle"),
        ("run --out nowhere/life.pulse", "nowhere"),
        ("run --mod missing", "missing"),
        ("run --speed 3", "--speed"),
        ("--spin nan", "spin"),
        ("--rule nothing", "no rule"),
        ("bench gravity --bodies -5", "bodies"),
        ("bench life --model-level 12", "model level"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(capsys, words, cause):
    assert main(words.split()) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert cause in error


def test_help_loads_nothing_heavy():
    script = (
        "import sys\nfrom tools.cli.main import main\ntry:\n    main(['--help'])\nfinally:\n    print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numpy", "numba", "panda3d"} & set(loaded)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a folder that not even root can write to")
def test_a_folder_that_cannot_be_written_is_refused_before_the_life(capsys, monkeypatch):
    monkeypatch.setattr("tools.cli.run._live_generations", lambda *_: pytest.fail("it was lived"))
    assert main(["run", "--out", "/proc/life.pulse"]) == 2
    assert "/proc: this folder cannot be written to" in capsys.readouterr().err


def test_an_interrupted_run_ends_quietly_and_leaves_no_file(capsys, monkeypatch, tmp_path):
    def progress(flips, _):
        yield from flips[:40]
        raise KeyboardInterrupt

    monkeypatch.setattr("tools.cli.run.progress", progress)
    assert main(["run", "--model-level", "3", "--out", str(tmp_path / "life.pulse")]) == 130
    assert capsys.readouterr() == ("", "")
    assert not [path for path in tmp_path.iterdir() if "life" in path.name]
