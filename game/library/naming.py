"""Names for the files that a run is exported to."""

from pathlib import Path

from game.home import home
from game.names import free_path, stem_for
from game.runs.manifest import Manifest
from models.errors import InputError


def exports_folder() -> Path:
    return home() / "exports"


def export_path(manifest: Manifest, suffix: str, folder: Path | None = None) -> Path:
    """One that is not taken."""
    folder = folder or exports_folder()
    try:
        return free_path(folder, f"pulsecore {stem_for(manifest.title)}", suffix)
    except OSError as error:
        raise InputError(f"cannot export to {folder}: {error.strerror}") from error
