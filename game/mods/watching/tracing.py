"""Finds the line that wrote a NaN, by running the piece once more and looking after each of its lines."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import perf_counter
from types import FrameType
from typing import Any

from game.mods.failure import FAILURES, Line

_PATIENCE = 2.0  # seconds


class _Stop(BaseException):
    """Not an Exception, so that the mod's own `except` lets it through."""


def line_that_poisons(run: Callable[[], object], poisoned: Callable[[], bool], root: Path) -> Line | None:
    """None if it does not happen a second time. The state is spoilt already, so nothing is lost by this."""
    deadline = perf_counter() + _PATIENCE
    last: Line | None = None
    culprit: Line | None = None

    def trace(frame: FrameType | None, event: str, _: object) -> Any:
        nonlocal last, culprit
        if frame is None or not Path(frame.f_code.co_filename).is_relative_to(root):
            return None
        if poisoned():
            culprit = last
            raise _Stop
        if perf_counter() > deadline:
            raise _Stop
        while frame and (event == "return" or not Path(frame.f_code.co_filename).is_relative_to(root)):
            frame, event = frame.f_back, "line"
        last = Line(Path(frame.f_code.co_filename), frame.f_lineno) if frame else last
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        with suppress(_Stop, *FAILURES):
            run()
    finally:
        sys.settrace(before)
    return culprit
