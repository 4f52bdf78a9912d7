"""A span of a run as an MP4. The encoder is the ffmpeg program that imageio-ffmpeg brings."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import imageio_ffmpeg
import numpy as np

from components.events import Event
from components.frame import Frame
from game.library.notes import CameraKey
from game.runs import Run
from game.runs.atomic import replacing
from game.runs.records import met
from game.studio import Studio
from models.errors import InputError
from systems.view.view import Layout, Lens
from tools.export.camera_path import poses
from tools.export.story import counter_of, place_of

MAX_SECONDS, MAX_RATE = 3600, 120
_REST = 0.08  # the share of the video that lingers on its last moment
_ENCODING = ["-crf", "18", "-preset", "veryfast", "-movflags", "+faststart", "-f", "mp4"]
_COLOURS = ["-vf", "scale=out_color_matrix=bt709", "-colorspace", "bt709", "-color_primaries", "bt709"]


@dataclass(frozen=True, slots=True)
class Video:
    first: int
    last: int
    size: tuple[int, int]
    seconds: float
    rate: int = 30  # pictures a second
    layout: Layout = Layout.TORUS
    lens: Lens = Lens.NONE
    keys: tuple[CameraKey, ...] = ()

    def __post_init__(self) -> None:
        if self.first > self.last:
            raise InputError(f"a video cannot begin at counter {self.first}, after its end at {self.last}")
        if not (0 < self.seconds <= MAX_SECONDS and 1 <= self.rate <= MAX_RATE):
            raise InputError(f"a video may last up to {MAX_SECONDS} seconds, at 1 to {MAX_RATE} pictures a second")
        if self.size[0] % 2 or self.size[1] % 2:
            raise InputError(f"an MP4's sides must be even, not {self.size[0]}x{self.size[1]}")


def write_video(path: Path, run: Run, video: Video, watch: Callable[[range], Iterable[int]] = iter) -> None:
    """From the exact life if it can be lived again, and otherwise from the track."""
    timeline, count = run.genesis.timeline, max(2, round(video.seconds * video.rate))
    shares = np.minimum(np.linspace(0, 1 / (1 - _REST), count), 1)
    ends = place_of(timeline, [video.first, video.last])
    moments = counter_of(timeline, ends[0] + shares * (ends[1] - ends[0]))
    counters, path_of_camera = np.ceil(moments.round(6)).astype(int).tolist(), poses(video.keys, timeline, moments)
    with replacing(path) as partial, closing(_Source(run)) as source:
        shown, lasts = None, 0.0
        with Studio(source.frame(0), video.size, run.registry) as studio, _encoder(partial, video, count) as encode:
            studio.view.look.layout, studio.view.look.lens = video.layout, video.lens
            for step in watch(range(-video.first, count)):  # the flips that lead up to it, and then its pictures
                if step < 0:
                    source.approach(video.first + step)
                    continue
                frame = source.frame(counters[step])
                studio.view.stage.camera.pose = path_of_camera[step]
                if frame is not shown:
                    lasts = max(1, bisect_right(counters, frame.counter) - step) / video.rate
                heard = met(source.events, shown.counter, frame.counter) if shown else ()
                encode(studio.shoot(frame, bool(shown) / video.rate, heard, lasts).tobytes())
                shown = frame


class _Source:
    """Gives frames for rising counters, and the same object while the moment is the same."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._simulation = None if run.mismatch and run.track else run.simulation()
        self._frame: Frame | None = None
        self.events: Sequence[Event] = self._simulation.events if self._simulation else run.events

    def approach(self, counter: int) -> None:
        if self._simulation:
            self._simulation.run_to(counter)

    def frame(self, counter: int) -> Frame:
        self.approach(counter)
        if not self._simulation:  # the next still, which matter then glides towards
            counter = min((stored for stored in self._run.track if stored >= counter), default=max(self._run.track))
        if self._frame is None or self._frame.counter != counter:
            self._frame = self._simulation.frame() if self._simulation else self._run.stored_frame(counter)
        return self._frame

    def close(self) -> None:
        if self._simulation:
            self._simulation.close()


@contextmanager
def _encoder(path: Path, video: Video, count: int) -> Iterator[Callable[[bytes], object]]:
    options = {"quality": None, "macro_block_size": 2, "ffmpeg_log_level": "quiet"}
    writer = imageio_ffmpeg.write_frames(
        str(path.absolute()), video.size, fps=video.rate, output_params=_ENCODING + _COLOURS, **options
    )
    with closing(writer):
        with _encoding():
            writer.send(None)
        yield _encoding()(writer.send)
    with _encoding():  # ffmpeg's exit status is not passed on, so what it wrote is counted
        if imageio_ffmpeg.count_frames_and_secs(str(path.absolute()))[0] != count:
            raise RuntimeError


@contextmanager
def _encoding() -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError) as error:
        raise InputError("the video encoder could not finish: is the disk full?") from error
