"""The three shapes that a field is shown on, in scene space. `game/shaders/surface.glsl` is their twin."""

import math
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from models.arrays import F64, Array
from models.torus import Torus

UP = np.array([0.0, 0.0, 1.0])
FLAT_SIDE = 4.0  # scene units
_ANGLES = np.linspace(0, math.tau, 2049)
_SIGHT_SAMPLES = np.linspace(0.05, 0.9, 10)  # of the way from a point to where the line of sight leaves the torus

Place = tuple[float, float]  # (u, y)


def direction(azimuth: ArrayLike, elevation: ArrayLike) -> F64:
    """Unit vectors along a new last axis, from radians round z and above the equator."""
    level = np.cos(elevation)
    return np.stack(np.broadcast_arrays(level * np.cos(azimuth), level * np.sin(azimuth), np.sin(elevation)), -1)


def unit(vector: F64) -> F64:
    return vector / max(float(np.linalg.norm(vector)), 1e-12)


def short_way(step: Array | float) -> Array:
    """A difference in u or y, taken the short way round."""
    return np.subtract(step, np.rint(step))


@dataclass(frozen=True, eq=False)
class Sphere:
    """The Pulsecore: u is longitude, and y runs from the north pole to the south."""

    radius: float
    turn: F64 = field(default_factory=lambda: np.eye(3))

    def point(self, u: ArrayLike, y: ArrayLike) -> F64:
        return self.radius * direction(math.tau * np.asarray(u), math.pi * (0.5 - np.asarray(y))) @ self.turn.T

    def outlook(self, u: float, y: float) -> F64:
        """The direction from which a place is best seen."""
        return unit(self.point(u, y))

    def nearest(self, point: F64) -> Place:
        x, y, z = self.turn.T @ point
        return math.atan2(y, x) / math.tau % 1, math.atan2(math.hypot(x, y), z) / math.pi

    def hit(self, origin: F64, ray: F64) -> F64 | None:
        """Where a unit ray first meets the surface."""
        along = -float(origin @ ray)
        chord = self.radius**2 - float(origin @ origin) + along**2
        return origin + ray * (along - math.sqrt(chord)) if chord >= 0 and along > 0 else None

    def hides(self, points: F64, eye: F64) -> Array:
        """Whether the surface stands between each point and the eye."""
        sight = eye - points
        closest = np.clip(-(points * sight).sum(-1) / (sight * sight).sum(-1), 0, 1)
        return np.linalg.norm(points + closest[..., None] * sight, axis=-1) < self.radius * (1 - 1e-6)


@dataclass(frozen=True, eq=False)
class Skin:
    """The torus, drawn at `size` times its own."""

    torus: Torus
    size: float = 1.0

    @property
    def ring(self) -> float:
        return self.torus.ring * self.size

    @property
    def tube(self) -> float:
        return self.torus.tube * self.size

    @property
    def radius(self) -> float:
        return self.ring + self.tube

    @cached_property
    def _row_fractions(self) -> F64:
        return self.torus.row_fraction(_ANGLES)

    def tube_angle(self, y: ArrayLike) -> F64:
        """From a table, which is fast enough for every drawn frame."""
        return np.interp(np.asarray(y) % 1.0, self._row_fractions, _ANGLES)

    def point(self, u: ArrayLike, y: ArrayLike) -> F64:
        azimuth = math.tau * np.asarray(u)
        return self.ring * direction(azimuth, 0.0) + self.tube * direction(azimuth, self.tube_angle(y))

    def outlook(self, u: float, y: float) -> F64:
        """The normal, but in the throat, whose far wall is in the way, more and more along the axis."""
        v = float(self.tube_angle(y))
        return unit(direction(math.tau * u, v) + UP * math.copysign(3 * min(0.0, math.cos(v)) ** 2, math.sin(v)))

    def nearest(self, point: F64) -> Place:
        v = math.atan2(point[2], math.hypot(point[0], point[1]) - self.ring)
        return math.atan2(point[1], point[0]) / math.tau % 1, float(self.torus.row_fraction(v)) % 1

    def hit(self, origin: F64, ray: F64) -> F64 | None:
        along = -float(origin @ ray)
        start = origin + along * ray  # the ray's nearest point to the centre, which keeps the quartic well behaved
        k = float(start @ start) + self.ring**2 - self.tube**2
        across = 4 * self.ring**2 * np.array([ray[:2] @ ray[:2], 2 * start[:2] @ ray[:2], start[:2] @ start[:2]])
        roots = np.roots([1, 0, 2 * k - across[0], -across[1], k * k - across[2]])
        ahead = roots.real[(np.abs(roots.imag) < 1e-7) & (roots.real > -along)]
        return start + ahead.min() * ray if len(ahead) else None

    def hides(self, points: F64, eye: F64) -> Array:
        sight = eye - points
        length = np.linalg.norm(sight, axis=-1)
        sight /= length[..., None]
        along = (points * sight).sum(-1)
        leaves = np.sqrt(np.maximum(0, along**2 + self.radius**2 - (points * points).sum(-1))) - along
        steps = np.multiply.outer(_SIGHT_SAMPLES, np.minimum(length, leaves))
        steps[0] = 1e-4 * self.tube  # inside at once if the skin faces away
        x, y, z = (points[..., axis] + steps * sight[..., axis] for axis in range(3))
        return ((np.sqrt(x * x + y * y) - self.ring) ** 2 + z * z < self.tube**2 * (1 - 1e-9)).any(0)


@dataclass(frozen=True, eq=False)
class Flat:
    """The field laid flat at z = 0 and seen from above, with row 0 on top."""

    radius: float = FLAT_SIDE / 2

    def point(self, u: ArrayLike, y: ArrayLike) -> F64:
        return FLAT_SIDE * np.stack(np.broadcast_arrays(np.asarray(u) - 0.5, 0.5 - np.asarray(y), 0.0), -1)

    def outlook(self, u: float, y: float) -> F64:
        return UP

    def nearest(self, point: F64) -> Place:
        u, y = np.clip(0.5 + point[:2] * (1, -1) / FLAT_SIDE, 0, 1 - 1e-9)
        return float(u), float(y)

    def hit(self, origin: F64, ray: F64) -> F64 | None:
        point = origin - ray * origin[2] / ray[2]
        return point if np.abs(point[:2]).max() <= self.radius else None

    def hides(self, points: F64, eye: F64) -> Array:
        return np.zeros(points.shape[:-1], bool)


Surface = Sphere | Skin | Flat
