"""What can be done with the chosen run: the foot of both sheets."""

import subprocess
from pathlib import Path

from imgui_bundle import imgui

from game.interface.files import FileDialog
from game.launching import launch, named_mods
from game.library.life import Life
from game.library.naming import export_path
from game.library.panels.browser import LIBRARY, LINEAGE, Browser, chore, keeper
from game.library.shelf import Card
from game.names import clean_name
from game.runs import PACKET_SUFFIX, RUN_SUFFIX, read_run, save_run
from game.runs.manifest import Manifest
from models.errors import InputError
from systems.view.hands.draft import Draft
from systems.view.hud.gui import fields, icons, theme, widgets
from systems.view.hud.gui.cards import Cards
from systems.view.hud.gui.theme import MUTED, Type
from systems.view.hud.gui.widgets import Tone
from systems.view.hud.panel import Panels
from systems.view.hud.toasts import Toasts
from systems.view.view import View

RUN_SUFFIXES = (RUN_SUFFIX, PACKET_SUFFIX)
_NAME_WIDTH = 230.0
_AROUND_LIST, _WRAPPED_FOOT = 226.0, 80.0  # points of a sheet's height
_FOOT_WIDTH = 690.0


def list_height(view: View, wanted: float) -> float:
    """As much of it as leaves the foot in sight."""
    toasts = max((box.bottom for box in view.resource(Cards).boxes.values() if not box.low), default=0.0)
    wrapped = _WRAPPED_FOOT * (imgui.get_content_region_avail().x < _FOOT_WIDTH)
    return max(theme.CONTROL, min(wanted, imgui.get_io().display_size.y - toasts - wrapped - _AROUND_LIST))


def enter(view: View, card: Card) -> None:
    if card.manifest:
        keeper(view).resume(card.path)
        view.resource(Draft).exact = True  # its field is not to be resized
        for title in (LIBRARY, LINEAGE):
            view.resource(Panels).hide(title)
        if not view.resource(Browser).editing and (why := card.manifest.mismatch(view.registry)):
            view.resource(Toasts).show("Living it afresh", f"This is a new branch, because {why}. The old run is kept.")


def draw(view: View) -> None:
    browser = view.resource(Browser)
    if (card := browser.chosen(view)) is None:
        return
    imgui.separator()
    imgui.spacing()
    if browser.doomed == card.path:
        _confirm(view, browser, card)
        return
    if card.manifest:
        _offer(view, browser, card, card.manifest)
        widgets.flow(widgets.button_width("Delete", icons.TRASH_2))
    if widgets.button("Delete", icons.TRASH_2, Tone.QUIET):
        browser.doomed = card.path
    if note := card.problem if card.manifest is None else card.manifest.mismatch(view.registry):
        words = note if card.manifest is None else f"The editor plays it from its stored pictures, because {note}."
        widgets.text(widgets.printable(words), MUTED, Type.SMALL)


def _offer(view: View, browser: Browser, card: Card, manifest: Manifest) -> None:
    label, icon = ("Open", icons.FOLDER_OPEN) if browser.editing else ("Play", icons.PLAY)
    if widgets.button(label, icon, Tone.PRIMARY):
        enter(view, card)
    widgets.tip("" if browser.editing else "Go on from where you left it. At its final well you can take another well.")
    if not browser.editing:
        widgets.flow(widgets.button_width("Editor", icons.FILM))
        if widgets.button("Editor", icons.FILM):
            edit(view, card.path)
        widgets.tip("Scrub, inspect, branch and export it, in a window of its own.")
    widgets.flow(_NAME_WIDTH)
    imgui.push_style_var_y(imgui.StyleVar_.frame_padding, (theme.CONTROL - imgui.get_font_size()) / 2)
    imgui.push_id(manifest.id)
    if (name := clean_name(fields.entry("Name", manifest.name, _NAME_WIDTH, "Give it a name"))) != manifest.name:
        chore(view, lambda: browser.library.change_notes(manifest.id, name=name))
    imgui.pop_id()
    imgui.pop_style_var()
    widgets.flow(widgets.button_width("Export packet", icons.UPLOAD))
    if widgets.button("Export packet", icons.UPLOAD, Tone.QUIET):
        _export(view, browser, card.path)
    widgets.tip("A small file to share. Anyone with this version of the game can live the same life from it.")


def _confirm(view: View, browser: Browser, card: Card) -> None:
    title = widgets.shortened(widgets.printable(card.title), _NAME_WIDTH)
    imgui.align_text_to_frame_padding()
    widgets.text(f"Delete “{title}” for good?", theme.ROSE, wrap=-1)
    for label, tone in (("Keep it", Tone.PRIMARY), ("Delete it", Tone.PLAIN)):
        widgets.flow(widgets.button_width(label))
        if widgets.button(label, tone=tone):
            browser.doomed = None
            if tone is Tone.PLAIN:
                chore(view, lambda: browser.library.delete(card.path))


def _export(view: View, browser: Browser, path: Path) -> None:
    def write() -> Path:
        run = browser.library.open(path, view.registry)
        save_run(packet := export_path(run.manifest, PACKET_SUFFIX), run)
        return packet

    chore(view, write, lambda packet: view.resource(Toasts).show("Packet exported", str(packet), theme.CYAN))


def import_run(view: View) -> None:
    browser = view.resource(Browser)

    def show(path: Path) -> None:
        browser.path = path
        view.resource(Panels).show(LIBRARY)

    def add(path: Path) -> None:
        chore(view, lambda: browser.library.add(read_run(path, view.registry)), show)

    view.resource(FileDialog).ask(view, "Choose a packet or a run to add to the library.", RUN_SUFFIXES, add)


def edit(view: View, path: Path | None = None) -> None:
    """Open a run in the editor, by default the one in play. That one is saved first."""
    view.driver.play(0)
    saving, library = keeper(view).ask(Life.save), view.resource(Browser).library
    path = path or library.path(keeper(view).manifest.id)

    def start() -> None:
        if saved := saving.result():
            saved.result()
        if not (path.exists() or library.log_path(path.stem).exists()):
            raise InputError("there is nothing to edit yet: paint, or press Start")
        launch("edit", path.absolute(), *named_mods(), stdin=subprocess.DEVNULL)

    chore(view, start, lambda _: view.resource(Toasts).show("Opening the editor", "", theme.CYAN))
