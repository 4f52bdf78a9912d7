"""The player's own patterns."""

import re
from dataclasses import replace
from itertools import count
from pathlib import Path

from components.pattern import Pattern
from game.home import home
from game.patterns.cells import cropped
from game.patterns.formats.text import clean_name
from game.patterns.reading import SUFFIXES
from models.errors import InputError

_STEM_LENGTH = 50  # at four bytes a letter, still within a file name's 255
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)  # no file on Windows may have these names


def patterns_folder() -> Path:
    return home() / "patterns"


def save_pattern(pattern: Pattern, name: str) -> Path:
    """Writes a new PNG that keeps the colours, the name and the rule. A name already taken gets a number."""
    from game.patterns.formats.picture import to_png  # Pillow is slow to import

    if not pattern.cells.any():
        raise InputError("there is nothing to save: no cell is lit")
    data = to_png(replace(pattern, cells=cropped(pattern.cells), name=clean_name(name)))
    stem = " ".join(re.findall(r"\w[\w-]*", name))[:_STEM_LENGTH].strip()
    if not stem or _DEVICES.fullmatch(stem):
        stem = f"pattern {stem}".strip()
    try:
        patterns_folder().mkdir(parents=True, exist_ok=True)
        paths = (patterns_folder() / (f"{stem} {n}.png" if n > 1 else f"{stem}.png") for n in count(1))
        path = next(path for path in paths if not path.exists())
        with path.open("xb") as file:
            file.write(data)
    except OSError as error:
        raise InputError(f"cannot save the pattern in {patterns_folder()}: {error.strerror or error}") from error
    return path


def saved_patterns() -> list[Path]:
    """Every pattern file in the folder, saved by the game or put there by the player, in order of name."""
    found = (path for path in patterns_folder().glob("[!.]*") if path.suffix.lower() in SUFFIXES and path.is_file())
    return sorted(found, key=lambda path: (path.stem.casefold(), path.name))
