"""Starts another command of the game, in a process of its own."""

import argparse
import subprocess
import sys
from typing import Any

from models.errors import InputError


def launch(*words: object, **options: Any) -> subprocess.Popen[bytes]:
    """`pulsecore WORDS`."""
    return launch_module("tools.cli", *words, **options)


def launch_module(module: str, *words: object, **options: Any) -> subprocess.Popen[bytes]:
    """With -P, no file in the current folder can stand in for one of the game's."""
    try:
        return subprocess.Popen([sys.executable, "-P", "-m", module, *map(str, words)], **options)
    except OSError as error:
        raise InputError(f"cannot start another process: {error.strerror}") from error


def named_mods() -> list[str]:
    """The flags that chose this process's mods. Another may trust them too, since the player named them."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    for flag in ("--mod", "--mod-setting"):
        parser.add_argument(flag, action="append", default=[])
    parser.add_argument("--no-mods", action="store_true")
    args = parser.parse_known_args()[0]
    given = [*(f"--mod={mod}" for mod in args.mod), *(f"--mod-setting={value}" for value in args.mod_setting)]
    return ["--no-mods"] if args.no_mods else given
