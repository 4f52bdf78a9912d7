"""The benchmark table's rows for saved runs and the editor, in seconds."""

import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median

from components.genesis import Genesis
from game.display import Display
from game.launching import launch_module
from game.library.shelf import Library
from game.runs import RUN_SUFFIX, Run, read_run, save_run
from game.scripting import live
from game.settings import FIRST_WINDOW
from game.studio import stage_registry
from game.warm_up import live_small_universes
from systems.view.stage.layers.matter import MatterLight
from tools.editor.playback import Playback
from tools.editor.preview import preview_pixels
from tools.editor.window import with_editor
from tools.export.video import Video, write_video

_SEEKS, _SCRUBS = 16, 12
_SETTLING_FRAMES = 60  # for the quality to adapt to the machine
_POLL_SECONDS, _FRAME_SECONDS = 0.004, 1 / 30
_VIDEO_SECONDS = 1


def runs(model_level: int) -> dict[str, float]:
    live_small_universes()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"life{RUN_SUFFIX}")
        rows = {"a life, recorded and saved": _timed(lambda: live(Genesis(model_level=model_level), out=path).close())}
        run = read_run(path, stage_registry())
        rows |= {"saving a run": _timed(save_run, path, run), "opening a run": _timed(read_run, path)}
        return rows | scrubbing(run) | seeking(run) | filming(run, Path(folder)) | editor_start(path)


def editor_start(path: Path) -> dict[str, float]:
    """From the launch of a process to the run's picture under the editor's HUD, off screen."""
    began = time.perf_counter()
    with launch_module(__name__, path, stdout=subprocess.PIPE) as editor:
        if not (editor.stdout and editor.stdout.readline()):
            raise RuntimeError("the editor showed nothing")
        return {"editor, launch to picture": time.perf_counter() - began}


def scrubbing(run: Run) -> dict[str, float]:
    """From a jump of the playhead until its stored picture is drawn, as in a window. Each is met for the first time."""
    stored = run.under(with_editor(lambda base: base)).changed(physics=0)
    with closing(Playback(stored, Library())) as playback, closing(_display(playback)) as display:

        def scrub(counter: int) -> None:
            playback.seek(counter)
            _show(playback, display)

        scrub(run.counter)
        for _ in range(_SETTLING_FRAMES):
            display.draw(playback.frame, dt=_FRAME_SECONDS)
        life = [counter for counter in sorted(run.track) if run.genesis.timeline.physical_nova <= counter < run.counter]
        counters = random.Random(0).sample(life, min(len(life), _SCRUBS))
        previews = _spread("editor, scrub to preview", [_timed(preview_pixels, run, counter) for counter in counters])
        return previews | _spread("editor, scrub to stage", [_timed(scrub, counter) for counter in counters])


def seeking(run: Run) -> dict[str, float]:
    """From a jump of the playhead to the exact state there, once the whole life has been visited."""
    with closing(Playback(run, Library())) as playback:

        def reach(counter: int) -> None:
            playback.seek(counter)
            while playback.poll(0) and not playback.exact:
                time.sleep(_POLL_SECONDS)

        reach(run.counter)
        rng, bang = random.Random(0), run.genesis.timeline.physical_nova
        counters = [rng.randint(bang if n % 4 else 0, run.counter) for n in range(_SEEKS)]
        return _spread("editor, seek to exact state", [_timed(reach, counter) for counter in counters])


def filming(run: Run, folder: Path) -> dict[str, float]:
    """Of the web's growth, from the stored pictures, so that only drawing and encoding count."""
    video = Video(run.genesis.timeline.physical_nova, run.counter, FIRST_WINDOW, _VIDEO_SECONDS)
    seconds = _timed(write_video, folder / "life.mp4", run.changed(physics=0), video)
    return {"a video's picture, 1280 × 720": seconds / (video.seconds * video.rate)}


def _display(playback: Playback) -> Display:
    return Display(playback.run.registry, playback, playback.frame, FIRST_WINDOW, offscreen=True, live=True)


def _show(playback: Playback, display: Display) -> None:
    """Draw until the playhead's frame has its light."""
    light = display.view.resource(MatterLight)
    while playback.poll(0) and not (light.plate and light.plate.subject.frame is playback.frame):
        display.draw(playback.frame, dt=_FRAME_SECONDS)


def _spread(name: str, seconds: list[float]) -> dict[str, float]:
    return {f"{name}, median": median(seconds), f"{name}, worst": max(seconds)}


def _timed(work: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def _start_editor(path: str) -> None:
    run = read_run(path, with_editor(lambda base: base))
    with closing(Playback(run, Library())) as playback, closing(_display(playback)) as display:
        _show(playback, display)
        print(flush=True)


if __name__ == "__main__":
    _start_editor(sys.argv[1])
