"""Real files against the values that Golly gives for them. They lie outside the project."""

import hashlib
import json
from pathlib import Path

import numpy as np
import pytest

from game.patterns import read_pattern
from models.errors import InputError

FOLDER = Path(__file__).parents[3] / "shared" / "patterns"
if not FOLDER.is_dir():
    pytest.skip("../shared/patterns is absent", allow_module_level=True)

EXPECTED = json.loads((FOLDER / "expected.json").read_text())
REFUSED = {"golly_cell-coders-demo.rle": "JvN29, a many-state rule", "golly_metacatacryst.mc": "limit is 8,192 a side"}
RULES = {"Life": "B3/S23", "W22": "w22", "B3/S23-a4ei6": "B3_S23-a4ei6"}  # where Golly spells it another way


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - REFUSED.keys()))
def test_a_real_file_gives_gollys_cells(name):
    expected, pattern = EXPECTED[name], read_pattern(FOLDER / name)
    rows, cols = np.nonzero(pattern.cells)
    assert len(rows) == expected["live_cells"]
    assert pattern.rule == RULES.get(expected["rule"], expected["rule"])
    if expected["live_cells"] == expected["population"]:  # otherwise Golly's box and digest take in dead states
        assert pattern.cells.shape == (expected["height"], expected["width"])
        listing = "".join(f"{x},{y}\n" for y, x in zip(rows.tolist(), cols.tolist(), strict=True))
        assert hashlib.sha256(listing.encode()).hexdigest() == expected["cells_sha256"]


@pytest.mark.parametrize(("name", "cause"), REFUSED.items())
def test_the_exceptions_name_their_cause(name, cause):
    with pytest.raises(InputError, match=cause):
        read_pattern(FOLDER / name)
