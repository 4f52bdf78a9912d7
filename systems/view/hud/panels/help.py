"""The help sheet of every registered key, and the glossary."""

from imgui_bundle import imgui

from systems.view.hands import chords
from systems.view.hud.gui import theme, widgets
from systems.view.hud.gui.theme import INK, MUTED, Type
from systems.view.hud.guide import Guide
from systems.view.hud.menu import HELP
from systems.view.hud.panel import Panels
from systems.view.view import View

GLOSSARY = "Glossary"
_KEY_COLUMN, _TERM_COLUMN = 280.0, 270.0  # the narrowest
_CAP_HEIGHT, _CAP_PADDING = 20.0, 6.0
_AIM = (
    "Paint a universe, watch it live, then dive into one of its wells and play the child. The aim is to go deep: "
    "a heavy well has a deeper child, and wells grow heavy where your paint gathers data in one place."
)
_POINTER = {
    "Paint, pull the cue, or turn the view": ["Drag"],
    "Turn the view with any tool": ["Right drag"],
    "Zoom": ["Wheel"],
    "Select a well, and again to dive": ["Tap"],
}
_TERMS = {
    "Genesis": "All that you choose before Start: the painting, the spin, the level and the rule.",
    "Pulsecore": "The sphere that a universe begins as. It carries the field.",
    "Field": "A square of cells that wraps both ways. You see it on the sphere, on the torus or laid flat.",
    "Skin": "The surface that carries the field, and later all matter. Nothing lies inside it.",
    "Flip": "One step of the clock. Two flips make a Pulse, also called a Tempo.",
    "Cue": "The gold and cyan arrows, which set the spin and its axis.",
    "Data": "What the cells gather as waves pass. Matter will lie where there is most.",
    "Null Nova": "The first nova, when the Pulsecore is half full. It raises the veil.",
    "Data Nova": "The second, when it is full. The field becomes the skin of a torus.",
    "Scaffold": "The net laid at the Data Nova. Crystals mark its nodes, and strings its richest lines.",
    "Physical Nova": "The third nova and the big bang: data becomes matter, and time begins.",
    "Body": "One quantum of matter, or a few. It is gas until it becomes a star.",
    "Data Matter": "Unseen mass, 5.4 times the rest, in whose halos gas cools.",
    "Harmonic": "An echo of the novas. They crowd together as the end nears.",
    "Well": "A black hole. Proto wells come at the Data Nova, galactic ones from gas, and stellar ones from stars.",
    "Final well": "The end of a life, when the universe ruptures and every well seeds a child.",
    "Ascendant": "A well so heavy that its child is deeper than its parent, by up to three levels.",
    "Failed": "A child that leaves no well heavy enough to seed. You can go back to its parent.",
    "Level": "A universe's depth, from 0 to 512. It sets gravity's strength and, by the law, the most wells.",
    "Model level": "How finely a universe is drawn. It changes the detail and not the laws.",
    "Heritage": "How much a universe swells in its life. Children inherit it.",
    "Generation": "How many dives lie between a universe and the first of its line.",
    "Source": "Where a universe's data returns when its life is over.",
    "Zinf": "The smallest length: one cell at level 0. The readout's 𝒞→ℨ is a Zinf Pulse Length.",
}


def key_rows(view: View) -> dict[str, list[str]]:
    """The keys for each thing that can be done."""
    rows = {does: list(caps) for does, caps in _POINTER.items()}
    for chord, key in view.registry.keys.items():
        caps, cap = rows.setdefault(key.tip or chords.label(chord), []), chords.label(chord)
        modifier, _, last = cap.rpartition("+")
        if caps and modifier and caps[-1].rpartition("+")[0] == modifier:
            caps[-1] += f" {last}"
        else:
            caps.append(cap)
    return rows


def _in_columns(name: str, count: int, narrowest: float) -> list[range]:
    """Begin a table, and share out `count` things down its columns. Empty if it is not to be drawn."""
    columns = max(1, int(imgui.get_content_region_avail().x // narrowest))
    each = -(-count // columns)
    imgui.push_style_var_x(imgui.StyleVar_.cell_padding, 14)
    begun = imgui.begin_table(name, columns, imgui.TableFlags_.sizing_stretch_same)
    imgui.pop_style_var()
    return [range(n * each, min(count, (n + 1) * each)) for n in range(columns)] if begun else []


def sheet(view: View) -> None:
    widgets.text(_AIM, INK, Type.SMALL)
    imgui.spacing()
    rows = list(key_rows(view).items())
    if columns := _in_columns("keys", len(rows), _KEY_COLUMN):
        for column in columns:
            imgui.table_next_column()
            for index in column:
                _key_row(*rows[index])
        imgui.end_table()
    imgui.spacing()
    pressed = widgets.button_row([(label, "", widgets.Tone.PLAIN) for label in (GLOSSARY, "Show the guide")])
    if pressed:
        view.resource(Panels).hide(HELP)
        if pressed == GLOSSARY:
            view.resource(Panels).show(GLOSSARY)
        else:
            view.resource(Guide).step = 0


def _key_row(does: str, caps: list[str]) -> None:
    (left, top), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
    right = left + width
    for cap in reversed(caps):
        wide = max(_CAP_HEIGHT, widgets.text_width(cap, Type.KICKER) + 2 * _CAP_PADDING)
        corners = (right - wide, top), (right, top + _CAP_HEIGHT)
        imgui.get_window_draw_list().add_rect_filled(*corners, theme.ink(theme.HOVER), 5)
        widgets.draw_text(cap, right - wide / 2, top + _CAP_HEIGHT / 2, INK, Type.KICKER, align=0.5)
        right -= wide + 4
    imgui.begin_group()
    imgui.dummy((0, _CAP_HEIGHT))
    imgui.set_cursor_screen_pos((left, top + 3))
    widgets.text(does, MUTED, Type.SMALL, wrap=imgui.get_cursor_pos_x() + max(_CAP_HEIGHT, right - left))
    imgui.end_group()
    widgets.mark(f"Key: {does}")


def glossary(view: View) -> None:
    terms = list(_TERMS.items())
    if columns := _in_columns("terms", len(terms), _TERM_COLUMN):
        for column in columns:
            imgui.table_next_column()
            for term, meaning in (terms[index] for index in column):
                imgui.push_style_var_y(imgui.StyleVar_.item_spacing, 2)
                widgets.text(term, theme.GOLD, Type.STRONG)
                imgui.pop_style_var()
                widgets.text(meaning, MUTED, Type.SMALL)
                imgui.spacing()
        imgui.end_table()
