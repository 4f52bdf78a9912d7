"""The corner of buttons for the view, the lens, the panels and help."""

from imgui_bundle import imgui

from systems.view.hands import actions, chords
from systems.view.hud.gui import cards, fields, icons, theme, widgets
from systems.view.hud.gui.cards import Cards
from systems.view.hud.panel import Panels, Place, placed
from systems.view.view import Layout, Lens, View

HELP, SETTINGS = "Help", "Settings"
VIEWS = {Layout.TORUS: "3D · the torus", Layout.FIELD: "2D · the field"}
LENSES = {
    Lens.NONE: "No lens",
    Lens.DENSITY: "Density",
    Lens.DATA_MATTER: "Data Matter",
    Lens.GAS_HEAT: "Gas heat",
    Lens.STAR_AGE: "Star age",
}
_SHEETS = (
    ("Lineage", icons.GIT_FORK, "Every universe that you have played, and the way back to each. (G)"),
    (HELP, icons.CIRCLE_HELP, "The aim, and every key. (F1)"),
    (SETTINGS, icons.SETTINGS, "(F10)"),
)
_COMMANDS = ("f12", "tab", "u", "control-n", "control-q")  # keys that have no button of their own
_NARROW = 460.0  # points under which the panels' menu is the only way to those sheets


def draw(view: View) -> None:
    view.resource(Cards).draw("##menu", lambda: _buttons(view), cards.RIGHT, padding=theme.BAR_PADDING)


def _buttons(view: View) -> None:
    look, panels = view.look, view.resource(Panels)
    flat = look.layout is Layout.FIELD
    clicked, left, y = widgets.surface("View", theme.CONTROL, theme.CONTROL, widgets.Tone.QUIET)
    widgets.draw_text("3D" if flat else "2D", left + theme.CONTROL / 2, y, theme.INK, theme.Type.STRONG, align=0.5)
    widgets.tip(f"Switch to {VIEWS[Layout.TORUS if flat else Layout.FIELD]}. (V)", "View")
    if clicked:
        actions.switch_view(view)
    imgui.same_line(spacing=2)
    about = "Colour the skin by what the eye cannot see, from the big bang on. (L)"
    clicked = widgets.icon_button("Lens", icons.APERTURE, about, widgets.chosen(look.lens is not Lens.NONE))
    look.lens = fields.options("lenses", clicked, look.lens, LENSES)
    for title, icon, about in _SHEETS:
        if title in view.registry.panels and imgui.get_io().display_size.x >= _NARROW:
            imgui.same_line(spacing=2)
            if widgets.icon_button(title, icon, about):
                panels.show(title)
    imgui.same_line(spacing=2)
    clicked = widgets.icon_button("Panels", icons.MENU, "Open and close panels, or begin again.")
    fields.menu("panels", clicked, lambda: _panels(view, panels))


def _panels(view: View, panels: Panels) -> None:
    shortcuts = {key.tip: chords.label(chord) for chord, key in view.registry.keys.items()}
    for place in Place:
        for title in view.registry.panels:
            listed = placed(view, title).listed and placed(view, title).place is place
            if listed and fields.item(title, shortcuts.get(title, ""), is_chosen=title in panels.open):
                panels.toggle(title)
        if place is not Place.LEFT:
            imgui.separator()
    for chord in _COMMANDS:
        key = view.registry.keys.get(chord)
        offered = key and (key.press is not actions.go_back_up or view.driver.can_return)
        if key and offered and fields.item(key.tip, chords.label(chord)):
            key.press(view)
