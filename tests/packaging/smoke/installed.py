"""An installed game, as the smoke tests drive it: from outside, by its command line, keys and files."""

import json
import shutil
import subprocess
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from PIL import Image

ROOT = Path(__file__).parents[3]
MODS = Path(__file__).with_name("mods")
PLACE = Path("Алёшö 宇宙", "My Games")
MOST_BYTES = 250_000_000  # of an archive
PATIENCE, COMPILING = 90, 600  # seconds, on a busy machine
LIFE = ("--model-level", "5", "--spin", "0.5", "--tilt", "20", "--generations", "2")


def built(pattern):
    found = list((ROOT / "dist").glob(pattern))
    assert len(found) == 1, f"dist/ should hold one {pattern}: run `make package`"
    return found[0]


def files(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def shows_something(picture):
    """Both light and dark, in many colours."""
    pixels = np.asarray(Image.open(picture).convert("RGB"))
    return pixels.min() < 30 and pixels.max() > 200 and len(np.unique(pixels.reshape(-1, 3), axis=0)) > 1000


def until(condition, process, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (answer := condition()):
        assert process.poll() is None, f"the game ended with status {process.returncode}"
        assert time.monotonic() < deadline, "the game never got there"
        time.sleep(0.02)
    return answer


@dataclass
class Game:
    command: list
    home: Path  # where it should keep its settings, runs, mods and log
    options: dict = field(default_factory=dict)  # for subprocess

    def attempt(self, *words, **variables):
        options = self.options | {"env": self.options["env"] | variables}
        return subprocess.run(
            [*self.command, *words], capture_output=True, encoding="utf-8", timeout=COMPILING, check=False, **options
        )

    def run(self, *words):
        done = self.attempt(*words)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def digest(self, *words):
        return json.loads(self.run("run", "--json", *words))["digest"]

    def add_mod(self, name):
        (self.home / "mods").mkdir(parents=True, exist_ok=True)
        return Path(shutil.copy(MODS / f"{name}.py", self.home / "mods"))

    def prepare_to_play(self):
        """With the witness on, in a universe that software can draw quickly."""
        self.add_mod("witness")
        (self.home / "mods.json").write_text(json.dumps({"enabled": ["witness"]}))
        (self.home / "settings.json").write_text(json.dumps({"model_level": 4, "quality": 0.0}))

    @contextmanager
    def window(self, screen, *words, **options):
        (self.home / "witness.json").unlink(missing_ok=True)
        with subprocess.Popen([*self.command, *words], stdin=subprocess.DEVNULL, **self.options | options) as process:
            try:
                yield Window(screen, process, self.home / "witness.json")
            finally:
                process.kill()


class Window:
    """A game with the witness mod on."""

    def __init__(self, screen, process, report):
        self.screen, self.process, self._report = screen, process, report
        began = time.monotonic()
        until(lambda: self._find("^Pulsecore"), process)  # perhaps the splash
        self.opened = time.monotonic() - began
        until(lambda: self.seen().get("drawn", 0) > 1, process)
        self.drew = time.monotonic() - began
        self._id = until(lambda: self._find("^Pulsecore( editor)?$"), process)
        screen.xdotool("mousemove", "--window", self._id, 2, 2, "windowfocus", self._id)

    def _find(self, title):
        command = ["xdotool", "search", "--onlyvisible", "--name", title]
        return subprocess.run(command, env=self.screen.environment, capture_output=True, text=True).stdout.strip()

    def seen(self):
        with suppress(FileNotFoundError):
            return json.loads(self._report.read_text())
        return {}

    def wait(self, patience=PATIENCE, **wanted):
        until(lambda: wanted.items() <= self.seen().items(), self.process, patience)

    def do(self, *words):
        """Then wait a few frames, until it has been heard."""
        self.screen.xdotool(*words)
        drawn = self.seen()["drawn"]
        until(lambda: self.seen()["drawn"] > drawn + 3, self.process)

    def click(self, name):
        left, top, right, bottom = until(lambda: self.seen()["places"].get(name), self.process)
        self.do("mousemove", "--window", self._id, round((left + right) / 2), round((top + bottom) / 2), "click", 1)

    def paint(self):
        at = ("mousemove", "--window", self._id)
        self.do(*at, 600, 320, "mousedown", 1, *at, 690, 400, "mouseup", 1)
        self.wait(painted=True)

    def live_and_dive(self):
        self.wait(COMPILING, ready=True)
        self.do("key", "3", "space")
        self.wait(ended=True)
        self.do("key", "n")
        self.wait(selected=True)
        self.do("key", "Return")
        self.wait(generation=1, in_flight=False)

    def export_picture(self, folder):
        """From the editor."""
        self.do("key", "x")
        self.click("Export now")
        return until(lambda: next(folder.glob("[!.]*.png"), None), self.process, COMPILING)

    def quit(self):
        self.screen.xdotool("key", "ctrl+q")
        assert self.process.wait(PATIENCE) == 0
