"""A small picture of a frame, made without a graphics card."""

import io
import math

import numpy as np
from PIL import Image, ImageFilter, UnidentifiedImageError

from components.frame import Frame
from models.arrays import F64, U32, Array
from models.colour import unpack
from models.matter import State
from models.metric import TURN
from models.surfaces import Skin, Sphere, direction, unit
from models.timeline import Epoch
from models.torus import Torus

THUMBNAIL_SIZE = WIDTH, HEIGHT = 240, 150
_ELEVATION, _FAR = 0.6, 1000.0  # radians, and scene units
_MOST_POINTS = 80_000
_SKY, _SURFACE, _STARLIGHT = (0.012, 0.014, 0.03), (0.03, 0.04, 0.09), (2.4, 1.5, 0.8)
_GLOW_RADIUS, _GLOW = 5, 0.22


def thumbnail(frame: Frame) -> bytes:
    """As a PNG."""
    torus = Torus.for_field(frame.timeline.side)
    surface = Skin(torus) if frame.epoch >= Epoch.SCAFFOLD else Sphere(1.0)
    y, u = ((np.mgrid[: 2 * HEIGHT, : 2 * WIDTH] + 0.5) / [[[2 * HEIGHT]], [[2 * WIDTH]]]).reshape(2, -1)
    cells, side = frame.cells, len(frame.cells.lit)
    at = (y * side).astype(np.intp), (u * side).astype(np.intp)
    glow = np.where(cells.painted[at], 1.3, 0.5 * cells.data[at] ** 2 / (3 + cells.data[at] ** 2) + 0.4 * cells.lit[at])
    field = unpack(cells.colour[at]) ** 2 * glow[:, None] * (frame.bodies is None)
    covered, light = _splat(surface, u, y, field + _SURFACE)
    light /= np.maximum(covered, 1)
    if (bodies := frame.bodies) is not None and bodies.mass.any():
        some = slice(_MOST_POINTS)
        tints = np.where((bodies.state[some] == State.STAR)[:, None], _STARLIGHT, unpack(bodies.colour[some]) ** 2)
        shares = bodies.mass[some] * (0.22 * WIDTH * HEIGHT / (bodies.mass[some].sum() or 1))
        light += _splat(surface, bodies.u[some] / TURN, bodies.y[some] / TURN, tints * shares[:, None])[1]
    picture = Image.fromarray((255 * (_SKY + (1 - np.array(_SKY)) * (light / (1 + light)) ** 0.6)).astype(np.uint8))
    file = io.BytesIO()
    Image.blend(picture, picture.filter(ImageFilter.GaussianBlur(_GLOW_RADIUS)), _GLOW).save(file, "PNG")
    return file.getvalue()


def thumbnail_pixels(png: bytes) -> U32 | None:
    """None unless it is a sound PNG of the usual size."""
    try:
        with Image.open(io.BytesIO(png), formats=["PNG"]) as picture:
            if picture.size != THUMBNAIL_SIZE:
                return None
            return np.frombuffer(picture.convert("RGBA").tobytes("raw", "BGRA"), np.uint32).reshape(HEIGHT, WIDTH)
    except (OSError, ValueError, SyntaxError, UnidentifiedImageError, Image.DecompressionBombError):
        return None


def _splat(surface: Skin | Sphere, u: F64, y: F64, light: Array) -> tuple[Array, Array]:
    """How many of these points are seen in each pixel, and the sum of their light."""
    eye, points = direction(math.pi, _ELEVATION * isinstance(surface, Skin)), surface.point(u, y)
    seen = ~surface.hides(points, eye * _FAR * surface.radius)
    right = unit(np.cross((0, 0, 1), eye))
    zoom = HEIGHT / surface.radius * (0.44 if isinstance(surface, Sphere) else 0.56)
    col, row = (
        (points[seen] * right).sum(-1) * zoom + WIDTH / 2,
        HEIGHT / 2 - (points[seen] * np.cross(eye, right)).sum(-1) * zoom,
    )
    pixel = row.astype(np.intp).clip(0, HEIGHT - 1) * WIDTH + col.astype(np.intp).clip(0, WIDTH - 1)
    sums = [np.bincount(pixel, weights, WIDTH * HEIGHT) for weights in (None, *light[seen].T)]
    image = np.stack(sums, -1).reshape(HEIGHT, WIDTH, 4)
    return image[..., :1], image[..., 1:]
