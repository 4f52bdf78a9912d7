import math

import numpy as np
import pytest

from models import cue
from models.cue import Spin

ANCHOR = np.array([0.444, 0.0, 0.0])


def test_the_gold_arrow_counts_only_the_drag_along_the_surface():
    spin = cue.pull_spin(ANCHOR, np.array([5.0, 0.7 * math.cos(0.5), -0.7 * math.sin(0.5)]))
    assert (spin.amount, spin.tilt, spin.azimuth) == pytest.approx((0.5, math.degrees(0.5), 90))


def test_the_cyan_arrow_is_the_angular_momentum():
    spin = cue.pull_axis(np.array([-1.0, 0.0, 1.0]) / math.sqrt(2) * (0.444 + 0.15 + 0.7))
    assert (spin.amount, spin.tilt, spin.azimuth) == pytest.approx((0.5, 45, 180))


def test_limits():
    backwards = cue.pull_spin(ANCHOR, np.array([0.0, -9.0, 0.1]))
    assert (backwards.amount, backwards.tilt) == (0.998, 80)
    assert cue.pull_spin(ANCHOR, np.zeros(3)) == cue.pull_axis(np.zeros(3)) == Spin(0, 0, 0)


@pytest.mark.parametrize("spin", [Spin(0.3, 20, -140), Spin(0.998, 80, 10), Spin(0.01, 1, 90)])
def test_an_arrow_pulled_to_where_it_is_drawn_changes_nothing(spin):
    anchor = np.cross(spin.axis, [0.3, 0.1, 0.0])
    for pulled in (cue.pull_axis(cue.axis_arrow(spin)), cue.pull_spin(anchor, cue.spin_arrow(spin, anchor))):
        assert (pulled.amount, pulled.tilt, pulled.azimuth) == pytest.approx(
            (spin.amount, spin.tilt, spin.azimuth), abs=1e-3
        )


@pytest.mark.parametrize(("point", "held"), [((50, 24), True), ((50, 25), False), ((132, 0), True), ((133, 0), False)])
def test_grabbing_a_shaft_or_a_head(point, held):
    assert math.isfinite(cue.grab_distance(np.array(point), np.zeros(2), np.array([100.0, 0.0]))) == held
