import numpy as np
import pytest
from scipy.signal import convolve2d

from components.commands import ERASE, KEEP, Inject, Paint, SetGenesis, Start
from components.genesis import Genesis
from game.simulation import Simulation
from models.errors import InputError

RED, BLUE = 0xFFFF2020, 0xFF2040FF


def patch(mask, colour=RED):
    return np.where(mask, colour, KEEP).astype(np.uint32)


def painted(*commands, **genesis):
    simulation = Simulation(Genesis(**genesis))
    for command in commands:
        simulation.send(command)
    return simulation


@pytest.mark.parametrize(("rule", "born"), [("B3/S23", [3]), ("B36/S23", [3, 6])])
def test_life_like_rules_match_a_convolution_for_500_flips_whatever_the_spin(rule, born):
    lit = np.random.default_rng(0).random((256, 256)) < 0.4
    simulation = painted(Paint(0, 0, patch(lit)), Start(), rule=rule, spin=0.9, tilt=40)
    for _ in range(500):
        around = convolve2d(lit.astype(np.uint8), np.ones((3, 3), np.uint8), "same", "wrap") - lit
        lit = np.where(lit, np.isin(around, [2, 3]), np.isin(around, born))
        simulation.step()
    cells = simulation.frame().cells
    assert lit.sum() > 500
    assert np.array_equal(cells.lit, lit)
    assert np.all(cells.colour[lit] == RED)


STROKE = np.eye(128, dtype=bool) & (np.arange(128) < 50)
PHOTO = (0xFF000000 | np.random.default_rng(1).integers(1, 2**24, (8, 8))).repeat(16, 0).repeat(16, 1).astype(np.uint32)


@pytest.mark.parametrize(
    "first", [patch([[False]]), patch([[True]]), patch(STROKE), PHOTO, patch(np.ones((128, 128), bool))],
    ids=["empty", "cell", "stroke", "photo", "full"],
)  # fmt: skip
def test_the_pulse_rule_grows_any_genesis_into_a_steady_picture_in_its_colours(first):
    simulation, shares = painted(Paint(0, 0, first), model_level=5), []
    for counter in range(200, 256):
        simulation.run_to(counter)
        shares.append(simulation.frame().cells.lit.mean())
    cells = simulation.frame().cells
    assert 0.15 < min(shares) <= max(shares) < 0.45
    assert np.abs(np.diff(shares)).max() < 0.03
    assert cells.data.std() > 0.1 * cells.data.mean() > 0
    assert set(np.unique(cells.colour)) <= ({*np.unique(first)} - {KEEP} or {simulation.genesis.colour})


def test_waves_are_round_and_data_piles_up_where_they_meet():
    simulation = painted(Paint(128, 64, patch([[True]])), Paint(128, 192, patch([[True]], BLUE)))
    simulation.run_to(80)
    rows, cols = np.nonzero(simulation.frame().cells.phase[:, :128] > 0.5)
    reach = [np.max((rows - 128) * np.sin(angle) + (cols - 64) * np.cos(angle)) for angle in np.arange(16) * np.pi / 8]
    assert max(reach) / min(reach) < 1.2
    simulation.run_to(511)
    cells = simulation.frame().cells
    border = cells.colour != np.roll(cells.colour, 1, axis=1)
    assert np.maximum(cells.data, np.roll(cells.data, 1, axis=1))[border].mean() > 2 * cells.data.mean()


def test_spin_drags_the_data_round_its_axis():
    def drift(**spin):
        simulation = painted(Paint(60, 0, patch(np.ones((8, 8), bool))), model_level=5, **spin)
        simulation.run_to(40)
        data = np.roll(simulation.frame().cells.data, 60, axis=1)
        return np.array([(index * data).sum() / data.sum() for index in np.indices(data.shape)])

    still = drift()
    down, east = drift(spin=0.998) - still
    assert east > 2 > 0.5 > abs(down)
    down, east = drift(spin=0.998, tilt=80, azimuth=90) - still
    assert down > 4 > 1.5 > abs(east)


def test_paint_wraps_keeps_and_erases():
    simulation = painted(Paint(-1, 15, patch(np.ones((2, 2), bool))), model_level=2)
    simulation.send(Paint(0, -1, np.array([[ERASE, KEEP, BLUE]], np.uint32)))
    cells = simulation.frame().cells
    assert {(r, c): cells.painted[r, c] for r, c in np.argwhere(cells.lit)} == {
        (15, 15): RED,
        (15, 0): RED,
        (0, 0): RED,
        (0, 1): BLUE,
    }


def test_an_injected_cell_pulses_for_four_flips():
    simulation, seen = painted(Start(), Inject(2, 3, BLUE), model_level=3, rule="B3/S23"), []
    for _ in range(6):
        simulation.step()
        seen.append(simulation.frame().cells.lit[2, 3])
    assert seen == [1, 1, 1, 1, 0, 0]


def test_a_painting_survives_a_change_of_model_level():
    glider = patch([[0, 1, 0], [0, 0, 1], [1, 1, 1]])
    for rule, cells in (("pulse", 20), ("B3/S23", 5)):
        simulation = painted(Paint(14, 14, glider), model_level=3, rule=rule)
        before = simulation.digest()
        simulation.send(SetGenesis(Genesis(model_level=4, rule=rule)))
        assert simulation.frame().cells.lit.sum() == cells
        simulation.send(SetGenesis(Genesis(depth=0, rule=rule)))
        simulation.send(SetGenesis(Genesis(model_level=3, rule=rule)))
        assert simulation.digest() == before


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (Paint(0, 0, patch(np.ones((1, 17), bool))), "does not fit"),
        (Paint(0, 0, np.ones((2, 2))), "uint32"),
        (SetGenesis(Genesis()), "locked"),
        (Start(), "already started"),
        ("paint", "not a command"),
    ],
)
def test_a_refused_command_changes_nothing(command, cause):
    simulation = painted(Start(), model_level=2)
    before = simulation.digest()
    with pytest.raises(InputError, match=cause):
        simulation.send(command)
    assert (simulation.digest(), len(simulation.journal)) == (before, 1)
