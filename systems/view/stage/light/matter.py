"""A frame's matter as light: a texture for the whole skin, a finer one for the window, and points."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from components.frame import Frame
from models.arrays import F32, U32, Array
from models.colour import unpack
from models.kernels import haze
from models.kernels.field_light import brightness_change
from systems.view.stage.light.lenses import SCALES
from systems.view.stage.light.points import Points, make_dots, make_points
from systems.view.stage.light.sources import Sources, body_sources, mote_sources
from systems.view.stage.light.swarms import swarm, swarm_counts
from systems.view.stage.light.window import WHOLE, Window
from systems.view.view import Lens

SKIN_TEXELS, FLAT_TEXELS, WINDOW_TEXELS = (512, 2048), (512, 512), (1024, 1024)  # at a fineness of 1
MOST_SOURCES = 320_000  # at an effort of 1, as are the next two
SPECKS = 260_000
MOST_SPECKS_EACH = 600
LEAST_MOTE_WIDTH = np.float32(0.003)  # close up, a halo is one smooth glow
SPECK_NEIGHBOURS = 5.0
USUAL_LIGHT, BRIGHT_SHARE = 0.16, 0.3  # the eye adapts until no more than this share of the middle is brighter


@dataclass(frozen=True, slots=True)
class Subject:
    """What a plate is to show."""

    frame: Frame
    lens: Lens = Lens.NONE
    window: Window = WHOLE
    flat: bool = False
    fineness: int = 1
    points: int = 1000
    effort: int = 1

    @property
    def of_skin(self) -> "Subject":
        """All that the whole skin's light depends on. It takes no effort while a window hides most of it."""
        return replace(self, window=WHOLE, points=0, effort=self.effort if self.window == WHOLE else 1)


@dataclass(frozen=True, slots=True, eq=False)
class MatterPlate:
    subject: Subject
    before: Frame  # that it fades from
    skin: U32 = field(default_factory=lambda: np.zeros((1, 1), np.uint32))
    near: U32 | None = None  # the light in the subject's window
    points: Points = field(default_factory=Points)
    dots: F32 = field(default_factory=lambda: np.zeros((0, 8), np.float32))
    change: float = 0.0
    exposure: float = 1.0


def matter_plate(subject: Subject, before: MatterPlate | None) -> MatterPlate:
    frame, window, lens = subject.frame, subject.window, subject.lens
    if before and before.subject.frame.genesis != frame.genesis:
        before = None
    last_frame = before.subject.frame if before else frame
    if frame.bodies is None:
        return MatterPlate(subject, last_frame)
    most = MOST_SOURCES * subject.effort**2
    bodies, motes = body_sources(frame, frame.bodies, lens, most), mote_sources(frame, lens, most // 4)
    if before and before.subject.of_skin == subject.of_skin:
        skin = before.skin
    else:
        texels = FLAT_TEXELS if subject.flat else SKIN_TEXELS
        skin = _Canvas(subject.of_skin, texels).swarms(bodies).blobs(motes).developed()
    near, change = None, brightness_change(before.skin, skin) if before else 0.0
    if window != WHOLE:
        bodies = _within(window, bodies)
        motes = motes and _within(window, replace(motes, width=np.maximum(motes.width, LEAST_MOTE_WIDTH)))
        near = _Canvas(subject, WINDOW_TEXELS).swarms(bodies).blobs(motes).developed()
        change = brightness_change(before.near, near) if before and before.near is not None else change
    if lens != Lens.NONE:
        return MatterPlate(subject, last_frame, skin, near, change=change)
    points = make_points(frame, frame.bodies, window, bodies, subject.points, before.points if before else Points())
    dots = make_dots(frame, bodies, subject.points // 2) if subject.flat else np.zeros((0, 8), np.float32)
    return MatterPlate(subject, last_frame, skin, near, points, dots, change, 1.0 if near is None else _exposure(near))


def _exposure(near: U32) -> float:
    rows, cols = near.shape
    middle = unpack(near[3 * rows // 8 : 5 * rows // 8 : 8, 5 * cols // 16 : 11 * cols // 16 : 8]).mean(-1)
    return USUAL_LIGHT / (USUAL_LIGHT + haze.HAZE_WHITE * float(np.quantile(middle, 1 - BRIGHT_SHARE)) ** 4)


def _within(window: Window, sources: Sources) -> Sources:
    """Those whose light can reach it."""
    return sources[window.holds(*window.offsets(sources.u, sources.y), margin=2.5 * sources.width)]


class _Canvas:
    def __init__(self, subject: Subject, texels: tuple[int, int]) -> None:
        self._window, self._subject = subject.window, subject
        self._rows, self._cols = (side * subject.fineness for side in texels)
        self._pyramid = np.zeros((self._rows * self._cols * 4 // 3, 4), np.float32)
        self._texel = math.sqrt(subject.window.area / (self._rows * self._cols))

    def blobs(self, sources: Sources | None) -> "_Canvas":
        if sources:
            x, y, inside = self._place(sources.u, sources.y)
            light = (sources.light * (sources.share / np.float32(self._window.area))[:, None])[inside]
            light[:, 3] = 0
            self._lay(x, y, np.log2(sources.width[inside] / np.float32(self._texel)), light)
        return self

    def swarms(self, sources: Sources) -> "_Canvas":
        subject = self._subject
        if subject.lens != Lens.NONE:  # a lens shows what is simulated, and nothing finer
            return self.blobs(sources)
        counts = swarm_counts(sources.share, SPECKS * subject.effort, MOST_SPECKS_EACH * subject.effort)
        specks = swarm(subject.frame, sources, counts, anchored=False)
        shares = np.repeat((sources.share / counts / self._window.area).astype(np.float32), counts)
        x, y, inside = self._place(specks[:, 0], specks[:, 1])
        light = (specks[:, 2:] * shares[:, None])[inside]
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

    def _place(self, u: F32, y: F32) -> tuple[F32, F32, Array | slice]:
        """Across and down the picture, for those that lie in it."""
        du, dy = self._window.offsets(u, y)
        inside = slice(None) if self._window == WHOLE else self._window.holds(du, dy)
        return du[inside] / self._window.across + 0.5, dy[inside] / self._window.down + 0.5, inside

    def _lay(self, x: F32, y: F32, blur: F32, light: F32) -> None:
        haze.lay(x, y, blur, light, self._rows, self._cols, self._pyramid)
