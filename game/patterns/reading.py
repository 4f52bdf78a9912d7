"""Reads a pattern from a file or from pasted text. The content tells the format, never the file's name."""

import gzip
import io
import json
import re
import zlib
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from components.pattern import Pattern
from game.names import clean_name
from game.patterns.formats import browser, life, macrocell, plaintext, rle
from game.patterns.formats.text import tagged, tidy, without_comments
from models.errors import InputError

SUFFIXES = (".rle", ".gz", ".cells", ".lif", ".life", ".mc", ".txt", ".json", ".png", ".jpg", ".jpeg")
MAX_BYTES = 128 << 20  # of a file, and again once it is unpacked
_GZIP, _PICTURES = b"\x1f\x8b", (b"\x89PNG", b"\xff\xd8\xff")
_TOO_LONG = f"it is too large: the limit is {MAX_BYTES >> 20} MiB"


def read_pattern(path: Path | str) -> Pattern:
    path = Path(path)
    try:
        with path.open("rb") as file:
            pattern = decode_pattern(_read(file))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    return replace(pattern, name=pattern.name or clean_name(Path(path.name.removesuffix(".gz")).stem))


def decode_pattern(data: bytes) -> Pattern:
    """The pattern in a file's bytes."""
    if data.startswith(_GZIP):
        try:
            data = _read(gzip.GzipFile(fileobj=io.BytesIO(data)))
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(f"the gzip data is damaged: {error}") from error
    if data.startswith(_PICTURES):
        from game.patterns.formats.picture import read_picture  # Pillow is slow to import

        return read_picture(data)
    return parse_pattern(data.decode(json.detect_encoding(data), errors="replace"))


def parse_pattern(text: str) -> Pattern:
    """The pattern in text of any of the formats."""
    if len(text) > MAX_BYTES:
        raise InputError(_TOO_LONG)
    text = text.rstrip("\0")
    if "\0" in text:
        raise InputError("it holds NUL bytes, so it is not a pattern in text, and it is not a PNG or JPEG picture")
    text = tidy(text)
    if text.isspace():
        raise InputError("there is no pattern here: it is empty")
    return _reader(text)(text)


def _read(file: io.BufferedIOBase) -> bytes:
    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError(_TOO_LONG)
    return data


def _reader(text: str) -> Callable[[str], Pattern]:
    if browser.SIGNATURE.match(text):
        return browser.read_json
    if "[" in text and macrocell.SIGNATURE.search(text):
        return macrocell.read_macrocell
    if "=" in text and rle.HEADER.search(text):
        return rle.read_rle
    body = without_comments(text).lstrip()
    if re.match(rf"{life.PAIR} *\n", body):
        return life.read_life_106
    if version := tagged(text, r"#(?i:life) *(?=1\.0[56])"):
        return life.read_life_106 if version.startswith("1.06") else life.read_life_105
    if re.match(r"[0-9A-Za-z.\s]*+\$|[0-9bo]++!|[0-9.A-X]++! *\n", body):
        return rle.read_rle
    if life.BLOCK.search(text):
        return life.read_life_105
    return plaintext.read_plaintext
