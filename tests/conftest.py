import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real home folder."""
    monkeypatch.setenv("PULSECORE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
