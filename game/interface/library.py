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
from game.interface.stamper import LIBRARY
from game.patterns.cells import cropped
from models.arrays import U32
from models.errors import InputError
from models.rules import parse_life_rule
from systems.view.hands.canvas import painting
from systems.view.hud.gui import fields, icons, theme, widgets
from systems.view.hud.gui.backend import clipboard_text, to_clipboard
from systems.view.hud.gui.widgets import Tone
from systems.view.hud.toasts import Toasts
from systems.view.view import View

_UNNAMED = "My painting"
_MOST_BROUGHT = 3
_RESCAN = 2.0  # seconds between looks at the folder, while the panel is open


@dataclass(slots=True, eq=False)
class _Entry:
    """A file's entry keeps only its thumbnail, and reads the file again when it is chosen."""

    name: str
    read: Callable[[], Pattern]
    about: str = ""
    texture: imgui.ImTextureRef | None = None
    shape: tuple[int, ...] = (1, 1)
    asked: bool = False


class Library:
    def __init__(self) -> None:
        self.name = ""  # for the next painting to be saved
        self.brought: list[_Entry] = []  # opened or pasted in this play, the latest first
        self._built_in = [_held(pattern) for pattern in patterns.built_in_patterns()]
        self._saved: dict[Path, _Entry] = {}
        self._next_scan = 0.0
        self.chosen = self._built_in[0]

    def bring(self, pattern: Pattern) -> _Entry:
        self.brought = [_held(pattern), *self.brought][:_MOST_BROUGHT]
        return self.brought[0]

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
    return _Entry(widgets.printable(pattern.name), lambda: pattern)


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
        if grid.place(f"Pattern: {entry.name}", entry is library.chosen):
            library.chosen = entry
            view.resource(Chores).start(entry.read, lambda read: stamper.take(view, read.result()))
        if imgui.is_item_visible():
            if not entry.asked:
                _ask_for_thumbnail(view, entry)
            grid.fill(entry.name, entry.texture, entry.shape)
            widgets.tip(entry.about, entry.name)
        imgui.pop_id()


def _ask_for_thumbnail(view: View, entry: _Entry) -> None:
    def describe() -> tuple[Pattern, U32]:
        pattern = entry.read()
        return pattern, tiles.shrunk(pattern.cells)

    def arrived(described: Future[tuple[Pattern, U32]]) -> None:
        try:
            pattern, pixels = described.result()
        except InputError as error:
            entry.about = widgets.printable(str(error))
            return
        height, width = pattern.cells.shape
        entry.name = widgets.printable(pattern.name)  # its file's name has only the letters and digits
        entry.about = widgets.printable(f"{width:,} × {height:,} cells · {pattern.rule or 'any rule'}")
        if height:
            entry.texture, entry.shape = tiles.picture(view, pixels), pixels.shape

    entry.asked = True
    view.resource(Chores).start(describe, arrived)


def open_file(view: View) -> None:
    def chosen(path: Path) -> None:
        _bring(view, partial(patterns.read_pattern, path))

    view.resource(FileDialog).ask(view, "A Life pattern, a saved painting or a photo.", patterns.SUFFIXES, chosen)


def recall(view: View, path: Path) -> None:
    """List the pattern that the game was started with, and offer its rule."""

    def arrived(result: Future[Pattern]) -> None:
        view.resource(Library).bring(result.result())
        stamper.mention_rule(view, result.result())

    if path.is_file():  # a pipe cannot be read twice
        view.resource(Chores).start(partial(patterns.read_pattern, path), arrived)


def paste(view: View) -> None:
    _bring(view, lambda: patterns.parse_pattern(clipboard_text()))


def copy(view: View) -> None:
    """As RLE, which other Life programs paste."""
    cells, rule = painting(view.frame), view.frame.genesis.rule
    if not cells.any():
        raise InputError("there is nothing to copy: no cell is lit")

    def copied(done: Future[None]) -> None:
        done.result()
        view.resource(Toasts).show("Copied", "The painting's shape is on the clipboard, as RLE.", theme.CYAN)

    pattern = Pattern(cropped(cells), rule if parse_life_rule(rule) else None)
    view.resource(Chores).start(lambda: to_clipboard(patterns.to_rle(pattern)), copied)


def _bring(view: View, read: Callable[[], Pattern]) -> None:
    def arrived(result: Future[Pattern]) -> None:
        pattern = replace(result.result(), name=result.result().name or "Pasted")
        if pattern.cells.any():
            library = view.resource(Library)
            library.chosen = library.bring(pattern)
        stamper.take(view, pattern)

    view.resource(Chores).start(read, arrived)


def save(view: View) -> None:
    library = view.resource(Library)
    pattern = Pattern(painting(view.frame), view.frame.genesis.rule, coloured=True)

    def saved(path: Future[Path]) -> None:
        view.resource(Toasts).show(f"Saved in {LIBRARY}", str(path.result()), theme.CYAN)
        library.name = ""

    view.resource(Chores).start(partial(patterns.save_pattern, pattern, library.name.strip() or _UNNAMED), saved)
