"""The sharp points: stars and dust on the torus, and chapter 000's dots on the flat field."""

from dataclasses import dataclass, field

import numpy as np

from components.frame import Frame
from components.tables import Bodies
from models.arrays import F32, I64, Array
from models.laws.stars import SUPERNOVA_SUNS
from models.matter import State
from models.surfaces import short_way
from systems.view.stage.light.sources import Sources
from systems.view.stage.light.swarms import swarm, swarm_counts
from systems.view.stage.light.window import Window

# A point's numbers, as matter.vert reads them.
PLACE, MOVE, LIGHT, SPACING, BORN, DIES, BLAST, FRESH = slice(0, 2), slice(2, 4), slice(4, 7), 7, 8, 9, 10, 11
NUMBERS = 12
MOST_IN_SWARM = 4000
STAR_POINTS, DUST_POINTS = 0.6, 0.4  # shares of the points
STAR_GAIN, DUST_GAIN = 16.0, 8.0
BRIGHT_ONE = 0.9
AFTERGLOW = 0.03  # lives for which a blast stays among the points
NEVER = 1e6
BLASTS_SEEN = 60  # at once, at most

REFERENCE_SIDE, CLOUD_CELLS = 256, 8  # a cloud is 8 cells of a field of this side
DOT_CLASSES = np.array(  # from this many clouds: a radius in cells, and a colour
    [(0, 0.4, 0.03, 0.03, 0.034), (1, 1, 0.55, 0.7, 1.0), (2, 2, 0.55, 0.7, 1.0), (3, 2, 1.3, 0.45, 0.08)], np.float32
)


@dataclass(frozen=True, slots=True, eq=False)
class Points:
    keys: I64 = field(default_factory=lambda: np.zeros(0, np.int64))  # sorted: a body's id, and which of its swarm
    numbers: F32 = field(default_factory=lambda: np.zeros((0, NUMBERS), np.float32))

    @property
    def drift(self) -> F32:
        """How the crowd has moved since the points before."""
        moves = self.numbers[self.numbers[:, FRESH] == 0, MOVE]
        return moves.mean(0) if len(moves) else np.zeros(2, np.float32)


def make_points(frame: Frame, bodies: Bodies, window: Window, sources: Sources, count: int, before: Points) -> Points:
    state, until = bodies.state[sources.rows], bodies.until[sources.rows]
    bursts = (state == State.MICRO_WELL) | ((state == State.LIGHT) & (bodies.since[sources.rows] == until))
    bursts |= (bodies.suns[sources.rows] >= SUPERNOVA_SUNS) & (state <= State.STAR)
    bursts &= np.abs(until - frame.age) < AFTERGLOW
    sharp = (state == State.STAR) | (state >= State.LIGHT)
    parts = [
        _swarms(frame, bodies, window, sources[sharp], round(count * STAR_POINTS), sharp=True),
        _swarms(frame, bodies, window, sources[~sharp], round(count * DUST_POINTS), sharp=False),
        _blasts(bodies, _sample(sources[bursts], BLASTS_SEEN * 8)),
    ]
    keys, numbers = (np.concatenate(column) for column in zip(*parts, strict=True))
    order = np.argsort(keys)
    keys, numbers = keys[order], numbers[order]
    numbers[:, FRESH] = 1
    if len(before.keys):
        at = np.searchsorted(before.keys, keys).clip(max=len(before.keys) - 1)
        known = before.keys[at] == keys
        numbers[known, MOVE] = short_way(numbers[known, PLACE] - before.numbers[at[known], PLACE])
        numbers[known, FRESH] = 0
    return Points(keys, numbers)


def make_dots(frame: Frame, sources: Sources, count: int) -> F32:
    """Place, radius in u, a spare, and colour. Bodies that share a cell of the reference field are one dot."""
    side = REFERENCE_SIDE
    cells = (sources.y * side).astype(np.intp) % side * side + (sources.u * side).astype(np.intp) % side
    mass, u, y = (np.bincount(cells, sources.share * each, side * side) for each in (1, sources.u, sources.y))
    clouds = mass * side * side / CLOUD_CELLS
    grid = clouds.reshape(side, side)
    peaks = np.all([grid >= np.roll(grid, (i, j), (0, 1)) for i in range(-3, 4) for j in (-1, 0, 1)], axis=0).ravel()
    heavy = np.flatnonzero(peaks & (clouds >= 1))
    dust = _sample(sources[(clouds[cells] < 1) & (sources.share > 0)], count)
    classes = DOT_CLASSES[np.concatenate([np.zeros(len(dust), np.intp), np.minimum(clouds[heavy], 3).astype(np.intp)])]
    dots = np.zeros((len(classes), 8), np.float32)
    dots[: len(dust), :2] = (
        swarm(frame, dust, np.ones(len(dust), np.int64), anchored=False)[:, :2] % 1
    )  # off their grid
    dots[len(dust) :, :2] = np.column_stack([u[heavy], y[heavy]]) / mass[heavy, None]
    dots[:, 2], dots[:, 4:7] = classes[:, 1] / side, classes[:, 2:]
    return dots


def _sample(sources: Sources, count: int) -> Sources:
    """The lowest ids, which are an even sample and much the same from frame to frame."""
    return sources if len(sources) <= count else sources[np.argpartition(sources.ids, count)[:count]]


def _swarms(
    frame: Frame, bodies: Bodies, window: Window, everyone: Sources, count: int, sharp: bool
) -> tuple[I64, F32]:
    sources = _sample(everyone, count)
    # No body has more than its share of the whole sky's points, magnified by the window.
    counts = swarm_counts(
        sources.share, min(count, count * float(sources.share.sum()) * 4 / window.area), MOST_IN_SWARM
    )
    specks = swarm(frame, sources, counts, anchored=sharp)  # gas is moved off the grid that it started on
    body = np.repeat(np.arange(len(sources)), counts)
    nth = np.arange(len(body)) - np.repeat(np.cumsum(counts) - counts, counts)
    keys = sources.ids[body].astype(np.int64) * (MOST_IN_SWARM + 1) + nth
    rows, numbers = sources.rows[body], np.zeros((len(body), NUMBERS), np.float32)
    numbers[:, PLACE] = specks[:, :2] % 1
    shine = _twinkle(keys)
    numbers[:, LIGHT] = sources.light[body, :3] * (shine * (STAR_GAIN if sharp else DUST_GAIN))[:, None]
    thinned = len(everyone) / max(1, len(sources)) / counts[body]
    numbers[:, SPACING] = sources.width[body] * np.sqrt(
        thinned * (1 + (shine / BRIGHT_ONE) ** 4)
    )  # the rare ones stand out
    star = bodies.state[rows] == State.STAR
    numbers[:, BORN] = np.where(star, bodies.since[rows], -NEVER)
    numbers[:, DIES] = np.where(star, bodies.until[rows], NEVER)
    return keys, numbers


def _twinkle(keys: I64) -> Array:
    """Most of a swarm is faint, and a few are bright."""
    return 0.07 / (0.004 + keys * 0.6180339887 % 1) ** 0.7


def _blasts(bodies: Bodies, sources: Sources) -> tuple[I64, F32]:
    numbers = np.zeros((len(sources), NUMBERS), np.float32)
    numbers[:, 0], numbers[:, 1], numbers[:, SPACING] = sources.u, sources.y, sources.width
    numbers[:, BORN], numbers[:, DIES], numbers[:, BLAST] = NEVER, bodies.until[sources.rows], 1
    return sources.ids.astype(np.int64) * (MOST_IN_SWARM + 1) + MOST_IN_SWARM, numbers
