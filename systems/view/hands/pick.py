"""Selects the well under a tap, and dives into it at the second."""

import numpy as np

from components.commands import Dive
from components.frame import Frame
from components.wells import WellKind
from models import picking
from models.arrays import Array
from models.metric import skin_metric
from models.surfaces import short_way
from models.timeline import Epoch
from systems.view.hands.pointer import Pointer
from systems.view.hud.gui.backend import Gui
from systems.view.hud.gui.cursors import Cursor
from systems.view.hud.gui.inputs import Point
from systems.view.view import Focus, Layout, View, ViewSystem

HOVER_INTERVAL = 0.08  # seconds
_GALAXY_EDGE = 2.5  # times its size, which is that of its bright middle


def row_of(table: Array, entity: int) -> np.void | None:
    """An entity's row in a table of wells or galaxies."""
    index = int(np.searchsorted(table["id"], entity))
    return table[index] if index < len(table) and table["id"][index] == entity else None


def at_end(frame: Frame) -> bool:
    return frame.epoch >= Epoch.FINAL_WELL


def ranked(frame: Frame) -> Array:
    """The wells that can be chosen, heaviest first. From the final well on, they are those held then."""
    wells = frame.children if at_end(frame) else frame.wells
    return wells[np.argsort(-wells["mass"], kind="stable")]


def can_dive(frame: Frame, well: int) -> bool:
    child = row_of(frame.children, well)
    return child is not None and bool(child["child_depth"] >= 0)


def dive(view: View) -> None:
    if can_dive(view.frame, view.focus.selected) and not view.stage.in_flight:
        view.driver.send(Dive(view.focus.selected))


def turn_to(view: View, entity: int) -> None:
    view.focus.selected = view.focus.followed = entity


def next_best(view: View) -> None:
    """Select the heaviest well, or the next after the one selected."""
    wells = ranked(view.frame)["id"].tolist()
    if wells:
        after = wells.index(view.focus.selected) + 1 if view.focus.selected in wells else 0
        turn_to(view, wells[after % len(wells)])


def toggle_follow(view: View) -> None:
    focus = view.focus
    focus.followed = 0 if focus.followed == focus.selected else focus.selected


def well_at(view: View, pixel: Point) -> int:
    """The id of the well that a tap on this pixel means, or 0."""
    wells = view.frame.wells
    if not len(wells):
        return 0
    stellar = wells["kind"] == WellKind.STELLAR
    return _pick(view, pixel, wells, view.stage.well_places(), stellar, ~view.stage.drawn_wells)


def galaxy_at(view: View, pixel: Point) -> int:
    galaxies = view.frame.galaxies
    none = np.zeros(len(galaxies), bool)
    return _pick(view, pixel, galaxies, (galaxies["u"], galaxies["y"]), none, none) if len(galaxies) else 0


def well_of_galaxy_under(view: View, pixel: Point) -> int:
    """Close up, a galaxy is wider than a tap's reach."""
    galaxies, side, cell = view.frame.galaxies, view.frame.timeline.side, view.stage.cell_at(*pixel)
    if not (cell and len(galaxies)):
        return 0
    along, across = short_way(cell[1] / side - galaxies["u"]), short_way(cell[0] / side - galaxies["y"])
    girth = skin_metric(side).girth(galaxies["y"])
    radii = np.hypot(along * girth, across / girth) / galaxies["size"].clip(1e-6)
    return int(galaxies["well"][radii.argmin()]) if radii.min() < _GALAXY_EDGE else 0


def _pick(view: View, pixel: Point, table: Array, places: tuple[Array, Array], stellar: Array, dark: Array) -> int:
    u, y = places
    if view.look.layout is Layout.FIELD:
        cell, side = view.stage.cell_at(*pixel), view.frame.timeline.side
        index = picking.pick_flat(u, y, *cell, side) if cell else None
    else:
        points = view.stage.points(u, y)
        px, py, _ = view.stage.camera.pixels(points)
        distance = np.hypot(px - pixel[0], py - pixel[1]) / view.look.ui_scale
        near, visible = distance <= picking.REACH, np.zeros(len(table), bool)
        visible[near] = view.stage.project_points(points[near])[2]  # occlusion is the dear part
        index = picking.pick(distance, visible, table["mass"], stellar, dark)
    return 0 if index is None else int(table["id"][index])


class PickSystem(ViewSystem):
    _next_hover = 0.0

    def process(self, view: View) -> None:
        pointer, focus = view.resource(Pointer), view.focus
        if not view.stage.in_flight:
            self._keep_up(view, focus)
        if pointer.tap:
            self._tap(view, pointer.tap)
        if pointer.hover is None:
            focus.hovered = 0
        elif view.time >= self._next_hover:
            focus.hovered, self._next_hover = well_at(view, pointer.hover), view.time + HOVER_INTERVAL
        if focus.hovered:
            view.resource(Gui).cursor = Cursor.FINGER

    def _tap(self, view: View, pixel: Point) -> None:
        found = well_at(view, pixel) or well_of_galaxy_under(view, pixel)
        found = found or (0 if at_end(view.frame) else galaxy_at(view, pixel))
        if found and found == view.focus.selected:
            dive(view)
        else:
            view.focus.selected, view.focus.followed = found, 0

    def _keep_up(self, view: View, focus: Focus) -> None:
        """Stay with a well through its mergers, and let go of what is gone."""
        frame = view.frame
        taken = [(event.data["taken"], event.data["well"]) for event in view.events if event.kind == "merger"]
        for name in ("selected", "followed"):
            entity = getattr(focus, name)
            for gone, survivor in taken:
                entity = survivor if entity == gone else entity
            if entity and all(row_of(table, entity) is None for table in (frame.wells, frame.galaxies, frame.children)):
                entity = 0
            setattr(focus, name, entity)
