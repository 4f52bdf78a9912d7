"""The run's bookmarks, and the camera's keys for a video."""

from imgui_bundle import imgui

from game.library.notes import Bookmark
from game.names import clean_name
from systems.view.hud.gui import fields, icons, widgets
from systems.view.hud.gui.theme import MUTED, Type
from systems.view.view import View
from tools.editor.desk import Desk, playback

_GO_WIDTH = 62.0


def draw(view: View) -> None:
    desk, side = view.resource(Desk), imgui.get_frame_height()
    bookmarks = desk.notes.bookmarks
    if not bookmarks:
        widgets.text("M bookmarks the moment at the playhead.", MUTED, Type.SMALL)
    for mark in bookmarks:
        others = tuple(other for other in bookmarks if other is not mark)
        if widgets.row(f"{mark.counter:,}", width=_GO_WIDTH, name=f"Go to {mark.counter}"):
            playback(view).seek(mark.counter)
        imgui.same_line()
        room = imgui.get_content_region_avail().x - side - imgui.get_style().item_spacing.x
        if (name := clean_name(fields.entry(f"Bookmark {mark.counter}", mark.name, room))) != mark.name:
            desk.change(view, bookmarks=(*others, Bookmark(mark.counter, name)))
        imgui.same_line()
        if widgets.icon_button(f"Remove: bookmark {mark.counter}", icons.X, side=side):
            desk.change(view, bookmarks=others)
    imgui.separator()
    camera_keys(view)


def camera_keys(view: View) -> None:
    desk, side = view.resource(Desk), imgui.get_frame_height()
    if not (keys := desk.notes.camera):
        widgets.text("K sets a camera key at the playhead. A video glides through the keys.", MUTED, Type.SMALL)
        return
    for key in keys:
        room = imgui.get_content_region_avail().x - side - imgui.get_style().item_spacing.x
        if widgets.row(f"Counter {key.counter:,}", f"zoom {key.pose.zoom:.3g}", icon=icons.CAMERA, width=room):
            playback(view).seek(key.counter)
            view.focus.followed, view.stage.camera.pose = 0, key.pose
        imgui.same_line()
        if widgets.icon_button(f"Remove: camera key {key.counter}", icons.X, side=side):
            desk.change(view, camera=tuple(other for other in keys if other is not key))
    desk.steered = fields.switch("Preview the camera", desk.steered, "While it plays, the camera follows the keys.")
