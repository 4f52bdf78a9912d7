"""What a lens's colours mean."""

from itertools import pairwise

from imgui_bundle import imgui

from systems.view.hud.gui import cards, theme, widgets
from systems.view.hud.gui.cards import Cards
from systems.view.hud.gui.theme import Type
from systems.view.hud.panel import COLUMN, hud_shown
from systems.view.view import View, ViewSystem

_BAR = 8.0


class LegendSystem(ViewSystem):
    def process(self, view: View) -> None:
        legend = view.stage.legend
        if legend is None or not hud_shown(view):
            return

        def content() -> None:
            widgets.kicker(legend.title)
            (left, top), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
            inks = [theme.ink((red, green, blue, 1.0)) for red, green, blue in legend.colours]
            step, draw = width / (len(inks) - 1), imgui.get_window_draw_list()
            for n, (low, high) in enumerate(pairwise(inks)):
                corners = (left + n * step, top), (left + (n + 1) * step, top + _BAR)
                draw.add_rect_filled_multi_color(*corners, low, high, high, low)
            imgui.dummy((width, _BAR))
            widgets.mark("Legend")
            widgets.text(legend.low, theme.MUTED, Type.SMALL)
            widgets.align_right(widgets.text_width(legend.high, Type.SMALL))
            widgets.text(legend.high, theme.MUTED, Type.SMALL, wrap=-1)

        view.resource(Cards).draw("##legend", content, cards.RIGHT, low=True, width=COLUMN, shortest=90)
