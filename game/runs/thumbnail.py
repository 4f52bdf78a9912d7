"""A small picture of a frame, made without a graphics card."""

import io
import math
from functools import lru_cache

import numpy as np
from PIL import Image, ImageFilter, UnidentifiedImageError

from components.frame import Frame
from models.arrays import U32, Array
from models.colour import unpack
from models.matter import State
from models.metric import TURN
from models.surfaces import Skin, Sphere, direction, unit
from models.timeline import Epoch
from models.torus import Torus

THUMBNAIL_SIZE = WIDTH, HEIGHT = 240, 150
_ELEVATION, _FAR = 0.6, 1000.0  # radians, and scene units
_PLACES = (256, 640)  # rows and columns of the surface: enough to leave no pixel out, except in the throat
_MOST_BODIES, _EXPOSURE = 80_000, 0.4
_SKY, _SURFACE, _STARLIGHT = (0.012, 0.014, 0.03), (0.008, 0.011, 0.035), (2.4, 1.7, 1.3)
_DATA_MATTER = (0.16, 0.06, 0.5)
_GLOW_RADIUS, _GLOW = 5, 0.22


def thumbnail(frame: Frame) -> bytes:
    """As a PNG."""
    file = io.BytesIO()
    small_picture(frame).save(file, "PNG")
    return file.getvalue()


def small_picture(frame: Frame) -> Image.Image:
    pixels = _pixels(frame.timeline.side if frame.epoch >= Epoch.SCAFFOLD else None)
    covered = _summed(pixels, np.ones((*pixels.shape, 1)))
    if (bodies := frame.bodies) is None:
        cells = frame.cells
        at = np.ix_(*(np.arange(count) * len(cells.lit) // count for count in pixels.shape))
        held = cells.data[at] ** 2
        glow = np.where(cells.painted[at], 1.6, 0.8 * held / (3 + held) + 0.5 * cells.lit[at])
        field = _summed(pixels, unpack(cells.colour[at]) ** 2 * glow[..., None] + _SURFACE)
        light = field / np.maximum(covered, 1)
    else:
        u, y, mass, state, colour = (bodies[name][:_MOST_BODIES] for name in ("u", "y", "mass", "state", "colour"))
        tints = np.where((state == State.STAR)[:, None], _STARLIGHT, unpack(colour) ** 2)
        if frame.motes is not None and not mass.any():  # all has turned to light, and Data Matter still holds the web
            u, y, mass = (frame.motes[name][:_MOST_BODIES] for name in ("u", "y", "mass"))
            tints = np.array(_DATA_MATTER)
        seen = pixels[(y * (len(pixels) / TURN)).astype(np.intp), (u * (pixels.shape[1] / TURN)).astype(np.intp)]
        light = _summed(seen, tints * mass[:, None] * (_EXPOSURE * WIDTH * HEIGHT / (mass.sum() or 1)))
        light += (covered > 0) * _SURFACE
    picture = Image.fromarray((255 * (_SKY + (1 - np.array(_SKY)) * (light / (1 + light)) ** 0.6)).astype(np.uint8))
    return Image.blend(picture, picture.filter(ImageFilter.GaussianBlur(_GLOW_RADIUS)), _GLOW)


def pixels_of(picture: Image.Image) -> U32:
    return np.frombuffer(picture.convert("RGBA").tobytes("raw", "BGRA"), np.uint32).reshape(picture.height, -1)


def thumbnail_pixels(png: bytes) -> U32 | None:
    """None unless it is a sound PNG of the usual size."""
    try:
        with Image.open(io.BytesIO(png), formats=["PNG"]) as picture:
            return pixels_of(picture) if picture.size == THUMBNAIL_SIZE else None
    except (OSError, ValueError, SyntaxError, UnidentifiedImageError, Image.DecompressionBombError):
        return None


@lru_cache(4)
def _pixels(torus_side: int | None) -> Array:
    """The pixel that shows each place (y, u) of the torus or the Pulsecore, or one past the last if none does."""
    surface = Skin(Torus.for_field(torus_side)) if torus_side else Sphere(1.0)
    y, u = np.meshgrid(*((np.arange(count) + 0.5) / count for count in _PLACES), indexing="ij")
    eye, points = direction(math.pi, _ELEVATION if torus_side else 0.0), surface.point(u, y)
    right = unit(np.cross((0, 0, 1), eye))
    zoom = HEIGHT / surface.radius * (0.56 if torus_side else 0.44)
    col = (WIDTH / 2 + zoom * (points * right).sum(-1)).astype(np.intp).clip(0, WIDTH - 1)
    row = (HEIGHT / 2 - zoom * (points * np.cross(eye, right)).sum(-1)).astype(np.intp).clip(0, HEIGHT - 1)
    return np.where(surface.hides(points, eye * _FAR * surface.radius), WIDTH * HEIGHT, row * WIDTH + col)


def _summed(pixels: Array, light: Array) -> Array:
    """A picture, from the light that falls in each of these pixels, by channel along the last axis."""
    channels = light.reshape(-1, light.shape[-1]).T
    sums = [np.bincount(pixels.ravel(), channel, WIDTH * HEIGHT + 1)[:-1] for channel in channels]
    return np.stack(sums, -1).reshape(HEIGHT, WIDTH, -1)
