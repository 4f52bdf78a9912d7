"""Small files that stand for huge patterns, and damaged ones."""

import gzip
import random
import struct
import tracemalloc
import zlib

import numpy as np
import pytest

from game.patterns import parse_pattern, reading
from game.patterns.cells import MAX_SIDE
from game.patterns.reading import decode_pattern
from models.errors import InputError
from tools.fuzz import patterns as fuzzer
from tools.fuzz.pattern_files import gzipped_rle, jpeg, png

DOT = np.ones((1, 1), bool)


def tree(levels, children):
    nodes = (f"{level} {children.format(level - 3)}\n" for level in range(4, levels + 1))
    return ("[M2]\n" + "********$" * 8 + "\n" + "".join(nodes)).encode()


def png_claiming(side):
    data = png(DOT)
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + header + zlib.crc32(header).to_bytes(4) + data[33:]


BOMBS = {
    "long run": b"999999999o!",
    "long count": b"9" * 5000 + b"o!",
    "far row": b"o999999999$o!",
    "one cell too wide": f"o{MAX_SIDE - 1}bo!".encode(),
    "solid": b"8000o$" * 8000,
    "far block": b"#Life 1.05\n#P 0 0\n*\n#P 0 999999999\n*",
    "far cell": b"#Life 1.06\n0 0\n-999999999999999999 999999999999999999",
    "wide row": b"O" + b"." * MAX_SIDE + b"O",
    "full tree": tree(60, "{0} {0} {0} {0}"),
    "wide tree": tree(60, "{0} {0} 0 0"),
    "tall json": b'{"pattern": [' + b"[1]," * MAX_SIDE + b"[1]]}",
    "picture": png_claiming(12_000),
    "vast picture": png_claiming(1_000_000),
}


@pytest.mark.parametrize("name", BOMBS)
def test_a_bomb_is_refused_before_allocating(name):
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=r"too large.*limit"):
            decode_pattern(BOMBS[name])
        assert tracemalloc.get_traced_memory()[1] < 4 << 20
    finally:
        tracemalloc.stop()


def test_gzip_is_unpacked_no_further_than_the_limit(monkeypatch):
    monkeypatch.setattr(reading, "MAX_BYTES", 1000)
    with pytest.raises(InputError, match="too large"):
        decode_pattern(gzip.compress(b"o" * 100_000)[:-8])  # reading to the end would find it cut short


def test_the_limit_is_on_the_live_cells_and_not_on_the_space_round_them():
    assert parse_pattern(f"o{MAX_SIDE - 2}bo!").cells.shape == (1, MAX_SIDE)
    assert parse_pattern("x = 99999999, y = 99999999\n999999$999999b2o!").cells.shape == (1, 2)
    assert decode_pattern(tree(200, "0 0 0 {0}")).cells.shape == (8, 8)


@pytest.mark.parametrize("write", [gzipped_rle, png, jpeg])
def test_half_a_file_is_called_damaged(write):
    data = write(np.random.default_rng(0).random((40, 40)) < 0.5)
    with pytest.raises(InputError, match="damaged"):
        decode_pattern(data[: len(data) // 2])


def test_damaged_files_are_read_soundly_or_refused():
    rng, files = random.Random(1), fuzzer.samples()
    assert {fuzzer.try_reading(file) for file in files} == {"read"}
    assert {fuzzer.try_reading(fuzzer.damaged(rng, files)) for _ in range(600)} == {"read", "refused"}
