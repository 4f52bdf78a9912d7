import numpy as np
import pytest
from scipy import ndimage

from models.surfaces import Flat, Skin, Sphere
from models.torus import Torus
from systems.view.hands import surface

SIDE = 256
SKIN = Skin(Torus.for_field(SIDE))
SHAPES = {  # each with the stage's own, and that one's area
    "flat": (surface.flat, Flat(), 16.0),
    "sphere": (surface.sphere, Sphere(1.0), 4 * np.pi),
    "torus": (surface.torus, SKIN, 4 * np.pi**2 * SKIN.ring * SKIN.tube),
}


def covered(skin, start, end, radius):
    field = np.zeros((skin.side, skin.side), bool)
    row, col, inside = skin.cover(start, end, radius)
    field[: inside.shape[0], : inside.shape[1]] = inside
    return np.roll(field, (row, col), (0, 1))


@pytest.mark.parametrize(
    ("shape", "row"), [("flat", 60.3), ("sphere", 128), ("sphere", 40), ("sphere", 3), ("torus", 1), ("torus", 100)]
)
def test_a_dab_is_round_in_space(shape, row):
    make, shown, area = SHAPES[shape]
    y, u = (np.indices((SIDE, SIDE)) + 0.5) / SIDE
    radius, middle = 9 * np.sqrt(area) / SIDE, shown.point(100 / SIDE, row / SIDE)
    distance = np.linalg.norm(shown.point(u, y) - middle, axis=-1)
    field = covered(make(SIDE), (row, 100), (row, 100), 9)
    assert field[distance < 0.96 * radius].all()
    assert not field[distance > 1.04 * radius].any()
    edge = np.linalg.norm(shown.point(*make(SIDE).outline(row, 100, 9)) - middle, axis=-1)
    assert edge.max() < 1.04 * radius
    assert edge.min() > 0.96 * radius


@pytest.mark.parametrize("shape", SHAPES)
def test_the_thinnest_brush_takes_the_cell_pointed_at_and_leaves_no_gaps(shape):
    skin = SHAPES[shape][0](SIDE)
    assert covered(skin, (70.99, 8.01), (70.99, 8.01), 0.5)[70, 8]
    line = covered(skin, (20.2, 30.7), (90.5, 120.1), 0.5)
    assert line[20, 30]
    assert line[90, 120]
    assert ndimage.label(line, np.ones((3, 3)))[1] == 1


def test_a_stroke_takes_the_short_way_over_the_seams():
    field = covered(surface.torus(SIDE), (252, 250), (4, 5), 2)
    assert field[0, 255]
    assert not field[20:236].any()
    assert not field[:, 20:236].any()


def test_a_brush_wider_than_the_field_fills_it():
    assert covered(surface.flat(4), (1, 1), (1, 1), 9).all()
