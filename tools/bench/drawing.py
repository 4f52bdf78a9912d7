"""Times every drawn frame of one life at the default pace: `python -m tools.bench.drawing`."""

import argparse
import json
import time
from contextlib import closing
from typing import Any

import numpy as np

from components.genesis import Genesis
from game.display import Display
from game.runner import Runner
from game.studio import stage_registry
from models.arrays import F64
from models.timeline import Epoch
from systems.view.view import Look

SIZE = (1280, 720)
SETTLING_SECONDS = 3.0  # as if the player were painting, while the kernels load


def frame_rates(
    model_level: int = 6, size: tuple[int, int] = SIZE, quality: float | None = None, offscreen: bool = False
) -> dict[str, Any]:
    """From Start to the final well, without the HUD. Off screen it still draws as a window would."""
    registry = stage_registry()
    with closing(Runner(Genesis(model_level=model_level), registry)) as runner:
        while (frame := runner.poll().frame) is None:
            time.sleep(0.01)
        with closing(
            Display(registry, runner, frame, size, offscreen, Look(quality=quality, volume=0), True)
        ) as display:
            rows = np.array(_play(runner, display))
            renderer = display.view.stage.renderer
    seconds, epochs, qualities = rows.T
    return {
        "model_level": model_level,
        "size": list(size),
        "renderer": renderer,
        "seconds": round(float(seconds.sum()), 1),
        **_figures(seconds, qualities),
        "epochs": {
            Epoch(int(epoch)).name.lower(): _figures(seconds[epochs == epoch], qualities[epochs == epoch])
            for epoch in np.unique(epochs)
        },
    }


def _play(runner: Runner, display: Display) -> list[tuple[float, Epoch, float]]:
    """Each frame's seconds, epoch and quality."""
    rows, view, last = [], display.view, time.perf_counter()
    dt, started = 0.0, False
    while view.frame.epoch < Epoch.FINAL_WELL and not display.closed:
        if not started and view.time > SETTLING_SECONDS and runner.readiness == 1:
            runner.play()
            started = True
        update = runner.poll()
        display.draw(update.frame or view.frame, update.events, update.flip_seconds, dt)
        now = time.perf_counter()
        dt, last = now - last, now
        if Epoch.GENESIS < view.frame.epoch < Epoch.FINAL_WELL:
            rows.append((dt, view.frame.epoch, view.stage.quality.level))
    return rows


def _figures(seconds: F64, qualities: F64) -> dict[str, float]:
    return {
        "median_fps": round(1 / float(np.median(seconds)), 1),
        "longest_ms": round(1000 * float(seconds.max())),
        "median_quality": round(float(np.median(qualities)), 2),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model-level", type=int, default=6)
    parser.add_argument("--size", type=int, nargs=2, default=SIZE, metavar=("W", "H"))
    parser.add_argument("--quality", type=float, help="0 to 1 (default: it follows the machine)")
    parser.add_argument("--offscreen", action="store_true")
    args = parser.parse_args()
    print(json.dumps(frame_rates(args.model_level, tuple(args.size), args.quality, args.offscreen), indent=1))
