"""Bodies into light, with no graphics driver."""

from dataclasses import replace

import numpy as np
import pytest
from numba.core import event

from models.kernels import haze
from models.matter import State
from models.starlight import black_body
from models.timeline import timeline
from systems.view.stage.light import points
from systems.view.stage.light.matter import Subject, matter_plate
from systems.view.stage.light.rehearsal import rehearse_light
from systems.view.stage.light.sources import body_sources
from systems.view.stage.light.swarms import swarm_counts
from systems.view.stage.light.window import Window
from systems.view.view import Lens

TIMES = timeline(3)
ROWS, COLS = 64, 256


def spread(x, y):
    x, y = x.astype("f4"), y.astype("f4")
    pyramid = np.zeros((ROWS * COLS * 4 // 3, 4), "f4")
    haze.lay(x, y, haze.blurs(x, y, ROWS, COLS, 3.0), np.full((len(x), 4), 1 / len(x), "f4"), ROWS, COLS, pyramid)
    haze.flatten(pyramid, ROWS, COLS)
    return pyramid[: ROWS * COLS, 0].reshape(ROWS, COLS)


@pytest.mark.parametrize("count", [1, 50, 20_000])
def test_light_is_conserved_for_any_number_of_bodies(count):
    x, y = np.random.default_rng(count).random((2, count)) ** 3
    x[0] = y[0] = 1.0  # a float32 can round up to the seam
    assert spread(x, y).mean() == pytest.approx(1, rel=1e-3)


def test_a_grid_of_bodies_leaves_no_moire_and_a_knot_stays_sharp():
    y, x = (np.indices((13, 53)) / [[[13]], [[53]]]).reshape(2, -1)
    assert spread(x, y).std() < 0.03
    knotted = spread(np.append(x, [100.5 / COLS] * 100), np.append(y, [20.5 / ROWS] * 100))
    assert knotted[20, 100] > 100 * knotted[20, 102]


def test_a_sample_of_the_bodies_shines_as_all_of_them_do(life):
    frame = life[0][TIMES.physical_nova + 2]
    everyone, some = (body_sources(frame, frame.bodies, Lens.NONE, most) for most in (10**6, 300))
    assert len(some) <= 300 < len(everyone)
    assert some.share.sum() == pytest.approx(everyone.share.sum(), rel=0.05)


def test_swarms_go_by_mass():
    assert swarm_counts(np.array([1, 3, 0, 996], "f4"), 10_000, 4000).tolist() == [10, 30, 1, 4000]


def test_a_star_gives_no_starlight_before_it_is_born(staged):
    frame = staged(TIMES.physical_nova + 4, body=(3, 3))
    unborn = replace(frame.bodies, since=frame.bodies.since + np.float32(frame.age + 0.01))
    gas = replace(frame.bodies, state=np.full_like(frame.bodies.state, State.GAS))
    born, waiting, cloud = (body_sources(frame, each, Lens.NONE, 10**6).light for each in (frame.bodies, unborn, gas))
    assert (waiting == cloud).all()
    assert (born != cloud).any()


def test_hot_stars_are_blue_and_cool_ones_red():
    cool, hot = black_body([3500, 20_000])
    assert cool[0] > 2 * cool[2]
    assert hot[2] > 2 * hot[0]


def test_points_start_where_they_were_though_the_rows_are_sorted_anew(life):
    before, after = life[0][TIMES.final_well - 1 : TIMES.final_well + 1]
    shuffled = np.random.default_rng(0).permutation(len(after.bodies))
    bodies = replace(after.bodies, **{name: column[shuffled] for name, column in after.bodies.columns().items()})
    first = matter_plate(Subject(before), None)
    second = matter_plate(Subject(replace(after, bodies=bodies)), first).points
    _, was, now = np.intersect1d(first.points.keys, second.keys, return_indices=True)
    assert len(now) > 200
    start = second.numbers[now, points.PLACE] - second.numbers[now, points.MOVE]
    assert np.abs((start - first.points.numbers[was, points.PLACE] + 0.5) % 1 - 0.5).max() < 1e-6


@pytest.mark.parametrize(
    ("clouds", "radius", "colour"), [(0.5, 0.4, "grey"), (1.1, 1, "blue"), (2.1, 2, "blue"), (3.1, 2, "orange")]
)
def test_the_flat_fields_dot_classes(staged, clouds, radius, colour):
    frame = staged(TIMES.physical_nova + 4, body=(3, 3))
    sources = body_sources(frame, frame.bodies, Lens.NONE, 10**6)
    share = np.full(len(sources), clouds * 8 / 256**2 / len(sources), "f4")
    _, _, size, _, red, _, blue, _ = points.make_dots(frame, replace(sources, share=share), 10)[0]
    assert size * 256 == pytest.approx(radius)
    assert colour == ("grey" if abs(red - blue) < 0.01 else "blue" if blue > red else "orange")


def test_nothing_is_left_to_compile_after_the_rehearsal(life):
    frames, _ = life
    rehearse_light(frames[TIMES.physical_nova])
    with event.install_recorder("numba:compile") as compiled:
        for frame, lens in zip(frames[TIMES.physical_nova :: 5], Lens, strict=False):
            matter_plate(Subject(frame, lens, Window(0.1, 0.9, 0.2, 0.3), flat=frame.counter % 2), None)
        matter_plate(Subject(frames[TIMES.final_well]), None)
    assert compiled.buffer == []
