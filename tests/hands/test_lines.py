"""The readout and the banner, from real frames."""

from dataclasses import replace

import numpy as np
import pytest

from components.frame import WELL_ROW
from components.genesis import Genesis
from game.builtin import simulation_registry
from game.simulation import Simulation
from systems.view.hud import banner, lines

LAWS = simulation_registry().laws


@pytest.fixture(scope="module")
def frames():
    with Simulation(Genesis(model_level=4)) as simulation:
        return {counter: (simulation.run_to(counter), simulation.frame())[1] for counter in (0, 91, 131, 139, 171)}


def readout(frame, direction=0):
    return {line.label: line.value for line in lines.readout(frame, frame.genesis, direction, LAWS)}


def test_tempos_has_three_forms(frames):
    assert readout(frames[91])["Tempos"] == "data 2,116 / 4,096 of the skin"
    assert readout(frames[131])["Tempos"] == "the data's count 2 / 6 · beyond time"
    assert readout(frames[139])["Tempos"] == "0 / 16 since the big bang"
    assert readout(frames[171])["Tempos"] == "16 / 16 since the big bang"


def test_the_readout_at_the_big_bang(frames):
    shown = readout(frames[139], 1)
    assert (shown["State"], shown["Pulse"], shown["Layer"]) == ("Pulsing", "69 · counter 139", "3 · the physical layer")
    assert shown["Bits"] == "3.70×10¹⁰"  # 138 flips of 2²⁸
    assert shown["Level"] == "28 · drawn at 64 cells across"
    assert shown["Scale"] == "×1.000 · 1 cell = 0.25 𝒞→ℨ"
    assert shown["Wells"].endswith("1,213")


def test_a_cell_of_level_0_is_one_zinf(frames):
    assert readout(replace(frames[139], genesis=Genesis(depth=0)))["Scale"] == "×1.000 · 1 cell = 1 Zinf"


def test_the_constants_follow_a_replaced_law_of_matter():
    def matter(laws):
        return {line.label: line.value for line in lines.constants(Genesis(depth=3), laws)}["Matter"]

    halved = {**LAWS, "matter_count": lambda timeline: LAWS["matter_count"](timeline) / 2}
    assert (matter(LAWS), matter(halved)) == ("1,202 quanta", "601 quanta")


def test_before_start_bits_counts_the_lit_cells(frames):
    lit = np.zeros_like(frames[0].cells.lit)
    lit[0, :3] = 1
    frame = replace(frames[0], cells=replace(frames[0].cells, lit=lit), genesis=Genesis(depth=4, model_level=4))
    assert (readout(frame)["Bits"], readout(frame)["Level"]) == ("96 in the Pulsecore", "4")


@pytest.mark.parametrize("depth", [4, 11, 182, 512])
@pytest.mark.parametrize("heritage", [0.5, 1.5])
def test_every_line_is_short_finite_and_explained(frames, depth, heritage):
    frame = replace(frames[171], genesis=Genesis(depth, model_level=4, heritage=heritage))
    every = lines.readout(frame, frame.genesis, 0, LAWS) + lines.constants(frame.genesis, LAWS) + lines.end_card(frame)
    for line in every:
        assert line.about
        assert len(line.value) < 50
        assert "inf" not in line.value
        assert "nan" not in line.value


def ending(frames, *depths, generation=0):
    children = np.zeros(len(depths), WELL_ROW)
    children["id"], children["child_depth"] = np.arange(1, len(depths) + 1), depths
    children["ascendant"] = children["child_depth"] > 28
    return replace(frames[171], children=children, genesis=replace(frames[171].genesis, generation=generation))


@pytest.mark.parametrize(
    ("selected", "title"),
    [
        (0, "Tap a well to dive in"),
        (1, "Next Universe – Level 28 · generation 1 · Ascendant"),
        (2, "Next Universe – Level 23 · generation 1"),
        (3, "Next Universe – Level 22 · generation 1 · no stars"),
        (4, "Next Universe – Level 11 · generation 1 · light and wells only"),
        (5, "Too small to seed"),
        (6, "This child failed"),
    ],
)
def test_the_banner_names_the_child(frames, selected, title):
    shown = banner.banner(ending(frames, 28.999, 23, 22.9, 11.5, -0.1, 1), selected, frozenset({6}), False, LAWS)
    assert shown.title == title
    assert (banner.DIVE in shown.buttons) == (selected not in (0, 5))
    assert "29.00" not in shown.kicker


def test_a_dead_end_always_has_a_way_out(frames):
    child = banner.banner(ending(frames, -1, generation=3), 0, frozenset(), True, LAWS)
    assert (child.title, child.buttons[:2]) == ("This child failed", (banner.PARENT, banner.NEW))
    assert banner.banner(ending(frames), 0, frozenset(), False, LAWS).buttons[0] == banner.NEW
    assert banner.banner(ending(frames, 0.5), 0, frozenset({1}), True, LAWS).buttons[0] == banner.PARENT
