"""An export in progress. It is `pulsecore render` or `export` in another process, which has a display of its own."""

import subprocess
import tempfile
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Event

import msgspec
from imgui_bundle import imgui

from game.launching import launch, named_mods
from game.library.notes import CameraKey
from game.runs import RUN_SUFFIX, Run, save_run
from models.errors import InputError
from systems.view.hud.gui import cards, icons, theme, widgets
from systems.view.hud.gui.cards import Cards
from systems.view.hud.gui.theme import Type
from systems.view.hud.toasts import Toasts
from systems.view.view import View

_WIDTH = 380.0


class Exports:
    def __init__(self) -> None:
        self.share = 0.0
        self.path = Path()
        self._thread = ThreadPoolExecutor(1, "export")
        self._job: Future[bool] | None = None
        self._cancelled = Event()

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, run: Run, path: Path, words: Sequence[object], keys: Sequence[CameraKey] = ()) -> None:
        """`words` are the command and its flags."""
        self._cancelled.clear()
        self.share, self.path = 0.0, path
        self._job = self._thread.submit(self._export, run, words, keys)

    def cancel(self) -> None:
        self._cancelled.set()

    def follow(self, view: View) -> None:
        if self._job and self._job.done():
            job, self._job, toasts = self._job, None, view.resource(Toasts)
            with toasts.catching():
                toasts.show(*(("Exported", str(self.path)) if job.result() else ("Cancelled", "")), theme.CYAN)

    def draw(self, view: View) -> None:
        if self.busy:
            view.resource(Cards).draw("##exporting", self._progress, cards.CENTRE, low=True, width=_WIDTH)

    def _progress(self) -> None:
        side = imgui.get_frame_height()
        words = "Cancelling" if self._cancelled.is_set() else f"{self.share:.0%} · {widgets.printable(self.path.name)}"
        imgui.align_text_to_frame_padding()
        widgets.text(
            widgets.shortened(words, imgui.get_content_region_avail().x - 2 * side, Type.SMALL), kind=Type.SMALL
        )
        widgets.align_right(side)
        if widgets.icon_button("Cancel", icons.X, side=side):
            self.cancel()
        widgets.progress(self.share, theme.CYAN)

    def _export(self, run: Run, words: Sequence[object], keys: Sequence[CameraKey]) -> bool:
        """Whether it was finished. Once its output is closed the process stops, and takes its unfinished file away."""
        try:
            with tempfile.TemporaryDirectory(prefix="pulsecore-") as folder, tempfile.TemporaryFile() as errors:
                copy, camera = Path(folder, f"run{RUN_SUFFIX}"), Path(folder, "camera.json")
                save_run(copy, run)
                camera.write_bytes(msgspec.json.encode(keys))
                flags = [f"--out={self.path}", "--progress", *named_mods(), *([f"--camera={camera}"] if keys else ())]
                with launch(
                    *words, copy, *flags, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=errors
                ) as child:
                    for line in child.stdout or ():
                        if self._cancelled.is_set():
                            break
                        with suppress(ValueError):  # a mod may print too
                            self.share = float(line)
                if child.returncode and not self._cancelled.is_set():
                    errors.seek(0)
                    said = errors.read().decode(errors="replace").strip().splitlines() or ["the export failed"]
                    raise InputError(said[-1].removeprefix("pulsecore: "))
                return self.path.exists()
        except OSError as error:
            raise InputError(f"cannot export: {error.strerror or error}") from error
