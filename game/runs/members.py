"""The members of a run's ZIP, read within limits. Their names are only ever looked up, never used as paths."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from models.errors import InputError

_MB = 2**20
MAX_FILE_BYTES = 512 * _MB
_MAX_DIRECTORY_BYTES = 2 * _MB  # of the ZIP's list of members
LIMITS = {  # bytes, once inflated
    "manifest.json": _MB,
    "journal.json": 64 * _MB,
    "journal.npy": 1024 * _MB,
    "digests.json": 8 * _MB,
    "summary.json": 16 * _MB,
    "events.json": 32 * _MB,
    "figures.json": 16 * _MB,
    "track.json": 4 * _MB,
    "thumbnail.png": _MB,
}
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others cannot be inflated a little at a time
_ZIP_MAGIC = b"PK\x03\x04"


class Members:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._room = MAX_FILE_BYTES  # for the parts of the track, together

    def __contains__(self, name: str) -> bool:
        return name in self._archive.NameToInfo

    def get(self, name: str) -> bytes:
        """Empty if there is no such member."""
        return self[name] if name in self._archive.NameToInfo else b""

    def __getitem__(self, name: str) -> bytes:
        if name not in self:
            raise ValueError(f"it has no {name!r}")
        member = self._archive.getinfo(name)
        refuse_oversized(name, member.file_size, LIMITS.get(name, self._room))
        if member.compress_type not in _METHODS:
            raise ValueError(f"{name!r} is compressed in an unknown way")
        self._room -= member.file_size * (name not in LIMITS)
        with self._archive.open(member) as file:
            return file.read(member.file_size + 1)  # reading to the end checks the CRC


def refuse_oversized(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise InputError(f"{name!r} takes {size // _MB:,} MB, and the limit is {limit // _MB:,} MB")


@contextmanager
def opened(file: IO[bytes], label: str) -> Iterator[Members]:
    """Whatever goes wrong inside the block becomes one plain InputError."""
    size = file.seek(0, 2)
    if not size:
        raise InputError(f"{label} is empty, so it is not a run")
    if size > MAX_FILE_BYTES:
        raise InputError(f"{label} is too large for a run: {size // _MB:,} MB, past {MAX_FILE_BYTES // _MB} MB")
    file.seek(0)
    if file.read(len(_ZIP_MAGIC)) != _ZIP_MAGIC:
        raise InputError(f"{label} is not a Pulsecore run or packet")
    try:
        with zipfile.ZipFile(_Rationed(file)) as archive:
            archive.fp = file
            yield Members(archive)
    except InputError as error:
        raise InputError(f"{label} cannot be opened: {error}") from error
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise InputError(f"{label} is damaged or cut short") from error
    # zipfile raises RuntimeError for a password or an unknown feature, and OSError for a place before the start.
    except (ValueError, RuntimeError, OSError, OverflowError) as error:
        raise InputError(f"{label} is damaged: {error}") from error


class _Rationed:
    """A file that refuses a long read, so that zipfile does not build a list of millions of members."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self.seek, self.tell = file, file.seek, file.tell

    def read(self, size: int = -1) -> bytes:
        refuse_oversized("its list of members", size, _MAX_DIRECTORY_BYTES)
        return self._file.read(size)
