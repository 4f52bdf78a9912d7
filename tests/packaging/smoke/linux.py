"""The Linux archive, in a read-only folder, for a user who is not root and has no variable but HOME and DISPLAY."""

import json
import os
import shutil
import signal
import subprocess
from dataclasses import replace

import imageio_ffmpeg
import pytest

from tests.packaging.smoke.installed import LIFE, MODS, MOST_BYTES, PLACE, Game, built, files, shows_something

NOBODY = 65534
AS_ANOTHER = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}


@pytest.fixture(scope="module")
def folder(outside):
    (outside / PLACE).mkdir(parents=True)
    subprocess.run(["tar", "-xf", built("*manylinux*.tar.gz"), "-C", outside / PLACE], check=True)
    subprocess.run(["chmod", "-R", "a-w", outside / PLACE], check=True)
    return outside / PLACE / "pulsecore"


@pytest.fixture(scope="module")
def user(outside):
    """The player's HOME."""
    home = outside / "Зоя"
    (home / "elsewhere").mkdir(parents=True)
    (home / "elsewhere" / "game.py").write_text("raise SystemExit('the current folder is on the path')")
    hand_over(home)
    return home


def hand_over(folder):
    if AS_ANOTHER:
        subprocess.run(["chown", "-R", f"{NOBODY}:{NOBODY}", folder], check=True)


@pytest.fixture(scope="module")
def game(folder, user, screen):
    options = {"cwd": user / "elsewhere", "env": {"HOME": str(user), "DISPLAY": screen.name}, **AS_ANOTHER}
    game = Game([folder / "pulsecore"], user / ".local/share/pulsecore", options)
    game.prepare_to_play()
    hand_over(user)
    return game


@pytest.fixture(scope="module")
def first_run(game, screen):
    """Plays the first start, as from a double click, through a dive. Gives the first universe's run."""
    with game.window(screen) as window:
        print(f"\ncold: a window in {window.opened:.1f} s, drawn in {window.drew:.1f} s")
        window.paint()
        assert not window.seen()["ready"], "the painting should not have had to wait for the kernels"
        window.live_and_dive()
        window.quit()
    runs = sorted((game.home / "runs").glob("*.pulse"))
    return next(run for run in runs if json.loads(game.run("info", "--json", run))["generation"] == 0)


def test_the_archive_is_small_and_whole(folder):
    assert built("*manylinux*.tar.gz").stat().st_size <= MOST_BYTES
    for name in ("README.txt", "pulsecore.png", "examples/mods/rain.py", "docs/playing.md", "licences/Python.txt"):
        assert (folder / name).stat().st_size
    libraries = {path.name.partition("-")[0] for path in (folder / "lib").glob("*.dist-info")}
    assert libraries == {path.name for path in (folder / "licences").iterdir() if path.is_dir()}


def test_a_second_start_compiles_nothing(game, first_run, folder, user, screen):
    """Even from a copy, by a link. The copy can be written to, and is not."""
    moved, link = user / "moved", user / "link"
    shutil.copytree(folder, moved, copy_function=shutil.copy)
    subprocess.run(["chmod", "-R", "u+w", moved], check=True)
    link.symlink_to(moved / "pulsecore")
    hand_over(moved)
    before = files(moved), files(user / ".cache/pulsecore")
    with replace(game, command=[link], options=game.options | {"cwd": "/"}).window(screen, "--seed", "2") as window:
        print(f"\nwarm: a window in {window.opened:.1f} s, drawn in {window.drew:.1f} s")
        window.paint()
        window.live_and_dive()
        assert window.seen()["compiled"] == []
        window.quit()
    assert (files(moved), files(user / ".cache/pulsecore")) == before


def test_a_played_run_replays_in_the_source(first_run, source):
    assert json.loads(source.run("replay", "--json", first_run))["wells"]


def test_the_editor_opens_it_and_exports_a_picture(game, first_run, screen):
    with game.window(screen, "edit", first_run, "--mod", "witness") as editor:
        assert shows_something(editor.export_picture(game.home / "exports"))
        editor.quit()


def test_it_makes_a_video(game, first_run, user):
    game.run("render", first_run, "--size", "320x180", "--seconds", "1", "--fps", "8", "--out", user / "宇宙.mp4")
    assert imageio_ffmpeg.count_frames_and_secs(user / "宇宙.mp4")[0] == 8


def test_the_digest_is_the_sources(game, first_run, source_digest):
    assert game.digest(*LIFE) == source_digest


def test_a_mod_with_its_own_kernel_works_and_can_be_edited(game, first_run, source):
    mod, life = game.add_mod("stripes"), ("--model-level", "3", "--mod")
    before = game.digest(*life, "stripes")
    assert before == source.digest(*life, MODS / "stripes.py")
    mod.write_text(mod.read_text().replace("cells.shape[1], 3", "cells.shape[1], 4"))
    assert before != game.digest(*life, "stripes") == source.digest(*life, mod)


def test_every_example_mod_runs(game, first_run, folder):
    mods = [word for mod in sorted((folder / "examples/mods").glob("*.py")) for word in ("--mod", mod)]
    assert game.digest("--model-level", "3", *mods) != game.digest("--model-level", "3")


def test_an_old_driver_is_named(game, first_run):
    done = game.attempt("--seed", "1", MESA_GL_VERSION_OVERRIDE="2.1")
    assert done.returncode == 2
    assert "needs a graphics driver with OpenGL 3.2" in done.stderr
    assert f"The log is {game.home / 'pulsecore.log'}" in done.stderr
    assert ":display:" in (game.home / "pulsecore.log").read_text()


def test_a_crash_in_compiled_code_is_reported(game, first_run, screen):
    with game.window(screen, "--seed", "1", stderr=subprocess.PIPE, encoding="utf-8") as window:
        window.process.send_signal(signal.SIGSEGV)
        assert f"The log is {game.home / 'pulsecore.log'}" in window.process.stderr.read()
    assert "Segmentation fault" in (game.home / "pulsecore.log").read_text()
