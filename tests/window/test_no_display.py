import os
import subprocess
import sys
from pathlib import Path

from PIL import Image

from game.runs import read_run
from tests.harness.player import PATIENCE, ROOT


def test_with_no_display_one_universe_is_lived_off_screen():
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    command = [Path(sys.executable).with_name("pulsecore"), "--model-level", "2", "--seed", "5"]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=2 * PATIENCE)
    assert (done.returncode, done.stderr) == (0, "")
    said, *places = done.stdout.splitlines()
    run, picture = (Path(line.partition(":")[2].strip()) for line in places)
    assert "no display" in said
    assert (read_run(run).genesis.seed, read_run(run).counter) == (5, 43)
    assert Image.open(picture).convert("L").getextrema()[1] > 100
