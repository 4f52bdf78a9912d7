"""A run as one ZIP of JSON and `.npy`."""

import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import IO, Annotated

import numpy as np
from msgspec import Meta, Struct, json

from game.builtin import simulation_registry
from game.runs.atomic import replacing
from game.runs.journal import decode_journal, encode_journal
from game.runs.manifest import FORMAT_VERSION, Counter, Manifest
from game.runs.members import LIMITS, MAX_FILE_BYTES, Members, opened, refuse_oversized
from game.runs.records import decode_events, decode_summary
from game.runs.run import Run
from game.runs.thumbnail import thumbnail
from game.runs.track import Caption, Still, ready, within_budget
from models.errors import InputError
from systems.registry import Registry

RUN_SUFFIX, PACKET_SUFFIX = ".pulse", ".packet"
_MAX_FIGURES = 4096


class _Version(Struct):
    format: int


class _Figures(Struct):
    plots: Annotated[dict[str, tuple[str, ...]], Meta(max_length=_MAX_FIGURES)]
    values: Annotated[dict[str, list[float | None]], Meta(max_length=_MAX_FIGURES)]


def read_run(path: str | PathLike[str], registry: Registry | None = None) -> Run:
    """A run or a packet, for the game that has this registry. Raises InputError."""
    with open_run_file(Path(path)) as members:
        return run_of(members, registry or simulation_registry())


def save_run(path: str | PathLike[str], run: Run) -> None:
    """As a packet, if the name ends as one's does."""
    with replacing(Path(path)) as draft, draft.open("wb") as file:
        write_archive(file, run.packet() if is_packet_name(path) else run)


def is_packet_name(path: str | PathLike[str]) -> bool:
    return Path(path).suffix.lower() == PACKET_SUFFIX


@contextmanager
def open_run_file(path: Path) -> Iterator[Members]:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a file")
        file = path.open("rb")
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    with file, opened(file, str(path)) as members:
        yield members


def manifest_of(members: Members) -> Manifest:
    if "manifest.json" not in members:
        raise InputError("it has no manifest, so it is not a Pulsecore run or packet")
    text = members["manifest.json"]
    if (version := json.decode(text, type=_Version).format) > FORMAT_VERSION:
        raise InputError(f"it is in format {version}, from a newer Pulsecore; this one reads format {FORMAT_VERSION}")
    return json.decode(text, type=Manifest)


def run_of(members: Members, registry: Registry) -> Run:
    manifest = manifest_of(members)
    journal = decode_journal(members["journal.json"], members["journal.npy"], registry)
    run = Run(manifest, journal, registry, json.decode(members["digests.json"], type=dict[Counter, dict[str, str]]))
    if manifest.packet:
        return run
    figures = json.decode(members["figures.json"], type=_Figures)
    captions = json.decode(members["track.json"], type=list[Caption])
    events = decode_events(members["events.json"])
    counters = [*run.digests, *(item.counter for items in (captions, events) for item in items)]
    if not all(0 <= counter <= manifest.counter for counter in counters):
        raise ValueError("it has records from outside its life")
    parts = {name: members[_part(name)] for name in {name for c in captions for name in c.parts.values()}}
    thumbnail_of(members)  # for its checksum
    return replace(
        run,
        summary=decode_summary(text) if (text := members.get("summary.json")) else None,
        events=events,
        figures={name: np.array(values, np.float64) for name, values in figures.values.items()},
        plots=figures.plots,
        track={c.counter: ready(Still(c, {name: parts[name] for name in c.parts.values()})) for c in captions},
    )


def thumbnail_of(members: Members) -> bytes:
    return members.get("thumbnail.png")


def write_archive(file: IO[bytes], run: Run) -> None:
    """Raises InputError rather than write what could not be read back."""
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in _contents(run, file):
            refuse_oversized(name, len(data), LIMITS.get(name, MAX_FILE_BYTES))
            method = zipfile.ZIP_STORED if name.endswith((".gz", ".png")) else zipfile.ZIP_DEFLATED
            archive.writestr(zipfile.ZipInfo(name), data, method)
    refuse_oversized("the run", file.tell(), MAX_FILE_BYTES)


def _contents(run: Run, file: IO[bytes]) -> Iterator[tuple[str, bytes]]:
    yield "manifest.json", json.format(json.encode(run.manifest))
    yield from zip(("journal.json", "journal.npy"), encode_journal(run.journal, run.registry), strict=True)
    yield "digests.json", json.encode(dict(sorted(run.digests.items())))
    if run.manifest.packet:
        return
    if _readable(run.summary, decode_summary):
        yield "summary.json", json.encode(run.summary)
    sound = _readable(run.events, decode_events)
    events = [event for event in run.events if sound or _readable([event], decode_events)]
    yield "events.json", json.encode(events, enc_hook=_plain)
    values = {name: values.tolist() for name, values in run.figures.items()}
    yield "figures.json", json.encode(_Figures(dict(run.plots), values))
    stills = within_budget(run.track, run.genesis.timeline, spent=file.tell())
    stills = [still for still in stills if _readable(still.caption, partial(json.decode, type=Caption))]
    yield "track.json", json.encode([still.caption for still in stills])
    with suppress(InputError):  # no picture, or one that a mod has made unsound, is no reason to lose the run
        yield "thumbnail.png", thumbnail(run.stored_frame(run.counter_at()))
    yield from {_part(name): part for still in stills for name, part in still.parts.items()}.items()


def _readable(record: object, decode: Callable[[bytes], object]) -> bool:
    """A mod can make a mass that is no number. Its record is left out, or the whole run would be refused."""
    try:
        decode(json.encode(record, enc_hook=_plain))
    except (ValueError, TypeError):
        return False
    return True


def _part(name: str) -> str:
    return f"track/{name}.npy.gz"


def _plain(value: object) -> object:
    """A mod may put anything in an event, and that must not cost the run."""
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else repr(value)
