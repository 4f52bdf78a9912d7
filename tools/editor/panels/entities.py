"""The browser of entities, and the picking of a body or a cell on the stage."""

from collections.abc import Callable, Sequence

import numpy as np
from imgui_bundle import imgui

from components.frame import Frame
from components.links import BodyLink, CellLink
from components.wells import WellKind
from models.errors import InputError
from models.metric import TURN
from models.surfaces import short_way
from systems.entities import UNIVERSE
from systems.view.hands import pick
from systems.view.hands.pointer import Pointer
from systems.view.hud import lines
from systems.view.hud.gui import fields, icons, theme, widgets
from systems.view.hud.gui.backend import Gui
from systems.view.hud.gui.theme import MUTED, Type
from systems.view.hud.panel import Panels
from systems.view.view import View, ViewSystem
from tools.editor.desk import ENTITIES, playback
from tools.editor.subjects import Choice, Subject, stored_sections

_ROW = 28.0
_AROUND_LIST = 330.0  # points of the screen's height
_RING = 9.0


def subject(view: View) -> Subject | None:
    return view.focus.selected or view.resource(Choice).subject


def choose(view: View, chosen: Subject) -> None:
    view.focus.selected = view.focus.followed = 0
    view.resource(Choice).subject = chosen


def draw(view: View) -> None:
    choice = view.resource(Choice)
    if widgets.row("The universe", icon=icons.TORUS, is_chosen=subject(view) == UNIVERSE):
        choose(view, UNIVERSE)
    choice.kind = fields.choice("Show", choice.kind, {kind: kind for kind in _KINDS})
    _KINDS[choice.kind](view, view.frame)


def _wells(view: View, frame: Frame) -> None:
    wells = pick.ranked(frame)

    def line(place: int) -> None:
        well = wells[place]
        icon, tint = (icons.SPARKLES, theme.GOLD) if well["ascendant"] else (icons.CIRCLE_DOT, MUTED)
        _selectable(view, f"{WellKind(well['kind']).name.capitalize()} well", well, icon, tint, f"Well {place + 1}")

    listed(wells, line, "There are no wells yet.")


def _galaxies(view: View, frame: Frame) -> None:
    galaxies = frame.galaxies[np.argsort(-frame.galaxies["mass"], kind="stable")]

    def line(place: int) -> None:
        shape = "Disc galaxy" if galaxies[place]["disc"] else "Hot halo"
        _selectable(view, shape, galaxies[place], icons.ORBIT, MUTED, f"Galaxy {place + 1}")

    listed(galaxies, line, "There are no galaxies yet.")


def _selectable(view: View, noun: str, row: np.void, icon: str, tint: theme.Colour, name: str) -> None:
    entity, mass = int(row["id"]), f"{lines.times(row['mass'])} cells"
    if widgets.row(f"{noun} {entity}", mass, icon=icon, tint=tint, is_chosen=entity == subject(view), name=name):
        view.focus.followed = entity if entity == view.focus.selected else 0
        view.focus.selected = entity
    widgets.tip("Click again to fly to it." * (entity == view.focus.selected))


def _modded(view: View, frame: Frame) -> None:
    names = {kind: name for name, kind in view.registry.components.items()}
    if still := playback(view).still:
        held = {entity: name for name, rows in sorted(stored_sections(still).items()) for entity in rows}
    else:
        held = {entity: names[kind] for kind, rows in frame.components.items() for entity, _ in rows}
    entities = sorted(held)

    def line(place: int) -> None:
        entity = entities[place]
        note = widgets.shortened(held[entity], 130, Type.SMALL)
        if widgets.row(entity_name(frame, entity), note, icon=icons.PUZZLE, is_chosen=entity == subject(view)):
            choose(view, entity)

    listed(entities, line, "No mod has given an entity a component.")


def entity_name(frame: Frame, entity: int) -> str:
    kinds = [kind for kind, table in (("Well", frame.wells), ("Galaxy", frame.galaxies)) if entity in table["id"]]
    return "The universe" if entity == UNIVERSE else f"{kinds[0] if kinds else 'Entity'} {entity}"


def _bodies(view: View, frame: Frame) -> None:
    count, now = int(frame.figures.get("bodies", 0)), subject(view)
    if not count:
        widgets.text("There are no bodies before the big bang.", MUTED, Type.SMALL)
        return
    if (body := _number("Body", now.body if isinstance(now, BodyLink) else None, count)) is not None:
        choose(view, BodyLink(body))
    widgets.text("Type an id, or tap the universe for the nearest body.", MUTED, Type.SMALL)


def _cells(view: View, frame: Frame) -> None:
    now, side = subject(view), frame.timeline.side
    at = (now.row, now.col) if isinstance(now, CellLink) else (None, None)
    row, col = _number("Row", at[0], side), _number("Column", at[1], side)
    if (row, col) != (None, None):
        choose(view, CellLink(*(new if new is not None else old or 0 for new, old in zip((row, col), at, strict=True))))
    widgets.text("Type a place, or tap the field.", MUTED, Type.SMALL)


def _number(name: str, value: int | None, count: int) -> int | None:
    """A new value, if one has been typed."""
    fields.label(name)
    shown = "" if value is None else str(value)
    if (typed := fields.entry(name, shown, hint=f"0 to {count - 1:,}").strip().replace(",", "")) in (shown, ""):
        return None
    if not (typed.isdecimal() and len(typed) < 12 and int(typed) < count):
        raise InputError(f"the {name.lower()} must be a whole number from 0 to {count - 1:,}, not {typed!r}")
    return int(typed)


def listed(rows: Sequence[object] | np.ndarray, line: Callable[[int], None], otherwise: str, most: int = 1000) -> None:
    """Calls `line` for the places that are in sight."""
    if not len(rows):
        widgets.text(otherwise, MUTED, Type.SMALL)
        return
    room = max(3 * _ROW, imgui.get_io().display_size.y - _AROUND_LIST)
    imgui.begin_child("entities", (0, min(room, _ROW * min(most, len(rows)))))
    imgui.push_style_var_y(imgui.StyleVar_.item_spacing, 0)
    clipper = imgui.ListClipper()
    clipper.begin(len(rows), _ROW)
    while clipper.step():
        for place in range(clipper.display_start, clipper.display_end):
            line(place)
    imgui.pop_style_var()
    imgui.end_child()


_KINDS = {"Wells": _wells, "Galaxies": _galaxies, "Bodies": _bodies, "Cells": _cells, "Mods' entities": _modded}


class RowPickSystem(ViewSystem):
    """While the browser shows bodies or cells, a tap picks one of those. It rings the one that is chosen."""

    def process(self, view: View) -> None:
        choice, tap, frame = view.resource(Choice), view.resource(Pointer).tap, view.frame
        wanted = ENTITIES in view.resource(Panels).open and choice.kind
        if tap and wanted in ("Bodies", "Cells") and (cell := view.stage.cell_at(*tap)):
            if wanted == "Cells":
                choose(view, CellLink(int(cell[0]), int(cell[1])))
            elif (bodies := frame.bodies) is not None:
                y, u = np.array(cell) / frame.timeline.side
                distance = short_way(bodies.u / TURN - u) ** 2 + short_way(bodies.y / TURN - y) ** 2
                choose(view, BodyLink(int(bodies.id[np.where(bodies.mass > 0, distance, np.inf).argmin()])))
        elif view.focus.selected or tap:
            choice.subject = None
        if (place := _place(choice.subject, frame)) and not view.resource(Gui).hidden:
            (x,), (y,), (visible,) = view.stage.project(*np.array(place)[:, None])
            if visible:
                middle = (x / view.look.ui_scale, y / view.look.ui_scale)
                imgui.get_background_draw_list().add_circle(middle, _RING, theme.ink(theme.CYAN), thickness=2)


def _place(chosen: Subject | None, frame: Frame) -> tuple[float, float] | None:
    if isinstance(chosen, CellLink):
        return (chosen.col + 0.5) / frame.timeline.side, (chosen.row + 0.5) / frame.timeline.side
    if isinstance(chosen, BodyLink) and frame.bodies is not None and chosen.body < len(frame.bodies):
        row = np.argmax(frame.bodies.id == chosen.body)
        return frame.bodies.u[row] / TURN, frame.bodies.y[row] / TURN
    return None
