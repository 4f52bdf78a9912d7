import json

import pytest

from game.interface.preferences import Preferences, ui_scale
from game.settings import Settings, load_settings, save_settings, settings_path
from systems.view.hud.toasts import Toasts


@pytest.fixture(autouse=True)
def made_home(home):
    home.mkdir()


def test_settings_come_back():
    chosen = Settings(window=(800, 600), ui_scale=1.5, speed="max", model_level=0, folder="Алёшö")
    save_settings(chosen, Settings())
    assert load_settings() == chosen


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bad_value_costs_only_itself_and_unknown_keys_are_kept(encoding):
    stored = {"volume": 0.25, "ui_scale": 1e9, "speed": "warp", "window": [0], "later": {"a": [1]}}
    settings_path().write_text(json.dumps(stored), encoding)
    assert load_settings() == Settings(volume=0.25)
    save_settings(Settings(volume=0.25, guided=True), load_settings())
    assert json.loads(settings_path().read_text()) == stored | {"guided": True}


@pytest.mark.parametrize("damage", [b"", b'{"volume": 0.', b"[1]", b"\xff\xfe\x00", b'{"a":' + b"[" * 100_000], ids=len)
def test_a_damaged_file_is_set_aside(damage, home):
    settings_path().write_bytes(damage)
    assert load_settings() == Settings()
    save_settings(Settings(volume=0.1), Settings())
    assert load_settings().volume == 0.1
    assert (home / "settings.damaged.json").read_bytes() == damage


def test_two_copies_of_the_game_keep_each_others_changes():
    one, other = Preferences(), Preferences()
    one.change(volume=0.1)
    other.change(reduced_flash=True)
    for copy in (one, other):
        copy.save(Toasts())
    assert load_settings() == Settings(volume=0.1, reduced_flash=True)


def test_an_unwritable_home_is_mentioned_once(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PULSECORE_HOME", str(tmp_path / "file" / "home"))
    preferences, first, second = Preferences(), Toasts(), Toasts()
    for volume, toasts in ((0.1, first), (0.2, second)):
        preferences.change(volume=volume)
        preferences.save(toasts)
    assert (len(first.shown), len(second.shown), preferences.settings.volume) == (1, 0, 0.2)


@pytest.mark.parametrize(
    ("chosen", "size", "scale"),
    [
        (None, (1280, 720), 1),
        (None, (3840, 2160), 2.5),
        (None, (420, 900), 1),
        (2, (1280, 720), 2),
        (3, (800, 600), 1.75),
    ],
)
def test_ui_scale_follows_the_window_and_always_leaves_room(chosen, size, scale):
    assert ui_scale(chosen, size) == scale
