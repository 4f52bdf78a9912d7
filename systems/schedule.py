"""The order of systems: by phase, then by declared before and after, then by name."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from enum import IntEnum
from graphlib import CycleError, TopologicalSorter
from typing import Generic, TypeVar

from models.errors import InputError

S = TypeVar("S")


class Phase(IntEnum):
    """One flip."""

    CLOCK = 0
    FIELD = 1
    NOVA = 2
    MATTER = 3
    LIFE = 4  # gas, stars, galaxies and wells
    UPDATE = 5  # where a mod's system goes unless it says otherwise
    RECORD = 6


class ViewPhase(IntEnum):
    """One drawn frame."""

    OPEN = 0  # Dear ImGui may be called from here to CLOSE
    INPUT = 1
    CAMERA = 2
    STAGE = 3
    HUD = 4
    CLOSE = 5


class ScheduleError(InputError):
    def __init__(self, message: str, *mods: str) -> None:
        super().__init__(message)
        self.mods = mods  # those at fault


@dataclass(frozen=True, slots=True)
class Slot(Generic[S]):
    """A system's place in a schedule."""

    name: str
    mod: str
    make: Callable[[], S]
    phase: int | None  # None: that of the system it replaces or stands beside, or else the default
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    replaces: str | None = None


def ordered(slots: Iterable[Slot[S]], default_phase: int) -> list[Slot[S]]:
    """The one order that these systems run in, whatever order they were registered in."""
    named = _by_name(slots)
    phases = {name: _phase(name, named, default_phase) for name in named}
    graph: TopologicalSorter[str] = TopologicalSorter(dict.fromkeys(named, ()))
    for name, slot in named.items():
        for first, second in [(name, other) for other in slot.before] + [(other, name) for other in slot.after]:
            if phases[first] > phases[second]:
                raise ScheduleError(
                    f"mod {slot.mod}: {first} cannot run before {second}, whose phase is earlier", slot.mod
                )
            if phases[first] == phases[second]:
                graph.add(second, first)
    try:
        graph.prepare()
    except CycleError as error:
        ring = [named[name] for name in error.args[1]]
        names = " → ".join(f"{slot.name} ({slot.mod})" for slot in ring)
        raise ScheduleError(f"these systems wait on each other: {names}", *(slot.mod for slot in ring)) from None
    order: list[Slot[S]] = []
    ready: set[str] = set()
    while graph.is_active():
        ready.update(graph.get_ready())
        name = min(ready, key=lambda name: (phases[name], name))
        ready.remove(name)
        graph.done(name)
        order.append(named[name])
    return order


def did_you_mean(name: str, names: Iterable[str], likeness: float = 0.6) -> str:
    """The end of a message about a name that may be misspelt."""
    return "".join(f" (did you mean {near}?)" for near in get_close_matches(name, names, 1, likeness))


def _by_name(slots: Iterable[Slot[S]]) -> dict[str, Slot[S]]:
    """A replacement takes over the name and the place of the system that it replaces."""
    plain: dict[str, Slot[S]] = {}
    replacements: dict[str, Slot[S]] = {}
    for slot in slots:
        group, name, verb = (replacements, slot.replaces, "replace") if slot.replaces else (plain, slot.name, "add")
        if name in group:
            raise ScheduleError(f"mods {group[name].mod} and {slot.mod} both {verb} the system {name}", slot.mod)
        group[name] = slot
    for slot in (*plain.values(), *replacements.values()):
        for other in (*slot.before, *slot.after, slot.replaces):
            if other is not None and other not in plain:
                lack = f"there is no such system{did_you_mean(other, plain)}"
                raise ScheduleError(f"mod {slot.mod}: {slot.name} names {other}, but {lack}", slot.mod)
    for name, new in replacements.items():
        old = plain[name]
        phase = old.phase if new.phase is None else new.phase
        plain[name] = Slot(new.name, new.mod, new.make, phase, old.before + new.before, old.after + new.after, name)
    return plain


def _phase(name: str, named: dict[str, Slot[S]], default: int, asking: tuple[str, ...] = ()) -> int:
    slot = named[name]
    if slot.phase is not None:
        return slot.phase
    for neighbours, nearest in ((slot.after, max), (slot.before, min)):
        if others := [other for other in neighbours if other not in asking]:
            return nearest(_phase(other, named, default, (*asking, name)) for other in others)
    return default
