"""Times what lies round a life: starting the program, and reading a pattern."""

import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

import numpy as np

from components.pattern import Pattern
from game.patterns import read_pattern, to_rle
from models.colour import PRIME_COLOUR
from models.timeline import field_side

PULSECORE = (sys.executable, "-P", "-m", "tools.cli")
_REPEATS = 3


def start_up(model_level: int) -> dict[str, float]:
    """Whole processes, as a user starts them."""
    run = ("run", "--model-level", str(model_level))
    return {
        "pulsecore --help": min(_process_seconds("--help") for _ in range(_REPEATS)),
        "start-up": min(_process_seconds(*run, "--until", "genesis") for _ in range(_REPEATS)),
        "pulsecore run": _process_seconds(*run),
    }


def pattern(model_level: int) -> dict[str, float]:
    """A random soup as large as the field."""
    soup = np.random.default_rng(1).random((field_side(model_level),) * 2) < 0.5
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "soup.rle")
        path.write_text(to_rle(Pattern(soup * np.uint32(PRIME_COLOUR))), "utf-8")
        began = perf_counter()
        read_pattern(path)
        return {"reading a full field of RLE": perf_counter() - began}


def _process_seconds(*words: str) -> float:
    began = perf_counter()
    subprocess.run([*PULSECORE, *words], capture_output=True, check=True)
    return perf_counter() - began
