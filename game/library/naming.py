"""Names for the files that a run is exported to."""

import re
from itertools import count
from pathlib import Path

from game.home import home
from game.runs.manifest import Manifest
from models.errors import InputError

_STEM_LENGTH = 50


def exports_folder() -> Path:
    return home() / "exports"


def export_path(manifest: Manifest, suffix: str, folder: Path | None = None) -> Path:
    """One that is not taken. Only the letters and digits of the run's name reach it."""
    folder, stem = folder or exports_folder(), " ".join(re.findall(r"\w+", manifest.title))[:_STEM_LENGTH]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        paths = (folder / f"pulsecore {stem}{f' ({n})' * (n > 1)}{suffix}" for n in count(1))
        return next(path for path in paths if not path.exists())
    except OSError as error:
        raise InputError(f"cannot export to {folder}: {error.strerror}") from error
