"""Strokes, undo and presets, on a real simulation with no window."""

from concurrent.futures import wait
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from components.genesis import Genesis
from game.interface.chores import Chores, ChoreSystem
from game.interface.presets import apply
from game.presets import PRESETS
from game.simulation import Simulation
from systems.registry import Registry, Stroke
from systems.view.hands import tools
from systems.view.hands.canvas import Canvas, painting
from systems.view.view import Layout, Look, View

RED, BLUE = 0xFFFF0000, 0xFF0000FF


class Easel:
    """The frame stays as it was until `look`, as it may in the game."""

    def __init__(self, simulation):
        self.simulation = simulation
        self.view = View(None, SimpleNamespace(send=simulation.send), Registry(), None, look=Look(Layout.FIELD))
        self.canvas = self.view.resource(Canvas)
        self.look()

    def look(self):
        self.view.frame = self.simulation.frame()
        self.canvas.follow(self.view)
        return painting(self.view.frame)

    def stroke(self, tool, colour, *places):
        self.canvas.begin(self.view)
        for last, place in zip((places[0], *places), places, strict=False):
            tool(self.view, Stroke(*place, *last, False, False, 2.0, colour))
        self.canvas.end()


@pytest.fixture(params=["pulse", "B3/S23"])
def easel(request):
    with Simulation(Genesis(model_level=3, rule=request.param)) as simulation:
        yield Easel(simulation)


def test_undo_and_redo_retrace_any_painting(easel):
    random, seen = np.random.default_rng(1), [easel.look()]
    for number in range(12):
        if number == 8:
            easel.canvas.clear(easel.view)
        else:
            tool = tools.eraser if number in (5, 6) else tools.brush
            easel.stroke(tool, RED + number, *random.uniform(0, 32, (6, 2)))
        seen.append(easel.look())
    for before in seen[-2::-1]:
        easel.canvas.undo(easel.view)
        assert (easel.look() == before).all()
    assert not easel.canvas.can_undo
    for after in seen[1:]:
        easel.canvas.redo(easel.view)
        assert (easel.look() == after).all()


def test_undo_is_right_when_the_frame_lags_behind_the_strokes(easel):
    easel.stroke(tools.brush, RED, (5, 5), (5, 15))
    easel.stroke(tools.brush, BLUE, (1, 10), (12, 10))
    easel.canvas.undo(easel.view)
    assert easel.look()[5, 10] == RED


def test_a_new_stroke_ends_redo_and_one_that_changes_nothing_is_not_kept(easel):
    easel.stroke(tools.eraser, RED, (5, 5))
    assert not easel.canvas.can_undo
    easel.stroke(tools.brush, RED, (5, 5))
    easel.canvas.undo(easel.view)
    easel.stroke(tools.brush, BLUE, (9, 9))
    assert not easel.canvas.can_redo


def test_a_brush_held_still_sends_one_command(easel):
    before = len(easel.simulation.journal)
    easel.stroke(tools.brush, RED, *[(5, 5)] * 50)
    assert len(easel.simulation.journal) == before + 1


@pytest.mark.parametrize("level", [0, 2, 5])
def test_every_preset_paints_and_replaces_the_last(level):
    with Simulation(Genesis(model_level=level)) as simulation:
        easel = Easel(simulation)
        for preset in PRESETS:
            apply(easel.view, preset)
            wait([future for future, _ in easel.view.resource(Chores).waiting])
            ChoreSystem().process(easel.view)
            assert (easel.look() == preset.painting(4 << level)).all()
            assert easel.look().any()
            assert (simulation.genesis.rule, simulation.genesis.spin) == (preset.rule, preset.spin)


def test_a_preset_leaves_a_childs_level():
    child = replace(Genesis(), depth=30.5, generation=2)
    assert {preset.genesis(child).depth for preset in PRESETS} == {30.5}


def test_a_preset_leaves_a_typed_level_but_not_another_presets():
    twins, starless = PRESETS[0], PRESETS[-1]
    assert twins.genesis(Genesis(depth=1)).depth == 1
    assert starless.genesis(Genesis(depth=1)).depth == 16
    assert twins.genesis(starless.genesis(Genesis())).depth == 28
