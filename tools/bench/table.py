"""The benchmark table. Each part runs in a process of its own, so that none warms or crowds another."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

MODEL_LEVELS = (4, 6, 8, 9)
# Each function takes a model level, and gives seconds by the name of each row.
PARTS = {
    "life": "tools.bench.life:life",
    "geneses": "tools.bench.life:other_lives",
    "reverse": "tools.bench.life:reverse",
    "drawing": "tools.bench.window:drawing",
    "picking": "tools.bench.window:picking",
    "runs": "tools.bench.runs:runs",
    "mods": "tools.bench.mods:costs",
    "patterns": "tools.bench.outside:pattern",
    "start-up": "tools.bench.outside:start_up",
}
# These keep the C library from handing large arrays back to the system, which suits numpy and so the baseline.
_BASELINE_MEMORY = {"MALLOC_MMAP_THRESHOLD_": "2000000000", "MALLOC_TRIM_THRESHOLD_": "4000000000"}


def measure(parts: Sequence[str], model_levels: Sequence[int], threads: int | None) -> dict[str, Any]:
    from tqdm import tqdm

    rows: dict[str, dict[int, float]] = {}
    machine = {"NUMBA_NUM_THREADS": str(threads)} if threads else {}
    jobs = [(part, level) for part in parts for level in model_levels]
    for part, level in tqdm(jobs, unit="part", leave=False, disable=None):
        for row, seconds in _call(PARTS[part], [level], machine).items():
            rows.setdefault(row, {})[level] = seconds
    baseline = _call("tools.bench.baseline:baseline_seconds", [], _BASELINE_MEMORY)
    return {"baseline_step": baseline, "model_levels": list(model_levels), "rows": rows}


def render(table: dict[str, Any]) -> str:
    levels, baseline = table["model_levels"], table["baseline_step"]
    lines = [("Model level", *map(str, levels))]
    for row, cells in table["rows"].items():
        lines.append((row, *(_duration(cells[level]) for level in levels)))
        if row.startswith(("a life", "pulsecore run")):
            lines.append(("  in baseline steps", *(f"{cells[level] / baseline:.0f}" for level in levels)))
    width = max(len(line[0]) for line in lines)
    text = [f"{row:{width}}" + "".join(f"{cell:>11}" for cell in cells) for row, *cells in lines]
    return "\n".join([*text, f"A baseline step, numpy on 1,048,576 bodies: {_duration(baseline)}"])


def _duration(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 0.9995 else (1e3, "ms") if seconds >= 1e-5 else (1e6, "µs")
    return f"{seconds * scale:.3g} {unit}"


def _call(function: str, arguments: list[int], environment: dict[str, str]) -> Any:
    command = [sys.executable, "-P", "-m", __name__, function, *map(str, arguments)]
    done = subprocess.run(command, env=os.environ | environment, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout.splitlines()[-1])


if __name__ == "__main__":
    module, name = sys.argv[1].split(":")
    print(json.dumps(getattr(import_module(module), name)(*map(int, sys.argv[2:]))))
