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


def picture(view: View, cells: U32, longest: int = THUMBNAIL) -> imgui.ImTextureRef:
    """Cells as a texture. Small ones stay crisp."""
    if max(cells.shape) > longest:
        image = Image.frombytes("RGBA", (cells.shape[1], cells.shape[0]), cells.tobytes())
        image.thumbnail((longest, longest), Image.Resampling.BOX)
        cells = np.asarray(image).view(np.uint32)[..., 0]
    return view.resource(Gui).renderer.texture(cells, smooth=False)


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
