"""A life's latest commands, appended to a small file several times a second, so that a crash loses next to nothing.

Each record is a header and a packet that holds only the end of the journal. A torn last record is ignored.
"""

import io
import os
import struct
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import IO

from components.commands import Dive, Entry
from game.runs import Run
from game.runs.archive import manifest_of, run_of, write_archive
from game.runs.atomic import replacing
from game.runs.manifest import Manifest
from game.runs.members import MAX_FILE_BYTES, opened
from models.errors import InputError
from systems.registry import Registry

_HEADER = struct.Struct("<QII")  # the revision, the entries of the journal that come before, and the packet's length


class LogWriter:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._logged: tuple[Entry, ...] | None = None

    def write(self, packet: Run) -> None:
        """The first record replaces the file, as does the first after a failure: what is there may be torn."""
        logged, self._logged = self._logged, None
        pairs = list(zip(logged or (), packet.journal, strict=False))
        same = next((n for n, (old, new) in enumerate(pairs) if old is not new), len(pairs))
        body = io.BytesIO()
        write_archive(body, replace(packet, journal=packet.journal[same:]))
        record = _HEADER.pack(packet.manifest.revision, same, body.tell()) + body.getvalue()
        if logged is None:
            with replacing(self._path) as partial:
                partial.write_bytes(record)
        else:
            with self._path.open("r+b") as file:
                file.seek(0, os.SEEK_END)
                file.write(record)
                file.flush()
                if same < len(packet.journal):
                    os.fsync(file.fileno())
        self._logged = packet.journal


def brought_up(run: Run | None, path: Path, registry: Registry) -> Run | None:
    """The run with what its log adds. The records that this overtakes are made again as it is played."""
    for before, body in _records(path, run.manifest.revision if run else -1):
        try:
            with opened(body, path.name) as members:
                newer = run_of(members, registry)
        except InputError:
            break
        if before > len(run.journal if run else ()):
            break
        run = _joined(run, before, newer) if run else newer
    return run


def last_manifest(path: Path, revision: int) -> Manifest | None:
    """The newest in a log, if it is past this revision."""
    for _, body in reversed(list(_records(path, revision))):
        try:
            with opened(body, path.name) as members:
                return manifest_of(members)
        except InputError:
            continue
    return None


def _records(path: Path, revision: int) -> Iterator[tuple[int, IO[bytes]]]:
    try:
        with path.open("rb") as file:
            log = io.BytesIO(file.read(min(MAX_FILE_BYTES, path.stat().st_size)))
    except OSError:
        return
    while len(header := log.read(_HEADER.size)) == _HEADER.size:
        its_revision, before, length = _HEADER.unpack(header)
        body = log.read(length)
        if its_revision > revision:
            yield before, io.BytesIO(body)


def _joined(run: Run, before: int, newer: Run) -> Run:
    journal = run.journal[:before] + newer.journal
    old, new = (
        [entry.counter for entry in entries[before:] if not isinstance(entry.command, Dive)]
        for entries in (run.journal, journal)
    )
    changed = min([*new[len(old) :], newer.counter + 1]) if new[: len(old)] == old else min(old + new)
    whole = changed > run.counter == newer.counter
    return replace(
        run,
        manifest=newer.changed(packet=run.manifest.packet).manifest,
        journal=journal,
        summary=run.summary if whole else None,
        digests={counter: sections for counter, sections in run.digests.items() if counter < changed},
        track={counter: still for counter, still in run.track.items() if counter < changed},
        events=tuple(event for event in run.events if event.counter < changed),
        figures={name: values[:changed] for name, values in run.figures.items()},
    )
