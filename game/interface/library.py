"""The panel of patterns: those built in, those saved, and the ways to bring in more."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from imgui_bundle import imgui

from components.pattern import Pattern
from game import patterns
from game.interface import stamper, tiles
from game.interface.chores import Chores
from game.interface.files import FileDialog
from game.interface.stamper import LIBRARY, Stamp
from models.errors import InputError
from systems.view.hands.canvas import painting
from systems.view.hud.gui import fields, icons, theme, widgets
from systems.view.hud.gui.backend import clipboard_text
from systems.view.hud.gui.widgets import Tone
from systems.view.hud.toasts import Toasts
from systems.view.view import View

_UNNAMED = "My painting"
_RESCAN = 2.0  # seconds between looks at the folder, while the panel is open


@dataclass(slots=True)
class _Entry:
    name: str
    read: Callable[[], Pattern]
    pattern: Pattern | None = None
    texture: imgui.ImTextureRef | None = None
    problem: str = ""
    asked: bool = False


class Library:
    def __init__(self) -> None:
        self.name = ""  # for the next painting to be saved
        self.brought: list[_Entry] = []  # opened or pasted in this play, the latest first
        self._built_in = [_held(pattern) for pattern in patterns.built_in_patterns()]
        self._saved: dict[Path, _Entry] = {}
        self._next_scan = 0.0

    def entries(self, now: float) -> list[_Entry]:
        if now >= self._next_scan:
            self._next_scan = now + _RESCAN
            self._saved = {
                path: self._saved.get(path)
                or _Entry(widgets.printable(path.stem), partial(patterns.read_pattern, path))
                for path in patterns.saved_patterns()
            }
        return [*self.brought, *self._saved.values(), *self._built_in]


def _held(pattern: Pattern) -> _Entry:
    return _Entry(pattern.name, lambda: pattern, pattern)


def draw(view: View) -> None:
    library = view.resource(Library)
    half = (imgui.get_content_region_avail().x - imgui.get_style().item_spacing.x) / 2
    if widgets.button("Open…", icons.FOLDER_OPEN, width=half):
        open_file(view)
    widgets.tip("A Life pattern in any common format, or a PNG or JPEG photo. (Ctrl+O)")
    imgui.same_line()
    if widgets.button("Paste", icons.CLIPBOARD_PASTE, width=half):
        paste(view)
    widgets.tip("A pattern copied as text. (Ctrl+V)")
    side = imgui.get_frame_height()
    room = imgui.get_content_region_avail().x - side - imgui.get_style().item_spacing.x
    library.name = fields.entry("Name", library.name, room, "Save the painting as…")
    entered = imgui.is_item_deactivated() and imgui.is_key_pressed(imgui.Key.enter)
    imgui.same_line()
    if widgets.icon_button("Save", icons.SAVE, "Keep the painting as a pattern. (Ctrl+S)", Tone.PLAIN, side) or entered:
        save(view)
    grid = tiles.Grid()
    for place, entry in enumerate(library.entries(view.time)):
        imgui.push_id(place)
        clicked = grid.place(f"Pattern: {entry.name}", entry.pattern is view.resource(Stamp).chosen)
        if imgui.is_item_visible():
            _fill(view, grid, entry)
        imgui.pop_id()
        with view.resource(Toasts).catching():
            if clicked and entry.problem:
                raise InputError(entry.problem)
            if clicked and entry.pattern:
                stamper.take(view, entry.pattern)


def _fill(view: View, grid: tiles.Grid, entry: _Entry) -> None:
    """A file is read when its tile is first seen."""

    def arrived(read: Future[Pattern]) -> None:
        try:
            entry.pattern = read.result()
        except InputError as error:
            entry.problem = widgets.printable(str(error))

    if entry.pattern is None:
        if not entry.asked:
            entry.asked = True
            view.resource(Chores).start(entry.read, arrived)
        grid.fill(entry.name, None)
        widgets.tip(entry.problem, entry.name)
        return
    cells = entry.pattern.cells
    if entry.texture is None and cells.size:
        entry.texture = tiles.picture(view, cells)
    grid.fill(entry.name, entry.texture, cells.shape)
    widgets.tip(f"{cells.shape[1]:,} × {cells.shape[0]:,} cells · {entry.pattern.rule or 'any rule'}", entry.name)


def open_file(view: View) -> None:
    def chosen(path: Path) -> None:
        _bring(view, partial(patterns.read_pattern, path))

    view.resource(FileDialog).ask(view, "A Life pattern, a saved painting or a photo.", patterns.SUFFIXES, chosen)


def paste(view: View) -> None:
    _bring(view, lambda: patterns.parse_pattern(clipboard_text()))


def _bring(view: View, read: Callable[[], Pattern]) -> None:
    def arrived(result: Future[Pattern]) -> None:
        pattern = replace(result.result(), name=result.result().name or "Pasted")
        if pattern.cells.any():
            view.resource(Library).brought.insert(0, _held(pattern))
        stamper.take(view, pattern)

    view.resource(Chores).start(read, arrived)


def save(view: View) -> None:
    library = view.resource(Library)
    pattern = Pattern(painting(view.frame), view.frame.genesis.rule, coloured=True)

    def saved(path: Future[Path]) -> None:
        view.resource(Toasts).show(f"Saved in {LIBRARY}", str(path.result()), theme.CYAN)
        library.name = ""

    view.resource(Chores).start(partial(patterns.save_pattern, pattern, library.name.strip() or _UNNAMED), saved)
