"""A small picture of the moment under the pointer, above the timeline. It is ready sooner than the stage's."""

from concurrent.futures import Future

from imgui_bundle import imgui

from game.interface.chores import Chores
from game.runs import Run
from game.runs.thumbnail import HEIGHT, WIDTH, pixels_of, small_picture
from game.runs.track import Still
from models.arrays import U32
from systems.view.hud.gui import theme, widgets
from systems.view.hud.gui.backend import Gui
from systems.view.hud.gui.theme import INK, MUTED, Type
from systems.view.view import View
from tools.editor.desk import playback

_PADDING = 6.0
_FLAGS = imgui.WindowFlags_.no_decoration | imgui.WindowFlags_.no_inputs | imgui.WindowFlags_.always_auto_resize


def preview_pixels(run: Run, counter: int) -> U32:
    return pixels_of(small_picture(run.stored_frame(counter)))


class Preview:
    def __init__(self) -> None:
        self._textures: dict[Future[Still], imgui.ImTextureRef | None] = {}  # None while one is made, or if it failed
        self._shown: imgui.ImTextureRef | None = None
        self._busy = False

    def draw(self, view: View, counter: int, title: str, about: str, bottom: float) -> None:
        run = playback(view).run
        pictured = bool(run.track) and counter <= run.counter
        if pictured:
            self._choose(view, run, run.stored_counter(counter))
        half = WIDTH / 2 + _PADDING + theme.MARGIN
        x = min(max(imgui.get_mouse_pos().x, half), imgui.get_io().display_size.x - half)
        imgui.set_next_window_pos((x, bottom), pivot=(0.5, 1))
        imgui.push_style_var(imgui.StyleVar_.window_padding, (_PADDING, _PADDING))
        imgui.push_style_color(imgui.Col_.window_bg, theme.SOLID)
        imgui.begin("##preview", None, _FLAGS | imgui.WindowFlags_.tooltip)
        imgui.dummy((WIDTH, HEIGHT * pictured))
        if self._shown and pictured:
            (left, top), white = imgui.get_item_rect_min(), theme.ink((1, 1, 1, 1))
            far = (left + WIDTH, top + HEIGHT)
            imgui.get_window_draw_list().add_image_rounded(self._shown, (left, top), far, (0, 0), (1, 1), white, 6)
        widgets.centred(widgets.shortened(title, WIDTH - 2, Type.STRONG), INK, Type.STRONG)
        widgets.centred(about, MUTED, Type.SMALL)
        imgui.end()
        imgui.pop_style_color()
        imgui.pop_style_var()

    def _choose(self, view: View, run: Run, counter: int) -> None:
        """The last stays until the next is made."""
        still, renderer = run.track[counter], view.resource(Gui).renderer

        def keep(made: Future[U32]) -> None:
            self._busy = False
            self._textures[still] = self._shown = renderer.texture(made.result())

        if still not in self._textures and not self._busy:
            for gone in self._textures.keys() - {*run.track.values()}:
                if texture := self._textures.pop(gone):
                    renderer.forget(texture)
            self._textures[still], self._busy = None, True
            view.resource(Chores).start(lambda: preview_pixels(run, counter), keep)
        self._shown = self._textures.get(still) or self._shown
