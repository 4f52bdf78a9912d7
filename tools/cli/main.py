"""Reads the command line and runs the command that it names."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from importlib import import_module
from typing import NoReturn

from game import crash
from models.errors import InputError

# Each is a module here with `add_arguments(parser)` and `main(args)`, imported only when it is the one asked for.
COMMANDS = {
    "play": "play in a window (the default)",
    "run": "live a universe with no window",
    "info": "print a run's stored summary",
    "replay": "live a run again and check its digests",
    "edit": "scrub, inspect, branch and export a run",
    "render": "draw a run as a picture or a video, with no display",
    "export": "write a run's arrays or its table of wells",
    "pattern": "read a pattern file and describe it",
    "mods": "list, enable, make and check mods",
    "bench": "time the game",
}
WINDOWED = ("play", "edit")
BAD_INPUT, CRASHED, INTERRUPTED, READER_GONE = 2, 70, 130, 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    box = crash.needs_box(words)
    try:
        status = _dispatch(words, box)
        print(end="", flush=True)  # a reader that has gone is noticed here, and not as Python exits
    except crash.DriverError as error:
        crash.report_exception(error, box)
        return BAD_INPUT
    except InputError as error:
        crash.tell(str(error), box)
        return BAD_INPUT
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return READER_GONE
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        crash.tell(f"{place}{error.strerror or error}", box)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        crash.report_exception(error, box)
        return CRASHED
    return status


def _dispatch(words: list[str], box: bool) -> int:
    if words and not words[0].startswith("-"):
        name = words.pop(0)
        if name not in COMMANDS:
            raise InputError(f"there is no command {name!r}: try {', '.join(COMMANDS)}")
        parser = _Parser(prog=f"pulsecore {name}", description=COMMANDS[name])
    else:
        name = "play"
        parser = _Parser(
            prog="pulsecore",
            usage="pulsecore [COMMAND] [options]",
            description="commands:\n" + "\n".join(f"  {name:9}{does}" for name, does in COMMANDS.items()),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
    command = import_module(f"tools.cli.{name}")
    command.add_arguments(parser)
    args = parser.parse_args(words)
    with crash.watched(box) if name in WINDOWED else nullcontext():
        return command.main(args) or 0
