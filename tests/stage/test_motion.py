"""What happens over drawn time."""

from dataclasses import replace

import numpy as np
import pytest

from components.events import Event
from models.surfaces import Skin
from models.timeline import timeline
from systems.view.stage.camera import Pose
from systems.view.stage.camera_system import FOLLOW_ZOOM
from systems.view.stage.flight import IN_SECONDS, OUT_SECONDS
from systems.view.view import Layout

TIMES = timeline(3)
DT = 1 / 20
FLASH = 0.1  # a swing in relative luminance, as in WCAG 2.3.1
BLOCKS = 4  # along each side: each is about a quarter of the eye's central ten degrees


def luminances(picture):
    light = (np.asarray(picture) / 255) ** 2.2 @ (0.2126, 0.7152, 0.0722)
    return light.reshape(BLOCKS, len(light) // BLOCKS, BLOCKS, -1).mean((1, 3)).ravel()


def most_flashes(series):
    """In any one second and any block. A flash is a swing and the swing back."""
    most = 0
    for block in np.transpose(series):
        swings, low, high, last = [], block[0], block[0], 0
        for frame, value in enumerate(block):
            low, high = min(low, value), max(high, value)
            way = 1 if value - low >= FLASH and last != 1 else -1 if high - value >= FLASH and last != -1 else 0
            if way:
                swings.append(frame * DT)
                low, high, last = value, value, way
        most = max([most] + [sum(start <= at < start + 1 for at in swings) / 2 for start in swings])
    return most


def test_the_flash_counter_sees_a_strobe():
    assert most_flashes([[0.3 * (frame // 2 % 2)] for frame in range(40)]) == 5


def test_a_field_that_strobes_every_flip_does_not_flash(studio, life):
    frame = life[0][10]
    white, zero = np.full_like(frame.cells.colour, 0xFFFFFFFF), np.zeros_like(frame.cells.data)
    cells = replace(frame.cells, colour=white, painted=0 * white, data=zero, phase=zero)
    pair = [replace(frame, cells=replace(cells, lit=np.full_like(cells.lit, lit))) for lit in (0, 1)]
    dark, bright = (luminances(studio.still(each, Layout.FIELD)) for each in pair)
    assert (bright - dark).max() > 3 * FLASH
    assert most_flashes([luminances(studio.shoot(pair[i // 2 % 2], DT, (), 2 * DT)) for i in range(40)]) <= 3


@pytest.mark.parametrize("layout", Layout)
def test_novas_met_again_and_again_flash_at_most_three_times_a_second(studio, life, layout):
    frames, events = life
    studio.still(frames[1], layout)
    series, counters = [], [1, TIMES.null_nova, TIMES.data_nova, TIMES.physical_nova, TIMES.final_well]
    for counter in counters * 6:
        met = [event for event in events if event.counter == counter]
        series.append(luminances(studio.shoot(frames[counter], DT, met, DT)))
    assert np.ptp(series, axis=0).max() > FLASH / 2
    assert most_flashes(series) <= 3


def test_the_big_bang(studio, life):
    frames, events = life
    bang = [event for event in events if event.kind == "physical_nova"]
    scenery, peaks = studio.view.stage.scenery, []
    for reduced in (False, True):
        studio.view.look.reduced_flash = reduced
        studio.still(frames[TIMES.physical_nova - 1])
        assert scenery.skin.radius < 0.05
        assert scenery.lattice == 0.95
        pictures = [studio.shoot(frames[TIMES.physical_nova], 0.25, bang * (i == 0)) for i in range(7)]
        peaks.append(max(luminances(picture).max() for picture in pictures))
        assert scenery.lattice == pytest.approx((0.95 + 0.12) / 2)
    studio.shoot(frames[TIMES.physical_nova], 1.75)
    assert scenery.lattice == pytest.approx(0.12)
    assert scenery.skin.radius == pytest.approx(2.22)
    assert peaks[0] > 0.2
    assert peaks[1] < peaks[0] / 2


def test_a_well_glides_between_flips_the_short_way_round(studio, staged):
    counter = TIMES.physical_nova + 2
    studio.still(staged(counter, well=(3, 31)))
    after = staged(counter + 1, well=(3, 0))
    places = []
    for _ in range(4):
        studio.shoot(after, 0.25, (), 1.0)
        places.append(studio.view.stage.well_places()[0][0] * 32)
    assert places == pytest.approx([31.75, 0, 0.25, 0.5])


def test_the_camera_follows_a_well(studio, staged):
    counter = TIMES.physical_nova + 2
    frame = staged(counter, well=(29, 2))
    studio.still(frame)
    studio.view.focus.followed = 7
    for _ in range(12):
        studio.shoot(frame, 0.25)
    studio.shoot(staged(counter + 1, well=(28, 3)), 0.25, (), 1.0)
    stage = studio.view.stage
    x, y, visible = stage.project(*stage.well_places())
    assert visible[0]
    assert stage.camera.pose.zoom == pytest.approx(FOLLOW_ZOOM, rel=0.01)
    assert (x[0], y[0]) == pytest.approx((200, 150), abs=1)


def test_the_dive_passes_through_the_dark_of_the_well_to_the_child(studio, life):
    parent, child = life[0][TIMES.final_well], life[0][0]
    studio.still(parent)
    stage = studio.view.stage
    dive = [Event(parent.counter, "dive", {"well": int(parent.wells["id"][0])})]
    zooms = []
    for step in range(10):
        picture = studio.shoot(child, (IN_SECONDS - 1e-3) / 10, dive * (step == 0))
        assert isinstance(stage.camera.surface, Skin)
        zooms.append(stage.camera.pose.zoom)
    assert zooms == sorted(zooms)
    assert luminances(picture).max() < 0.02
    assert luminances(studio.shoot(child, 2e-3)).max() < 0.02
    assert stage.in_flight
    assert stage.core_radius == 0.444
    studio.shoot(child, OUT_SECONDS)
    assert not stage.in_flight
    assert stage.camera.pose == Pose()


def test_a_well_evaporates_in_a_burst(studio, staged):
    counter = TIMES.final_well + 2
    held, gone = staged(counter, well=(4, 16)), staged(counter + 1)
    skin = np.s_[110:200, 160:260]  # away from the sky, which turns
    empty, before = (np.asarray(studio.still(frame), int)[skin] for frame in (gone, held))
    lights = [(np.asarray(studio.shoot(gone, 0.5), int)[skin] - empty).sum() for _ in range(6)]
    assert lights[0] > 3 * (before - empty).sum()
    assert abs(lights[-1]) < lights[0] / 20
