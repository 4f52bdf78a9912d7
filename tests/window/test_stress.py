"""Random input. `python -m tests.harness.monkey` sends as much as you like."""

import pytest

from tests.harness.monkey import stress
from tests.harness.player import needs_screen

pytestmark = needs_screen


@pytest.mark.parametrize("editing", [False, True])
def test_random_input_loses_nothing(screen, home, editing):
    monkey, lost = stress(screen, home, events=600, seed=1, editing=editing)
    assert lost == []
    assert monkey.events >= 600
