"""A grid of small pictures with names, to choose from."""

import numpy as np
from imgui_bundle import imgui
from PIL import Image

from models.arrays import U32
from systems.view.hud.gui import theme, widgets
from systems.view.hud.gui.backend import Gui
from systems.view.hud.gui.theme import Type
from systems.view.view import View

_NARROWEST, _PICTURE, _INSET, _CAPTION = 80.0, 52.0, 5.0, 20.0
THUMBNAIL = 192  # pixels


def shrunk(cells: U32, longest: int = THUMBNAIL) -> U32:
    """Cells, or a patch, as a picture no longer than this. Where they are dark, it is clear."""
    if max(cells.shape) <= longest:
        return cells
    image = Image.frombytes("RGBA", (cells.shape[1], cells.shape[0]), cells.tobytes())
    image.thumbnail((longest, longest), Image.Resampling.BOX)
    return np.asarray(image).view(np.uint32)[..., 0]


def picture(view: View, pixels: U32) -> imgui.ImTextureRef:
    """A texture in which single cells stay crisp."""
    return view.resource(Gui).renderer.texture(pixels, smooth=False)


class Grid:
    """Make one where the tiles begin."""

    def __init__(self) -> None:
        room, gap = imgui.get_content_region_avail().x, imgui.get_style().item_spacing.x
        self._columns = max(1, int((room + gap) // (_NARROWEST + gap)))
        self._width = (room + gap) // self._columns - gap
        self._count = 0

    def place(self, name: str, is_chosen: bool = False) -> bool:
        """The next tile, as yet blank. Returns whether it was clicked."""
        if self._count % self._columns:
            imgui.same_line()
        self._count += 1
        tone = widgets.Tone.CHOSEN if is_chosen else widgets.Tone.PLAIN
        return widgets.surface(name, self._width, _PICTURE + _CAPTION + _INSET, tone)[0]

    def fill(self, caption: str, texture: imgui.ImTextureRef | None, shape: tuple[int, ...] = (1, 1)) -> None:
        left, top = imgui.get_item_rect_min()
        x, y = left + self._width / 2, top + _INSET + _PICTURE / 2
        if texture:
            tall, wide = (_PICTURE / 2 * length / max(shape) for length in shape)
            imgui.get_window_draw_list().add_image(texture, (x - wide, y - tall), (x + wide, y + tall))
        caption = widgets.shortened(caption, self._width - 2, Type.SMALL)
        widgets.draw_text(caption, x, y + (_PICTURE + _CAPTION) / 2 - 1, theme.INK, Type.SMALL, align=0.5)
