"""Times saving, opening, scrubbing, seeking and filming a run: `python -m tools.bench.runs MODEL_LEVEL`."""

import json
import random
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from components.genesis import Genesis
from game.library.shelf import Library
from game.runs import PACKET_SUFFIX, RUN_SUFFIX, Run, read_run, save_run
from game.scripting import live
from game.studio import Studio, stage_registry
from game.warm_up import live_small_universes
from tools.editor.playback import Playback
from tools.export.video import Video, write_video

_SEEKS = 16
_POLL_SECONDS = 0.004
_SIZE, _VIDEO_SECONDS = (1280, 720), 2


def run_times(model_level: int = 6) -> dict[str, float]:
    """Bytes and seconds. It opens a display off screen."""
    live_small_universes()
    genesis = Genesis(model_level=model_level)
    with tempfile.TemporaryDirectory() as folder:
        path, packet = Path(folder, f"life{RUN_SUFFIX}"), Path(folder, f"life{PACKET_SUFFIX}")
        figures = {"life_seconds": _timed(lambda: live(genesis).close())}
        figures["recorded_life_seconds"] = _timed(lambda: live(genesis, out=path).close())
        figures["open_seconds"] = _timed(lambda: read_run(path))
        run = read_run(path, stage_registry())
        figures["save_seconds"] = _timed(lambda: save_run(path, run))
        save_run(packet, run)
        figures |= {"run_bytes": path.stat().st_size, "packet_bytes": packet.stat().st_size}
        return figures | scrub_times(run) | seek_times(run, Path(folder)) | video_times(run, Path(folder))


def scrub_times(run: Run) -> dict[str, float]:
    """From a counter to its stored picture, drawn at the lowest quality. Each still is met for the first time."""
    with Studio(run.stored_frame(0), _SIZE, run.registry) as studio:
        studio.view.look.quality = 0.0
        for counter in (0, run.counter):
            studio.still(run.stored_frame(counter))
        counters = random.Random(0).sample(sorted(run.track), len(run.track))
        seconds = [_timed(lambda counter: studio.still(run.stored_frame(counter)), counter) for counter in counters]
    return _spread("scrub", seconds) | _spread("decode", [_timed(run.stored_frame, counter) for counter in counters])


def seek_times(run: Run, folder: Path) -> dict[str, float]:
    """From a jump of the editor's playhead to the exact state there, once the whole life has been visited."""
    with closing(Playback(run, Library(folder))) as playback:

        def reach(counter: int) -> None:
            playback.seek(counter)
            while playback.poll(0) and not playback.exact:
                time.sleep(_POLL_SECONDS)

        reach(run.counter)
        rng, bang = random.Random(0), run.genesis.timeline.physical_nova
        counters = [rng.randint(0 if n % 4 == 0 else bang, run.counter) for n in range(_SEEKS)]
        seconds = [_timed(reach, counter) for counter in counters]
        return _spread("seek", seconds) | {"cache_bytes": playback.ask(lambda life: life.checkpoints.nbytes).result()}


def video_times(run: Run, folder: Path) -> dict[str, float]:
    """Of the web's growth, from the stored pictures, so that only drawing and encoding count."""
    video = Video(run.genesis.timeline.physical_nova, run.counter, _SIZE, _VIDEO_SECONDS)
    seconds = _timed(write_video, folder / "life.mp4", run.changed(physics=0), video)
    return {"video_pictures_a_second": video.seconds * video.rate / seconds}


def _spread(name: str, seconds: list[float]) -> dict[str, float]:
    return {f"{name}_median_seconds": sorted(seconds)[len(seconds) // 2], f"{name}_worst_seconds": max(seconds)}


def _timed(work: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


if __name__ == "__main__":
    print(json.dumps(run_times(*map(int, sys.argv[1:2])), indent=1))
