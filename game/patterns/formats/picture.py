"""PNG and JPEG. A pixel is a cell, and the background is dark: whether it is clear, paper or a photo's shadows."""

import io
import struct
import warnings
from contextlib import suppress

import msgspec
import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError
from PIL.PngImagePlugin import PngInfo

from components.pattern import Pattern
from game.names import clean_name
from game.patterns.cells import LARGEST_FIELD, check_size, cropped
from game.patterns.rules import canonical_rule
from models.arrays import U8, U32, Array
from models.colour import DARK, OPAQUE, PRIME_COLOUR
from models.errors import InputError

MAX_PIXELS = 1 << 27
_NOTES_KEY = "Pulsecore"  # of the PNG text chunk that marks a saved pattern
_SOLID = 128  # the alpha from which a pixel counts
_SHADOW = 0.22  # of the highlights' brightness: anything dimmer stays dark
_HIGHLIGHTS = 99  # percentile, among pixels that are not black
_BLACK = 16  # no brighter than a camera's noise
_PAPER = 176  # the least of a paper pixel's red, green and blue
_PAPER_GRAIN = 24  # how far paper strays from its usual colour
_INK = 72  # how far ink stands from the paper
_GREY = 32  # the widest spread of red, green and blue in a grey
_DRAWING_COLOURS = 32  # more than this is a scan or a photo
_PAPER_IN_SCAN = 2 / 3  # the least share, so that a photo with a white sky or border stays a photo
_DAMAGE = (
    OSError,
    SyntaxError,
    ValueError,
    TypeError,
    LookupError,
    EOFError,
    struct.error,
)  # as Pillow raises it


class _Notes(msgspec.Struct):
    name: str
    rule: str | None
    coloured: bool


def read_picture(data: bytes) -> Pattern:
    image, notes = _open(data)
    cells, alpha = _cells(image)
    if notes:
        rule = notes.rule and canonical_rule(notes.rule)
        return Pattern(cropped(np.where(alpha >= _SOLID, cells, DARK)), rule, clean_name(notes.name), notes.coloured)
    channels = [np.asarray(band) for band in image.split()[:3]]
    brightness, solid = np.maximum.reduce(channels), alpha >= _SOLID
    drawn = image.getcolors(_DRAWING_COLOURS) is not None
    shadow = brightness <= _shadow_level(brightness * solid, drawn)
    ink = _ink(channels, drawn) if solid.all() else None
    if not solid.all() and shadow[solid].sum() > solid.sum() / 2:  # a dark figure on a clear ground
        ink = solid
    if ink is None:
        lit, coloured = solid & ~shadow, True
    else:  # black or grey ink would not show on the field
        grey = shadow | (brightness - np.minimum.reduce(channels) <= _GREY)
        lit, coloured = ink, bool((ink & ~grey).any())
        cells[shadow if coloured else grey] = PRIME_COLOUR
    if not lit.any():
        raise InputError("the picture would light no cell: all of it is black or transparent")
    return Pattern(cropped(np.where(lit, cells, DARK)), coloured=coloured, scalable=True)


def to_png(pattern: Pattern) -> bytes:
    """A picture that reads back as exactly this pattern."""
    info = PngInfo()
    info.add_itxt(_NOTES_KEY, msgspec.json.encode(_Notes(pattern.name, pattern.rule, pattern.coloured)).decode())
    buffer = io.BytesIO()
    _image(pattern.cells).save(buffer, "PNG", pnginfo=info)
    return buffer.getvalue()


def shrunk(cells: U32, side: int) -> U32:
    """The cells at the largest size that fits a square of this side."""
    size = tuple(max(1, round(length * side / max(cells.shape))) for length in reversed(cells.shape))
    colours, cover = _cells(_image(cells).resize((size[0], size[1]), Image.Resampling.BOX))
    # Half cover would lose thin lines, so a sparse picture keeps whatever is denser than its average.
    enough = np.clip(255 * np.count_nonzero(cells) // cells.size, 1, _SOLID)
    return cropped(np.where(cover >= min(enough, cover.max()), colours, DARK))


def _open(data: bytes) -> tuple[Image.Image, _Notes | None]:
    """Upright, in RGBA and, unless it is a saved pattern, no larger than the largest field."""
    too_large = InputError(f"the picture is too large: the limit is {MAX_PIXELS:,} pixels")
    try:
        with warnings.catch_warnings(action="ignore"):  # of size, which has its own limit, and of odd metadata
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            notes = msgspec.json.decode(str(image.info.get(_NOTES_KEY, "null")), type=_Notes | None)
            if notes:
                check_size(*image.size)
            image.draft(None, (LARGEST_FIELD, LARGEST_FIELD))
            image.load()
            with suppress(*_DAMAGE):  # damaged EXIF costs only the rotation, as in any viewer
                ImageOps.exif_transpose(image, in_place=True)
            if image.mode == "I;16":  # conversion would clip it to white
                image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
            image = image.convert("RGBA")
            if not notes:
                image.thumbnail((LARGEST_FIELD, LARGEST_FIELD), Image.Resampling.BOX)
            return image, notes
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError as error:
        raise InputError("the picture is damaged: its header cannot be read") from error
    except _DAMAGE as error:
        raise InputError(f"the picture is damaged: {error}") from error


def _shadow_level(brightness: U8, drawn: bool) -> float:
    """The brightness up to which a pixel stays dark."""
    seen = brightness[brightness > _BLACK]
    if not len(seen):
        return _BLACK
    ground = float(np.median(_edge(brightness)))
    if drawn and _BLACK < ground < seen.max() / 2:  # pixel art on a dim colour
        return ground
    return max(_BLACK, _SHADOW * float(np.percentile(seen, _HIGHLIGHTS)))


def _edge(pixels: Array) -> Array:
    return np.concatenate([pixels[0], pixels[-1], pixels[1:-1, 0], pixels[1:-1, -1]])


def _ink(channels: list[U8], drawn: bool) -> Array | None:
    """Where there is ink, if the picture is something drawn on paper."""
    pale = np.minimum.reduce(channels) >= _PAPER
    if not pale.any():
        return None
    distance = np.maximum.reduce([np.abs(c.astype(np.int16) - int(np.median(c[pale]))) for c in channels])
    paper, ink = distance <= _PAPER_GRAIN, distance >= _INK
    on_paper = _edge(paper).mean() > 1 / 2 and (drawn or paper.mean() >= _PAPER_IN_SCAN)
    return ink if on_paper and ink.any() else None


def _image(cells: U32) -> Image.Image:
    height, width = cells.shape
    return Image.frombytes("RGBA", (width, height), cells.astype("<u4").tobytes(), "raw", "BGRA")


def _cells(image: Image.Image) -> tuple[U32, U32]:
    """Each pixel as an opaque colour, and its alpha."""
    pixels = np.frombuffer(image.tobytes("raw", "BGRA"), "<u4").reshape(image.height, image.width)
    return pixels | np.uint32(OPAQUE), pixels >> 24
