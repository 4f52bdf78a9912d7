"""Draws two runs for the comparison. A process has one display, so this is another: `python -m` this, RUN RUN.

It reads a request a line at a time, and answers with both pictures as raw pixels.
"""

import subprocess
import sys
import tempfile
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import msgspec
import numpy as np

from game.launching import launch_module
from game.runs import RUN_SUFFIX, Run, read_run, save_run
from game.runs.thumbnail import pixels_of
from game.studio import Studio, stage_registry
from models.arrays import U32
from models.errors import InputError
from systems.view.stage.camera import Pose
from systems.view.view import Layout, Lens

SIZE = WIDTH, HEIGHT = 760, 420


class Request(msgspec.Struct, frozen=True):
    counters: tuple[int, int]
    pose: Pose
    layout: Layout
    lens: Lens


class Portraits:
    """The editor's side. Everything happens on one thread of its own."""

    def __init__(self) -> None:
        self._thread, self._open = ThreadPoolExecutor(1, "portraits"), ExitStack()
        self._child: subprocess.Popen[bytes] | None = None
        self._sitters: object = None

    def ask(self, runs: tuple[Run, Run], request: Request) -> Future[U32]:
        return self._thread.submit(self._draw, runs, request)

    def close(self) -> None:
        self._thread.submit(self._stop)

    def _draw(self, runs: tuple[Run, Run], request: Request) -> U32:
        failure = InputError("the two runs could not be drawn side by side")
        try:
            if self._sitters != (sitters := [{*run.track.values()} for run in runs]):
                self._start(runs)
                self._sitters = sitters
            assert self._child and self._child.stdin and self._child.stdout
            self._child.stdin.write(msgspec.json.encode(request) + b"\n")
            self._child.stdin.flush()
            return np.frombuffer(self._child.stdout.read(2 * 4 * WIDTH * HEIGHT), np.uint32).reshape(2, HEIGHT, WIDTH)
        except (OSError, ValueError) as error:
            raise failure from error

    def _start(self, runs: tuple[Run, Run]) -> None:
        self._stop()
        folder = self._open.enter_context(tempfile.TemporaryDirectory(prefix="pulsecore-"))
        paths = [Path(folder, f"{name}{RUN_SUFFIX}") for name in "ab"]
        for path, run in zip(paths, runs, strict=True):
            save_run(path, run)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._child = self._open.enter_context(launch_module(__name__, *paths, **pipes))

    def _stop(self) -> None:
        self._sitters = None
        self._open.close()


def main(paths: list[str]) -> None:
    runs = [read_run(path, stage_registry()) for path in paths]
    with Studio(runs[0].stored_frame(0), SIZE) as studio:
        for line in sys.stdin.buffer:
            request = msgspec.json.decode(line, type=Request)
            for run, counter in zip(runs, request.counters, strict=True):
                picture = studio.still(run.stored_frame(counter), request.layout, request.pose, request.lens)
                sys.stdout.buffer.write(pixels_of(picture).tobytes())
            sys.stdout.flush()


if __name__ == "__main__":
    main(sys.argv[1:])
