"""Finds text that is clipped, overlapped or missing a glyph in the frame just drawn. Runs inside the game."""

from dataclasses import dataclass
from itertools import combinations

from imgui_bundle import imgui

from systems.view.hud.gui import widgets
from systems.view.hud.gui.theme import Type

SLACK = 1.01  # points, for rounding


@dataclass
class Text:
    words: str
    kind: Type
    box: tuple
    clip: tuple
    window: str
    scrolls: bool
    floats: bool  # a tooltip or a popup, which is meant to cover what is under it

    @property
    def seen(self):
        return (*map(max, self.box[:2], self.clip[:2]), *map(min, self.box[2:], self.clip[2:]))


def overlap(a, b):
    return all(min(a[i + 2], b[i + 2]) - max(a[i], b[i]) > SLACK for i in (0, 1))


class Audit:
    def __init__(self):
        self.texts = []
        self._watching = False

    def watch(self):
        if self._watching:
            return
        self._watching, text, draw_text = True, widgets.text, widgets.draw_text

        def noted_text(words, colour=widgets.INK, kind=Type.BODY, **options):
            text(words, colour, kind, **options)
            self._note(words, kind, (*imgui.get_item_rect_min(), *imgui.get_item_rect_max()))

        def noted_draw_text(words, x, y, colour, kind=Type.BODY, align=0.0):
            draw_text(words, x, y, colour, kind, align)
            width, size = widgets.text_width(words, kind), kind.value[1]
            self._note(words, kind, (x - align * width, y - size / 2, x + (1 - align) * width, y + size / 2))

        widgets.text, widgets.draw_text = noted_text, noted_draw_text

    def _note(self, words, kind, box):
        window, draw = imgui.internal.get_current_window_read(), imgui.get_window_draw_list()
        if words and not window.hidden and not window.skip_items:
            clip = (*draw.get_clip_rect_min(), *draw.get_clip_rect_max())
            floats = bool(window.flags & (imgui.WindowFlags_.popup | imgui.WindowFlags_.tooltip))
            self.texts.append(Text(words, kind, box, clip, window.name, window.scroll_max.y > 0, floats))

    def words(self):
        """All the text in sight."""
        return [text.words for text in self.texts if overlap(text.box, text.clip)]

    def faults(self):
        found = []
        for text in self.texts:
            cut = [abs(a - b) > SLACK for a, b in zip(text.box, text.seen, strict=True)]
            if cut[0] or cut[2] or (any(cut) and not text.scrolls):
                found.append(f"clipped: {text.words!r} in {text.window}")
            font = text.kind.value[0].font
            found += [f"no glyph: {c!r}" for c in set(text.words) - {"\n"} if not font.is_glyph_in_font(ord(c))]
        for a, b in combinations(self.texts, 2):
            if overlap(a.seen, b.seen) and (a.window == b.window or not (a.floats or b.floats)):
                found.append(f"overlapping: {a.words!r} and {b.words!r}")
        return found
