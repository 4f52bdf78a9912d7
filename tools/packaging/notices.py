"""Gathers the licence of everything in an archive into one folder."""

import re
import shutil
import sysconfig
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZipFile

_UNLISTED = Path(__file__).with_name("licences")  # of what the wheels hold with no licence beside it
_LICENCE = re.compile(r"licen[cs]e|copying|notice|^ofl\b", re.IGNORECASE)
_FOLDERS = re.compile(r"^[^/]+\.dist-info/(licenses/)?")


def gather(wheels: Mapping[str, Path], folder: Path) -> None:
    """A sub-folder for each wheel. One that brings no licence stops the build."""
    shutil.copytree(_UNLISTED, folder)
    shutil.copyfile(Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), folder / "Python.txt")
    for name, path in wheels.items():
        with ZipFile(path) as wheel:
            files = [member for member in wheel.infolist() if not member.is_dir()]
            licences = [member for member in files if _LICENCE.search(Path(member.filename).name)]
            if not licences:
                raise SystemExit(f"{path.name} holds no licence")
            for member in licences:
                copy = folder / name / _FOLDERS.sub("", member.filename).replace("/", "-")
                copy.parent.mkdir(exist_ok=True)
                copy.write_bytes(wheel.read(member))
