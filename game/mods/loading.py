"""Sets mods up on top of the game, in one order whatever order they were found in."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from graphlib import CycleError, TopologicalSorter
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec
import xxhash

from components.genesis import Genesis
from game.builtin import simulation_registry
from game.mods.choices import Choices, Selection, read_choices
from game.mods.failure import FAILURES, ModError
from game.mods.finding import installed, named
from game.mods.importing import imported
from game.mods.source import Source, mod_name
from game.mods.watching.blame import mods_blamed
from game.mods.watching.host import Host
from game.simulation import Simulation
from models import matter, metric
from models.errors import InputError
from models.kernels import chance, jit
from systems.registry import ModRecord, Registry, Value
from systems.schedule import ScheduleError, ViewPhase, did_you_mean

Settings = Mapping[str, Mapping[str, Value]]  # by mod, then by name


@dataclass(slots=True)
class Loaded:
    registry: Registry
    hosts: dict[str, Host] = field(default_factory=dict)
    failures: list[ModError] = field(default_factory=list)  # each left one mod or more out

    def whole(self) -> Registry:
        if self.failures:
            raise self.failures[0]
        return self.registry


class Loader:
    """Asked again, it imports only the mods that have changed, or whose settings or dependencies have."""

    def __init__(self, base: Registry, whole: bool = False) -> None:
        """`whole` says that `base` is the game with all its views, and so that every view of a mod must fit."""
        self._base, self._whole = base, whole
        self._hosts: dict[str, tuple[str, Host]] = {}  # each with its stamp

    def load(self, sources: Iterable[Source], saved: Settings, given: Settings) -> Loaded:
        wanted, failures = _by_name(sources)
        while True:
            try:
                loaded = self._assemble(wanted, saved, given)
            except (ModError, ScheduleError) as error:
                at_fault = [name for name in error.mods if name in wanted]
                if not at_fault:
                    raise
                failures.append(error if isinstance(error, ModError) else ModError(str(error), *at_fault))
                wanted = {name: source for name, source in wanted.items() if name not in at_fault}
            else:
                loaded.failures = failures
                return loaded

    def _assemble(self, wanted: Mapping[str, Source], saved: Settings, given: Settings) -> Loaded:
        loaded = Loaded(Registry())
        registry = loaded.registry
        registry.absorb(self._base)
        needs: dict[str, list[str]] = {}  # all that each requires, at any remove, in order
        for source in _in_order(wanted):
            name, direct = source.name, [other for other, _ in source.requires]
            needs[name] = [other for other in needs if any(other in (each, *needs[each]) for each in direct)]
            host = self._host(source, needs[name], saved.get(name, {}), given.get(name, {}))
            for other in loaded.hosts.values():
                if other.name not in needs[name] and (both := other.part.laws.keys() & host.part.laws.keys()):
                    raise ModError(f"mods {other.name} and {name} both set the law {min(both)}", name)
            try:
                registry.absorb(host.part if self._whole else _fitted(host, registry))
            except InputError as error:
                raise ModError(f"mod {name}: {error}", name) from None
            registry.mods.append(ModRecord(name, source.version, source.digest, host.values, host.part.simulates))
            loaded.hosts[name] = host
        registry.schedule()
        if any(host.part.laws for host in loaded.hosts.values()):  # some are asked before there is a state to keep
            with Simulation(Genesis(model_level=0), registry) as simulation, mods_blamed(lambda: simulation):
                simulation.frame()
        registry.view_schedule()
        return loaded

    def _host(self, source: Source, needs: list[str], saved: Mapping[str, Value], given: Mapping[str, Value]) -> Host:
        stamps = [self._hosts[other][0] for other in needs]
        parts = [_inlined(), source.digest, str(source.root), stamps, dict(saved), dict(given)]
        stamp = xxhash.xxh3_64_hexdigest(ascii(parts).encode())
        if source.name not in self._hosts or self._hosts[source.name][0] != stamp:
            laws = dict(self._base.laws)
            for other in needs:
                laws |= self._hosts[other][1].part.laws
            host = Host(source, laws, saved, given)
            _set_up(host, stamp)
            if unknown := given.keys() - host.settings.keys():
                hint = did_you_mean(min(unknown), host.settings)
                raise ModError(f"mod {host.name} has no setting {min(unknown)}{hint}", host.name)
            self._hosts[source.name] = stamp, host
        return self._hosts[source.name][1]


def load_mods(*mods: str | PathLike[str], settings: Settings | None = None) -> Registry:
    """The game with these mods, each a path or the name of an installed one. Give it to a Simulation."""
    given = {mod_name(name): dict(values) for name, values in (settings or {}).items()}
    return load_selection(Selection([str(Path(mod)) for mod in mods], given))


def load_selection(
    selection: Selection, base: Registry | None = None, choices: Choices | None = None, whole: bool = False
) -> Registry:
    choices = choices or Choices()
    sources = selected(selection, choices.enabled, installed() if selection.mods or choices.enabled else [])
    refuse_stray_settings(selection, sources)
    return Loader(base or simulation_registry(), whole).load(sources, choices.settings, selection.settings).whole()


def load_for_run(
    records: Iterable[ModRecord], base: Registry | None = None, selection: Selection | None = None
) -> Registry:
    """The mods that are selected, and those of a run's that the player has enabled, with the run's settings."""
    selection, settings = selection or Selection(), {record.name: record.settings for record in records}
    allowed = read_choices().enabled if settings and not selection.no_mods else []
    return load_selection(selection, base, Choices([name for name in settings if name in allowed], settings))


def selected(selection: Selection, enabled: Iterable[str], among: list[Source]) -> list[Source]:
    """One that is named by its path stands in for an installed one of the same name."""
    given = {source.root: source for text in selection.mods for source in named(text, among)}
    others = set(enabled) - {source.name for source in given.values()}
    return [*given.values(), *(source for source in among if source.name in others)]


def refuse_stray_settings(selection: Selection, sources: Iterable[Source]) -> None:
    if stray := selection.settings.keys() - {source.name for source in sources}:
        raise InputError(f"there is a setting for the mod {min(stray)}, which is not on")


def _fitted(host: Host, base: Registry) -> Registry:
    """A picture, a script and the editor have other views than the game. What has no place there is left out."""
    part, views = host.part, host.part.views
    if not any(slot.phase == ViewPhase.OPEN for slot in base.views):  # there is no ImGui
        staged = [slot for slot in views if slot.phase in (None, ViewPhase.CAMERA, ViewPhase.STAGE)]
        views = [] if "imgui_bundle" in host.source.words else staged
    for _ in part.views:
        known = {None, *(slot.name for slot in (*base.views, *views))}
        views = [slot for slot in views if known >= {*slot.before, *slot.after, slot.replaces}]
    free: dict[str, Any] = {
        table: {name: value for name, value in getattr(part, table).items() if name not in getattr(base, table)}
        for table in ("keys", "panels", "tools")
    }
    return replace(part, views=views, **free)


def _by_name(sources: Iterable[Source]) -> tuple[dict[str, Source], list[ModError]]:
    groups: dict[str, list[Source]] = {}
    for source in sorted(sources, key=lambda source: (source.name, source.root)):
        groups.setdefault(source.name, []).append(source)
    wanted, failures = {}, []
    for name, (source, *twins) in groups.items():
        if twins:
            failures.append(ModError(f"two mods are named {name}: {source.root} and {twins[0].root}", name))
        elif source.problem:
            failures.append(source.problem)
        else:
            wanted[name] = source
    return wanted, failures


def _in_order(wanted: Mapping[str, Source]) -> list[Source]:
    """Each after those that it requires, and otherwise by name."""
    for name, source in wanted.items():
        for other, versions in source.requires:
            if other not in wanted:
                raise ModError(
                    f"mod {name} requires the mod {other}, which is not on: enable it, or add it with --mod", name
                )
            if versions and not versions.contains(wanted[other].version):
                raise ModError(f"mod {name} requires {other}{versions}, and {other} is {wanted[other].version}", name)
    graph = TopologicalSorter({name: [other for other, _ in source.requires] for name, source in wanted.items()})
    try:
        graph.prepare()
    except CycleError as error:
        raise ModError(f"these mods require each other: {' → '.join(error.args[1])}", *error.args[1]) from None
    order: list[Source] = []
    while ready := sorted(graph.get_ready()):
        order += [wanted[name] for name in ready]
        graph.done(*ready)
    return order


def _set_up(host: Host, stamp: str) -> None:
    piece, entry = "import", host.source.entry
    try:
        with imported(host.source, stamp) as module:
            setup: Callable[[Host], None] | None = getattr(module, entry, None)
            if not callable(setup):
                raise ModError(f"mod {host.name}: {host.source.main_file.name} has no function {entry}(mod)", host.name)
            piece = entry
            setup(host)
            for kind in (*host.part.components.values(), *host.part.commands.values()):
                piece = f"reading the fields of {kind.__name__}"
                msgspec.json.Decoder(kind)
    except FAILURES as error:
        raise host.blame(piece, error) from error


@cache
def _inlined() -> str:
    """A digest of what the game may lend to a mod's kernels."""
    texts = [inspect.getsource(module) for module in (chance, jit, matter, metric)]
    return xxhash.xxh3_64_hexdigest("".join(texts).encode())
