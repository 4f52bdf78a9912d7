"""The Windows archive under Wine.

Wine 8's C runtime lacks functions that numpy calls, so SMOKE_UCRT must name Microsoft's `ucrtbase.dll`.
"""

import os
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.packaging.smoke.installed import LIFE, MOST_BYTES, PLACE, Game, built, files, shows_something

_HEADER_AT, _SUBSYSTEM_AT = 0x3C, 0x5C  # in a Windows executable: the header's offset, and the subsystem's within it
_WINDOWED, _CONSOLE = 2, 3


@pytest.fixture(scope="module")
def folder(outside):
    with ZipFile(built("*win_amd64.zip")) as archive:
        archive.extractall(outside / PLACE)
    return outside / PLACE / "pulsecore"


@pytest.fixture(scope="module")
def game(folder, outside, screen):
    prefix = outside / "wine"
    variables = {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8", "HOME": str(outside)}
    options = {"cwd": outside, "env": screen.environment | variables}
    options["env"]["WINEDLLOVERRIDES"] = "mscoree,mshtml,winedbg.exe,winemenubuilder.exe="
    subprocess.run(["wine", "wineboot", "--init"], check=True, **options)
    subprocess.run(["wineserver", "--wait"], check=True, **options)
    shutil.copy(Path(os.environ["SMOKE_UCRT"]), prefix / "drive_c/windows/system32/ucrtbase.dll")
    options["env"]["WINEDLLOVERRIDES"] += ";ucrtbase=n"
    (local,) = prefix.glob("drive_c/users/*/AppData/Local")
    untouched = files(folder)
    yield Game(["wine", folder / "pulsecore.com"], local / "pulsecore", options)
    subprocess.run(["wineserver", "--kill"], check=False, **options)  # this prefix's; a failed test may leave a game
    assert files(folder) == untouched


def double_clicked(game, folder):
    """As Explorer starts it: with no console, and no streams."""
    return replace(game, command=["wine", "start", "/wait", "/unix", folder / "pulsecore.exe"])


def subsystem(executable):
    data = executable.read_bytes()
    return data[int.from_bytes(data[_HEADER_AT : _HEADER_AT + 4], "little") + _SUBSYSTEM_AT]


def test_the_archive_is_small_and_only_the_com_has_a_console(folder):
    assert built("*win_amd64.zip").stat().st_size <= MOST_BYTES
    assert (subsystem(folder / "pulsecore.exe"), subsystem(folder / "pulsecore.com")) == (_WINDOWED, _CONSOLE)


def test_the_first_start_plays_through_a_dive(game, folder, screen):
    game.prepare_to_play()
    with double_clicked(game, folder).window(screen) as window:
        window.paint()
        window.live_and_dive()
        window.quit()


def test_it_lives_the_sources_universe_and_draws_it(game, outside, source_digest):
    assert game.digest(*LIFE, "--out", "宇宙.pulse") == source_digest
    game.run("render", "宇宙.pulse", "--size", "480x270", "--out", "宇宙.png")
    assert shows_something(outside / "宇宙.png")


def test_the_windowed_executable_prints_to_a_pipe(game, folder):
    done = replace(game, command=["wine", folder / "pulsecore.exe"]).attempt("宇宙")
    assert done.returncode == 2
    assert "there is no command '宇宙'" in done.stderr
