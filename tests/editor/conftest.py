import numpy as np
import pytest

from components.commands import Paint
from components.genesis import Genesis
from game.scripting import live


@pytest.fixture(scope="session")
def saved(tmp_path_factory):
    """A whole life with one stroke at counter 0, in a file that no test changes."""
    path = tmp_path_factory.mktemp("saved") / "life.pulse"
    live(Genesis(model_level=4, seed=3), [Paint(30, 30, np.full((3, 9), 0xFFFF8800, np.uint32))], out=path).close()
    return path
