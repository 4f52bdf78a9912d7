import math

import numpy as np
import pytest

from models.surfaces import Flat, Skin, Sphere
from models.torus import Torus
from systems.view.stage.camera import Camera, Pose
from systems.view.stage.quality import FRAMES_JUDGED, Quality

SKIN = Skin(Torus.for_field(256))
SURFACES = [Sphere(2.0), SKIN, Flat()]


def camera_on(surface, pose=None):
    camera = Camera()
    camera.surface, camera.size, camera.reach, camera.pose = surface, (1280, 720), 2.2, pose or Pose()
    camera.aim()
    return camera


@pytest.mark.parametrize(("rows", "tube", "hole"), [(256, 1.1032, 0.0135), (64, 1.0834, 0.0532)])
def test_the_chapters_tube_and_hole(rows, tube, hole):
    skin = Skin(Torus.for_field(rows))
    outer, throat = (np.linalg.norm(skin.point(0.3, y)) for y in (0, 0.5))
    assert (outer, throat, (outer - throat) / 2) == pytest.approx((2.22, hole, tube), abs=1e-4)
    swollen = Skin(Torus.for_field(rows, 2.0))
    assert np.linalg.norm(swollen.point(0.3, 0.5)) == pytest.approx(hole, abs=1e-4)


@pytest.mark.parametrize("surface", SURFACES)
def test_a_place_is_visible_just_when_its_pixel_leads_back_to_it(surface):
    camera = camera_on(surface, Pose(azimuth=40, elevation=25))
    points = surface.point(*np.random.default_rng(1).random((2, 300)))
    xs, ys, _ = camera.pixels(points)
    hits = [surface.hit(*camera.ray(x, y)) for x, y in zip(xs, ys, strict=True)]
    met = np.array([hit is not None and math.dist(hit, point) < 1e-5 for hit, point in zip(hits, points, strict=True)])
    assert met.sum() > 80
    assert (met == ~surface.hides(points, camera.eye)).all()


@pytest.mark.parametrize("surface", SURFACES)
@pytest.mark.parametrize("pixel", [(546, 316), (760, 470), (640, 300)])
def test_zooming_keeps_what_is_under_the_pointer(surface, pixel):
    camera = camera_on(surface)
    point = surface.point(*camera.place_at(*pixel))
    for _ in range(12):
        camera.zoom(1, *pixel)
        for _ in range(3):
            camera.advance(0.05)
    assert camera.pose.zoom > 15
    assert math.dist(camera.pixels(point)[:2], pixel) < 25


def test_the_eye_never_enters_the_tube_and_sees_its_place():
    for y, azimuth, elevation, zoom in np.random.default_rng(2).random((300, 4)):
        camera = camera_on(SKIN, Pose(360 * azimuth, 170 * elevation - 85, 3 * 300**zoom, 0.2, y))
        assert not SKIN.hides(camera.target, camera.eye)


def test_a_released_drag_coasts_and_a_held_one_does_not():
    for released in (True, False):
        camera = camera_on(SKIN)
        for _ in range(5):
            camera.drag(10, 0)
            camera.advance(0.02)
        if not released:
            camera.advance(1.0)
        camera.release()
        before = camera.pose.azimuth
        for _ in range(100):
            camera.advance(0.05)
        assert (before - camera.pose.azimuth > 20) == released


def test_the_flat_field_pans_with_the_hand():
    camera = camera_on(Flat(), Pose(zoom=5))
    camera.drag(40, -30)
    assert camera.pixels(np.zeros(3))[:2] == pytest.approx((680, 330))


def test_slow_frames_lower_the_quality_and_fast_ones_raise_it():
    quality = Quality(software=False)
    points = quality.points
    for seconds in [0.01] * (FRAMES_JUDGED - 1) + [2.0]:
        quality.note(seconds)
    assert quality.level == 1
    for _ in range(20 * FRAMES_JUDGED):
        quality.note(0.1)
    assert quality.points < points / 10
    assert quality.film_size((1280, 720))[0] < 1280
    for _ in range(20 * FRAMES_JUDGED):
        quality.note(0.01)
    assert quality.film_size((5120, 2880)) == (5120, 2880)
