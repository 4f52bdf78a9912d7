"""Sends the player's painting to the universe, and remembers how to take it back."""

from dataclasses import dataclass

import numpy as np

from components.commands import ERASE, KEEP, Paint
from components.frame import Frame
from models.arrays import U32
from models.colour import DARK
from models.errors import InputError
from models.rules import PULSE_RULE
from systems.view.hands.hand import can_paint
from systems.view.hands.patches import cropped, overlay
from systems.view.view import View

_MOST_BYTES = 256 << 20  # of patches kept for undo
_IN_FLIGHT = 3.0  # seconds for which a patch that was sent may be missing from the frame


@dataclass(frozen=True, slots=True)
class _Change:
    undo: Paint
    redo: Paint
    counter: int


def painting(frame: Frame) -> U32:
    """The colours that the player could have put there, and DARK elsewhere. A pulse's waves are not among them."""
    cells = frame.cells
    return cells.painted.copy() if frame.genesis.rule == PULSE_RULE else np.where(cells.lit, cells.colour, DARK)


def as_patch(whole: U32) -> U32:
    """A painting as the patch that takes the place of any other."""
    return np.where(whole == DARK, np.uint32(ERASE), whole)


class Canvas:
    def __init__(self) -> None:
        self._done: list[_Change] = []
        self._undone: list[_Change] = []
        self._sent: list[tuple[float, Paint]] = []  # lately, with the time of each
        self._stroke: tuple[U32, U32] | None = None  # the field before it, and all that it has laid
        self._field = (0, 0, 0)
        self._counter = 0

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def follow(self, view: View, edited: bool = False) -> None:
        """Forget what was painted on another field, or at a moment that Reverse has gone back past.

        A genesis that the player has `edited` is still the same universe's.
        """
        frame = view.frame
        field = (frame.timeline.side, frame.genesis.generation, frame.genesis.seed)
        if field[0] != self._field[0] or (field != self._field and not edited):
            self._done, self._undone, self._sent, self._stroke = [], [], [], None
        elif frame.counter != self._counter:
            self._done = [change for change in self._done if change.counter <= frame.counter]
            self._sent = []
        self._field, self._counter = field, frame.counter
        self._sent = [(time, paint) for time, paint in self._sent if view.time - time < _IN_FLIGHT]

    def begin(self, view: View) -> None:
        """All that is laid from now until `end` is undone as one."""
        before = as_patch(painting(view.frame))
        for _, paint in self._sent:
            overlay(before, paint)
        self._stroke = (before, np.full_like(before, KEEP))

    def lay(self, view: View, paint: Paint) -> None:
        if not can_paint(view.frame):
            raise InputError("the field cannot be painted after the final well, or on a stored picture")
        if self._stroke is None:
            self.begin(view)
            self.lay(view, paint)
            self.end()
            return
        if overlay(self._stroke[1], paint):
            self._send(view, paint)

    def end(self) -> None:
        if self._stroke is None:
            return
        (before, laid), self._stroke = self._stroke, None
        changed = (laid != KEEP) & (laid != before)
        if changed.any():
            self._done.append(_Change(cropped(before, changed), cropped(laid, changed), self._counter))
            self._undone = []
            while sum(2 * change.undo.patch.nbytes for change in self._done) > _MOST_BYTES:
                del self._done[0]

    def undo(self, view: View) -> None:
        if self._done and self._stroke is None and can_paint(view.frame):
            self._undone.append(self._done.pop())
            self._send(view, self._undone[-1].undo)

    def redo(self, view: View) -> None:
        if self._undone and self._stroke is None and can_paint(view.frame):
            change = self._undone.pop()
            self._done.append(_Change(change.undo, change.redo, self._counter))
            self._send(view, change.redo)

    def clear(self, view: View) -> None:
        side = view.frame.timeline.side
        self.lay(view, Paint(0, 0, np.full((side, side), ERASE, np.uint32)))

    def _send(self, view: View, paint: Paint) -> None:
        self._sent.append((view.time, paint))
        view.driver.send(paint)
