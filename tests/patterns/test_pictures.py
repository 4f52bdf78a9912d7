"""Photos, drawings and pixel art."""

import struct

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw
from scipy import ndimage

from game.patterns import fit
from game.patterns.reading import decode_pattern
from models.colour import PRIME_COLOUR, unpack
from models.errors import InputError
from tools.fuzz.pattern_files import encoded

GLIDER = np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1]], bool)


def read(pixels, kind="PNG", **options):
    return decode_pattern(encoded(Image.fromarray(pixels), kind, **options))


def photo():
    """Red grows to the right and green downward, round a black patch at the top left."""
    rows, cols = np.indices((120, 200))
    pixels = np.stack([50 + cols, 2 * rows, np.full_like(rows, 140)], axis=-1).astype(np.uint8)
    pixels[16:48, 16:64] = 8
    return pixels


@pytest.mark.parametrize(
    ("figure", "ground", "colour"),
    [
        ((0, 0, 0), (255, 255, 255), None),
        ((60, 60, 60), (240, 232, 210), None),
        ((0, 0, 0, 255), (0, 0, 0, 0), None),
        ((200, 0, 0), (255, 255, 255), 0xFFC80000),
        ((255, 255, 255), (0, 0, 0), 0xFFFFFFFF),
        ((0, 0, 90), (0, 0, 0), 0xFF00005A),
        ((255, 200, 0), (40, 40, 90), 0xFFFFC800),
        ((0, 200, 0, 200), (255, 0, 0, 40), 0xFF00C800),
    ],
)
def test_pixel_art_is_its_figure_without_its_ground(figure, ground, colour):
    pattern = read(np.where(np.pad(GLIDER, 2)[..., None], figure, ground).astype(np.uint8))
    assert np.array_equal(pattern.cells, GLIDER * (colour or PRIME_COLOUR))
    assert pattern.coloured == (colour is not None) and pattern.rule is None


def test_a_palettes_transparent_entry_is_dark():
    image = Image.fromarray(np.pad(GLIDER, 1).astype(np.uint8))
    image.putpalette([255, 0, 0, 0, 255, 0])
    assert np.array_equal(decode_pattern(encoded(image, "PNG", transparency=0)).cells, GLIDER * 0xFF00FF00)


def test_a_photo_keeps_its_colours_and_its_shadows_stay_dark():
    pixels = photo()
    pattern = read(pixels)
    lit = pattern.cells != 0
    assert np.array_equal(lit, pixels[..., 2] == 140)
    assert np.array_equal(np.rint(255 * unpack(pattern.cells[lit])), pixels[lit])


def test_a_photo_with_a_white_border_is_not_taken_for_a_drawing():
    cells = read(np.pad(photo(), ((8, 8), (8, 8), (0, 0)), constant_values=255)).cells
    assert cells[0, 0] == 0xFFFFFFFF and cells[40, 40] == 0


def test_sixteen_bit_grey_keeps_its_tones():
    cells = read(np.array([[0xFFFF, 0, 0x8000, 0x9000]], np.uint16)).cells
    assert cells.tolist() == [[0xFFFFFFFF, 0, 0xFF808080, 0xFF909090]]


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_photo_taken_on_its_side_stands_upright(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # to be turned a quarter clockwise
    cells = read(np.rot90(photo()), kind, exif=exif).cells
    assert cells.shape == (120, 200)
    assert not cells[20:44, 20:60].any() and cells[60:].all()


def test_a_photo_whose_rotation_is_damaged_reads_as_it_is():
    past_the_end = struct.pack(">IHHHIII", 8, 1, ExifTags.Base.Orientation, 3, 50, 9999, 0)
    assert read(photo(), "JPEG", exif=b"Exif\0\0MM\0*" + past_the_end).cells.shape == (120, 200)


def test_a_photo_shrinks_to_fit_with_its_shape_and_colours():
    pixels = photo()
    cells = fit(read(pixels), 50).cells
    assert cells.shape == (30, 50)
    assert np.count_nonzero(cells == 0) == 8 * 12
    assert 255 * unpack(cells[20, 40]) == pytest.approx(pixels[80:84, 160:164].mean(axis=(0, 1)), abs=1)


def test_thin_lines_survive_shrinking():
    image = Image.new("L", (2400, 600), 255)
    ImageDraw.Draw(image).ellipse((20, 20, 2380, 580), outline=0, width=2)
    lit = fit(decode_pattern(encoded(image, "JPEG")), 128).cells != 0
    assert lit.shape[1] == 128 and lit.mean() < 0.15
    assert ndimage.binary_fill_holes(lit).mean() > 0.7  # the outline is still closed


def test_a_black_picture_gets_a_message():
    with pytest.raises(InputError, match="black or transparent"):
        read(np.zeros((4, 4, 3), np.uint8))
