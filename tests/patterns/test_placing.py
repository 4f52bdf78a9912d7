"""Fitting and stamping."""

import pytest

from components.commands import KEEP
from game.patterns import fit, parse_pattern, stamp
from models.colour import PRIME_COLOUR
from models.errors import InputError

GLIDER = parse_pattern("bo$2bo$3o!")
GOLD = 0xFFFFC800


def test_a_stamp_is_centred_and_wraps():
    assert (stamp(GLIDER, 16).row, stamp(GLIDER, 16).col) == (7, 7)
    assert (stamp(GLIDER, 16, 0, 5).row, stamp(GLIDER, 16, 0, 5).col) == (15, 4)
    assert stamp(parse_pattern("16o!"), 16).col == 0


def test_the_brush_colours_only_a_pattern_with_no_colours_of_its_own():
    assert stamp(GLIDER, 16).patch[0].tolist() == [KEEP, PRIME_COLOUR, KEEP]
    assert stamp(GLIDER, 16, colour=GOLD).patch[0].tolist() == [KEEP, GOLD, KEEP]
    red = parse_pattern('{"pattern": [[1]], "colors": [["#ff0000"]]}')
    assert stamp(red, 16, colour=GOLD).patch.tolist() == [[0xFFFF0000]]


def test_an_empty_pattern_changes_nothing():
    assert stamp(parse_pattern("x = 0, y = 0\n!"), 16).patch.tolist() == [[KEEP]]


@pytest.mark.parametrize(
    ("width", "remedy"), [(257, "model level 7 would"), (512, "model level 7 would"), (2049, "no model level")]
)
def test_too_large_a_pattern_names_the_model_level_that_would_hold_it(width, remedy):
    with pytest.raises(InputError, match=f"{width} × 1 cells and the field is 256 × 256: {remedy}"):
        fit(parse_pattern(f"{width}o!"), 256)
