"""Feeds damaged runs to the reader: `python -m tools.fuzz.runs SECONDS [--seed N]`.

The reader must give a run that can be used or an InputError, and must not hang. Most damage is done inside the ZIP and
its checksums mended, or it would get no further than those.
"""

import argparse
import gzip
import io
import json
import random
import sys
import tempfile
import warnings
import zipfile
import zlib
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import numpy as np

from components.commands import Inject, Paint
from components.genesis import Genesis
from game.runs.archive import run_of, thumbnail_of, write_archive
from game.runs.arrays import frame_arrays
from game.runs.columns import join_columns, split_columns
from game.runs.members import opened
from game.runs.thumbnail import thumbnail_pixels
from game.scripting import live
from models.errors import InputError
from systems.registry import Registry
from tools.cli.report import print_summary
from tools.fuzz.rounds import fuzz

_VALUES: tuple[Any, ...] = (
    *(None, True, 0, 1, -1, 2, 9, 10, 2**31, 2**63, -(2**63), 10**400, 0.5, -0.5, 1e308),
    *("", "../../x", "\x1b[2J", "<u4", "|O8", "%s", "x" * 5000, [], {}, [[]], [0] * 9, {"a": 1}),
)
_NUMBERS = (0, 1, -1, 255, 65535, 2**31 - 1, 1e30, np.nan, np.inf)
_TYPES = ("u1", "u2", "u4", "i4", "i8", "f2", "f4", "f8", ">u2", "?", "c8", "S2")


def sample(folder: Path) -> tuple[bytes, Registry]:
    path, commands = folder / "sample.pulse", [Paint(1, 2, np.full((2, 3), 0xFFFF0000, np.uint32)), Inject(0, 0, 255)]
    with live(Genesis(model_level=2), commands, out=path) as simulation:
        return path.read_bytes(), simulation.registry


def damaged(rng: random.Random, sound: bytes) -> bytes:
    if rng.random() < 0.2:
        return _scratched(rng, sound)
    with zipfile.ZipFile(io.BytesIO(sound)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    for _ in range(rng.choice((1, 1, 2, 3))):
        in_track = rng.random() < 0.4
        name = rng.choice([name for name in members if name.startswith("track/") == in_track])
        try:
            members[name] = _altered(rng, name, members[name])
        except (ValueError, OSError, EOFError, IndexError, TypeError, OverflowError, zlib.error):
            del members[name]
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def try_reading(data: bytes, registry: Registry) -> str:
    """Whether the file was "read" or "refused". Anything else that comes out is a fault."""
    try:
        with opened(io.BytesIO(data), "the run") as members:
            run = run_of(members, registry)
            thumbnail_pixels(thumbnail_of(members))
        if run.summary:
            with redirect_stdout(io.StringIO()):
                print_summary(run.summary, as_json=False)
        for counter in run.track:
            frame_arrays(run.stored_frame(counter))
            run.track[counter].result().sections()
        write_archive(io.BytesIO(), run.under(registry).packet())
        assert (run.notice or "").isprintable() and "\x1b" not in run.manifest.title
    except InputError as error:
        assert str(error).isprintable(), "a message is one line"
        return "refused"
    return "read"


def _scratched(rng: random.Random, data: bytes) -> bytes:
    for _ in range(rng.choice((1, 1, 2, 5))):
        size = len(data) + 1
        start = rng.choice(
            (rng.randrange(size), rng.randrange(min(size, 140)), size - 1 - rng.randrange(min(size, 200)))
        )
        length = rng.choice((1, 1, 2, 4))
        piece = rng.choice((b"", b"\xff" * length, b"\0" * length, rng.randbytes(length), b"9" * 12))
        data = data[:start] + piece + (data[start + length :] if rng.random() < 0.95 else b"")
    return data


def _altered(rng: random.Random, name: str, data: bytes) -> bytes:
    if rng.random() < 0.2 or name.endswith((".npy", ".png")):
        packed = name.endswith(".gz") and rng.random() < 0.8
        return gzip.compress(_scratched(rng, gzip.decompress(data))) if packed else _scratched(rng, data)
    if name.endswith(".json"):
        return json.dumps(_changed(rng, json.loads(data))).encode()
    columns = split_columns({name: data})[name]
    key = rng.choice(list(columns))
    column = columns.pop(key)
    with warnings.catch_warnings(action="ignore"):
        match rng.randrange(5):
            case 0:
                columns[key] = column.astype(rng.choice(_TYPES))
            case 1:
                columns[key] = rng.choice((column.ravel()[1:], column.ravel()[:0], column[None], column.ravel()))
            case 2 | 3:
                column.flat[rng.randrange(column.size)] = np.array(rng.choice(_NUMBERS)).astype(column.dtype)
                columns[key] = column
    return gzip.compress(join_columns(columns))


def _changed(rng: random.Random, value: Any) -> Any:
    if not (value and isinstance(value, dict | list)) or rng.random() < 0.1:
        return rng.choice(_VALUES)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.1:
        del value[key]
    else:
        value[key] = _changed(rng, value[key])
    return value


def main() -> int:
    parser = argparse.ArgumentParser(description="Feed damaged runs to the reader.")
    parser.add_argument("seconds", type=float, help="CPU time to spend")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        sound, registry = sample(Path(folder))
    rng = random.Random(args.seed)
    return fuzz(args.seconds, lambda: damaged(rng, sound), lambda data: try_reading(data, registry))


if __name__ == "__main__":
    sys.exit(main())
