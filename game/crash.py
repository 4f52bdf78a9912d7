"""The log, and telling the player of a failure whether or not there is a console to print it on."""

import faulthandler
import os
import platform
import subprocess
import sys
import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from game.home import home
from game.launching import launch_module
from models.errors import InputError

TITLE = "Pulsecore"
MAX_LOG_BYTES = 1_000_000  # a longer log is set aside as pulsecore.old.log
_FAREWELL = b"ended in good order"
_BOX = "--box"
_MB_ICONERROR = 0x10


class DriverError(InputError):
    """The graphics driver cannot draw the game. The log holds what Panda3D made of it."""


def log_path() -> Path:
    return home() / "pulsecore.log"


def open_log() -> TextIO:
    path = log_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    with suppress(OSError):  # there is none yet, or on Windows another copy of the game has it open
        if path.stat().st_size > MAX_LOG_BYTES:
            path.replace(path.with_suffix(".old.log"))
    return path.open("a", buffering=1, encoding="utf-8", errors="backslashreplace")


def needs_box(words: Sequence[str]) -> bool:
    """Whether what is printed goes unseen: there is no stream for it, or the game was started as by a double click."""
    return (sys.__stderr__ is None or not words) and not (sys.stderr and sys.stderr.isatty())


def tell(message: str, box: bool) -> None:
    with suppress(OSError):
        print(f"pulsecore: {message}", file=sys.stderr, flush=True)
    if box:
        _show_box(message[:1].upper() + message[1:])


def report(message: str, details: str, box: bool) -> None:
    """The player is told the message, and where the details are."""
    try:
        _note(f"{message}\n{details}")
    except OSError as error:
        tell(f"{message}\nThe log {log_path()} cannot be written ({error.strerror}). It would say:\n{details}", box)
    else:
        tell(f"{message}\nThe log is {log_path()}", box)


def report_exception(error: Exception, box: bool) -> None:
    place = traceback.extract_tb(error.__traceback__)[-1]
    what = traceback.format_exception_only(error)[-1].strip()
    message = f"the game crashed with {what} ({Path(place.filename).name}, line {place.lineno})"
    report(str(error) if isinstance(error, DriverError) else message, "".join(traceback.format_exception(error)), box)


@contextmanager
def watched(box: bool) -> Iterator[None]:
    """For a window. A crash in a driver or a kernel ends this process at once, so another stands by to report it."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL}
    with launch_module(__name__, *[_BOX] * box, **pipes, start_new_session=True) as watcher:
        assert watcher.stdin
        faulthandler.enable(watcher.stdin)
        try:
            with suppress(OSError):  # the game can be played with no log
                _note(" ".join(["started", *sys.argv[1:]]))
                _log_panda()
            yield
        finally:
            faulthandler.disable()
            watcher.communicate(_FAREWELL)


def _watch(box: bool) -> None:
    """A game that is killed says nothing. One on Windows also lists the faults that a driver went on to handle."""
    if (last_words := sys.stdin.buffer.read()) and not last_words.endswith(_FAREWELL):
        message = "the game crashed in compiled code: the graphics driver, a library or a kernel"
        report(message, last_words.decode(errors="replace"), box)


def _note(text: str) -> None:
    from importlib.metadata import version

    system = f"Python {platform.python_version()} on {platform.system()} {platform.release()}"
    with open_log() as log:
        log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {TITLE} {version('pulsecore')}, {system}: {text}\n")


def _log_panda() -> None:
    from panda3d import core as p3d

    both = p3d.MultiplexStream()
    both.add_ostream(p3d.Notify.out())
    both.add_file(p3d.Filename.from_os_specific(os.fsencode(log_path()).decode(errors="replace")))
    p3d.Notify.ptr().set_ostream_ptr(both, True)


def _show_box(message: str) -> None:
    if sys.platform == "win32":  # with no library, since the failure may be that they do not load
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, TITLE, _MB_ICONERROR)
    else:
        from imgui_bundle import portable_file_dialogs as dialogs

        dialogs.message(TITLE, message, dialogs.choice.ok, dialogs.icon.error).result()


if __name__ == "__main__":
    _watch(_BOX in sys.argv)
