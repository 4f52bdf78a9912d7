"""The journal, in which a command can be changed, moved or removed."""

from dataclasses import dataclass, field, replace
from typing import Any

import msgspec
from imgui_bundle import imgui

from components.commands import Entry, Start
from game.library.life import branched
from game.runs import Run
from game.runs.journal import Foreign, revived, stored
from models.errors import InputError
from systems.codec import Packed
from systems.view.hud.gui import fields, icons, widgets
from systems.view.hud.gui.theme import MUTED, Type
from systems.view.hud.gui.widgets import Tone
from systems.view.view import View
from tools.editor.desk import playback
from tools.editor.panels.entities import listed

_ROWS = 6


@dataclass(slots=True)
class _Editing:
    entry: Entry | None = None
    typed: dict[str, str] = field(default_factory=dict)  # by field


def draw(view: View) -> None:
    player, editing = playback(view), view.resource(_Editing)
    run = player.run

    def line(place: int) -> None:
        entry = run.journal[place]
        name, chosen = stored(entry.command, run.registry).name, entry is editing.entry
        if widgets.row(name, f"at {entry.counter:,}", is_chosen=chosen, name=f"Command {place + 1}"):
            editing.entry, editing.typed = entry, {}
            player.seek(entry.counter)

    listed(run.journal, line, "There are no commands yet.", _ROWS)
    place = next((n for n, entry in enumerate(run.journal) if entry is editing.entry), None)
    if place is None or isinstance(run.journal[place].command, Start):
        return
    entry, command = run.journal[place], stored(run.journal[place].command, run.registry)
    imgui.separator()
    imgui.push_id(place)
    for name, shown in ({"counter": str(entry.counter)} | _texts(entry, command)).items():
        fields.label(widgets.shortened(name.replace("_", " ").capitalize(), fields.LABEL_WIDTH - 6))
        if (typed := fields.entry(f"Command's {name}", editing.typed.get(name, shown))) != shown:
            editing.typed[name] = typed
        else:
            editing.typed.pop(name, None)
    imgui.pop_id()
    for array in command.packed.arrays:
        widgets.text(f"With an array of {' × '.join(map(str, array.shape))}.", MUTED, Type.SMALL)
    others = [*run.journal[:place], *run.journal[place + 1 :]]
    with widgets.enabled(bool(editing.typed)):
        if widgets.button("Apply", icons.CHECK, Tone.PRIMARY):
            new = edited(run, entry, editing.typed)
            others.insert(place if new.counter == entry.counter else len(others), new)
            player.branch(branched(run, run.registry, journal=sorted(others, key=lambda entry: entry.counter)))
    imgui.same_line()
    if widgets.button("Remove", icons.TRASH_2):
        player.branch(branched(run, run.registry, journal=others))


def edited(run: Run, entry: Entry, typed: dict[str, str]) -> Entry:
    """The entry with these fields, each given as JSON."""
    command = stored(entry.command, run.registry)
    record = msgspec.json.decode(command.packed.record)
    if not isinstance(record, dict):
        raise InputError(f"{command.name} has no fields to change")
    counter = run.genesis.timeline.counter_at(typed.get("counter", entry.counter))
    for name in typed.keys() - {"counter"}:
        try:
            _holder(record)[name] = msgspec.json.decode(typed[name])
        except (ValueError, RecursionError):
            raise InputError(
                f"the {name} must be a number, true, false, or text in quotes: not {typed[name]!r}"
            ) from None
    changed = replace(command, packed=Packed(msgspec.json.encode(record), command.packed.arrays))
    try:
        new = revived(changed, run.registry)
    except ValueError as error:
        raise InputError(str(error)) from error
    if isinstance(new, Foreign):
        raise InputError(f"those are not the fields of a {command.name} that this game knows")
    return Entry(counter, new)


def _texts(entry: Entry, command: Foreign) -> dict[str, str]:
    record = msgspec.json.decode(command.packed.record)
    values = _holder(record) if isinstance(record, dict) else {}
    plain = (name for name in values if not hasattr(getattr(entry.command, name, None), "shape"))
    return {name: msgspec.json.encode(values[name]).decode() for name in plain}


def _holder(record: dict[str, Any]) -> dict[str, Any]:
    """A command that only wraps one value, as SetGenesis does, shows that value's fields."""
    inner = [*record.values()]
    return inner[0] if len(inner) == 1 and isinstance(inner[0], dict) else record
