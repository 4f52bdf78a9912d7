"""One message for whatever goes wrong in a mod."""

import re
import traceback
from dataclasses import dataclass
from pathlib import Path

from numba.core.errors import NumbaError

from models.errors import InputError

FAILURES = (Exception, SystemExit)  # a mod that calls exit() has failed too
_LONGEST = 300  # characters of an exception's text
_NUMBA_PREAMBLE = re.compile(r"\x1b\[[\d;]*m|^Failed in \w+ mode pipeline.*", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Line:
    path: Path
    number: int

    def __str__(self) -> str:
        return f"{self.path.name}, line {self.number}"


class ModError(InputError):
    """A mod could not be loaded, or failed as it ran."""

    def __init__(self, message: str, *mods: str, counter: int | None = None) -> None:
        super().__init__(message)
        self.mods = mods  # those at fault
        self.counter = counter  # the flip, if it was running


def report(mod: str, piece: str, cause: str, line: Line | None, counter: int | None = None) -> ModError:
    when, where = "" if counter is None else f" at flip {counter}", f" ({line})" if line else ""
    return ModError(f"mod {mod}: {piece} failed{when}{where}: {cause}", mod, counter=counter)


def cause_of(error: BaseException) -> str:
    if isinstance(error, InputError):
        return str(error)
    text = str(error.args[0]) if isinstance(error, KeyError | SyntaxError) and error.args else str(error)
    lines = _NUMBA_PREAMBLE.sub("", text).strip().splitlines()
    return ": ".join([type(error).__name__, *lines[:1]])[:_LONGEST]


def line_of(error: BaseException, root: Path) -> Line | None:
    """The innermost line under a mod's file or folder that an exception came through."""
    places = [(frame.f_code.co_filename, number) for frame, number in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1))
    elif isinstance(error, NumbaError) and (place := getattr(error, "loc", None)):
        places.append((place.filename or "", place.line or 1))
    return next((Line(Path(file), n) for file, n in reversed(places) if Path(file).is_relative_to(root)), None)
