"""The player's saved patterns, and the built-in ones."""

import numpy as np
import pytest

from components.pattern import Pattern
from game.patterns import built_in_patterns, parse_pattern, read_pattern, save_pattern, saved_patterns, stamp
from models.errors import InputError
from models.rules import PULSE_RULE, parse_life_rule

PAINTING = Pattern(np.array([[0xFFFFFFFF, 0], [0xFF000000, 0xFF123456]], np.uint32), "B36/S23", coloured=True)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PULSECORE_HOME", str(tmp_path))
    return tmp_path / "patterns"


@pytest.mark.parametrize("pattern", [PAINTING, parse_pattern("2050o!"), Pattern(PAINTING.cells)])
def test_a_saved_pattern_comes_back_exactly(pattern):
    back = read_pattern(save_pattern(pattern, "Mine"))
    assert np.array_equal(back.cells, pattern.cells)
    assert (back.name, back.rule, back.coloured, back.scalable) == ("Mine", pattern.rule, pattern.coloured, False)


def test_saving_never_overwrites(folder):
    assert saved_patterns() == []
    first, second = save_pattern(PAINTING, "a"), save_pattern(parse_pattern("3o!"), "a")
    (folder / "B.RLE").write_text("o!")
    (folder / "notes.doc").write_text("")
    assert saved_patterns() == [first, second, folder / "B.RLE"]
    assert read_pattern(first).cells.shape == (2, 2)


@pytest.mark.parametrize("name", ["../../up", "/etc/x", "C:\\a*?", "100%s ##", ".", "NUL", "星" * 80])
def test_a_name_is_only_text(folder, name):
    path = save_pattern(PAINTING, name)
    assert path.parent == folder and path.stem != "NUL" and saved_patterns() == [path]
    assert read_pattern(path).name == name


def test_saving_nothing_or_nowhere_gets_a_message(folder):
    with pytest.raises(InputError, match="nothing to save"):
        save_pattern(Pattern(np.zeros((2, 2), np.uint32)), "a")
    folder.write_text("a file in the way")
    with pytest.raises(InputError, match="cannot save"):
        save_pattern(PAINTING, "a")


def test_every_emblem_stamps_on_any_field():
    for pattern in built_in_patterns():
        if pattern.rule == PULSE_RULE:
            for side in (4, 32, 256):
                patch = stamp(pattern, side).patch
                assert patch.any() and max(patch.shape) <= side, pattern.name


def test_every_arrangement_is_still_alive_and_changing_after_200_flips():
    for pattern in built_in_patterns():
        if rule := parse_life_rule(pattern.rule):
            lit = np.pad(pattern.cells != 0, [(0, 160 - length) for length in pattern.cells.shape]).astype(np.int16)
            for _ in range(200):
                before, rows = lit, lit + np.roll(lit, 1, 0) + np.roll(lit, -1, 0)
                neighbours = rows + np.roll(rows, 1, 1) + np.roll(rows, -1, 1) - lit
                lit = np.where(lit, np.int16(rule.survives), np.int16(rule.born)) >> neighbours & 1
            assert lit.any() and (lit != before).any(), pattern.name
