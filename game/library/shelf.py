"""The folder of saved runs. Any number of copies of the game may share it."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

import msgspec
from filelock import BaseFileLock, FileLock, Timeout

from game.home import home
from game.library.log import brought_up, last_manifest
from game.library.notes import Notes
from game.runs import PACKET_SUFFIX, RUN_SUFFIX, Run, read_run, save_run
from game.runs.archive import manifest_of, open_run_file, thumbnail_of
from game.runs.atomic import PARTIAL_SUFFIX, replacing
from game.runs.manifest import Manifest, new_id
from models.errors import InputError
from systems.registry import Registry

_LOG_SUFFIX = ".log"


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """One file of the library, as far as a list needs it."""

    path: Path
    size: int  # bytes
    manifest: Manifest | None = None  # with the player's name for it
    thumbnail: bytes = b""
    problem: str = ""  # why it has no manifest

    @property
    def title(self) -> str:
        return self.manifest.title if self.manifest else self.path.name


class Library:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home() / "runs"
        self._side = self.folder / "notes"
        self._cards: dict[Path, tuple[object, Card]] = {}
        self._listing = Lock()

    def path(self, run_id: str) -> Path:
        return self.folder / f"{run_id}{RUN_SUFFIX}"

    def log_path(self, run_id: str) -> Path:
        return self.folder / f"{run_id}{_LOG_SUFFIX}"

    def cards(self) -> list[Card]:
        """Newest first. Only files that have changed are read again."""
        with self._listing:
            paths = {path for suffix in (RUN_SUFFIX, PACKET_SUFFIX) for path in self.folder.glob(f"[!.]*{suffix}")}
            paths |= {path.with_suffix(RUN_SUFFIX) for path in self.folder.glob(f"[!.]*{_LOG_SUFFIX}")}
            self._cards = {path: self._card(path) for path in paths}
            cards = [card for _, card in self._cards.values()]
        return sorted(cards, key=lambda card: -card.manifest.saved if card.manifest else 0)

    def latest(self, registry: Registry) -> Path | None:
        """The life that was played last, if it is not over and can go on."""
        stamps = {path: _stamp(path) for s in (RUN_SUFFIX, _LOG_SUFFIX) for path in self.folder.glob(f"[!.]*{s}")}
        if not stamps:
            return None
        path = max(stamps, key=stamps.__getitem__).with_suffix(RUN_SUFFIX)
        manifest = self._card(path)[1].manifest
        over = not manifest or manifest.mismatch(registry) or manifest.position == manifest.genesis.timeline.source
        return None if over else path

    def open(self, path: Path, registry: Registry) -> Run:
        """Any run or packet, with the player's name for it. One of the library's comes with what its log adds."""
        log = path.with_suffix(_LOG_SUFFIX) if self._holds(path) else None
        logged_only = log and log.exists() and not path.exists()
        run = None if logged_only else read_run(path, registry)
        if (run := brought_up(run, log, registry) if log else run) is None:
            raise InputError(f"{log} is damaged or cut short")
        return run.changed(name=self.notes(run.manifest.id).naming(run.manifest).name)

    def add(self, run: Run) -> Path:
        """Import a run or packet. It never takes the place of one that is here."""
        self.folder.mkdir(parents=True, exist_ok=True)
        if self.path(run.manifest.id).exists() or self.log_path(run.manifest.id).exists():
            run = run.changed(id=new_id())
        save_run(self.path(run.manifest.id), run)
        return self.path(run.manifest.id)

    def delete(self, path: Path) -> None:
        lock = self.lock(path.stem)
        try:
            with lock:
                for file in self._files(path):
                    file.unlink(missing_ok=True)
                self.sweep(path.stem)
        except Timeout:
            raise InputError("this run is in play, here or in another window, so it was not deleted") from None

    def lock(self, run_id: str) -> BaseFileLock:
        """Held by whoever may write the run. The system frees it when its process ends, however that happens."""
        return FileLock(self._side / f"{run_id}.lock", blocking=False, thread_local=False)

    def sweep(self, run_id: str) -> None:
        """With the lock held, remove the unfinished files that a crash left."""
        for partial in self.folder.glob(f".*{PARTIAL_SUFFIX}"):
            if partial.name.startswith(f".{run_id}."):
                partial.unlink(missing_ok=True)

    def notes(self, run_id: str) -> Notes:
        with suppress(OSError, msgspec.DecodeError):
            return msgspec.json.decode(self._notes_path(run_id).read_bytes(), type=Notes)
        return Notes()

    def change_notes(self, run_id: str, **changes: object) -> Notes:
        notes = msgspec.structs.replace(self.notes(run_id), **changes)
        self._side.mkdir(parents=True, exist_ok=True)
        with replacing(self._notes_path(run_id)) as partial:
            partial.write_bytes(msgspec.json.encode(notes))
        return notes

    def _holds(self, path: Path) -> bool:
        return path.suffix == RUN_SUFFIX and path.parent.resolve() == self.folder.resolve()

    def _notes_path(self, run_id: str) -> Path:
        return self._side / f"{run_id}.json"

    def _files(self, path: Path) -> list[Path]:
        return [path, path.with_suffix(_LOG_SUFFIX), self._notes_path(path.stem)] if self._holds(path) else [path]

    def _card(self, path: Path) -> tuple[object, Card]:
        known = self._cards.get(path)
        named = self._notes_path(known[1].manifest.id if known and known[1].manifest else path.stem)
        stamps = [_stamp(file) for file in (path, path.with_suffix(_LOG_SUFFIX), named)]
        if known and known[0] == stamps:
            return known
        manifest, thumbnail, problem = None, b"", ""
        try:
            with open_run_file(path) as members:
                manifest, thumbnail = manifest_of(members), thumbnail_of(members)
        except InputError as error:
            problem = str(error)
        if logged := last_manifest(path.with_suffix(_LOG_SUFFIX), manifest.revision if manifest else -1):
            manifest = msgspec.structs.replace(logged, packet=bool(manifest and manifest.packet))
        if manifest:
            manifest = self.notes(manifest.id).naming(manifest)
        return stamps, Card(path, stamps[0][1] + stamps[1][1], manifest, thumbnail, problem)


def _stamp(path: Path) -> tuple[int, int]:
    """When a file was last written, and its size."""
    try:
        status = path.stat()
    except OSError:
        return 0, 0
    return status.st_mtime_ns, status.st_size
