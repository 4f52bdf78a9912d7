"""Fetches the pinned wheels for a platform, and lays them out as an installation."""

import compileall
import shutil
import subprocess
import sys
from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase
from pathlib import Path
from py_compile import PycInvalidationMode
from zipfile import ZipFile

_ALSO_RUNS = {"manylinux_2_28_x86_64": ["manylinux2014_x86_64"]}  # pip does not infer the older tag from the newer
_OPTIMISATION = 1  # what Panda3D's executable runs at
_MODE_SHIFT = 16  # a Unix mode is the high half of a ZIP member's attributes


def download(pins: Iterable[Path], platform: str, folder: Path) -> dict[str, Path]:
    """By the name that begins each file's."""
    shutil.rmtree(folder, ignore_errors=True)  # it may hold the versions of earlier pins
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
    command += [f"--platform={tag}" for tag in [platform, *_ALSO_RUNS.get(platform, [])]]
    subprocess.run([*command, f"--dest={folder}", *(f"--requirement={path}" for path in pins)], check=True)
    return {wheel.name.partition("-")[0].lower(): wheel for wheel in sorted(folder.glob("*.whl"))}


def install(wheels: Iterable[Path], lib: Path, left_out: Collection[str]) -> None:
    """All but the files that match a pattern in `left_out`, with bytecode, since the game writes none."""
    for path in wheels:
        with ZipFile(path) as wheel:
            for member in wheel.infolist():
                if not member.is_dir() and not any(fnmatchcase(member.filename, pattern) for pattern in left_out):
                    file = Path(wheel.extract(member, lib))
                    file.chmod(0o644 | member.external_attr >> _MODE_SHIFT & 0o111)
    # Bytecode that goes by a hash of its source stays valid when unpacking changes the files' times.
    mode = PycInvalidationMode.CHECKED_HASH
    if not compileall.compile_dir(lib, quiet=1, stripdir=lib.parent, optimize=_OPTIMISATION, invalidation_mode=mode):
        raise SystemExit(f"some of {lib} does not compile")
