import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from tools.cli.main import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PULSECORE_HOME", str(tmp_path))
    assert main(["run", "--model-level", "2", "--out", str(tmp_path / "small.run")]) == 0
    capsys.readouterr()
    return tmp_path / "small.run"


def test_it_draws_with_no_display(run, tmp_path):
    words = ["render", str(run), "--view", "field", "--size", "301x200", "--out", str(tmp_path / "é.PNG")]
    script = "import sys; from tools.cli.main import main; sys.exit(main())"
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    done = subprocess.run([sys.executable, "-c", script, *words], env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    with Image.open(tmp_path / "é.PNG") as picture:
        assert (picture.format, picture.mode, picture.size) == ("PNG", "RGB", (301, 200))
        light = np.asarray(picture)
    assert light[40:160, 90:210].mean() > 10 * light[:, :40].mean()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--size", "wide"], "a width and a height"),
        (["--size", "100000x100"], "pixels"),
        (["--at", "teatime"], "no moment"),
        (["--out", "picture.bmp"], ".png"),
        (["--out", "nowhere/picture.png"], "no such folder"),
    ],
)
def test_a_mistake_gets_one_message(run, tmp_path, monkeypatch, capsys, words, cause):
    monkeypatch.chdir(tmp_path)
    assert main(["render", str(run), "--out", "picture.png", *words]) == 2
    message = capsys.readouterr().err
    assert cause in message
    assert message.count("\n") == 1
    assert not list(tmp_path.glob("picture*"))
