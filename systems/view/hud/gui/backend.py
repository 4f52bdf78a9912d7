"""Dear ImGui's life in a view. Between the two systems here, any view system may call ImGui and ImPlot."""

from contextlib import suppress

import pyperclip
from imgui_bundle import imgui, implot
from panda3d import core as p3d

from models.errors import InputError
from systems.view.hud.gui import cursors, theme, widgets
from systems.view.hud.gui.cards import Cards
from systems.view.hud.gui.cursors import Cursor, Cursors
from systems.view.hud.gui.inputs import Inputs, KeyPress, Point
from systems.view.hud.gui.renderer import Renderer
from systems.view.view import View, ViewSystem

_SHORTEST_FRAME = 1e-4  # seconds; ImGui refuses 0
_NEEDED = "install xclip, or wl-clipboard on Wayland"


def clipboard_text() -> str:
    try:
        return str(pyperclip.paste())
    except pyperclip.PyperclipException:
        raise InputError(f"the clipboard cannot be read: {_NEEDED}") from None
    except UnicodeDecodeError:
        raise InputError("the clipboard holds something other than text") from None


def _paste(_: object) -> str:
    with suppress(InputError):
        return clipboard_text()
    return ""


def to_clipboard(text: str) -> None:
    try:
        pyperclip.copy(text)
    except pyperclip.PyperclipException:
        raise InputError(f"the clipboard cannot be written: {_NEEDED}") from None


def _copy(_: object, text: str) -> None:
    with suppress(InputError):
        to_clipboard(text)


class Gui:
    """ImGui measures in points, and the stage in pixels. A point is `scale` pixels."""

    renderer: Renderer

    def __init__(self) -> None:
        self.scale = 1.0
        self.cursor = Cursor.ARROW  # to show while the pointer is over no window
        self.hidden = False  # no HUD is wanted
        self.inputs: Inputs | None = None  # none off screen
        self._cursors: Cursors | None = None
        self._window: p3d.GraphicsWindow | None = None

    @property
    def presses(self) -> list[KeyPress]:
        return self.inputs.presses if self.inputs else []

    @property
    def trail(self) -> list[Point]:
        return self.inputs.trail if self.inputs else []

    @property
    def pointer(self) -> Point | None:
        """In pixels, or None when it is outside the window."""
        x, y = imgui.get_mouse_pos()
        return (x * self.scale, y * self.scale) if imgui.is_mouse_pos_valid() else None

    def use_fonts(self, files: theme.FontFiles) -> None:
        theme.load_fonts(files)
        self._cursors = Cursors(self._window, files.icons) if self._window else None

    def open(self, window: p3d.GraphicsOutput, parent: p3d.NodePath) -> None:
        imgui.create_context()
        implot.create_context()
        io, platform = imgui.get_io(), imgui.get_platform_io()
        io.set_ini_filename("")
        io.backend_flags |= imgui.BackendFlags_.renderer_has_textures | imgui.BackendFlags_.has_mouse_cursors
        platform.platform_get_clipboard_text_fn = _paste
        platform.platform_set_clipboard_text_fn = _copy
        theme.apply()
        if not hasattr(self, "renderer"):  # a mod that replaces GuiOpenSystem opens it again
            self.renderer = Renderer(parent)
        if isinstance(window, p3d.GraphicsWindow):
            self._window, self.inputs = window, Inputs(window)

    def begin_frame(self, size: tuple[int, int], scale: float, dt: float) -> None:
        self.scale, self.cursor = scale, Cursor.ARROW
        io = imgui.get_io()
        io.display_size = imgui.ImVec2(max(1, size[0]) / scale, max(1, size[1]) / scale)
        io.display_framebuffer_scale = imgui.ImVec2(scale, scale)
        io.delta_time = max(dt, _SHORTEST_FRAME)
        if self.inputs:
            self.inputs.feed(scale)
        imgui.new_frame()
        widgets.new_frame()

    def end_frame(self) -> None:
        if imgui.get_io().want_capture_mouse:
            self.cursor = cursors.OF_IMGUI.get(imgui.get_mouse_cursor(), Cursor.ARROW)
        if self._cursors:
            self._cursors.show(self.cursor, self.scale)
        imgui.render()
        self.renderer.draw(imgui.get_draw_data())

    def close(self) -> None:
        self.renderer.clear()
        if self._cursors:
            self._cursors.close()
        implot.destroy_context()
        imgui.destroy_context()


class GuiOpenSystem(ViewSystem):
    def enter(self, view: View) -> None:
        view.stage.base.task_mgr.remove("dataLoop")  # Panda's own reader of input, which would take events from ours
        view.resource(Gui).open(view.stage.base.win, view.stage.base.render2d)

    def process(self, view: View) -> None:
        view.resource(Gui).begin_frame(view.stage.size, view.look.ui_scale, view.dt)
        view.resource(Cards).clear()

    def leave(self, view: View) -> None:
        view.resource(Gui).close()


class GuiCloseSystem(ViewSystem):
    def process(self, view: View) -> None:
        view.resource(Gui).end_frame()
