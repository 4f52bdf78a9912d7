import numpy as np
import pytest

from models import picking


def pick(*wells):
    """Each well is its distance, and any of mass, stellar, dark and visible."""
    rows = [{"mass": 0, "stellar": False, "dark": False, "visible": True} | well for well in wells]
    columns = ("distance", "visible", "mass", "stellar", "dark")
    return picking.pick(*(np.array([row[name] for row in rows]) for name in columns))


def test_scores_are_the_chapters():
    stellar, dark = np.array([False, True, False, True]), np.array([False, False, True, True])
    scores = picking.scores(np.full(4, 44.0), np.full(4, 1023.0), stellar, dark)
    assert scores == pytest.approx([20, 32, 25, 40])


@pytest.mark.parametrize(("dark", "reach"), [(False, 90), (True, 60)])
def test_reach(dark, reach):
    assert pick({"distance": reach, "dark": dark}) == 0
    assert pick({"distance": reach + 0.01, "dark": dark}) is None


def test_a_tap_in_a_galaxy_finds_its_heaviest_well():
    assert pick({"distance": 15.0, "mass": 1, "stellar": True}, {"distance": 40.0, "mass": 2000}) == 1


def test_a_drawn_well_wins_a_near_tie():
    assert pick({"distance": 20.0, "dark": True}, {"distance": 24.0}) == 1


def test_a_hidden_well_is_skipped():
    assert pick({"distance": 0.0, "visible": False}, {"distance": 80.0}) == 1


@pytest.mark.parametrize(("side", "reach"), [(16, 3), (256, 25.6)])
def test_the_flat_fields_reach_wraps(side, reach):
    u, y = np.array([0.5, 1 - 1 / side]), np.array([0.0, 0.5])
    assert picking.pick_flat(u, y, side / 2, reach - 1.01, side) == 1
    assert picking.pick_flat(u, y, side / 2, reach - 0.99, side) is None
