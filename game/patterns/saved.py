"""The player's own patterns."""

import re
from dataclasses import replace
from pathlib import Path

from components.pattern import Pattern
from game.home import home
from game.names import clean_name, free_path, stem_for
from game.patterns.cells import cropped
from game.patterns.reading import SUFFIXES
from models.errors import InputError

_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)  # no file on Windows may have these names


def patterns_folder() -> Path:
    return home() / "patterns"


def save_pattern(pattern: Pattern, name: str) -> Path:
    """Writes a new PNG that keeps the colours, the name and the rule. A name already taken gets a number."""
    from game.patterns.formats.picture import to_png  # Pillow is slow to import

    if not pattern.cells.any():
        raise InputError("there is nothing to save: no cell is lit")
    data = to_png(replace(pattern, cells=cropped(pattern.cells), name=clean_name(name)))
    stem = stem_for(name)
    if not stem or _DEVICES.fullmatch(stem):
        stem = f"pattern {stem}".strip()
    try:
        path = free_path(patterns_folder(), stem, ".png")
        with path.open("xb") as file:
            file.write(data)
    except OSError as error:
        raise InputError(f"cannot save the pattern in {patterns_folder()}: {error.strerror or error}") from error
    return path


def saved_patterns() -> list[Path]:
    """Every pattern file in the folder, saved by the game or put there by the player, in order of name."""
    found = (path for path in patterns_folder().glob("[!.]*") if path.suffix.lower() in SUFFIXES and path.is_file())
    return sorted(found, key=lambda path: (path.stem.casefold(), path.name))
