"""The wheel, which is built from the sdist, installed into a fresh environment."""

import os
import subprocess
import sys

import pytest

from tests.packaging.smoke.environments import PYTHONS, check_life_and_picture, install
from tests.packaging.smoke.installed import built

MISTAKEN_MOD = """
import pulsecore

def setup(mod: pulsecore.Mod) -> None:
    level: str = pulsecore.Genesis().model_level
"""


@pytest.fixture(scope="module", params=PYTHONS)
def game(request, outside):
    return install(request.param, built("*.whl"), outside)


def test_it_lives_and_draws(game, source_digest):
    check_life_and_picture(game, source_digest)


def test_it_types_a_mod(game, outside):
    (outside / "mod.py").write_text(MISTAKEN_MOD)
    python = game.command[0].with_name("python")
    command = [sys.executable, "-m", "mypy", "--python-executable", python, "--cache-dir", os.devnull, "mod.py"]
    report = subprocess.run(command, cwd=outside, capture_output=True, text=True).stdout
    assert 'expression has type "int", variable has type "str"' in report
    assert "Found 1 error" in report
