"""Random input. `python -m tests.harness.monkey` sends as much as you like."""

from tests.harness.monkey import stress
from tests.harness.player import needs_screen

pytestmark = needs_screen


def test_random_input_loses_nothing(screen, home):
    monkey, lost = stress(screen, home, events=600, seed=1)
    assert lost == []
    assert monkey.events >= 600
