"""The camera: it turns round the whole, and closes in on one place on the surface."""

import math
from dataclasses import dataclass, replace

import numpy as np

from models.arrays import F64
from models.easing import mix, settled, smoothstep
from models.surfaces import UP, Flat, Place, Skin, Sphere, Surface, direction, short_way, unit
from models.torus import CORE_RADIUS

HALF_VIEW = math.tan(math.radians(17))  # across the window's shorter side
MIN_ZOOM, MAX_ZOOM = 0.4, 3000.0
CLOSE_ZOOM = 3.0  # from here the camera looks straight at its place, and a drag pans
MAX_CORE_ZOOM = 60.0  # with no galaxies to see
ZOOM_STEP = 1.3
MAX_ELEVATION = 88.0
MAX_SLANT = math.radians(50)  # from a place's outlook, once close
MAX_SLIDE = 0.03  # of u or y, in one of Newton's steps
LOOM = 0.17  # of the torus's radius
DEGREES_PER_SIDE = 200.0  # for a drag across the window's shorter side
COAST_SECONDS, ZOOM_SECONDS, HAND_SECONDS = 0.45, 0.12, 0.05


@dataclass(frozen=True, slots=True)
class Pose:
    azimuth: float = 180.0  # degrees round z; the middle of the field faces this way
    elevation: float = 32.0
    zoom: float = 1.0  # 1 shows the whole
    u: float = 0.5  # the place that zooming closes in on
    y: float = 0.5


class Camera:
    def __init__(self) -> None:
        self.pose = Pose()
        self.size = (1, 1)
        self.surface: Surface = Sphere(CORE_RADIUS)
        self.reach = 1.0  # scene units from the centre to the window's nearer edge, at zoom 1
        self.tethered = False  # something is being followed, so a drag turns round it
        self.eye = self.target = np.zeros(3)
        self.axes = np.eye(3)  # right, forward, up
        self._dragged = np.zeros(2)  # pixels since the last drawn frame
        self._speed = np.zeros(2)
        self._held = False
        self._zoom_owed = 0.0  # as a logarithm
        self._zoom_place: Place | None = None
        self._zoom_pixel = np.zeros(2)

    @property
    def distance(self) -> float:
        return self.reach / HALF_VIEW / self.pose.zoom

    @property
    def focal(self) -> float:
        """Pixels that one scene unit covers, one unit from the eye."""
        return min(self.size) / 2 / HALF_VIEW

    def drag(self, dx: float, dy: float) -> None:
        self._held = True
        self._dragged += (dx, dy)
        self._move(dx, dy)

    def release(self) -> None:
        """Coast on at the hand's last speed."""
        self._held = False

    def zoom(self, steps: float, px: float, py: float) -> None:
        """Close in on what is under this pixel, or draw back if `steps` is negative."""
        self._zoom_owed += steps * math.log(ZOOM_STEP)
        self._zoom_pixel = np.array([px, py], float)
        self._zoom_place = self.place_at(px, py) if steps > 0 and not self.tethered else None

    def glide(self, zoom: float) -> None:
        self._zoom_owed, self._zoom_place = math.log(zoom / self.pose.zoom), None

    def reset(self) -> None:
        self.pose = Pose()
        self._speed[:] = 0
        self._zoom_owed = 0.0

    def face(self, place: Place, share: float) -> None:
        """Move this share of the way to a place."""
        pose = self.pose
        self.pose = replace(
            pose,
            u=float(pose.u + share * short_way(place[0] - pose.u)) % 1,
            y=float(pose.y + share * short_way(place[1] - pose.y)) % 1,
        )

    def advance(self, dt: float) -> None:
        if dt > 0 and self._held:
            self._speed += (self._dragged / dt - self._speed) * settled(dt, HAND_SECONDS)
        elif np.abs(self._speed).max() > 1:
            self._speed *= 1 - settled(dt, COAST_SECONDS)
            self._move(*self._speed * dt)
        self._dragged[:] = 0
        if abs(self._zoom_owed) > 1e-4:
            step = self._zoom_owed * settled(dt, ZOOM_SECONDS * max(1.0, abs(self._zoom_owed)))
            self._zoom_owed -= step
            self._zoom_by(math.exp(step))
        self.aim()

    def aim(self) -> None:
        """Work out the eye and its axes from the pose."""
        pose = self.pose
        self.target = self.surface.point(pose.u, pose.y) * _closeness(pose.zoom)
        if isinstance(self.surface, Flat):
            back, right = UP, np.array([1.0, 0.0, 0.0])
        else:
            back = self._clear_line()
            right = unit(np.array([-back[1], back[0], 0.0]))
        self.axes = np.array([right, -back, np.cross(back, right)])
        self.eye = self.target + back * self.distance
        if isinstance(self.surface, Skin):  # its near side looms, so the middle of its outline is not its centre
            self.eye -= (
                self.axes[2] * LOOM * self.surface.radius * back[2] * self.axes[2, 2] * (1 - _closeness(pose.zoom))
            )

    def ray(self, px: float, py: float) -> tuple[F64, F64]:
        width, height = self.size
        return self.eye, unit(np.array([px - width / 2, self.focal, height / 2 - py]) @ self.axes)

    def place_at(self, px: float, py: float) -> Place | None:
        point = self.surface.hit(*self.ray(px, py))
        return None if point is None else self.surface.nearest(point)

    def pixels(self, points: F64) -> tuple[F64, F64, F64]:
        """Pixels from the top left, and the depth before the eye."""
        right, depth, up = np.moveaxis((points - self.eye) @ self.axes.T, -1, 0)
        scale = self.focal / np.maximum(depth, 1e-9)
        return self.size[0] / 2 + right * scale, self.size[1] / 2 - up * scale, depth

    def _clear_line(self) -> F64:
        """The direction to the eye: the pose's own, unless from there the place would be hidden."""
        pose = self.pose
        back = direction(math.radians(pose.azimuth), math.radians(pose.elevation))
        if pose.zoom <= 1:
            return back
        outlook = self.surface.outlook(pose.u, pose.y)
        limit = mix(math.pi, MAX_SLANT, smoothstep(1.0, CLOSE_ZOOM, pose.zoom))
        if back @ outlook < math.cos(limit):
            back = outlook * math.cos(limit) + unit(back - outlook * (back @ outlook)) * math.sin(limit)
        axis = UP * math.copysign(1.0, self.target[2])
        for _ in range(40 * (pose.zoom >= CLOSE_ZOOM)):
            if not self.surface.hides(self.target, self.target + back * self.distance):
                break
            back = unit(back + 0.05 * (outlook + axis))
        elevation = float(np.clip(math.degrees(math.asin(back[2])), -MAX_ELEVATION, MAX_ELEVATION))
        self.pose = replace(pose, azimuth=math.degrees(math.atan2(back[1], back[0])), elevation=elevation)
        return direction(math.radians(self.pose.azimuth), math.radians(elevation))

    def _move(self, dx: float, dy: float) -> None:
        pose, flat = self.pose, isinstance(self.surface, Flat)
        if flat or (pose.zoom >= CLOSE_ZOOM and not self.tethered):
            slide = (dy * self.axes[2] - dx * self.axes[0]) * self.distance / self.focal
            self._look_at(self.target + slide)
        else:
            degrees = DEGREES_PER_SIDE / min(self.size)
            elevation = float(np.clip(pose.elevation + dy * degrees, -MAX_ELEVATION, MAX_ELEVATION))
            self.pose = replace(pose, azimuth=pose.azimuth - dx * degrees, elevation=elevation)
            if pose.zoom > 1 and not self.tethered:  # the place turns with the eye, or it would go round the back
                self.pose = replace(self.pose, u=(pose.u - dx * degrees / 360) % 1)
        self.aim()

    def _zoom_by(self, factor: float) -> None:
        before = self.pose.zoom
        most = MAX_CORE_ZOOM if isinstance(self.surface, Sphere) else MAX_ZOOM
        zoom = min(most, max(MIN_ZOOM, before * factor))
        self.pose = replace(self.pose, zoom=zoom)
        if self._zoom_place is not None and zoom > max(1.0, before):
            if before <= 1:
                self.face(self._zoom_place, 1.0)
            self._hold(self._zoom_place, self._zoom_pixel)

    def _hold(self, place: Place, pixel: F64) -> None:
        """Move the camera's place until this other one is at this pixel, by Newton's method."""
        point = self.surface.point(*place)

        def miss(pose: Pose, du: float = 0.0, dy: float = 0.0) -> F64:
            self.pose = replace(pose, u=pose.u + du, y=pose.y + dy)
            self.aim()
            return np.array(self.pixels(point)[:2]) - pixel

        for _ in range(3):
            pose, nudge = self.pose, 1e-4 / self.pose.zoom
            error = miss(pose)
            slopes = np.column_stack([miss(pose, du=nudge) - error, miss(pose, dy=nudge) - error]) / nudge
            du, dy = np.clip(np.linalg.lstsq(slopes, -error, rcond=0.02)[0], -MAX_SLIDE, MAX_SLIDE).tolist()
            self.pose = pose
            if np.hypot(*miss(pose, du, dy)) >= np.hypot(*error):
                self.pose = pose
                break
        self.pose = replace(self.pose, u=self.pose.u % 1, y=self.pose.y % 1)

    def _look_at(self, target: F64) -> None:
        if self.pose.zoom > 1:
            u, y = self.surface.nearest(target / _closeness(self.pose.zoom))
            self.pose = replace(self.pose, u=u, y=y)


def _closeness(zoom: float) -> float:
    """How far the camera's target has gone from the centre to its place."""
    return min(1.0, max(0.0, (1 - 1 / zoom) / (1 - 1 / CLOSE_ZOOM)))
