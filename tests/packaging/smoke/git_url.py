"""The last commit, installed by its git URL into a fresh environment."""

import pytest

from tests.packaging.smoke.environments import PYTHONS, check_life_and_picture, install
from tests.packaging.smoke.installed import ROOT


@pytest.mark.parametrize("python", PYTHONS)
def test_it_lives_and_draws(python, outside, source_digest):
    check_life_and_picture(install(python, f"git+{ROOT.as_uri()}", outside), source_digest)
