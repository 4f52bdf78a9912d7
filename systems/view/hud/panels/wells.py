"""The list of the best wells, and the inspector of one well or galaxy."""

import numpy as np
from imgui_bundle import imgui

from components.frame import Frame
from components.wells import WellKind
from models.timeline import FLIPS_PER_TEMPO
from systems.view.hands import pick
from systems.view.hud import lines
from systems.view.hud.gui import fields, icons, theme, widgets
from systems.view.hud.gui.theme import MUTED, Type
from systems.view.hud.lines import Line
from systems.view.hud.panels.readout import facts
from systems.view.view import View

_LISTED = 8


def best(view: View) -> None:
    frame, failed = view.frame, view.driver.failed_wells
    wells = pick.ranked(frame)[:_LISTED]
    if not len(wells):
        widgets.text("There are no wells.", MUTED, Type.SMALL)
    imgui.push_style_var_y(imgui.StyleVar_.item_spacing, 0)
    for rank, well in enumerate(wells, 1):
        entity, depth = int(well["id"]), well["child_depth"]
        label = f"Level {int(depth)}" if depth >= 0 else "Too small to seed"
        marks = "failed" if entity in failed else "Ascendant" if well["ascendant"] else ""
        note = lines.dotted(marks, lines.rise(depth, frame.genesis)) if depth >= 0 else ""
        icon, tint = (icons.SPARKLES, theme.GOLD) if well["ascendant"] else (icons.CIRCLE_DOT, MUTED)
        if widgets.row(label, note, icon=icon, tint=tint, is_chosen=entity == view.focus.selected, name=f"Well {rank}"):
            if entity == view.focus.selected:
                pick.dive(view)
            pick.turn_to(view, entity)
    imgui.pop_style_var()


def inspector(view: View) -> None:
    frame, focus = view.frame, view.focus
    well = pick.row_of(frame.wells, focus.selected)
    well = pick.row_of(frame.children, focus.selected) if well is None else well
    galaxy = pick.row_of(frame.galaxies, focus.selected if well is None else int(well["galaxy"]))
    if well is None and galaxy is None:
        widgets.text("Tap a well or a galaxy to see it here.", MUTED, Type.SMALL)
        return
    if well is not None:
        title = f"{WellKind(well['kind']).name.capitalize()} well {well['id']}"
        widgets.text(title, theme.GOLD if well["ascendant"] else theme.INK, Type.HEADING)
        facts(well_lines(frame, well))
    if galaxy is not None:
        shape = "disc galaxy" if galaxy["disc"] else "hot halo"
        if well is None:
            widgets.text(f"{shape.capitalize()} {galaxy['id']}", theme.INK, Type.HEADING)
        else:
            widgets.text(f"In {shape} {galaxy['id']}", theme.INK, Type.STRONG)
        facts(galaxy_lines(frame, galaxy))
    following = focus.followed == focus.selected
    if fields.switch("Follow", following, "Keep it in the middle of the view. (F)") != following:
        pick.toggle_follow(view)


def _mass(frame: Frame, cells: float) -> str:
    matter = frame.figures.get("matter")
    return lines.dotted(f"{lines.times(cells)} cells", f"{100 * cells / matter:.2g}% of all" if matter else "")


def well_lines(frame: Frame, well: np.void) -> list[Line]:
    depth = well["child_depth"]
    child = f"depth {lines.depth_of(depth)} · {lines.rise(depth, frame.genesis)}" if depth >= 0 else "too small to seed"
    return [
        Line("Child", child, "The universe that it would seed. Each doubling of its mass is one level deeper."),
        Line("Mass", _mass(frame, well["mass"]), "In cells of matter, and as a share of all that was sent out."),
        Line("Spin", f"{well['spin']:.3f} · axis tilt {well['tilt']:.0f}°", "Its child inherits both."),
        Line("Feeding", f"{well['feeding']:.0%} a life", "How fast it is growing, against its own mass."),
        Line("Born", f"at Pulse {well['born'] // FLIPS_PER_TEMPO:,}", "When it formed."),
    ]


def galaxy_lines(frame: Frame, galaxy: np.void) -> list[Line]:
    support = abs(galaxy["rotation"]) / galaxy["dispersion"] if galaxy["dispersion"] else 0
    return [
        Line("Matter", _mass(frame, galaxy["mass"]), "Its gas and stars, without its Data Matter."),
        Line("In stars", f"{galaxy['stars'] / galaxy['mass'] if galaxy['mass'] else 0:.0%}", "The rest is gas."),
        Line("Radius", f"{galaxy['size'] * frame.timeline.side:.1f} cells", "How far its bodies lie from its centre."),
        Line("Rotation", f"{support:.2f} × its random motion", "A galaxy that turns more than it jostles is a disc."),
    ]
