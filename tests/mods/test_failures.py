import json

import pytest

import pulsecore
from game.mods.watching.blame import blame_mods

TINY = pulsecore.Genesis(model_level=2)
LATE = TINY.timeline.physical_nova + 2
NOTE = "@dataclass\nclass Note:\n    count: int = 0\n    maybe: float | None = None"


def failure(path):
    registry = pulsecore.load_mods(path)
    with pytest.raises(pulsecore.ModError) as caught, pulsecore.Simulation(TINY, registry, watch=blame_mods) as life:
        life.run_to(TINY.timeline.final_well)
    assert caught.value.mods == ("probe",)
    return str(caught.value)


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("1 / 0", "ZeroDivisionError: division by zero"),
        ("raise SystemExit", "SystemExit"),
        ("world.bodies.vu[3] = np.nan", "it wrote NaN to bodies.vu"),
        ("world.motes.vy /= 0 * world.motes.vy + 0", "to motes.vy"),
        ("world.bodies['charge'][0] = np.inf", "it wrote infinity to bodies.charge"),
        ("world.cells.data = world.cells.data * np.nan", "it wrote NaN to cells.data"),
        ("world.query(pulsecore.Well)[0][1].mass = float('nan')", "it wrote NaN to Well.mass"),
        ("world.figure('ratio', np.float64(0) / 0)", "it wrote NaN to Figures.values['ratio']"),
        ("world.one(Note).maybe = float('nan')", "it wrote NaN to Note.maybe"),
        ("world.spawn(TypeError())", "TypeError would not be saved: register it with mod.component"),
    ],
)
def test_the_message_names_the_mod_the_system_the_line_and_the_flip(system, statement, cause):
    body = f"if world.counter == {LATE}:\n    world.cells\n    {statement}\n    world.cells"
    message = failure(system(body, setup="mod.body_column('charge'); mod.component(Note)", top=NOTE))
    assert message.startswith(f"mod probe: Probe failed at flip {LATE} (probe.py, line 6): ")
    assert message.endswith(cause)


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("world.one(Note).count = 0.5", "Note cannot be saved: Expected `int`, got `float` in count"),
        ("world.one(Note).count = object()", "Note cannot be saved: object cannot be stored"),
        ("world.emit('seen', where=np.zeros(2))", "the event seen cannot be saved"),
        ("world.cells.lit = world.cells.lit[1:]", "cells.lit must stay an array of shape (16, 16)"),
        ("world.cells['warmth'] = np.zeros((16, 16))", "cells have no column warmth"),
        ("world.bodies", "no bodies before the Physical Nova"),
    ],
)
def test_state_that_could_not_be_saved_or_stepped_is_caught_where_it_is_made(system, statement, cause):
    message = failure(system(statement, setup="mod.component(Note)", top=NOTE))
    assert message.startswith("mod probe: Probe failed at flip 2") and cause in message


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        (
            "mod.on('data_nova', bad)",
            f"data_nova handler bad failed at flip {TINY.timeline.data_nova} (probe.py, line 5)",
        ),
        ("mod.force(bad)", f"force bad failed at flip {LATE - 1} (probe.py, line 5)"),
        ("mod.law('matter_count', bad)", f"law matter_count failed at flip {LATE - 2} (probe.py, line 5)"),
        ("mod.law('dilation', lambda a, b: np.nan)", "law dilation failed at flip 2 (probe.py, line 8): it wrote NaN"),
        ("mod.law('dilation', lambda a, b: None)", "it returned nothing"),
        ("mod.law('matter_count', lambda a: 'many')", f"law matter_count failed at flip {LATE - 2} (probe.py, line 8)"),
        ("mod.law('cell_weight', lambda a, b: [1])", f"NovaSystem failed at flip {LATE - 2} under the mod probe"),
    ],
)
def test_every_kind_of_piece_is_named(system, setup, words):
    assert words in failure(system("pass", setup=setup, top="def bad(*_): 1 / 0"))


def test_a_kernel_that_does_not_compile_gives_its_line(system):
    top = "import numba\n@numba.njit\ndef broken():\n    return missing"
    message = failure(system("broken()", top=top))
    assert "(probe.py, line 8): TypingError: NameError: name 'missing' is not defined" in message


def test_a_replaced_column_keeps_its_type(system):
    registry = pulsecore.load_mods(system("world.cells.lit = (world.cells.data >= 0).T"))
    with pulsecore.Simulation(TINY, registry) as simulation:
        simulation.run_to(4)
        lit = simulation.frame().cells.lit
    assert lit.dtype == "uint8" and lit.all()


def test_numpy_numbers_become_plain_and_places_wrap(system):
    body = """
    note = world.one(Note)
    note.maybe = (note.maybe or 0) + 0.1 if world.counter % 5 else np.float32(0.3)
    for _, at in world.query(pulsecore.Motion):
        at.u, at.y = at.u + 7.3, at.y - 1e3
    """
    registry = pulsecore.load_mods(system(body, setup="mod.component(Note)", top=NOTE))
    assert pulsecore.check_mods(registry, TINY) is None
    with pulsecore.live(TINY, registry=registry) as simulation:
        wells = simulation.frame().wells
    assert len(wells) and wells["y"].min() >= 0 and wells["u"].max() < 1


def test_a_state_that_is_none_is_refused(system):
    assert "must hold a State, not 99" in failure(system("if world.has_matter: world.bodies.state[0] = 99"))


def test_the_command_line_gives_one_message_and_no_mods_always_runs(system, cli):
    path = system("assert world.counter < 9, 'too late'")
    message = "pulsecore: mod probe: Probe failed at flip 9 (probe.py, line 4): AssertionError: too late\n"
    assert cli("run", "--model-level", 2, "--mod", path) == (2, "", message)
    assert cli("run", "--model-level", 2, "--mod", path, "--no-mods") == cli("run", "--model-level", 2)


def test_a_state_that_the_game_trips_over_between_flips_is_one_message_too(system, cli):
    path = system("for _, well in world.query(pulsecore.Well): well.kind = 7")
    status, _, error = cli("run", "--model-level", 2, "--mod", path)
    assert status == 2 and "under the mod probe: ValueError: 7 is not a valid WellKind" in error


def test_what_a_mod_prints_stays_out_of_the_json(system, cli, tmp_path):
    mod, run = system("print('hello')"), tmp_path / "life.pulse"
    for words in (("run", "--model-level", 0, "--out", run), ("replay", run)):
        _, out, error = cli(*words, "--json", "--mod", mod)
        assert json.loads(out)["counter"] == 11 and "hello" in error


def test_with_no_mods_nothing_is_wrapped():
    registry = pulsecore.load_mods()
    assert all(isinstance(slot.make, type) for slot in registry.systems)
    assert all(law.__module__.startswith("models.") for law in registry.laws.values())
