"""A dialog that chooses a file to open. It is drawn by the game, so it is there on every desktop and in full screen."""

import os
from collections.abc import Callable
from pathlib import Path

from imgui_bundle import imgui

from game.interface.preferences import Preferences
from systems.view.hud.gui import fields, icons, theme, widgets
from systems.view.hud.gui.theme import Type
from systems.view.hud.gui.widgets import Tone, printable
from systems.view.hud.panel import Panels
from systems.view.view import View

TITLE = "Open a file"
_LIST_HEIGHT, _ABOVE_LIST = 340.0, 170.0


class FileDialog:
    def __init__(self) -> None:
        self._about = self._problem = ""
        self._suffixes: tuple[str, ...] = ()
        self._then: Callable[[Path], None] = lambda path: None
        self._folder = Path.cwd()
        self._entries: list[tuple[bool, str]] = []  # whether it is a file, and its name

    def ask(self, view: View, about: str, suffixes: tuple[str, ...], then: Callable[[Path], None]) -> None:
        """List the files with these endings. One with another can still be typed."""
        self._about, self._suffixes, self._then = about, suffixes, then
        self._enter(Path(view.resource(Preferences).settings.folder or self._folder))
        view.resource(Panels).show(TITLE)

    def draw(self, view: View) -> None:
        widgets.text(self._problem or self._about, theme.ROSE if self._problem else theme.MUTED, Type.SMALL)
        side = imgui.get_frame_height()
        for name, icon, folder in (
            ("Up", icons.CORNER_LEFT_UP, self._folder.parent),
            ("Home", icons.HOUSE, Path.home()),
        ):
            if widgets.icon_button(name, icon, tone=Tone.PLAIN, side=side):
                self._enter(folder)
            imgui.same_line()
        shown = printable(str(self._folder))
        if (typed := fields.entry("Path", shown)) != shown:
            self._choose(view, self._folder / os.path.expanduser(typed.strip().strip('"')))  # noqa: PTH111 (never raises)
        imgui.begin_child("files", (0, max(side, min(_LIST_HEIGHT, imgui.get_io().display_size.y - _ABOVE_LIST))))
        imgui.push_style_var_y(imgui.StyleVar_.item_spacing, 0)
        entries, clipper = self._entries, imgui.ListClipper()
        clipper.begin(len(entries))
        while clipper.step():
            for is_file, name in entries[clipper.display_start : clipper.display_end]:
                if widgets.row(printable(name), icon=icons.FILE if is_file else icons.FOLDER):
                    self._choose(view, self._folder / name)
                    imgui.set_scroll_y(0)
        if not entries:
            widgets.text("There is nothing to open here.", theme.MUTED, Type.SMALL)
        imgui.pop_style_var()
        imgui.end_child()

    def _choose(self, view: View, path: Path) -> None:
        if os.path.isfile(path):  # noqa: PTH113 (never raises)
            view.resource(Preferences).change(folder=printable(str(path.parent)))
            view.resource(Panels).hide(TITLE)
            self._then(path)
        else:
            self._enter(path)

    def _enter(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as found:
                entries = [(not entry.is_dir(), entry.name) for entry in found if not entry.name.startswith(".")]
        except OSError as error:
            self._problem = printable(f"{folder}: {error.strerror}")
            return
        wanted = (entry for entry in entries if not entry[0] or entry[1].lower().endswith(self._suffixes))
        self._entries = sorted(wanted, key=lambda entry: (entry[0], entry[1].casefold()))
        self._folder, self._problem = folder.resolve(), ""


def draw(view: View) -> None:
    view.resource(FileDialog).draw(view)
