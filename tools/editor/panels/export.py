"""Chooses what to export."""

import os
from argparse import ArgumentTypeError
from dataclasses import dataclass
from pathlib import Path

from imgui_bundle import imgui

from game.library.naming import export_path, exports_folder
from game.library.notes import CameraKey
from game.studio import check_size
from models.errors import InputError
from systems.view.hud.gui import fields, icons, widgets
from systems.view.hud.gui.theme import MUTED, Type
from systems.view.hud.gui.widgets import Tone
from systems.view.view import View
from tools.cli.render import picture_size
from tools.editor.desk import Desk, camera_key, playback
from tools.editor.exporting import Exports
from tools.editor.panels.marks import camera_keys

_PICTURE, _VIDEO, _FIGURES = "Picture · PNG", "Video · MP4", "Figures · CSV"
_KINDS = {  # the suffix of each, and what it holds
    _PICTURE: (".png", "This moment, as the camera sees it."),
    _VIDEO: (".mp4", "The loop, or with none, the whole life."),
    "Wells · CSV": (".csv", "A row for each well at this moment."),
    _FIGURES: (".csv", "A row for each flip."),
    "Arrays · NPZ": (".npz", "Every cell and body at this moment, for numpy."),
    "Packet": (".packet", "The genesis and the commands: a few kilobytes to share."),
}
_LONGEST = 120  # seconds


@dataclass(slots=True)
class Order:
    kind: str = _PICTURE
    size: tuple[int, int] = (1920, 1080)
    seconds: int = 12
    folder: Path | None = None


def draw(view: View) -> None:
    order = view.resource(Order)
    order.kind = fields.choice("What", order.kind, {kind: kind for kind in _KINDS})
    widgets.text(_KINDS[order.kind][1], MUTED, Type.SMALL)
    if order.kind in (_PICTURE, _VIDEO):
        fields.label("Size", "In pixels, up to 8192 each way.")
        order.size = _size(fields.entry("Picture size", "{} × {}".format(*order.size)))
    if order.kind == _VIDEO:
        root = fields.slider("Length", order.seconds**0.5, 1, _LONGEST**0.5, f"{order.seconds} s")
        order.seconds = round(root**2)
    fields.label("Folder", "Nothing there is overwritten.")
    if (typed := fields.entry("Folder", shown := widgets.printable(str(order.folder or exports_folder())))) != shown:
        order.folder = Path(os.path.expanduser(typed.strip().strip('"'))).absolute()  # noqa: PTH111 (never raises)
    if order.kind == _VIDEO:
        imgui.separator()
        camera_keys(view)
    with widgets.enabled(not view.resource(Exports).busy):
        width = imgui.get_content_region_avail().x
        if widgets.button("Export", icons.UPLOAD, Tone.PRIMARY, width=width, name="Export now"):
            _start(view, order)


def _size(typed: str) -> tuple[int, int]:
    try:
        check_size(size := picture_size(typed))
    except ArgumentTypeError as error:
        raise InputError(str(error)) from None
    return size


def _start(view: View, order: Order) -> None:
    player, suffix = playback(view), _KINDS[order.kind][0]
    first, last = (player.loop or (0, player.end)) if order.kind == _VIDEO else (0, player.counter)
    run = player.run.changed(counter=max(last, player.run.counter))  # a branch may not have been lived that far yet
    words: list[object] = [
        "export",
        *(["--figures"] if order.kind == _FIGURES else [f"--at={last}"] * (suffix != ".packet")),
    ]
    keys: tuple[CameraKey, ...] = ()
    if order.kind in (_PICTURE, _VIDEO):
        keys = (view.resource(Desk).notes.camera if order.kind == _VIDEO else ()) or (camera_key(view),)
        look = [f"--view={view.look.layout}", f"--lens={view.look.lens}", "--size={}x{}".format(*order.size)]
        words = ["render", f"--from={first}", f"--at={last}", f"--seconds={order.seconds}", *look]
    view.resource(Exports).start(run, export_path(run.manifest, suffix, order.folder), words, keys)
