"""The banner at the end of a life: it asks for a well, names the child, or shows the way out of a dead end."""

from collections.abc import Callable
from dataclasses import dataclass

from imgui_bundle import imgui

from components.frame import Frame
from models.timeline import Epoch
from systems.view.hands import actions, pick
from systems.view.hud import lines
from systems.view.hud.gui import cards, icons, theme, widgets
from systems.view.hud.gui.cards import Cards
from systems.view.hud.gui.theme import Colour, Type
from systems.view.hud.gui.widgets import Tone
from systems.view.view import View

_NARROWEST, _WIDEST = 380.0, 640.0
DIVE, BEST, CONTINUE = "Dive in", "Show the best", "Continue the universe"
OTHER, PARENT, NEW = "Choose another", "Back to the parent", "New universe"
_DEEPER = "The heavier the well, the deeper its child."
_NONE_DEEPER = "None leads deeper. Wells grow heavy under one bright disc of paint."
_BUTTONS: dict[str, tuple[str, Callable[[View], None]]] = {
    DIVE: (icons.ARROW_DOWN_TO_DOT, pick.dive),
    BEST: (icons.SPARKLES, lambda view: pick.turn_to(view, int(pick.ranked(view.frame)["id"][0]))),
    OTHER: (icons.TORUS, actions.let_go),
    CONTINUE: (icons.HOURGLASS, actions.carry_on),
    PARENT: (icons.CORNER_LEFT_UP, actions.go_back_up),
    NEW: (icons.PLUS, actions.new_universe),
}


@dataclass(frozen=True, slots=True)
class Banner:
    kicker: str
    title: str
    line: str
    buttons: tuple[str, ...]  # the first is the one to press
    colour: Colour = theme.INK


def banner(frame: Frame, selected: int, failed: frozenset[int], can_return: bool, laws: lines.Laws) -> Banner:
    children, genesis = frame.children, frame.genesis
    held = f"{lines.counted(len(children), 'well')} held · returned to the Source"
    onward = (CONTINUE,) if frame.epoch is Epoch.FINAL_WELL else ()
    ways_out = (PARENT, NEW) if can_return else (NEW,)
    seeding = set(children["id"][children["child_depth"] >= 0].tolist())
    if not seeding:
        title = "This child failed" if genesis.generation else "This universe seeded nothing"
        return Banner(held, title, "No well here is heavy enough to hold a child.", ways_out + onward, theme.ROSE)
    buttons = ((BEST,) if seeding - failed else ways_out) + onward
    well = pick.row_of(children, selected)
    if well is None and frame.epoch is Epoch.SOURCE:
        return Banner(held, "All has faded", "The children of the final well can still be played.", (BEST, *ways_out))
    if well is None:
        advice = _DEEPER if children["ascendant"].any() else _NONE_DEEPER
        return Banner(held, "Tap a well to dive in", advice, buttons)
    if selected not in seeding:
        return Banner(held, "Too small to seed", "Its child would lie below level 0.", buttons, theme.ROSE)
    name = lines.child_name(well, genesis, laws)
    if selected in failed:
        line = "It left no well able to seed. A better painting might save it."
        return Banner(name, "This child failed", line, (DIVE, *buttons), theme.ROSE)
    kicker = f"depth {lines.depth_of(well['child_depth'])} · {lines.rise(well['child_depth'], genesis)} on its parent"
    colour = theme.GOLD if well["ascendant"] else theme.INK
    return Banner(kicker, f"Next Universe – {name}", "Tap it again to dive in.", (DIVE, OTHER, *onward), colour)


def draw(view: View) -> None:
    driver = view.driver
    shown = banner(view.frame, view.focus.selected, driver.failed_wells, driver.can_return, view.registry.laws)
    buttons = sum(widgets.button_width(label, _BUTTONS[label][0]) + theme.GAP for label in shown.buttons)
    width = max(_NARROWEST, buttons, widgets.text_width(shown.title, Type.TITLE) + theme.GAP) + 2 * theme.PADDING[0]
    view.resource(Cards).draw("##banner", lambda: _content(view, shown), cards.CENTRE, width=min(_WIDEST, width))


def _content(view: View, shown: Banner) -> None:
    tall = not cards.short()
    imgui.push_style_var_y(imgui.StyleVar_.item_spacing, 3)
    if tall:
        widgets.centred(shown.kicker.upper(), theme.MUTED, Type.KICKER)
    fits = widgets.text_width(shown.title, Type.TITLE) < imgui.get_content_region_avail().x
    widgets.centred(shown.title, shown.colour, Type.TITLE if fits and tall else Type.HEADING)
    if tall:
        widgets.centred(shown.line, theme.MUTED, Type.SMALL)
    imgui.spacing()
    buttons = [(label, _BUTTONS[label][0], Tone.PLAIN if n else Tone.PRIMARY) for n, label in enumerate(shown.buttons)]
    if pressed := widgets.button_row(buttons):
        _BUTTONS[pressed][1](view)
    imgui.pop_style_var()
