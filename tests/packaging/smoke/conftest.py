"""The smoke tests try what `make package` built. They take minutes, so pytest runs them only when a file is named."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest

from tests.harness.player import Screen
from tests.packaging.smoke.installed import LIFE, ROOT, Game


@pytest.fixture(scope="module")
def screen():
    with Screen() as screen:
        yield screen


@pytest.fixture(scope="module")
def outside():
    """A folder outside the checkout that, unlike pytest's own, any user may enter."""
    folder = Path(tempfile.mkdtemp(prefix="pulsecore-"))
    folder.chmod(0o755)
    yield folder
    for inner, _, _ in os.walk(folder):
        Path(inner).chmod(0o755)
    shutil.rmtree(folder)


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    """The checkout. No build shares its kernel cache."""
    home = tmp_path_factory.mktemp("source")
    options = {"cwd": ROOT, "env": os.environ | {"PULSECORE_HOME": str(home)}}
    return Game([sys.executable, "-m", "tools.cli"], home, options)


@pytest.fixture(scope="session")
def source_digest(source):
    return source.digest(*LIFE)
