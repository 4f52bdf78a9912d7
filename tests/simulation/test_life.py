"""Whole lives, and what must hold at their end."""

import math

import numpy as np
import pytest

from components.commands import Continue, Dive, EditWell, Paint
from components.genesis import Genesis
from components.wells import WellKind
from game.simulation import Simulation
from game.summary import summary
from models.errors import InputError
from models.levels import Regime
from models.matter import State
from models.metric import TURN
from models.timeline import data_within
from models.torus import Torus
from tools.fuzz.geneses import faults, random_life

WHITE = 0xFFFFFFFF


def live(*commands, until="final-well", **genesis):
    simulation = Simulation(Genesis(**genesis))
    for command in commands:
        simulation.send(command)
    simulation.run_to(simulation.genesis.timeline.counter_at(until))
    return simulation


def shape(side, inside):
    y, u = (np.indices((side, side)) + 0.5) / side
    return Paint(0, 0, np.where(inside(u, y), WHITE, 0).astype(np.uint32))


def disc(side):
    return shape(side, lambda u, y: np.hypot(u - 0.5, y - 0.25) < 0.08)


def density(frame, side=32):
    bodies = frame.bodies
    return np.histogram2d(bodies.y, bodies.u, side, [[0, TURN]] * 2, weights=bodies.mass)[0]


@pytest.mark.parametrize("level", range(7))
def test_the_novas_fall_on_their_counters(lived, level):
    brief, timeline = summary(lived(model_level=level)), Genesis(model_level=level).timeline
    assert brief["events"] == {
        name: getattr(timeline, name) for name in ("null_nova", "data_nova", "physical_nova", "final_well")
    }
    assert (brief["bodies"], brief["cells_per_body"]) == (data_within(timeline.physical_nova), 1)


def test_a_body_budget_shares_the_same_matter():
    brief = summary(live(bodies=16000, until="physical-nova"))
    assert (brief["bodies"], round(brief["cells_per_body"], 2), sum(brief["mass"].values())) == (16000, 4.83, 77284)


@pytest.mark.parametrize("level", [0, 5, 11, 15, 22, 23, 28, 182, 512])
def test_each_level_lives_in_its_regime(lived, level):
    simulation = lived(depth=level, model_level=4)
    assert not faults(simulation)
    frame, mass = simulation.frame(), summary(simulation)["mass"]
    assert frame.regime == Regime((level >= 12) + (level >= 23))
    assert (mass["gas"] > 0, mass["stars"] > 0, mass["light"] > 0) == (level >= 12, level >= 23, level < 12)
    assert (frame.wells["kind"] == WellKind.PROTO).all() == (level < 12)


@pytest.mark.parametrize("spin", [0, 0.998])
@pytest.mark.parametrize("rule", ["pulse", "B3/S23"])
@pytest.mark.parametrize("cells", [0, 1, 32])
def test_extreme_fields_live_to_the_end(cells, rule, spin):
    assert not faults(
        live(Paint(0, 0, np.full((cells, cells), WHITE, np.uint32)), model_level=3, rule=rule, spin=spin, tilt=80)
    )


@pytest.mark.parametrize("depth", [3, 28])
def test_one_body_lives_to_the_end(depth):
    assert not faults(live(depth=depth, model_level=3, bodies=1))


def test_a_default_life(lived):
    simulation = lived(model_level=6)
    frame, contrast = (
        simulation.frame(),
        [figures["contrast"] for figures in simulation.history if "contrast" in figures],
    )
    assert contrast[0] < 0.2 < 1 < contrast[-1]
    assert contrast[-1] == pytest.approx(density(frame).std() / density(frame).mean())
    assert 200 <= len(frame.wells) < 1000
    assert 1 <= frame.wells["ascendant"].sum() <= 10
    assert np.median(frame.wells["child_depth"]) < 27
    assert set(frame.wells["kind"]) == set(WellKind)
    assert set(frame.galaxies["well"]) - {0} <= set(frame.wells["id"])
    assert np.median(frame.galaxies["born"]) < frame.counter - 32  # ids last
    kinds, counters = [event.kind for event in simulation.events], [event.counter for event in simulation.events]
    assert counters == sorted(counters)
    assert kinds.count("first_star") == kinds.count("first_well") == 1 < kinds.count("merger")
    assert [event.data["harmonic"] for event in simulation.events if event.kind == "harmonic"][-1] == 192


def test_galaxies_are_round_on_the_torus_and_not_on_the_field(lived):
    frame = lived(model_level=6).frame()
    outer = frame.galaxies[np.abs(frame.galaxies["y"] - 0.5) > 0.35]
    ways = [
        (place / TURN - outer[name][:, None] + 0.5) % 1 - 0.5
        for place, name in ((frame.bodies.u, "u"), (frame.bodies.y, "y"))
    ]
    girth = Torus.for_field(256).girth(outer["y"])[:, None]
    along, across = ways[0] * girth, ways[1] / girth
    near = np.hypot(along, across) < 0.015
    assert 1 / 1.15 < along[near].std() / across[near].std() < 1.15


def test_the_model_level_changes_the_detail_and_not_the_outcome(lived):
    frames = [lived(model_level=level).frame() for level in (4, 5, 6)]
    assert all(0 < frame.galaxies["disc"].sum() < len(frame.galaxies) for frame in frames)
    stars = [frame.figures["stars"] / frame.figures["matter"] for frame in frames[1:]]
    assert max(stars) < 2 * min(stars)
    assert np.ptp([frame.wells["child_depth"].max() for frame in frames[1:]]) < 1.5


def test_the_painting_shapes_the_web_and_earns_a_deeper_child(lived):
    ring = shape(128, lambda u, y: np.abs(np.hypot(u - 0.5, y - 0.5) - 0.27) < 0.06)
    empty, ringed, spotted = (
        lived(model_level=5).frame(),
        live(ring, model_level=5).frame(),
        live(disc(128), model_level=5).frame(),
    )
    assert np.corrcoef(density(ringed).ravel(), density(spotted).ravel())[0, 1] < 0.5
    assert density(ringed, 128)[ring.patch > 0].mean() > 1.25 * density(ringed, 128).mean()
    assert spotted.wells["child_depth"].max() > empty.wells["child_depth"].max() + 0.5


def test_a_child_inherits_from_its_well_and_is_the_same_each_time():
    simulation = live(model_level=3, heritage=1.25)
    well = np.sort(simulation.frame().wells, order="mass")[-1]
    for _ in range(2):
        simulation.send(Dive(int(well["id"])))
    child, again = (Genesis.of_dive(event.data) for event in simulation.events[-2:])
    assert child == again
    assert (child.depth, child.spin, child.tilt, child.azimuth) == well[
        ["child_depth", "spin", "tilt", "azimuth"]
    ].item()
    assert (child.generation, child.heritage, simulation.frame().scale) == (1, 1.25, 2.5)
    assert child.seed != simulation.genesis.seed
    assert Simulation(child).frame().cells.painted.any()


def test_a_poor_genesis_at_level_0_fails():
    simulation = live(Paint(0, 0, np.full((4, 4), WHITE, np.uint32)), depth=0)
    assert simulation.events[-1].data["failed"]
    with pytest.raises(InputError, match="too small to seed"):
        simulation.send(Dive(int(simulation.frame().wells["id"][0])))


@pytest.mark.parametrize("level", [2, 4, 8, 11, 15, 28])
def test_a_well_chosen_at_random_leads_down(level):
    children = [live(depth=level, model_level=4, seed=seed).frame().children for seed in (1, 2, 3)]
    assert np.concatenate(children)["child_depth"].mean() < level - 0.5


@pytest.mark.parametrize("command", [Dive(2), Continue()])
def test_no_dive_or_decay_before_the_final_well(command):
    with pytest.raises(InputError, match="final well"):
        live(model_level=2, until="physical-nova").send(command)


def test_the_full_decay_leaves_light_and_the_same_children():
    simulation = live(model_level=4)
    held, last_seen = simulation.frame(), {}
    assert not simulation.step()
    simulation.send(Continue())
    while simulation.step():
        frame = simulation.frame()
        assert sum(summary(simulation)["mass"].values()) == 4900
        assert set(frame.galaxies["well"]) <= {0, *frame.wells["id"]}
        last_seen |= {int(well["id"]): (frame.counter, well["mass"]) for well in frame.wells}
    assert summary(simulation)["mass"]["light"] == 4900
    assert set(frame.bodies.state) <= {State.LIGHT, State.TAKEN}
    assert max(last_seen.values())[1] == max(mass for _, mass in last_seen.values())
    assert np.array_equal(frame.children, held.wells)
    simulation.send(Dive(int(held.wells["id"][0])))


def test_editing_a_well_keeps_the_account():
    simulation = live(model_level=3)
    well = int(simulation.frame().wells["id"][0])
    for mass in (100, 2, 150):
        simulation.send(EditWell(well, mass, 0.5))
        assert simulation.frame().children[["mass", "spin"]][0].item() == (mass, 0.5)
        assert not faults(simulation)
    with pytest.raises(InputError, match="mass must be"):
        simulation.send(EditWell(well, math.nan, 0.5))


@pytest.mark.parametrize("seed", range(6))
def test_random_geneses(seed):
    assert not faults(random_life(seed))
