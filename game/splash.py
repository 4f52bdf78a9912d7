"""A small window with the game's name, which stands in while the game loads. It needs nothing but Panda's core."""

import os
import sys
from pathlib import Path

from panda3d import core as p3d

_SIZE = (420, 160)
_NIGHT, _GOLD = (0.035, 0.04, 0.075, 1), (1.0, 0.79, 0.36, 1)
_FONT = Path(__file__).with_name("fonts") / "Inter-SemiBold.otf"
_LETTERS = 56  # pixels


def screen() -> p3d.GraphicsPipe | None:
    """The way to the player's screen, if there is one."""
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):  # Panda would try :0, which may be someone else's
        return None
    p3d.load_prc_file_data("pulsecore", "notify-level-x11display fatal")
    pipe = p3d.GraphicsPipeSelection.get_global_ptr().make_module_pipe("pandagl")
    return pipe if pipe and pipe.is_valid() else None


class Splash:
    """If it cannot be opened there is none, and the game's own window says why."""

    def __init__(self, pipe: p3d.GraphicsPipe) -> None:
        self._engine = p3d.GraphicsEngine(pipe)
        middle = ((pipe.get_display_width() - _SIZE[0]) // 2, (pipe.get_display_height() - _SIZE[1]) // 2)
        wanted = p3d.WindowProperties(size=_SIZE, origin=middle, undecorated=True, title="Pulsecore is loading")
        buffers = p3d.FrameBufferProperties.get_default()
        if window := self._engine.make_output(pipe, "splash", 0, buffers, wanted, p3d.GraphicsPipe.BF_require_window):
            window.set_clear_color_active(True)
            window.set_clear_color(_NIGHT)
            window.make_display_region().camera = _name()
            self._engine.render_frame()
            self._engine.flip_frame()

    def close(self) -> None:
        self._engine.remove_all_windows()


def _name() -> p3d.NodePath:
    """A camera on the game's name."""
    scene, text, lens = p3d.NodePath("splash"), p3d.TextNode("name"), p3d.OrthographicLens()
    text.font = p3d.DynamicTextFont(p3d.Filename.from_os_specific(str(_FONT)))
    text.font.pixels_per_unit = _LETTERS
    text.text, text.align, text.text_color = "Pulsecore", p3d.TextNode.A_center, _GOLD
    scene.attach_new_node(text).set_pos(0, 2, -0.3)
    lens.set_film_size(_SIZE[0] / _LETTERS, _SIZE[1] / _LETTERS)
    return scene.attach_new_node(p3d.Camera("splash", lens))
