"""Off-screen pictures, judged by their pixels."""

from dataclasses import replace

import numpy as np
import pytest

from models.timeline import timeline
from systems.view.stage.camera import Pose
from systems.view.stage.nodes import Order
from systems.view.stage.stage import MAX_DRAWN_WELLS
from systems.view.view import Layout, Lens

TIMES = timeline(3)
SCAFFOLD, LIFE, SIDE = TIMES.data_nova, TIMES.physical_nova + 4, TIMES.side
FRONT, BACK, BEHIND_THE_TUBE = (5, 14), (1, 0), (25, 0)


def grey(picture):
    return np.asarray(picture, float).mean(-1)


def added(studio, frame, empty, *view):
    return np.abs(grey(studio.still(frame, *view)) - grey(studio.still(empty, *view)))


def middle(light):
    """Of the lit shape, however it is shaded."""
    weight = light > 0.4 * light.max()
    rows, cols = np.indices(light.shape) + 0.5
    return np.array([(cols * weight).sum(), (rows * weight).sum()]) / weight.sum()


def close_to(cell, zoom):
    return Pose(zoom=zoom, u=(cell[1] + 0.5) / SIDE, y=(cell[0] + 0.5) / SIDE)


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("cell", [FRONT, (1, 18), (9, 16)])
def test_a_cell_its_body_and_its_well_land_on_one_pixel(studio, staged, layout, cell):
    lights = [
        added(studio, staged(SCAFFOLD, cell=cell), staged(SCAFFOLD), layout),
        added(studio, staged(LIFE, body=cell), staged(LIFE), layout),
        added(studio, staged(LIFE, well=cell), staged(LIFE), layout),
    ]
    x, y, visible = studio.view.stage.project((cell[1] + 0.5) / SIDE, (cell[0] + 0.5) / SIDE)
    assert visible
    for light in lights:
        assert light.max() > 60
        assert np.hypot(*(middle(light) - (x, y))) < 1
    assert studio.view.stage.cell_at(x, y) == pytest.approx((cell[0] + 0.5, cell[1] + 0.5), abs=1e-3)


def test_they_stay_together_close_up_on_a_swollen_tube(studio, staged):
    pose = replace(close_to(FRONT, 8), u=0.46)
    for thing in ("body", "well"):
        frame, empty = (replace(each, scale=2.0) for each in (staged(LIFE, **{thing: FRONT}), staged(LIFE)))
        light = added(studio, frame, empty, Layout.TORUS, pose)
        x, y, _ = studio.view.stage.project((FRONT[1] + 0.5) / SIDE, (FRONT[0] + 0.5) / SIDE)
        assert np.hypot(*(middle(light) - (x, y))) < 1.5


@pytest.mark.parametrize("cell", [BACK, BEHIND_THE_TUBE])
def test_the_far_side_is_hidden(studio, staged, cell):
    assert added(studio, staged(SCAFFOLD, cell=cell), staged(SCAFFOLD)).max() == 0
    assert added(studio, staged(LIFE, body=cell, well=cell), staged(LIFE)).max() == 0
    assert not studio.view.stage.project((cell[1] + 0.5) / SIDE, (cell[0] + 0.5) / SIDE)[2]
    behind = Pose(azimuth=0, elevation=-30)
    assert added(studio, staged(LIFE, body=cell, well=cell), staged(LIFE), Layout.TORUS, behind).max() > 60


def test_a_wall_of_the_throat_that_faces_the_eye_is_hidden_by_the_near_tube(studio, staged):
    cell, level = (15, 0), Pose(elevation=0)
    assert added(studio, staged(LIFE, body=cell, well=cell), staged(LIFE), Layout.TORUS, level).max() == 0


@pytest.mark.parametrize("layout", Layout)
def test_the_painting_is_not_mirrored(studio, staged, layout):
    spots = [middle(added(studio, staged(0, cell=cell), staged(0), layout)) for cell in ((10, 15), (10, 18), (14, 15))]
    assert spots[1][0] > spots[0][0] + 10
    assert spots[2][1] > spots[0][1] + 10


def test_picking_follows_the_turning_pulsecore(studio, staged):
    seen = 0
    for cell in ((12, col) for col in range(0, SIDE, 8)):
        light = added(studio, staged(11, cell=cell), staged(11))
        x, y, visible = studio.view.stage.project((cell[1] + 0.5) / SIDE, (cell[0] + 0.5) / SIDE)
        if visible and abs(x - light.shape[1] / 2) < 70:
            seen += 1
            assert np.hypot(*(middle(light) - (x, y))) < 2
    assert seen
    assert abs(studio.view.stage.scenery.turned) > 0.5


def test_layers_are_ranked_as_in_the_chapter(studio):
    sorts = {node.name: node.get_bin_draw_order() for node in studio.view.stage.scene.find_all_matches("*;+s")}
    names = "haze veil skin starlight fine_net star well_disk well_horizon well_glow well_core".split()  # noqa: SIM905
    ranks = [sorts[name] for name in names]
    assert ranks == sorted(set(ranks))
    assert ranks[-4:] == [998, 999, 1001, 1003]
    assert sorts["well_ripple"] == Order.DISKS


def test_a_black_core_covers_the_matter_and_the_glow_behind_it(studio, staged):
    pose = close_to(FRONT, 40)
    matter = grey(studio.still(staged(LIFE, body=FRONT), pose=pose))
    both = grey(studio.still(staged(LIFE, body=FRONT, well=FRONT), pose=pose))
    row, col = (side // 2 for side in both.shape)
    assert matter[row - 2, col] > 150
    assert both[row - 3, col] < matter[row - 3, col] / 2


def test_the_skin_hides_the_sky(studio, life):
    frame = life[0][TIMES.final_well]
    first = grey(studio.still(frame))
    studio.view.time += 20
    change = np.abs(grey(studio.still(replace(frame, scaffold=frame.scaffold))) - first)
    assert change[:, :30].max() > 40
    assert change[130:200, 140:260].max() < 12


@pytest.mark.parametrize("mark", ["selected", "hovered", "ascendant"])
def test_marked_wells_are_plain_to_see(studio, staged, mark):
    plain = grey(studio.still(staged(LIFE, well=FRONT)))
    if mark != "ascendant":
        setattr(studio.view.focus, mark, 7)
    marked = grey(studio.still(staged(LIFE, well=FRONT, ascendant=mark == "ascendant")))
    studio.view.focus.hovered = 0
    assert (marked - plain > 60).sum() > 15


def test_only_the_heaviest_wells_have_a_mesh(studio, staged):
    frame = staged(LIFE, well=FRONT)
    wells = frame.wells.repeat(MAX_DRAWN_WELLS + 30)
    wells["id"] = wells["mass"] = np.arange(len(wells)) + 1
    studio.still(replace(frame, wells=wells))
    assert studio.view.stage.drawn_wells.tolist() == [False] * 30 + [True] * MAX_DRAWN_WELLS


def test_each_lens_gives_its_own_picture_and_legend(studio, life):
    pictures, titles = [], []
    for lens in Lens:
        pictures.append(np.asarray(studio.still(life[0][TIMES.final_well - 4], lens=lens), float))
        titles.append(studio.view.stage.legend and studio.view.stage.legend.title)
    assert titles[0] is None
    assert len(set(titles)) == len(Lens)
    assert all(np.abs(one - other).mean() > 1 for i, one in enumerate(pictures) for other in pictures[:i])


def test_a_still_depends_on_its_frame_alone(studio, life):
    frames, _ = life
    for counter in (20, SCAFFOLD, LIFE):
        studio.still(frames[0])
        first = studio.still(frames[counter])
        studio.still(frames[-5], Layout.FIELD, close_to(FRONT, 9), Lens.DENSITY)
        assert np.abs(grey(studio.still(frames[counter])) - grey(first)).max() <= 1


def test_the_decay_ends_in_the_dark(studio, life):
    counters = (TIMES.final_well, (TIMES.final_well + TIMES.source) // 2, TIMES.source)
    final, half, source = (grey(studio.still(life[0][counter]))[80:230, 100:300].mean() for counter in counters)
    assert final > half > source
