"""Reads the command line and runs the command that it names."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from models.errors import InputError

# Each is a module here with `add_arguments(parser)` and `main(args)`, imported only when it is the one asked for.
COMMANDS = {
    "play": "play in a window (the default)",
    "run": "live a universe with no window",
    "info": "print a run's stored summary",
    "replay": "live a run again and check its digests",
    "render": "draw a run as a picture, with no display",
    "export": "write a run's arrays or its table of wells",
    "pattern": "read a pattern file and describe it",
    "mods": "list, enable, make and check mods",
    "bench": "time the game",
}
BAD_INPUT, INTERRUPTED = 2, 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return _dispatch(list(sys.argv[1:] if argv is None else argv))
    except InputError as error:
        print(f"pulsecore: {error}", file=sys.stderr)
        return BAD_INPUT
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"pulsecore: {place}{error.strerror or error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED


def _dispatch(words: list[str]) -> int:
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
    return command.main(parser.parse_args(words)) or 0
