"""Moves a playhead through a run. Its stored pictures answer at once, and a runner brings the exact state."""

import math
import time
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TypeVar

from components.commands import Continue, Dive
from components.events import Event
from components.frame import Frame
from components.genesis import Genesis
from components.pace import Pace
from game.library.life import Life
from game.library.lineage import Lineage
from game.library.shelf import Library
from game.pacing import flip_seconds
from game.runner import Runner, Update
from game.runs import Run
from game.runs.manifest import Manifest
from game.runs.records import met
from game.runs.replay import Parting
from game.runs.track import Still
from models.errors import InputError
from tools.editor.stills import Stills, blank_frame

T = TypeVar("T")

SLOWEST, FASTEST = 0.1, 200.0  # times the game's own pace
MEMORY_CAP = 1536 * 2**20  # bytes of checkpoints
_IDLE = Genesis(model_level=0)  # what the runner holds while the run cannot be lived
_REFRESH_SECONDS = 0.25  # between looks at a run that is growing
_LAG_SECONDS, _LAG_FLIPS = 0.5, 2  # by which the exact state may trail the playhead and still be shown


class Playback:
    """A `systems.view.driver.Driver`, and a `Keeper`."""

    can_return, failed_wells = False, frozenset[int]()

    def __init__(self, run: Run, library: Library) -> None:
        self.pace, self.speed, self.direction = Pace(), 4.0, 0  # `speed` rules here, and `pace` is only kept
        self.loop: tuple[int, int] | None = None
        self.asked_for: Path | None = None  # a run for the window to open
        self._runner = Runner(_IDLE, run.registry, library=library)
        self._stills = Stills()
        self._notices: list[Event] = []
        self._lived: Frame | None = None  # the runner's newest
        self.playhead = self._polled = self._refreshed = 0.0
        self._flips = 1  # between the last two frames
        self.open(run)

    def open(self, run: Run) -> None:
        self.direction, self.loop = 0, None
        self.left: Run | None = None  # the one that this run has branched from, if that was here
        self._switch(
            run,
            min(run.manifest.position, run.counter_at()),
            lambda lineage: lineage.begin(_IDLE) if run.mismatch else lineage.borrow(run),
        )
        self.frame = self._stored(self._stills.nearest(run, self.counter)) or blank_frame(run)

    def branch(self, run: Run) -> None:
        """Go on with a run that `branched` has made."""
        self.direction, self.left = 0, self.run
        self._switch(run, self.counter, lambda lineage: lineage.branch(run, 0))

    @property
    def counter(self) -> int:
        return round(self.playhead)

    @property
    def end(self) -> int:
        """As far as the playhead may go."""
        return self.run.counter if self.notice else self._life_end

    @property
    def exact(self) -> bool:
        """Whether the frame shown is the simulation's own, at the playhead."""
        return self.frame is self._lived and self.frame.counter == self.counter

    @property
    def still(self) -> Still | None:
        """The one being shown, if any."""
        stored = None if self.frame is self._lived else self.run.track.get(self.frame.counter)
        return stored.result() if stored else None

    @property
    def readiness(self) -> float:
        return self._runner.readiness

    @property
    def manifest(self) -> Manifest:
        return self.run.manifest

    @property
    def trouble(self) -> str | None:
        return self._runner.trouble

    def ask(self, question: Callable[[Life], T]) -> Future[T]:
        return self._runner.ask(question)

    def resume(self, path: Path) -> None:
        self.asked_for = path

    def begin(self, genesis: Genesis) -> None:
        self._refuse("a new universe begins in the game, not in the editor")

    def return_to_parent(self) -> None:
        self._refuse("the lineage leads to the parent")

    def send(self, command: object) -> None:
        if self.notice:
            self._refuse("this run cannot be changed as it is: choose Branch, and live it afresh")
        elif not isinstance(command, Dive):
            self.direction = 0
            self._seek_exactly()
            self._runner.send(command)
            self._runner.seek(self.counter)  # Continue would set it playing
            self._refresh()

    def play(self, direction: int = 1) -> None:
        first, last = self.loop or (0, self.end)
        if direction and self.counter == (last if direction > 0 else first):
            self.seek(first if direction > 0 else last)
        self.direction, self.playhead = direction, self.counter

    def step(self, flips: int = 1) -> None:
        """A run that only has its pictures steps from one to the next."""
        beyond = [counter for counter in self.run.track if (counter - self.counter) * flips > 0]
        self.seek((min if flips > 0 else max)(beyond) if self.notice and beyond else self.counter + flips)

    def seek(self, counter: int) -> None:
        self.direction, self.playhead = 0, min(max(0, counter), self.end)

    def poll(self, dt: float) -> Update:
        """Move on by this many seconds, and give the best frame that there is for the playhead."""
        seconds = flip_seconds(Pace(factor=self.speed), self.run.genesis.timeline, self.counter)
        lag = _LAG_FLIPS + (_LAG_SECONDS / seconds if self.direction else 0)
        self._advance(dt / seconds, lag)
        self._follow_runner()
        before, lived, counter = self.frame, self._lived, self.counter
        nearest = self._stills.nearest(self.run, counter)
        if lived and abs(lived.counter - counter) <= max(lag, math.inf if nearest is None else abs(nearest - counter)):
            self.frame = lived
        else:
            self.frame = self._stored(nearest) or before
        flips, notices, self._notices = abs(self.frame.counter - before.counter), self._notices, []
        self._flips = flips or self._flips
        events = met(self.run.events, before.counter, self.frame.counter) if self.direction > 0 and flips else ()
        return Update(self.frame, (*events, *notices), min(1.0, seconds * self._flips) if self.direction else 0.0)

    def close(self) -> None:
        self._runner.close()

    def _switch(self, run: Run, counter: int, change: Callable[[Lineage], object]) -> None:
        def switch(lineage: Lineage) -> None:
            change(lineage)
            lineage.life.keeps_future = True
            lineage.life.checkpoints.spread(MEMORY_CAP)

        self._take(run)
        self.notice, self.lived_counter = run.notice, 0
        self.parting: Parting | None = None  # where living it again has differed from what it stored
        self.playhead = min(counter, self.end)
        self._lived, self._sought, self._switching = None, -1, True
        self._void = self._runner.poll().frame  # the last of the life before
        self._runner.switch(switch)
        self._refresh()

    def _take(self, run: Run) -> None:
        timeline, continued = run.genesis.timeline, any(isinstance(entry.command, Continue) for entry in run.journal)
        self.run, self._life_end = run, timeline.source if continued else timeline.final_well
        if self.loop and self.loop[1] > self._life_end:
            self.loop = None

    def _advance(self, flips: float, lag: float) -> None:
        first, last = self.loop or (0, self.end)
        playhead = self.playhead + self.direction * flips
        if self.direction > 0 and not self.notice:  # past its last picture, it waits for the life to be lived
            playhead = max(self.playhead, min(playhead, max(self.lived_counter + lag, *self.run.track, 0)))
        if self.direction and self.loop and not first <= playhead <= last:
            playhead = first if self.direction > 0 else last
        elif (self.direction > 0 and playhead >= last) or (self.direction < 0 and playhead <= 0):
            self.direction = 0
        self.playhead = min(max(0, playhead), self.end)

    def _refresh(self) -> None:
        self._refreshed = time.monotonic()
        self._asked = self.ask(lambda life: (life.run(), life.simulation.counter, life.recording.parting))

    def _follow_runner(self) -> None:
        now, runner = time.monotonic(), self._runner
        # Each frame that is taken from a seeking runner costs it a large copy, so few are.
        if runner.target is None or now > self._polled + _LAG_SECONDS or self._switching:
            update, self._polled = runner.poll(), now
            self._notices += [event for event in update.events if event.kind == "refused"]
            if self._switching and not self._asked.done():
                self._void = update.frame
            elif update.frame is not self._void and not self.notice:
                self._lived = update.frame
        if self.notice or not self._asked.done():
            return
        run, self.lived_counter, self.parting = self._asked.result()
        if self._switching and run.manifest.id != self.manifest.id:  # it was refused, and a notice says why
            self.notice, self._lived = "This run plays from its stored pictures: it could not be lived again.", None
            return
        self._switching = False
        if run.manifest is not self.run.manifest:
            self.left = self.left if run.manifest.id == self.manifest.id else self.run
            self._take(run)
        if not self.direction or runner.target is None:
            self._seek_exactly()
        if now > self._refreshed + _REFRESH_SECONDS:
            self._refresh()

    def _seek_exactly(self) -> None:
        if self._sought != self.counter:
            self._sought = self.counter
            self._runner.seek(self.counter)

    def _stored(self, counter: int | None) -> Frame | None:
        try:
            return None if counter is None else self._stills.frame(self.run, counter)
        except InputError as error:
            self._refuse(str(error))
            return None

    def _refuse(self, message: str) -> None:
        self._notices.append(Event(self.counter, "refused", {"message": message}))
