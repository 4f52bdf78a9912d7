"""What can be inspected, and its components as text: from the exact world, or from a stored picture."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, is_dataclass
from typing import Any

import msgspec
import numpy as np

from components.frame import Frame
from components.links import BodyLink, CellLink
from components.tables import Table
from game.library.life import Life
from game.runs.track import Still
from models.matter import State
from models.metric import TURN
from systems.entities import UNIVERSE
from systems.view.hands.pick import row_of

Subject = int | BodyLink | CellLink  # an entity's id, or a row of a table
Components = dict[str, dict[str, str]]  # by name, then by field
Sections = dict[str, dict[int, dict[str, Any]]]  # by component, then by entity

_LONGEST = 120  # characters of a value
_NOT_STORED = ("vu", "vy", "phase", "grain")  # in a picture of the track


@dataclass(slots=True)
class Choice:
    """What the inspector shows while no well or galaxy is selected on the stage."""

    subject: Subject | None = None
    kind: str = "Wells"  # that the browser lists


def exact_components(subject: Subject, life: Life) -> Components:
    """Call on the runner's thread. It only reads: a body or cell is not given an entity."""
    names = {kind: name for name, kind in life.simulation.registry.components.items()}
    with life.simulation.world() as world:
        linked = () if isinstance(subject, int) else (e for e, link in world.query(type(subject)) if link == subject)
        entity = subject if isinstance(subject, int) else next(iter(linked), 0)
        found = {name: world.find(entity, kind) for kind, name in names.items()}
        return {name: described(component) for name, component in found.items() if component is not None}


def stored_components(subject: Subject, frame: Frame, sections: Sections) -> Components:
    found: dict[str, Any] = {}
    if subject == UNIVERSE:
        found = {"Genesis": frame.genesis, "Figures": frame.figures}
    elif isinstance(subject, int):
        for name, table in (("Well", frame.children), ("Well", frame.wells), ("Galaxy", frame.galaxies)):
            if (row := row_of(table, subject)) is not None:
                found[name] = {field: row[field] for field in table.dtype.names or ()}
    else:
        links = sections.get(type(subject).__name__, {})
        subject = next((entity for entity, link in links.items() if link == msgspec.to_builtins(subject)), 0)
    found |= {name: rows[subject] for name, rows in sections.items() if subject in rows}
    return {name: described(component) for name, component in found.items()}


def stored_sections(still: Still) -> Sections:
    """Mods' components, read without their classes."""
    sections: Sections = {}
    for name, packed in still.sections().items():
        with suppress(ValueError, RecursionError):
            sections[name] = dict(msgspec.json.decode(packed.record, type=list[tuple[int, dict[str, Any]]]))
    return sections


def table_row(subject: BodyLink | CellLink, frame: Frame, exact: bool) -> dict[str, str] | None:
    """None for a body that is not in this frame."""
    side = frame.timeline.side
    if isinstance(subject, CellLink):
        stride = side // len(frame.cells.lit)
        at = (subject.row % side // stride, subject.col % side // stride)
        row = {name: column[at] for name, column in frame.cells.columns().items()}
    elif frame.bodies is None or subject.body >= len(frame.bodies):
        return None
    else:
        place = int(np.argmax(frame.bodies.id == subject.body))
        row = {name: column[place] for name, column in frame.bodies.columns().items()}
        row |= {"u": row["u"] / TURN, "y": row["y"] / TURN, "state": State(row["state"]).name.lower()}
    return described({name: value for name, value in row.items() if exact or name not in _NOT_STORED})


def described(component: Any) -> dict[str, str]:
    if isinstance(component, Table):
        component = component.columns()
    elif is_dataclass(component):
        component = {field.name: getattr(component, field.name) for field in fields(component)}
    if len(component) == 1 and isinstance(only := next(iter(component.values())), Mapping):
        component = only
    return {str(name): _text(name, value)[:_LONGEST] for name, value in component.items()}


def _text(name: object, value: Any) -> str:
    value = value.item() if isinstance(value, np.generic) else value
    match value:
        case np.ndarray():
            return f"{' × '.join(f'{side:,}' for side in value.shape)} of {value.dtype}"
        case bool():
            return "yes" if value else "no"
        case int() if name in ("colour", "painted"):
            return f"#{value & 0xFFFFFF:06x}" if value else "dark"
        case float():
            return f"{value:.6g}"
        case list() | tuple() | dict() if len(value) > 4:
            return f"{len(value):,} items"
        case list() | tuple():
            return ", ".join(
                f"{item:.3g}" if isinstance(item, float) else type(item).__name__ if is_dataclass(item) else str(item)
                for item in value
            )
    return "none" if value is None else str(value)
