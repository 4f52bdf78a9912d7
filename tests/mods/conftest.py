import sys
import textwrap

import pytest

from game.mods import importing
from game.mods.finding import EXAMPLES
from tools.cli.main import main


@pytest.fixture(autouse=True)
def forget_mods():
    yield
    for name in list(importing._loaded):
        importing._forget(name)


@pytest.fixture
def examples():
    return EXAMPLES


@pytest.fixture
def write(home):
    """Puts a file in the mods folder. Its line 1 is `import pulsecore`, and line 2 the first of the text."""

    def written(name, text):
        path = home / "mods" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("import pulsecore; import numpy as np; from dataclasses import *" + textwrap.dedent(text))
        return path

    return written


@pytest.fixture
def system(write):
    """A mod of one system, Probe, whose body begins on line 4."""

    def written(body, name="probe.py", setup="pass", top=""):
        lines = textwrap.indent(textwrap.dedent(body).strip(), " " * 8)
        text = f"\nclass Probe(pulsecore.System):\n    def process(self, world):\n{lines}\n{textwrap.dedent(top)}\n"
        return write(name, f"{text}def setup(mod):\n    mod.system(Probe)\n    {setup}\n")

    return written


@pytest.fixture
def cli(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def module():
    return sys.modules.__getitem__
