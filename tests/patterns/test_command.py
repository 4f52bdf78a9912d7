"""`pulsecore pattern`."""

import json
import subprocess
import sys

import pytest

from tools.cli.main import main


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "x=9,y=9,rule=23/36\n$b2o2$2bo!",
            {"width": 2, "height": 3, "rule": "B36/S23", "cells": [[0, 0], [1, 0], [1, 2]]},
        ),
        ('{"pattern": []}', {"width": 0, "height": 0, "rule": None, "cells": []}),
    ],
)
def test_json_is_one_object(tmp_path, capsys, text, expected):
    (tmp_path / "a").write_text(text)
    assert main(["pattern", str(tmp_path / "a"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == expected


def test_the_description_gives_the_size_the_level_and_a_drawing(tmp_path, capsys):
    (tmp_path / "a.rle").write_text("o7bo!")
    assert main(["pattern", str(tmp_path / "a.rle")]) == 0
    out = capsys.readouterr().out
    assert all(words in out for words in ("9 × 1", "model level 2 and up", "--rule B3/S23", "O.......O"))


@pytest.mark.parametrize("name", ["missing.rle", "bad.rle", ""])
def test_a_bad_file_gets_one_line_that_names_it(tmp_path, capsys, name):
    (tmp_path / "bad.rle").write_text("x = 1, y = 1\n?!")
    assert main(["pattern", str(tmp_path / name), "--json"]) == 2
    out, err = capsys.readouterr()
    assert not out and err.count("\n") == 1 and str(tmp_path / name) in err


def test_reading_text_imports_nothing_heavy():
    code = "import sys, game.patterns as p; p.parse_pattern('3o!'); sys.exit(bool({'PIL', 'numba'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
