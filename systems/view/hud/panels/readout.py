"""The panels that only tell: the readout, the level's constants and the end card."""

from systems.view.hands.draft import Draft
from systems.view.hands.pick import at_end
from systems.view.hud import lines
from systems.view.hud.gui import theme, widgets
from systems.view.hud.lines import Line
from systems.view.view import View


def facts(shown: list[Line]) -> None:
    for line in shown:
        widgets.fact(line.label, line.value, line.about)


def readout(view: View) -> None:
    facts(lines.readout(view.frame, view.resource(Draft).genesis(view), view.driver.direction, view.registry.laws))


def constants(view: View) -> None:
    facts(lines.constants(view.resource(Draft).genesis(view), view.registry.laws))


def end_card(view: View) -> None:
    if at_end(view.frame):
        facts(lines.end_card(view.frame))
    else:
        widgets.text("This is written at the final well.", theme.MUTED, theme.Type.SMALL)
