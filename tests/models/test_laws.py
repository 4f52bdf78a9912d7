import math
from dataclasses import astuple

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models import levels
from models.laws import stars, wells
from models.levels import Regime
from models.spin import axis_angles, axis_vector


def test_matter_is_stable_from_12_and_stars_exist_from_23():
    assert [levels.regime(level) for level in range(513)] == [Regime.LIGHT] * 12 + [Regime.STARLESS] * 11 + [
        Regime.STARS
    ] * 490


def test_constants_are_finite_and_short_at_every_level():
    for level in range(513):
        for heritage in (0.5, 1, 1.5):
            for value in astuple(levels.constants(level, heritage)):
                assert math.isfinite(value)
                assert len(levels.readable(value)) <= 12


@pytest.mark.parametrize(
    ("value", "text"),
    [(1213, "1,213"), (0.25, "0.25"), (2**28, "2.68×10⁸"), (9.999e9, "1.00×10¹⁰"), (5.906e-39, "5.91×10⁻³⁹")],
)
def test_readable(value, text):
    assert levels.readable(math.log2(value)) == text


def test_dilation_runs_from_1_to_2f_and_stays():
    assert [levels.dilation(1.5, age) for age in (0, 0.5, 1, 1.4)] == [1, 2, 3, 3]


def test_progeny_law():
    assert [wells.progeny(level) for level in (0, 15, 28)] == [1, 45, 1213]


def test_child_depth_follows_mass_within_its_limits():
    shares = wells.ASCENDANT_SHARE * np.array([1, 2, 0.25, 500, 0])
    assert wells.child_depth(28.5, shares) == pytest.approx([28.5, 29.5, 26.5, 28.5 + math.log2(8.1), -1], abs=1e-5)
    assert wells.child_depth(28.5, shares).max() <= 28.5 + math.log2(8.1)
    assert wells.child_depth(511, shares).max() == 512


def test_equal_still_wells_merge_to_the_known_spin():
    mass, still = np.ones(1), np.zeros((1, 3))
    assert wells.merged_spin(mass, still, mass, still, np.array([[0, 0, 1.0]]))[0] == pytest.approx(
        [0, 0, 0.69], abs=0.005
    )


@settings(derandomize=True, max_examples=50, database=None)
@given(st.floats(1e-6, 1e6), st.floats(0, 80), st.floats(-179, 179))
def test_no_merger_spins_past_the_limit(mass, tilt, azimuth):
    axis = axis_vector(tilt, azimuth)[None]
    spin = wells.merged_spin(np.ones(1), 0.998 * axis, np.array([mass]), 0.998 * axis, axis)
    assert wells.length(spin)[0] <= 0.998 + 1e-12


def test_an_axis_and_its_opposite_have_the_same_angles():
    axis = axis_vector(35, -120)
    assert axis_angles(axis) == axis_angles(-axis) == (35, -120)
    assert axis_angles([1, 0, 0]) == (80, 0)


def test_heavier_stars_are_rarer_and_die_sooner():
    masses = stars.star_mass(np.linspace(0, 0.99, 100))
    assert np.median(masses) < 1 < stars.SUPERNOVA_SUNS < masses[-1]
    assert np.all(np.diff(stars.star_lifetime(masses)) < 0)
