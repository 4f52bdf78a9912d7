"""Feeds damaged files to the pattern readers: `python -m tools.fuzz.patterns SECONDS [--seed N] [FILE ...]`.

A reader must give a sound pattern or an InputError, and must not hang. It runs on Linux and macOS.
"""

import argparse
import random
import re
import sys
import zlib
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image

from components.pattern import Pattern
from game.patterns import rule_notice, stamp
from game.patterns.cells import MAX_SIDE, cropped
from game.patterns.formats.picture import to_png
from game.patterns.reading import decode_pattern
from models.colour import DARK, OPAQUE
from models.errors import InputError
from tools.fuzz.pattern_files import WRITERS, encoded
from tools.fuzz.rounds import fuzz

_FIELD_SIDE = 16
_WORDS = (
    *(bytes([byte]) for byte in b'$!#*.bopyAXO09 \n\r\t-,:/=[]{}"\0\xff'),
    *(b"\n#P ", b"\n#R ", b"\n#r ", b"\n#Life 1.05\n", b"\n#Life 1.06\n", b"\n[M2]\n", b"\nx = ", b", rule = "),
    *(b"LifeHistory", b"/2/3", b":T0,9", b"null", b"1e999", b"\\ud800", b"\xef\xbb\xbf", "²İſ".encode()),
)
_NUMBERS = (0, 1, -1, 255, 256, MAX_SIDE, MAX_SIDE + 1, 2**31, 2**32, 10**12 - 1, 10**18 - 1, 2**63, 10**400)
_REPEATS = (2, 10, 1000, 50_000)
_PNG_SIGNATURE = 8  # bytes


def samples() -> list[bytes]:
    """Sound files of every format, and of each kind of picture."""
    rng = np.random.default_rng(0)
    files = [write(rng.random(shape) < 0.4) for write in WRITERS for shape in ((3, 3), (12, 21))]
    photo = Image.fromarray(rng.integers(0, 256, (20, 30, 3), np.uint8))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    files += [encoded(photo.convert(mode), "PNG", exif=exif) for mode in ("1", "LA", "P", "RGB")]
    files.append(encoded(Image.fromarray(rng.integers(0, 1 << 16, (5, 5), np.uint16)), "PNG"))
    files += [encoded(photo.convert(mode), "JPEG", exif=exif, progressive=True) for mode in ("RGB", "CMYK")]
    files.append(to_png(Pattern(np.full((2, 3), OPAQUE, np.uint32), "B3/S23", "Saved")))
    files.append(b"x = 5, y = 2, rule = LifeHistory:T9,9\n2.ABpA$3C!")
    files.append(b"[M2]\n#R /2/3\n1 0 1 2 1\n2 1 0 0 1\n3 2 2 0 2\n")
    return files


def damaged(rng: random.Random, files: list[bytes]) -> bytes:
    data = rng.choice(files)
    for _ in range(rng.choice((1, 1, 2, 3, 6))):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice((0, 1, 1, 2, 8, 40))
        if rng.random() < 0.2 and (number := re.compile(rb"\d+").search(data, start)):
            (start, end), piece = number.span(), str(rng.choice(_NUMBERS)).encode()
        else:
            other = rng.choice(files)
            pieces = (b"", rng.randbytes(end - start), rng.choice(_WORDS), other[rng.randrange(len(other)) :][:60])
            piece = rng.choice((*pieces, data[start:end].swapcase()))
            if rng.random() < 0.1:
                piece = (piece or data[start:end]) * rng.choice(_REPEATS)
        data = data[:start] + piece + (data[end:] if rng.random() < 0.95 else b"")
    return _with_checksums(data) if data.startswith(b"\x89PNG") else data


def try_reading(data: bytes) -> str:
    """Whether the file was "read" or "refused". Anything else that comes out is a fault."""
    try:
        pattern = decode_pattern(data)
    except InputError as error:
        assert str(error).isprintable(), "a message is one line"
        return "refused"
    cells = pattern.cells
    assert cells.dtype == np.uint32 and cells.shape == cropped(cells).shape and max(cells.shape) <= MAX_SIDE
    assert ((cells == DARK) | (cells >= OPAQUE)).all()
    rule_notice(pattern, "pulse")
    if pattern.scalable or max(cells.shape) <= _FIELD_SIDE:
        assert max(stamp(pattern, _FIELD_SIDE).patch.shape) <= _FIELD_SIDE
    return "read"


def _with_checksums(png: bytes) -> bytes:
    """Mends the chunks' checksums, so that the damage reaches the decoder."""
    data, start = bytearray(png), _PNG_SIGNATURE
    while (end := start + 8 + int.from_bytes(data[start : start + 4])) + 4 <= len(data):
        data[end : end + 4] = zlib.crc32(data[start + 4 : end]).to_bytes(4)
        start = end + 4
    return bytes(data)


def main() -> int:
    parser = argparse.ArgumentParser(description="Feed damaged files to the pattern readers.")
    parser.add_argument("seconds", type=float, help="CPU time to spend")
    parser.add_argument("files", type=Path, nargs="*", help="more files to start from")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_intermixed_args()
    rng, files = random.Random(args.seed), samples() + [path.read_bytes() for path in args.files]
    return fuzz(args.seconds, lambda: damaged(rng, files), try_reading)


if __name__ == "__main__":
    sys.exit(main())
