"""A file is replaced whole or not at all."""

import errno
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PARTIAL_SUFFIX = ".partial"
_STEM_LENGTH = 40


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A file to write, which becomes `path` only if the block ends well."""
    refuse_unwritable(path)
    partial = _partial(path)
    try:
        yield partial
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error
    finally:
        partial.unlink(missing_ok=True)


def refuse_unwritable(path: Path) -> None:
    """Call before long work, so that it does not fail at its end."""
    if not path.parent.is_dir():
        raise OSError(errno.ENOENT, "there is no such folder", str(path.parent))
    if path.exists() and not path.is_file():
        raise OSError(errno.EISDIR, "this is not a file", str(path))
    try:  # permissions do not tell: root passes them all, and Windows keeps its own
        (trial := _partial(path)).touch()
        trial.unlink()
    except OSError as error:
        raise OSError(error.errno, f"this folder cannot be written to ({error.strerror})", str(path.parent)) from error


def _partial(path: Path) -> Path:
    return path.with_name(f".{path.stem[:_STEM_LENGTH]}.{secrets.token_hex(4)}{PARTIAL_SUFFIX}")
