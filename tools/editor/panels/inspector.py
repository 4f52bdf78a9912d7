"""One entity, body or cell, with all its components."""

import math
from concurrent.futures import Future
from functools import partial

import numpy as np
from imgui_bundle import imgui

from components.commands import EditWell
from components.frame import Frame
from components.links import BodyLink, CellLink
from models.errors import InputError
from systems.view.hands import pick
from systems.view.hud.gui import fields, icons, theme, widgets
from systems.view.hud.gui.theme import MUTED, Type
from systems.view.hud.panels import wells
from systems.view.view import View
from tools.editor.desk import playback
from tools.editor.panels import entities, mergers
from tools.editor.subjects import Components, Subject, exact_components, stored_components, stored_sections, table_row

_INDENT = 112.0


class Inspection:
    def __init__(self) -> None:
        self.closed: set[str] = {"Edit"}  # sections
        self._key: object = None
        self._asked: Future[Components] | None = None
        self._subject: Subject | None = None
        self._shown: Components = {}

    def components(self, view: View, subject: Subject) -> Components:
        """The exact ones are asked of the runner, and until they come the last stay."""
        player = playback(view)
        if self._asked and self._asked.done():
            self._shown, self._asked = self._asked.result(), None
        if self._key != (key := (subject, view.frame)) and not self._asked:
            self._key, still = key, player.still
            if still or subject != self._subject:
                self._shown = stored_components(subject, view.frame, stored_sections(still) if still else {})
            self._subject = subject
            self._asked = None if still or player.notice else player.ask(partial(exact_components, subject))
        return self._shown

    def section(self, title: str) -> bool:
        """A heading that opens and closes. Returns whether it is open."""
        is_open = title not in self.closed
        if widgets.row(title, icon=icons.CHEVRON_DOWN if is_open else icons.CHEVRON_RIGHT, name=f"Section: {title}"):
            self.closed ^= {title}
        return is_open


def draw(view: View) -> None:
    subject, inspection, frame = entities.subject(view), view.resource(Inspection), view.frame
    if subject is None:
        widgets.text("Tap a well or a galaxy, or choose from Entities.", MUTED, Type.SMALL)
        return
    components = inspection.components(view, subject)
    if view.focus.selected:
        wells.inspector(view)
    else:
        widgets.text(_title(frame, subject), theme.INK, Type.HEADING)
    if not isinstance(subject, int):
        row = table_row(subject, frame, exact=not playback(view).still)
        if row is None:
            widgets.text("It is not in this picture.", MUTED, Type.SMALL)
        components = ({"Its row": row} if row else {}) | components
    elif (well := pick.row_of(frame.wells, subject)) is not None:
        imgui.separator()
        if not playback(view).notice and inspection.section("Edit"):
            edit_well(view, well)
        if inspection.section("Merger tree"):
            mergers.draw(view, well)
    for name, values in components.items():
        if inspection.section(name):
            for field, value in values.items():
                widgets.fact(widgets.shortened(field, _INDENT - 8, Type.SMALL), value or "empty", indent=_INDENT)


def _title(frame: Frame, subject: Subject) -> str:
    match subject:
        case BodyLink(body):
            return f"Body {body:,}"
        case CellLink(row, col):
            return f"Cell at row {row}, column {col}"
    return entities.entity_name(frame, subject)


def edit_well(view: View, well: np.void) -> None:
    """A value that is typed is sent at once, and so begins a branch."""
    values = {}
    with widgets.enabled(playback(view).exact):
        for name, unit in (
            ("mass", "In cells. It is traded with the light and the gas."),
            ("spin", "From 0 to 0.998."),
        ):
            fields.label(name.capitalize(), unit)
            if (typed := fields.entry(f"Well's {name}", shown := f"{well[name]:.6g}")) != shown:
                values[name] = _real(name, typed)
    if values:
        view.driver.send(EditWell(int(well["id"]), **{name: float(well[name]) for name in ("mass", "spin")} | values))


def _real(name: str, typed: str) -> float:
    try:
        if math.isfinite(value := float(typed)):
            return value
    except ValueError:
        pass
    raise InputError(f"the {name} must be a number such as 12.5, not {typed!r}")
