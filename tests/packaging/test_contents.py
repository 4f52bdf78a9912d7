"""What would be missed only in a build: an unpinned dependency, a data file left behind, a module left out."""

import configparser
import re
from fnmatch import fnmatchcase
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import pytest
from packaging.requirements import Requirement

from tools.packaging import notices, wheels
from tools.packaging.standard_library import standard_modules

ROOT = Path(__file__).parents[2]
SETUP = configparser.ConfigParser()
SETUP.read(ROOT / "setup.cfg", "utf-8")
FILES = [
    path.relative_to(ROOT)
    for package in SETUP["options.packages.find"]["include"].split()
    for path in (ROOT / package.rstrip("*")).rglob("*.*")
    if not {"__pycache__", "packaging"} & {*path.relative_to(ROOT).parts}
]


def test_every_dependency_is_pinned_within_its_range():
    lines = (ROOT / SETUP["build_apps"]["requirements_path"]).read_text().splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    for needed in map(Requirement, SETUP["options"]["install_requires"].split()):
        assert pins[needed.name] in needed.specifier


def test_every_data_file_is_in_the_wheel():
    patterns = [
        f"{package.replace('.', '/')}/{pattern.strip()}"
        for package, listed in SETUP["options.package_data"].items()
        for pattern in listed.split(",")
    ]
    data = [path.as_posix() for path in FILES if path.suffix not in (".py", ".md")]
    assert [path for path in data if not any(fnmatchcase(path, pattern) for pattern in patterns)] == []


def test_the_game_imports_nothing_that_the_archives_leave_out():
    left_out = {*SETUP["build_apps"]["left_out_modules"].split()}
    for path in (path for path in FILES if path.suffix == ".py"):
        imported = re.findall(r"^ *(?:from|import) (\w+)", (ROOT / path).read_text("utf-8"), re.MULTILINE)
        assert not left_out & {*imported}, path


def test_the_standard_library_is_listed_to_any_depth():
    modules = {*standard_modules(["tkinter"])}
    assert {"csv", "xml.etree.ElementTree", "concurrent.futures.thread"} <= modules
    assert not {"tkinter", "tkinter.ttk", "unittest.__main__"} & modules


def wheel_of(folder, *names):
    with ZipFile(folder / "toy.whl", "w") as wheel:
        for name in names:
            member = ZipInfo(name)
            member.external_attr = (0o755 if name.endswith("tool") else 0o600) << 16
            wheel.writestr(member, "pass")
    return folder / "toy.whl"


def test_a_wheel_is_installed_with_its_programs_and_bytecode(tmp_path):
    wheel = wheel_of(tmp_path, "toy/a.py", "toy/tool", "toy/tests/b.py")
    wheels.install([wheel], tmp_path / "lib", ["*/tests/*"])
    toy = tmp_path / "lib/toy"
    assert {path.name for path in toy.iterdir()} == {"a.py", "tool", "__pycache__"}
    assert [(toy / name).stat().st_mode & 0o777 for name in ("a.py", "tool")] == [0o644, 0o755]
    assert len([*toy.glob("__pycache__/a.*.opt-1.pyc")]) == 1


def test_licences_are_gathered_and_a_wheel_with_none_is_refused(tmp_path):
    wheel = wheel_of(tmp_path, "toy-1.dist-info/licenses/LICENCE", "toy/part/COPYING.txt", "toy/a.py")
    notices.gather({"toy": wheel}, tmp_path / "licences")
    assert {path.name for path in (tmp_path / "licences/toy").iterdir()} == {"LICENCE", "toy-part-COPYING.txt"}
    with pytest.raises(SystemExit, match="holds no licence"):
        notices.gather({"toy": wheel_of(tmp_path, "toy/a.py")}, tmp_path / "others")
