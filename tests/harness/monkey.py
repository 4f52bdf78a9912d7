"""Plays the real window at random, then checks every run that it lived: `python -m tests.harness.monkey EVENTS SEED`.

A third word, `edit`, plays the editor.
An event is one move, press, release or resize. A seed fixes the choices, but not where the clock stands at each.
"""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from PIL import Image

from components.commands import Inject
from components.genesis import Genesis
from game.builtin import simulation_registry
from game.library.shelf import Library
from game.runs.replay import replay
from game.scripting import live, read_run
from systems.view.hands.chords import parse
from tests.harness.player import Player, Screen

BURST = 12  # gestures sent at once, on average
SIZES = [(1100, 600), (1100, 600), (640, 480), (640, 360), (420, 700), (200, 200), (37, 11), (1, 1)]
TEXTS = ["%s%n", "a##b", "###", "../up", "=1+1", "😀", "0", "1", "15", "513", "-1", "1e9", "nan", "²", "9" * 25]
TEXTS += ["B36/S23", "B0/S8", "B9", "~nobody", "..", " ", "patterns", "runs"]
FIELDS = ("Level", "Seed", "Counts", "Name", "Path", "Command's", "Bookmark ", "Mass", "Folder", "Seconds")
X_NAMES = {"enter": "Return", "escape": "Escape", "backspace": "BackSpace", "space": "space", "control": "ctrl"}
X_NAMES |= {"[": "bracketleft", "]": "bracketright", "=": "equal", "+": "KP_Add"}
X_NAMES |= {"-": "minus", ",": "comma", ".": "period"}
SELDOM = {"ctrl+n": 0.3, "u": 0.2, "Tab": 0.2, "F11": 0.1, "F12": 0.05}  # they undo progress, or are slow
OFTEN = ["Escape"] * 5 + ["space", "3", "n", "Return"] * 2
FENCE = "__import__('importlib').import_module('tests.harness.fence')"
SIGHT = """(
    {name: [Gui.scale * edge for edge in box] for name, box in places.items()}, view.stage.size,
    [frame.epoch.name, *Panels.open, *['a dive'] * view.stage.in_flight], frame.counter and view.driver.manifest.id,
)"""


def x_chord(chord):
    modifiers, key = parse(chord)
    key = key.removeprefix("arrow_")
    key = X_NAMES.get(key) or (key.title() if len(key) > 1 else key)
    return "+".join([*(X_NAMES.get(name, name) for name in sorted(modifiers)), key])


class Monkey:
    def __init__(self, player, seed):
        self.player, self.random = player, random.Random(seed)
        self.events, self.seen, self.lived = 0, Counter(), set()
        player.ask(f"{FENCE}.put_up(view)")
        self._chords = [x_chord(chord) for chord in player.ask("list(view.registry.keys)")] + OFTEN
        self._weights = [SELDOM.get(chord, 1) for chord in self._chords]

    def play(self, events):
        gestures = {self._click: 30, self._drag: 12, self._key: 36, self._wheel: 6, self._type: 5, self._resize: 0.4}
        while self.events < events:
            self._places, self._size, sights, run = self.player.ask(SIGHT)
            self.seen.update(sights)
            self.lived |= {run} - {0}
            burst = self.random.choices(list(gestures), gestures.values(), k=self.random.randint(1, 2 * BURST))
            self.player.do(*(word for gesture in burst for word in gesture()))
        self.lived -= self.player.ask(f"{FENCE}.deleted")

    def _move(self, aimed=0.0):
        box = (0, 0, *self._size)
        if self._places and self.random.random() < aimed:
            box = self._places[self.random.choice(sorted(self._places))]
        self.events += 1
        return self.player.towards([max(0, self.random.uniform(box[i], box[i + 2])) for i in (0, 1)])

    def _press(self, button, *between):
        self.events += 2
        return "mousedown", button, *between, "mouseup", button

    def _click(self):
        return *self._move(0.8), *self._press(1), *(self._press(1) if self.random.random() < 0.15 else ())

    def _drag(self):
        """With keys pressed on the way."""
        steps = self.random.choices([self._move, self._key], [9, 1], k=self.random.randint(1, 24))
        button = self.random.choice([1, 1, 1, 1, 2, 3])
        return *self._move(0.4), *self._press(button, *(word for step in steps for word in step()))

    def _wheel(self):
        return *self._move(), *self._press(self.random.choice([4, 5])), *self._press(self.random.choice([4, 5, 6, 7]))

    def _key(self):
        (chord,) = self.random.choices(self._chords, self._weights)
        self.events += 2 * len(chord.split("+"))
        return "key", "--delay", 0, chord

    def _type(self):
        """Into a text field, if one is in sight."""
        fields = [name for name in self._places if name.startswith(FIELDS)]
        if fields:
            self.player.click(self._places[self.random.choice(fields)][:2])
        text = self.random.choice(TEXTS)
        self.events += 2 * len(text) + 2
        self.player.screen.xdotool("type", "--delay", 0, "--", text)
        return "key", "--delay", 0, "Return"

    def _resize(self):
        self.events += 1
        return "windowsize", self.player.window, *self.random.choice(SIZES)


def furnish(home):
    """Things for the file dialog to find."""
    (home / "patterns").mkdir(parents=True)
    (home / "ten-second-level.txt").write_text("4")
    (home / "patterns" / "%s ##1 😀.rle").write_text("x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!")
    (home / "wide.rle").write_text("x = 200, y = 1\n200o!")
    (home / "broken.rle").write_text("x = 3, y")
    (home / "broken.pulse").write_text("PK")
    Image.new("RGB", (30, 15), "orange").save(home / "photo.png")


def lost(lived, library):
    """What is wrong with the library, given the ids of the lives that were started and not deleted."""
    cards, registry = library.cards(), simulation_registry()
    faults = [f"{run} is missing" for run in lived - {card.path.stem for card in cards}]
    for card in cards:
        run = library.open(card.path, registry)
        if run.mismatch:  # it was lived with a mod that the monkey switched on
            continue
        with run.simulation() as simulation:
            if parting := replay(run, simulation, range(run.counter + 1)):
                faults.append(f"{card.path.name}: {parting}")
    return faults


def sample_run(path, seed):
    live(Genesis(model_level=4, seed=seed), [Inject(5, 5, 0xFF8800)], out=path).close()
    return read_run(path)


def stress(screen, home, events, seed, editing=False):
    """The monkey when it has finished, and what was lost. A crash or a hang fails an assertion."""
    furnish(home)
    words = ("--model-level", 3, "--seed", seed)
    if editing:
        words = ("edit", Library(home / "runs").add(sample_run(home / "sample.pulse", seed)))
    with Player(screen, home, *words, settings={"window": SIZES[0]}) as player:
        monkey = Monkey(player, seed)
        monkey.play(events)
    return monkey, lost(monkey.lived, Library(home / "runs"))


if __name__ == "__main__":
    scratch = Path(tempfile.mkdtemp(prefix="pulsecore-monkey-")).resolve()
    print(f"Playing in {scratch}", flush=True)
    with Screen() as own_screen:
        done, losses = stress(own_screen, scratch, *map(int, sys.argv[1:3]), editing=sys.argv[3:] == ["edit"])
    print(f"{done.events:,} events, {len(done.lived):,} lives, {len(losses)} lost", dict(done.seen), *losses, sep="\n")
    sys.exit(bool(losses))
