import json
import time
import zipfile
from contextlib import closing

import numpy as np
import pytest

from components.commands import Paint
from components.genesis import Genesis
from components.pace import Pace, Speed
from game.builtin import simulation_registry
from game.library.shelf import Library
from game.runner import Runner
from game.scripting import live


@pytest.fixture
def library(home):
    return Library()


@pytest.fixture(scope="session")
def genesis():
    return Genesis(model_level=4, seed=3)


@pytest.fixture(scope="session")
def stroke():
    return lambda n=0: Paint(3 * n + 5, 7 * n, np.full((3, 9), 0xFFFF8800 + n, np.uint32))


@pytest.fixture(scope="session")
def saved(tmp_path_factory, genesis, stroke):
    """A whole life, in a file that no test changes."""
    path = tmp_path_factory.mktemp("saved") / "life.pulse"
    live(genesis, [stroke()], out=path).close()
    return path


@pytest.fixture
def rewritten(tmp_path, saved):
    """A copy of a run in which `change` has altered one JSON member."""

    def rewrite(member, change, source=saved):
        path = tmp_path / "rewritten.pulse"
        with zipfile.ZipFile(source) as old:
            members = {name: old.read(name) for name in old.namelist()}
        content = json.loads(members[member])
        change(content)
        with zipfile.ZipFile(path, "w") as new:
            for name, data in (members | {member: json.dumps(content)}).items():
                new.writestr(name, data)
        return path

    return rewrite


class Game(Runner):
    """A runner whose calls can be waited for."""

    def settle(self):
        """Wait until it has stopped, and return the digest there."""
        deadline = time.monotonic() + 240
        while time.monotonic() < deadline:
            self.heard += self.poll().events
            self.ask(bool).result(240)
            if self.target is None and not self.direction:
                return self.ask(lambda life: life.simulation.digest()).result(60)
            time.sleep(0.003)
        raise TimeoutError

    def go(self, counter):
        self.seek(counter)
        return self.settle()

    @property
    def frame(self):
        return self.ask(lambda life: life.simulation.frame()).result(60)


@pytest.fixture
def game(library, genesis, monkeypatch):
    monkeypatch.setattr("game.runner.warm_up", lambda: [1.0])

    def start(begin=genesis, library=library, **options):
        runner = Game(begin, simulation_registry(), library=library, **options)
        runner.pace, runner.heard = Pace(Speed.MAX), []
        return closing(runner)

    return start
