import pytest

from tests.harness.player import Screen


@pytest.fixture(scope="module")
def screen():
    with Screen() as screen:
        yield screen
