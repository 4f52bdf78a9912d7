"""Plays any of the game's windows as a person would: under Xvfb, with the mouse and keys that xdotool sends.

    with Screen() as screen, Player(screen, tmp_path, "--model-level", "3") as player:
        player.click("Start")
        player.wait("frame.counter > 0")

See `probe.py` for what a question may name. Widgets are named by `widgets.mark`, which our own all call.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from multiprocessing import Pipe
from pathlib import Path

import pytest
from PIL import ImageGrab

ROOT = Path(__file__).parents[2]
PATIENCE = 120  # seconds; enough to compile the kernels on a busy machine
QUIET = {"guided": True, "quality": 0.0, "volume": 0.0, "window": (1280, 720)}  # the settings that a test starts from

needs_screen = pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="no Xvfb or xdotool")


class Screen:
    """An X server of its own, on a display that is free."""

    def __init__(self, width=1280, height=720):
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", f"{width}x{height}x24"]
        self._server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.name = f":{int(self._server.stdout.readline())}"
        self.environment = os.environ | {"DISPLAY": self.name}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.terminate()
        self._server.communicate()

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)

    def copy(self, text):
        """Put text on the clipboard."""
        command = ["xclip", "-selection", "clipboard"]
        subprocess.run(command, input=text.encode(), env=self.environment, check=True, stderr=subprocess.DEVNULL)


class Player:
    """`pulsecore ARGUMENTS` in a window. `settings` go over `QUIET`; None leaves the home's own file as it is."""

    def __init__(self, screen, home, *arguments, settings=()):
        self.screen, self.home = screen, Path(home)
        if settings is not None:
            self.home.mkdir(parents=True, exist_ok=True)
            (self.home / "settings.json").write_text(json.dumps(QUIET | dict(settings)))
        self._connection, theirs = Pipe()
        self._game = subprocess.Popen(
            [sys.executable, "-m", "tests.harness.probe", str(theirs.fileno()), *map(str, arguments)],
            cwd=ROOT,
            env=screen.environment | {"PULSECORE_HOME": str(home)},
            pass_fds=[theirs.fileno()],
        )
        theirs.close()
        self.window = self.ask("audit.watch() or view.stage.base.win.get_window_handle().get_int_handle()")
        self.move(1, 1)

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self._connection.close()  # which closes the window
        try:
            status = self._game.wait(PATIENCE)
        finally:
            self._game.kill()
        assert failure or status == 0, f"the game ended with status {status}"

    def ask(self, question):
        self._connection.send(question)
        assert self._connection.poll(PATIENCE), f"no answer to {question}"
        answered, answer = self._connection.recv()
        assert answered, f"{question}: {answer}"
        return answer

    def wait(self, question, patience=30):
        """Ask until the answer is true. Time spent compiling is allowed for."""
        began = ready = time.monotonic()
        while True:
            answer, readiness = self.ask(f"({question}), view.driver.readiness")
            if answer:
                return answer
            time.sleep(0.2 if readiness < 1 else 0.06)
            ready = time.monotonic() if readiness < 1 else ready
            assert time.monotonic() < min(ready + patience, began + PATIENCE), f"never true: {question}"

    def settle(self):
        """Until the game has heard all the input so far, and has laid out what came of it."""
        heard = self.ask("drawn") + 2  # the window takes in events as one frame ends, and the next reads them
        while not self.ask(f"drawn >= {heard} and not Gui.inputs.waiting"):
            pass
        self.ask("None")
        self.ask("None")

    def place(self, name):
        """The pixels of a widget's left, top, right and bottom."""
        return self.wait(f"[Gui.scale * edge for edge in places.get({name!r}, ())]", patience=10)

    def centre(self, name):
        left, top, right, bottom = self.place(name)
        return (left + right) / 2, (top + bottom) / 2

    def pixel_of(self, row, col):
        """Where a place on the field is drawn, or None if it is out of sight."""
        side = "frame.timeline.side"
        (x,), (y,), (visible,) = self.ask(f"view.stage.project(np.array([{col} / {side}]), np.array([{row} / {side}]))")
        return (x, y) if visible else None

    def words(self):
        """All the text on the screen, a piece to a line."""
        return "\n".join(self.ask("audit.words()"))

    def faults(self):
        return self.ask("audit.faults()")

    def do(self, *words):
        self.screen.xdotool(*words)
        self.settle()

    def towards(self, target):
        """The words that have xdotool move there."""
        x, y = self.centre(target) if isinstance(target, str) else target
        return "mousemove", "--window", self.window, round(x), round(y)

    def move(self, x, y):
        self.do(*self.towards((x, y)))

    def click(self, target, button=1):
        """On a widget by its name, or on a pixel. Buttons 4 and 5 are the wheel."""
        self.do(*self.towards(target), "click", "--delay", 1, button)

    def press(self, target, button=1):
        self.do(*self.towards(target), "mousedown", button)

    def release(self, button=1):
        self.do("mouseup", button)

    def drag(self, first, *rest, button=1):
        """All at once, so that it may well fall within one drawn frame."""
        moves = [word for target in rest for word in self.towards(target)]
        self.do(*self.towards(first), "mousedown", button, *moves, "mouseup", button)

    def key(self, *chords):
        """In xdotool's names: "space", "ctrl+z", "Left"."""
        self.do("key", *chords)

    def fill(self, name, text):
        """Replace the text of a field, and press Enter."""
        self.click(name)
        self.do("type", "--", text)
        self.key("Return")

    def resize(self, width, height):
        self.do("windowmove", self.window, 0, 0, "windowsize", self.window, width, height)
        self.wait(f"view.stage.size == ({width}, {height})")
        self.settle()

    def screenshot(self, path):
        self.ask("globals().update(rendered=1)")
        self.settle()
        ImageGrab.grab((0, 0, *self.ask("view.stage.size")), xdisplay=self.screen.name).save(path)
