"""A frame's matter as light: a texture for the whole skin, a finer one for the window, and points."""

import math
from dataclasses import dataclass, field

import numpy as np

from components.frame import Frame
from models.arrays import F32, U32
from models.kernels import haze
from models.kernels.field_light import brightness_change
from systems.view.stage.light.lenses import SCALES
from systems.view.stage.light.points import Points, make_dots, make_points
from systems.view.stage.light.sources import Sources, body_sources, mote_sources
from systems.view.stage.light.window import WHOLE, Window, swarm, swarm_counts
from systems.view.view import Lens

SKIN_TEXELS, WINDOW_TEXELS = (512, 2048), (1024, 1024)  # at a fineness of 1, as are the next two
MOST_SOURCES = 320_000
SPECKS = 200_000
MOST_SPECKS_EACH = 600
SPECK_NEIGHBOURS = 2.5
DUST = 2.6  # against the light of the gas that carries it


@dataclass(frozen=True, slots=True)
class Subject:
    """What a plate is to show."""

    frame: Frame
    lens: Lens = Lens.NONE
    window: Window = WHOLE
    flat: bool = False
    fineness: int = 1
    points: int = 1000


@dataclass(frozen=True, slots=True, eq=False)
class MatterPlate:
    subject: Subject
    before: Frame  # that it fades from
    skin: U32 = field(default_factory=lambda: np.zeros((1, 1), np.uint32))
    near: U32 | None = None  # the light in the subject's window
    points: Points = field(default_factory=Points)
    dots: F32 = field(default_factory=lambda: np.zeros((0, 8), np.float32))
    change: float = 0.0


def matter_plate(subject: Subject, before: MatterPlate | None) -> MatterPlate:
    frame, window, lens = subject.frame, subject.window, subject.lens
    if before and before.subject.frame.genesis != frame.genesis:
        before = None
    last_frame = before.subject.frame if before else frame
    if frame.bodies is None:
        return MatterPlate(subject, last_frame)
    most = MOST_SOURCES * subject.fineness**4
    bodies, motes = body_sources(frame, frame.bodies, lens, most), mote_sources(frame, lens, most // 4)
    if before and (last_frame, before.subject.lens, before.subject.fineness) == (frame, lens, subject.fineness):
        skin = before.skin
    else:
        skin = _Canvas(WHOLE, SKIN_TEXELS, subject).blobs(bodies).blobs(motes).developed()
    near, change = None, brightness_change(before.skin, skin) if before else 0.0
    if window != WHOLE:
        bodies = _within(window, bodies)
        near = (
            _Canvas(window, WINDOW_TEXELS, subject).swarms(bodies).blobs(motes and _within(window, motes)).developed()
        )
        change = brightness_change(before.near, near) if before and before.near is not None else change
    if lens != Lens.NONE:
        return MatterPlate(subject, last_frame, skin, near, change=change)
    points = make_points(frame, frame.bodies, window, bodies, subject.points, before.points if before else Points())
    dots = make_dots(bodies, subject.points // 2) if subject.flat else np.zeros((0, 8), np.float32)
    return MatterPlate(subject, last_frame, skin, near, points, dots, change)


def _within(window: Window, sources: Sources) -> Sources:
    return sources[window.holds(*window.offsets(sources.u, sources.y))]


class _Canvas:
    def __init__(self, window: Window, texels: tuple[int, int], subject: Subject) -> None:
        self._window, self._subject = window, subject
        self._rows, self._cols = (side * subject.fineness for side in texels)
        self._pyramid = np.zeros((self._rows * self._cols * 4 // 3, 4), np.float32)
        self._texel = math.sqrt(window.area / (self._rows * self._cols))

    def blobs(self, sources: Sources | None) -> "_Canvas":
        if sources:
            x, y = self._place(*self._window.offsets(sources.u, sources.y))
            light = sources.light * (sources.share / np.float32(self._window.area))[:, None]
            light[:, 3] = 0
            self._lay(x, y, np.log2(sources.width / np.float32(self._texel)), light)
        return self

    def swarms(self, sources: Sources) -> "_Canvas":
        subject = self._subject
        if subject.lens != Lens.NONE:  # a lens shows what is simulated, and nothing finer
            return self.blobs(sources)
        counts = swarm_counts(sources.share, SPECKS * subject.fineness**2, MOST_SPECKS_EACH * subject.fineness**2)
        du, dy, across = swarm(subject.frame, self._window, sources, counts)
        each = sources.light * (sources.share / counts / self._window.area).astype(np.float32)[:, None]
        each[:, 3] = DUST * sources.light[:, 3] * each[:, :3].sum(1)
        light = np.repeat(each, counts, axis=0)
        light[:, 3] *= np.maximum(0, -across)
        x, y = self._place(du, dy)
        self._lay(x, y, haze.blurs(x, y, self._rows // 2, self._cols // 2, SPECK_NEIGHBOURS) + 1, light)
        return self

    def developed(self) -> U32:
        haze.flatten(self._pyramid, self._rows, self._cols)
        pixels = np.empty((self._rows, self._cols), np.uint32)
        if scale := SCALES.get(self._subject.lens):
            limits = float(scale.low), float(scale.high)
            haze.develop_lens(self._pyramid.ravel(), scale.ramp(), *limits, scale.by_amount, pixels.ravel())
        else:
            haze.develop(self._pyramid.ravel(), pixels.ravel())
        return pixels

    def _place(self, du: F32, dy: F32) -> tuple[F32, F32]:
        return (du / self._window.across + 0.5) % 1, (dy / self._window.down + 0.5) % 1

    def _lay(self, x: F32, y: F32, blur: F32, light: F32) -> None:
        haze.lay(x, y, blur, light, self._rows, self._cols, self._pyramid)
