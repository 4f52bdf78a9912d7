"""Fresh virtual environments. SMOKE_PYTHONS lists the interpreters to try, as PATH lists folders."""

import os
import subprocess
import sys

from tests.packaging.smoke.installed import LIFE, Game, shows_something

PYTHONS = os.environ.get("SMOKE_PYTHONS", sys.executable).split(os.pathsep)


def install(python, requirement, outside):
    """Its kernel cache is not the checkout's."""
    folder = outside / "environment"
    subprocess.run([python, "-m", "venv", "--clear", folder], check=True)
    subprocess.run([folder / "bin/pip", "install", "--quiet", "--no-compile", requirement], cwd=outside, check=True)
    return Game([folder / "bin/pulsecore"], outside, {"cwd": outside, "env": {"HOME": str(outside)}})


def check_life_and_picture(game, digest):
    assert game.digest(*LIFE, "--out", "life.pulse") == digest
    game.run("render", "life.pulse", "--size", "480x270", "--out", "life.png")
    assert shows_something(game.home / "life.png")
    for name in ("life.pulse", "life.png"):
        (game.home / name).unlink()
