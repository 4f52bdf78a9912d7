"""Writes lives to the library on threads of its own, so that neither the window nor the life waits for the disk."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event, Lock

from filelock import BaseFileLock, Timeout

from game.library.log import LogWriter
from game.library.shelf import Library
from game.runs import Run, save_run
from models.errors import InputError

LOG_SECONDS = 0.25  # between two records of a log


class Autosave:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.trouble: str | None = None  # why the first write that failed did so
        self._logger, self._saver = (ThreadPoolExecutor(1, thread_name_prefix=name) for name in ("log", "save"))
        self._locks: dict[str, BaseFileLock] = {}
        self._writers: dict[str, LogWriter] = {}
        self._unlogged: dict[str, Run] = {}
        self._handover, self._hurry = Lock(), Event()
        self._fault: BaseException | None = None

    def claim(self, run_id: str) -> bool:
        """Become a run's only writer. False if another copy of the game is."""
        if run_id not in self._locks:
            lock = self.library.lock(run_id)
            try:
                self.library.folder.mkdir(parents=True, exist_ok=True)
                lock.acquire()
                self.library.sweep(run_id)
            except Timeout:
                return False
            except OSError as error:
                self._complain(error)
            self._locks[run_id] = lock
        return True

    def log(self, packet: Run) -> None:
        if self._fault:
            raise self._fault
        with self._handover:
            if not self._unlogged:
                self._logger.submit(self._write_logs).add_done_callback(self._check)
            self._unlogged[packet.manifest.id] = packet

    def save(self, run: Run) -> Future[bool]:
        saving = self._saver.submit(self._try, lambda: save_run(self.library.path(run.manifest.id), run))
        saving.add_done_callback(self._check)
        return saving

    def release(self, run_id: str, saving: Future[bool] | None) -> None:
        """Give a run up. If its last save holds everything, its log goes."""
        self._saver.submit(self._release, run_id, saving).add_done_callback(self._check)

    def flush(self) -> None:
        """Wait until all that was asked for is on the disk."""
        self._hurry.set()
        for thread in (self._saver, self._logger):
            thread.submit(bool).result()
        self._hurry.clear()

    def close(self) -> None:
        self.flush()
        self._saver.shutdown()
        self._logger.shutdown()

    def _write_logs(self) -> None:
        with self._handover:
            packets, self._unlogged = self._unlogged, {}
        for run_id, packet in packets.items():
            writer = self._writers.setdefault(run_id, LogWriter(self.library.log_path(run_id)))
            self._try(writer.write, packet)
        self._hurry.wait(LOG_SECONDS)

    def _release(self, run_id: str, saving: Future[bool] | None) -> None:
        self._logger.submit(self._writers.pop, run_id, None).result()
        if saving and saving.result():
            self._try(self.library.log_path(run_id).unlink, True)
        if lock := self._locks.pop(run_id, None):
            lock.release()

    def _try(self, write: Callable[..., object], *arguments: object) -> bool:
        try:
            self.library.folder.mkdir(parents=True, exist_ok=True)
            write(*arguments)
        except (OSError, InputError) as error:
            self._complain(error)
            return False
        return True

    def _complain(self, error: OSError | InputError) -> None:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else error
        self.trouble = self.trouble or f"Runs cannot be saved in {self.library.folder}: {cause}"

    def _check(self, work: Future) -> None:  # type: ignore[type-arg]
        """A fault of ours, unlike one of the disk, must not pass unseen."""
        self._fault = self._fault or work.exception()
