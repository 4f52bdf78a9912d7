"""The text formats, as people really save them."""

import gzip

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis.extra.numpy import array_shapes, arrays

from components.pattern import Pattern
from game.patterns import parse_pattern, read_pattern, to_rle
from game.patterns.cells import cropped
from game.patterns.formats import rle
from game.patterns.reading import decode_pattern
from models.colour import PRIME_COLOUR
from models.errors import InputError
from tools.fuzz.pattern_files import TEXT_WRITERS, gzipped_rle, png

SAMPLE = np.random.default_rng(3).random((11, 19)) < 0.4
SAMPLE[4] = False
GLIDER = ".O./..O/OOO"


def drawn(pattern):
    return "/".join("".join(row) for row in np.where(pattern.cells, "O", "."))


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=40)).filter(np.any))
def test_every_format_gives_back_the_cells_written(lit):
    for write in (*TEXT_WRITERS, gzipped_rle, png):
        assert np.array_equal(decode_pattern(write(lit)).cells != 0, cropped(lit)), write.__name__


HABITS = {
    "windows": lambda text: text.replace("\n", "\r\n").encode(),
    "converted twice": lambda text: text.replace("\n", "\r\r\n").encode(),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "indented": lambda text: ("\t" + text.replace("\n", "\n\t")).encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "blank lines round it": lambda text: f"\n\n{text}\n\n".encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "dos end mark": lambda text: f"{text}\x1a".encode(),
    "latin-1": lambda text: text.replace("Sample", "Été").encode("latin-1"),
    "fenced": lambda text: f"```\n{text}\n```".encode(),
    "from a forum": lambda text: f"[code]{text}[/code]".encode(),
    "gzipped": lambda text: gzip.compress(text.encode()),
}
OUTSIDE_JSON = {
    "title": lambda text: f"My best find, 2nd try\n\n{text}".encode(),
    "comment": lambda text: f"# costs $3! x = 1\n{text}".encode(),
    "capitals": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
}


@pytest.mark.parametrize("write", TEXT_WRITERS)
def test_a_file_as_people_save_it_reads_like_a_clean_one(write):
    clean = decode_pattern(write(SAMPLE))
    for habit, save in (HABITS if clean.coloured else HABITS | OUTSIDE_JSON).items():
        pattern = decode_pattern(save(write(SAMPLE).decode()))
        assert np.array_equal(pattern.cells, clean.cells) and pattern.rule == clean.rule, habit


@pytest.mark.parametrize(
    ("text", "cells", "rule"),
    [
        ("bo$2bo$3o!", GLIDER, "B3/S23"),
        ("3o!", "OOO", "B3/S23"),
        ("x=3,y=3,rule=23/36\nbo$2bo$3o", GLIDER, "B36/S23"),
        ("x = 3, y = 3, rule = B36/S23 bo$2bo$ 3o!", GLIDER, "B36/S23"),
        ("x = 3, y = 3, h = -1, v = -1, rule = b36 / s23,\nbo$2bo$3o!", GLIDER, "B36/S23"),
        ("#r 23/36\n#R -1 -1\nx = 3, y = 3\nbo$2bo$3o!", GLIDER, "B36/S23"),
        ("x = 0, y = 0, rule = Conway's Life\n5$2bo$3bo$b3o!", GLIDER, "B3/S23"),
        ("x = 3, y = 3\nbo$2\nbo$\n#C midway!\n3o! 9o$ and so on", GLIDER, "B3/S23"),
        ("x = 3, y = 3\nbx$2by$ozx!", GLIDER, "B3/S23"),
        ("x = 12, y = 1\n1\n2o!", "O" * 12, "B3/S23"),
        ("x = 3, y = 3, rule = 23/3:t10, 8\n.A$2.A$3A!", GLIDER, "B3/S23:T10,8"),
        ("x = 4, y = 3, rule = LifeHistory\nBAD$2BC$AEAF!", GLIDER, "LifeHistory"),
        ("x = 3, y = 1, rule = LifeSuper\nApAB!", "OO", "LifeSuper"),
        ("x = 4, y = 1, rule = 345/2/40\nApABA!", "O..O", "345/2/40"),
        ("x = 1, y = 1, rule = MAPAb/c==\no!", "O", "MAPAb/c=="),
        ("x = 0, y = 0\n!", "", "B3/S23"),
        (" *\n  *\n***", GLIDER, "B3/S23"),
        (".#.\n..#\n###", GLIDER, "B3/S23"),
        (".O.\n    ..O\n    OOO", GLIDER, "B3/S23"),
        ("!Rule: HighLife\nO\n! not a row\n\nO…O", "O..../...../O...O", "B36/S23"),
        ("#Life 1.05\n#R 23/36 (HighLife)\n#P 0 2\n***\n#P 1 0\n*\n\n#D more\n#P\n.*", GLIDER, "B36/S23"),
        ("0 -1\n1,0\n−1\t1\n0 1\n+1 1\n1 1", GLIDER, "B3/S23"),
        ("#Life 1.06\n900000000000 5\n900000000002 5", "O.O", "B3/S23"),
        ("[M2]\n$$..*$...*$.***$\n4 0 0 0 1\n5 0 2 0 0", GLIDER, "B3/S23"),
        ("[M2]\n#R LifeHistory\n1 2 1 0 3\n1 1 0 0 0\n2 1 2 0 0", "OO/O.", "LifeHistory"),
        ('{"pattern": [[0, 0.1], [-1, null, true], [3, 1, 1]], "rule": 7, "colors": null}', GLIDER, None),
    ],
)
def test_the_forms_that_files_take(text, cells, rule):
    pattern = parse_pattern(text)
    assert (drawn(pattern), pattern.rule) == (cells, rule)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("Just a few words", "no pattern here"),
        ("#MCell 4.20\n#L 3A", "MCell's format"),
        ("PK\x03\x04\0\0junk", "NUL"),
        ("#C one\nx = 3, y = 3\nbo$2bo$\n3?!", "line 4: '\\?' has no meaning"),
        ("x = 3, y = 3\nbo$2bo", "cut short"),
        ("x = 3, y = 1\n", "cut short"),
        ("x = 3, y = 1\n2 3o!", "splits a count"),
        ("x = 3, y = 1\n0o!", "count of 0"),
        ("x = three, y = 1\n3o!", "line 1: the header"),
        ("x = 3, y = 1, rule = B3/S23\nABA!", "state 2, but its rule"),
        ("x = 3, y = 1, rule = WireWorld\nABC!", "WireWorld, a many-state rule"),
        ("!Name: a\n.O.\n.Q.", "line 3: 'Q' is not a cell"),
        ("OO. first row\n.OO", "line 1: 'f' is not a cell"),
        (". O .\nO . O", "line 1: a space"),
        ("#Life 1.05\n#P 1\n*", "line 2: #P needs two"),
        ("#Life 1.06\n1 2 alive\n3 4", "line 2: Life 1.06 needs two"),
        ("#Life 1.06\n1 2\n\n3.5 4", "line 4: Life 1.06 needs two"),
        ("[M2]\n*$\n4 1 2 0 0", "line 3: .* earlier squares"),
        ("[M2]\n*$\n5 1 0 0 0", "line 3: .* earlier squares"),
        ("[M2]\n*********$", "neither a leaf nor a node"),
        ("[M2]\n*$\n4 1 0 0 0\n.*$", "cut short"),
        ("[M2]\n#R WireWorld\n1 0 1 2 3", "many-state"),
        ('{"cells": []}', "missing required field `pattern`"),
        ('{"pattern": [[1], ["1"]]}', "row 2 of `pattern`"),
        ('{"pattern": [[1],]}', "malformed"),
        ('{"pattern": [[1]], "colors": [["rgb(300, 0, 0)"]]}', "not a colour"),
    ],
)
def test_bad_text_gets_a_message_naming_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_pattern(text)


def test_json_keeps_its_colours():
    pattern = parse_pattern(
        '{"pattern": [[1, 1, 0, 1], [1, 1]], "colors": [["#FF8000", "rgb(1,2, 3)", "unread", null], ["#0af"]]}'
    )
    assert pattern.coloured
    assert pattern.cells.tolist() == [[0xFFFF8000, 0xFF010203, 0, PRIME_COLOUR], [0xFF00AAFF, PRIME_COLOUR, 0, 0]]


@pytest.mark.parametrize("chunk", range(1, 8))
def test_rle_reads_the_same_wherever_its_chunks_fall(monkeypatch, chunk):
    text = "x = 0, y = 0, rule = LifeSuper\n12.2pA3x$pBxqA11$10A2.pA!"
    whole = parse_pattern(text).cells
    monkeypatch.setattr(rle, "_CHUNK", chunk)
    assert np.count_nonzero(whole) == 18
    assert np.array_equal(parse_pattern(text).cells, whole)


def test_the_writer_gives_plain_rle_in_short_lines():
    glider = parse_pattern(GLIDER.replace("/", "\n")).cells
    assert to_rle(Pattern(glider, "B3/S23", "A\nb")) == "#N Ab\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
    soup = to_rle(Pattern(np.tile(SAMPLE, (4, 4)).astype(np.uint32)))
    assert all(len(line) <= 70 and not line[-1].isdigit() for line in soup.splitlines()[1:])


def test_a_pattern_is_named_by_its_file_unless_it_names_itself(tmp_path):
    (tmp_path / "ship.rle.gz").write_bytes(gzip.compress(b"3o!"))
    (tmp_path / "misnamed.png").write_text("#N Blinker\n3o!")
    assert read_pattern(tmp_path / "ship.rle.gz").name == "ship"
    assert read_pattern(tmp_path / "misnamed.png").name == "Blinker"
