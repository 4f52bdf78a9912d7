import os
import sys

import pytest

import pulsecore
from game.builtin import simulation_registry
from game.mods import finding
from game.mods.choices import Choices, Selection, write_choices
from game.mods.loading import Loader, load_for_run
from game.mods.source import read_source

TINY = pulsecore.Genesis(model_level=2)
EMPTY = "\ndef setup(mod): pass\n"
TRIPWIRE = "\nimport pathlib; pathlib.Path(__file__ + '.ran').touch()" + EMPTY


def figures(registry, counter=3):
    with pulsecore.Simulation(TINY, registry) as simulation:
        simulation.run_to(counter)
        return dict(simulation.frame().figures)


def refusal(*mods, **options):
    with pytest.raises(pulsecore.InputError) as caught:
        pulsecore.load_mods(*mods, **options)
    assert "\n" not in str(caught.value)
    return str(caught.value)


def test_a_mod_is_not_run_until_it_is_enabled(write, cli):
    path = write("wire.py", '\nVERSION = "2.1"' + TRIPWIRE)
    assert "off    wire 2.1" in cli("mods", "list")[1]
    assert cli("run", "--model-level", 0)[0] == cli("mods", "enable", "wire")[0] == 0
    assert cli("mods", "list", "--no-mods")[0] == cli("run", "--model-level", 0)[0] == 0
    assert not path.with_suffix(".py.ran").exists()
    assert "on     wire 2.1" in cli("mods", "list")[1]
    assert path.with_suffix(".py.ran").exists()
    cli("mods", "disable", "wire")
    assert "off    wire" in cli("mods", "list")[1]


def test_a_run_brings_only_mods_that_are_enabled_or_given_and_its_own_settings(write):
    path = write("knob.py", "\nopen(__file__ + '.ran', 'w').close()\ndef setup(mod): mod.setting('turn', 1, 0, 9)")
    records = pulsecore.load_mods("knob", settings={"knob": {"turn": 7}}).mods
    path.with_suffix(".py.ran").unlink()
    assert load_for_run(records).mods == []
    write_choices(Choices(["knob"], {"knob": {"turn": 2}}))
    assert load_for_run(records, None, Selection(no_mods=True)).mods == []
    assert not path.with_suffix(".py.ran").exists()
    assert load_for_run(records).mods == records


def test_files_as_people_save_them_are_the_same_mod(system, tmp_path):
    clean = system('world.figure("é", 1)', "my_mod.py")
    folder = tmp_path / "Алёшö 宇宙" / "My Mod"
    folder.mkdir(parents=True)
    (folder.parent / "My-Mod.PY").write_bytes(b"\xef\xbb\xbf" + clean.read_bytes().replace(b"\n", b"\r\n"))
    assert pulsecore.load_mods(folder.parent / "My-Mod.PY").mods == pulsecore.load_mods(clean).mods
    (folder / "__init__.py").write_text("from .inner import setup")
    (folder / "inner.py").write_bytes(clean.read_bytes())
    assert figures(pulsecore.load_mods(folder)) == {"é": 1}
    clean.write_text(clean.read_text(), "utf-16")
    assert "my_mod.py is not UTF-8" in refusal(clean)


def test_a_mod_named_as_a_real_module_does_not_hide_it(system):
    path = system('import statistics; world.figure("mean", statistics.mean([1, 3]))', "statistics.py")
    assert figures(pulsecore.load_mods(path)) == {"mean": 2}


def test_a_pip_entry_point_is_found_without_being_run(tmp_path, monkeypatch, cli):
    site = tmp_path / "site"
    (site / "shiny-1.0.dist-info").mkdir(parents=True)
    (site / "shiny-1.0.dist-info" / "METADATA").write_text("Name: shiny\nVersion: 1.0\n")
    (site / "shiny-1.0.dist-info" / "entry_points.txt").write_text("[pulsecore.mods]\nshiny = shiny_pkg.mod:begin\n")
    (site / "shiny_pkg").mkdir()
    (site / "shiny_pkg" / "__init__.py").write_text("TITLE = 'Shine'")
    (site / "shiny_pkg" / "mod.py").write_text("from shiny_pkg import TITLE\ndef begin(mod): mod.plot(TITLE)")
    monkeypatch.syspath_prepend(site)
    monkeypatch.setattr(finding, "_entry_points", finding._entry_points.__wrapped__)
    assert "off    shiny" in cli("mods", "list")[1]
    assert "shiny_pkg" not in sys.modules
    assert "Shine" in pulsecore.load_mods("shiny").plots
    del sys.modules["shiny_pkg"]


def test_a_dependency_is_set_up_first_and_can_be_imported_and_built_on(write):
    write("zoo.py", "\nVERSION = '1.10'\nBONUS = 2\ndef setup(mod): mod.law('progeny', lambda level: 5)")
    write(
        "ant.py",
        """
        REQUIRES = ["Zoo >= 1.9"]
        import zoo
        def setup(mod):
            before = mod.current_law("progeny")
            mod.law("progeny", lambda level: before(level) + zoo.BONUS)
        """,
    )
    registry = pulsecore.load_mods("ant", "zoo")
    assert [mod.name for mod in registry.mods] == ["zoo", "ant"]
    assert figures(registry, TINY.timeline.data_nova)["wells_law"] == 7


def _system(name, order):
    return f"\nclass {name}(pulsecore.System): pass\ndef setup(mod): mod.system({name}, {order})"


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        ("\nREQUIRES = ['c']" + EMPTY, EMPTY, "mod a requires the mod c"),
        ("\nREQUIRES = ['b>=2']" + EMPTY, "\nVERSION = '1.5'" + EMPTY, "requires b>=2, and b is 1.5"),
        ("\nREQUIRES = ['b>=2']" + EMPTY, "\nVERSION = 'first go'" + EMPTY, "requires b>=2, and b is first go"),
        ("\nREQUIRES = ['b']" + EMPTY, "\nREQUIRES = 'a'" + EMPTY, "require each other: a → b → a"),
        ("\nNAME = 'b'" + EMPTY, EMPTY, "two mods are named b"),
        ("\nAPI = 99" + EMPTY, EMPTY, "written for API 99"),
        ("\nVERSION = 1.0" + EMPTY, EMPTY, "(a.py, line 2): VERSION must be text"),
        ("\n", EMPTY, "a.py has no function setup(mod)"),
        ("\n\ndef setup(mod:", EMPTY, "mod a: import failed (a.py, line 3): SyntaxError"),
        ("\nimport nowhere" + EMPTY, EMPTY, "import failed (a.py, line 2): ModuleNotFoundError"),
        ("\nraise SystemExit(3)", EMPTY, "(a.py, line 2): SystemExit: 3"),
        ("\ndef setup(mod):\n    1 / 0", EMPTY, "setup failed (a.py, line 3): ZeroDivisionError"),
        (_system("A", "after='B'"), _system("B", "after='A'"), "wait on each other: A (a) → B (b) → A (a)"),
        (_system("A", ""), _system("A", ""), "mods a and b both add the system A"),
        (_system("A", "after='StarsSystem'"), EMPTY, "no such system (did you mean StarSystem?)"),
        (_system("A", "replaces='GasSystem'"), _system("B", "replaces='GasSystem'"), "both replace the system Gas"),
        ("\ndef setup(mod): mod.system(setup)", EMPTY, "setup must be a subclass of pulsecore.System"),
        ("\ndef setup(mod): mod.body_column('mass')", EMPTY, "already a column named mass"),
        ("\ndef setup(mod): mod.body_column('x', default=np.nan)", EMPTY, "must hold finite numbers"),
        (*["\ndef setup(mod): mod.cell_column('x')"] * 2, "mod b: there is already a cell column named x"),
        (*["\ndef setup(mod): mod.law('progeny', abs)"] * 2, "mods a and b both set the law progeny"),
        ("\ndef setup(mod): mod.law('mater_count', abs)", EMPTY, "did you mean matter_count?"),
        ("\ndef setup(mod): mod.law('progeny', lambda: 1)", EMPTY, "the law progeny must take (level)"),
        ("\ndef setup(mod): mod.law('regime', lambda level: 1 / 0)", EMPTY, "law regime failed at flip 0"),
        ("\ndef setup(mod): mod.law('ascendant', lambda share: [1, 2])", EMPTY, "under the mod a: ValueError"),
        ("\ndef setup(mod): mod.on('final-well', print)", EMPTY, "did you mean final_well?"),
        ("\ndef setup(mod): mod.key('cmd-j', print)", EMPTY, "there is no key 'cmd-j'"),
        ("\n@dataclass\nclass C: x: list[set[int]]\ndef setup(mod): mod.component(C)", EMPTY, "C holds a set"),
        ("\nclass C: pass\ndef setup(mod): mod.component(C)", EMPTY, "C must be a class marked @dataclass"),
        (
            "\n@dataclass\nclass C: x: 'Gone'\ndef setup(mod): mod.component(C)",
            EMPTY,
            "NameError: name 'Gone' is not defined",
        ),
    ],
)
def test_what_cannot_load_is_named(write, first, second, words):
    assert words in refusal(write("a.py", first), write("b.py", second))


def test_a_key_is_read_as_people_spell_it_and_may_not_be_the_game_s(write, cli):
    assert "control-shift-+" in pulsecore.load_mods(write("a.py", "\ndef setup(mod): mod.key('Shift+Ctrl++', id)")).keys
    status, _, error = cli("mods", "check", write("a.py", "\ndef setup(mod): mod.key('Ctrl+Z', id)"))
    assert status == 2 and "there is already a key named control-z" in error


def test_a_file_named_as_a_test_is_a_mod_and_a_bare_folder_is_told_what_it_lacks(write, cli):
    write("test_mod.py", EMPTY)
    write("Zipped/inner/__init__.py", EMPTY)
    assert pulsecore.load_mods("test_mod").mods[0].name == "test_mod"
    assert "the folder Zipped has no __init__.py" in cli("mods", "list")[1]


def test_an_example_is_listed_until_the_player_has_a_mod_of_its_name(write):
    assert pulsecore.load_mods("dark-energy").forces
    write("dark_energy.py", EMPTY)
    assert not pulsecore.load_mods("dark-energy").forces


def test_a_path_that_is_no_mod_is_named(write, tmp_path, cli):
    write("lantern.py", EMPTY)
    assert "did you mean lantern?" in refusal("lantren")
    assert "a mod is a .py file, or a folder with an __init__.py" in refusal(tmp_path)
    assert cli("run", "--mod", "x" * 5000)[0] == cli("mods")[0] == cli("mods", "enable", tmp_path)[0] == 2
    assert "at most 2,000 files and 16 MB" in refusal(write("huge.py", "\n#" + "x" * 2**24))


def test_one_that_fails_takes_only_its_dependents_with_it(write):
    write("broken.py", "\ndef setup(mod):\n    mod.plot('Half')\n    1 / 0")
    write("leaning.py", "\nREQUIRES = ['broken']" + EMPTY)
    write("sound.py", EMPTY)
    loaded = Loader(simulation_registry()).load(map(read_source, finding.folder_roots()), {}, {})
    assert list(loaded.hosts) == ["sound"] and "Half" not in loaded.registry.plots
    assert [failure.mods for failure in loaded.failures] == [("broken",), ("leaning",)]


def test_settings_are_read_checked_and_recorded(write, cli):
    text = """
    def setup(mod):
        mod.setting("rate", 0.5, 0, 1), mod.setting("count", 2), mod.setting("loud", False)
        mod.setting("mood", "calm", choices=["calm", "wild"])
    """
    write("knobs.py", text)
    chosen = {"rate": "1", "loud": "true"}
    (record,) = pulsecore.load_mods("knobs", settings={"knobs": chosen}).mods
    assert record.settings == {"rate": 1.0, "count": 2, "loud": True, "mood": "calm"}
    for setting, words in {
        "knobs.rate=2": "from 0 to 1, not 2",
        "knobs.rate=nan": "from 0 to 1",
        "knobs.count=1.5": "a whole number",
        "knobs.mood=odd": "one of calm, wild",
        "knobs.rates=1": "did you mean rate?",
        "other.rate=1": "the mod other, which is not on",
        "rate": "MOD.NAME=VALUE",
    }.items():
        status, _, error = cli("mods", "check", "knobs", "--mod-setting", setting)
        assert status == 2 and words in error


def test_a_saved_setting_that_no_longer_fits_gives_way_to_the_default(write, cli):
    write("knob.py", "\ndef setup(mod): mod.setting('turn', 1, 0, 3)")
    write_choices(Choices(["knob"], {"knob": {"turn": 9, "gone": 1}}))
    assert "turn = 1" in cli("mods", "list")[1]


def test_an_unreadable_list_of_choices_is_named_and_left_alone(write, home, cli):
    write("a.py", EMPTY)
    (home / "mods.json").write_text('{"enabled": ["a"')
    status, _, error = cli("mods", "enable", "a")
    assert status == 2 and "mods.json cannot be read" in error
    assert (home / "mods.json").read_text() == '{"enabled": ["a"'
    assert cli("mods", "list", "--no-mods")[0] == 0


@pytest.mark.parametrize("decorator", ["pulsecore.kernel", "numba.njit(cache=True, nogil=True)"])
def test_an_edit_of_the_same_size_and_time_never_runs_stale_code(write, system, decorator, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    top = f"import numba\nfrom .inner import VALUE\n@{decorator}\ndef outer(): return VALUE"
    package = system('world.figure("value", outer())', "pack/__init__.py", top=top).parent
    hits = []
    for value in (1, 2, 2):
        os.utime(write("pack/inner.py", f"\nVALUE = {value}"), (0, 0))
        assert figures(pulsecore.load_mods(package)) == {"value": value}
        hits.append(sum(sys.modules["pack"].outer.stats.cache_hits.values()))
    assert hits == [0, 0, 1]
    assert sorted(path.name for path in package.iterdir()) == ["__init__.py", "inner.py"]
