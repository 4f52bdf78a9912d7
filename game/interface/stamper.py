"""The Pattern Stamper: the pattern in hand, its preview on the skin, and the ways to turn it."""

from dataclasses import replace
from functools import lru_cache, partial

import numpy as np
from imgui_bundle import imgui

from components.commands import Paint
from components.pattern import Pattern
from game import patterns
from game.interface import tiles
from models.arrays import F64, U32
from models.errors import InputError
from systems.registry import Stroke
from systems.view.hands.canvas import Canvas
from systems.view.hands.draft import Draft
from systems.view.hands.hand import Hand
from systems.view.hud import toolbar
from systems.view.hud.gui import icons, theme, widgets
from systems.view.hud.gui.backend import Gui
from systems.view.hud.panel import Panels
from systems.view.hud.toasts import Toasts
from systems.view.view import View

STAMPER, LIBRARY = "Pattern Stamper", "Patterns"
_FACETS = 14  # along each side of the preview, so that it bends with the skin
_PREVIEW_PIXELS = 512
_SMALLEST = 0.15  # share of a picture's size
_GHOST = theme.faded(theme.INK, 0.8)
_INSIDE = 1e-6  # of a cell: keeps a facet's corners on its own side of the seam


@lru_cache(maxsize=1)
def _sized(pattern: Pattern, side: int, share: float) -> Pattern:
    longest = round(min(side, max(pattern.cells.shape)) * share)
    return patterns.fit(pattern, max(1, longest) if pattern.scalable else side)


class Stamp:
    def __init__(self) -> None:
        self.chosen = self.pattern = patterns.built_in_patterns()[0]  # as it was chosen, and as it is now turned
        self.share = 1.0  # of its full size, for a picture
        self.noticed: tuple[Pattern, str] | None = None  # the pattern and rule that the player was last told of
        self._fitted: tuple[tuple[Pattern, int, int, float], U32 | None, imgui.ImTextureRef | None] | None = None

    def paint(self, side: int, colour: int, row: int = 0, col: int = 0) -> Paint:
        return patterns.stamp(_sized(self.pattern, side, self.share), side, row, col, colour)

    def preview(self, view: View) -> tuple[U32 | None, imgui.ImTextureRef | None]:
        """The patch that would be laid, and its picture. Neither, if the pattern does not fit."""
        key = (self.pattern, view.frame.timeline.side, view.resource(Hand).colour, self.share)
        if self._fitted is None or self._fitted[0] != key:
            if self._fitted and self._fitted[2]:
                view.resource(Gui).renderer.forget(self._fitted[2])
            try:
                patch = self.paint(key[1], key[2]).patch
                self._fitted = (key, patch, tiles.picture(view, tiles.shrunk(patch, _PREVIEW_PIXELS)))
            except InputError:
                self._fitted = (key, None, None)
        return self._fitted[1:]


def take(view: View, pattern: Pattern) -> None:
    """Put a pattern in the player's hand, and say at once what stands in its way."""
    if not pattern.cells.any():
        raise InputError("that pattern has no live cells")
    stamp = view.resource(Stamp)
    stamp.chosen = stamp.pattern = pattern
    view.resource(Hand).tool = STAMPER
    _sized(pattern, view.frame.timeline.side, stamp.share)
    mention_rule(view, pattern)


def mention_rule(view: View, pattern: Pattern) -> None:
    stamp, rule = view.resource(Stamp), view.resource(Draft).genesis(view).rule
    notice = patterns.rule_notice(pattern, rule)
    if notice and stamp.noticed != (pattern, rule):
        offer = (f"Use {notice.offer}", partial(_use_rule, notice.offer)) if notice.offer else None
        view.resource(Toasts).show("Another rule", notice.text, theme.CYAN, None if view.frame.counter else offer)
    stamp.noticed = (pattern, rule)


def _use_rule(rule: str, view: View) -> None:
    view.resource(Draft).set(view, rule=rule)


def use(view: View, stroke: Stroke) -> None:
    if stroke.began:
        stamp, side = view.resource(Stamp), view.frame.timeline.side
        paint = stamp.paint(side, stroke.colour, int(stroke.row), int(stroke.col))
        view.resource(Canvas).lay(view, paint)
        view.resource(Draft).exact |= not stamp.pattern.scalable
        mention_rule(view, stamp.chosen)


def rotate(view: View) -> None:
    stamp = view.resource(Stamp)
    stamp.pattern = replace(stamp.pattern, cells=np.rot90(stamp.pattern.cells, -1))


def flip(view: View) -> None:
    stamp = view.resource(Stamp)
    stamp.pattern = replace(stamp.pattern, cells=np.fliplr(stamp.pattern.cells))


def options(view: View) -> None:
    stamp = view.resource(Stamp)
    with widgets.enabled(stamp.pattern.scalable):
        stamp.share = toolbar.track("Size", stamp.share, _SMALLEST, 1.0)
        widgets.tip("A picture can be made smaller. A Life pattern is laid cell for cell.", "Size")
    imgui.same_line()
    if widgets.icon_button("Rotate", icons.ROTATE_CW, "Turn the pattern a quarter clockwise. (R)"):
        rotate(view)
    imgui.same_line()
    if widgets.icon_button("Flip", icons.FLIP_VERTICAL_2, "Mirror the pattern. (M)"):
        flip(view)
    imgui.same_line()
    panels = view.resource(Panels)
    if widgets.icon_button(LIBRARY, icons.SHAPES, "Choose a pattern. (P)", widgets.chosen(LIBRARY in panels.open)):
        panels.toggle(LIBRARY)


def show(view: View, row: float, col: float) -> None:
    patch, texture = view.resource(Stamp).preview(view)
    if patch is None or texture is None:
        return
    side, (height, width) = view.frame.timeline.side, patch.shape
    top, left = int(row) - height // 2, int(col) - width // 2
    rows, cols = _facets(top, height, side), _facets(left, width, side)
    down, across = (np.stack(np.broadcast_arrays(rows[:, None, [0, 0, 1, 1]], cols[None, :, [0, 1, 1, 0]]))).reshape(
        2, -1, 4
    )
    px, py, visible = view.stage.project(across / side % 1, down / side % 1)
    corners = np.stack([px, py], -1) / view.resource(Gui).scale
    texels = np.stack([(across - left) / width, (down - top) / height], -1)
    shown = visible.any(axis=1) if view.stage.flat else visible.all(axis=1)
    draw, tint = imgui.get_background_draw_list(), theme.ink(_GHOST)
    for (a, b, c, d), (e, f, g, h) in zip(corners[shown].tolist(), texels[shown].tolist(), strict=True):
        draw.add_image_quad(texture, a, b, c, d, e, f, g, h, tint)


def _facets(first: int, length: int, side: int) -> F64:
    """The two ends of each strip of the preview, with a cut at the field's seam."""
    cuts = np.union1d(np.linspace(first, first + length, _FACETS + 1), np.clip([0, side], first, first + length))
    return np.column_stack([cuts[:-1] + _INSIDE, cuts[1:] - _INSIDE])
