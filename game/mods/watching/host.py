"""The `mod` that a mod's `setup` is really given. It wraps each piece that is registered."""

import inspect
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any, cast

import numpy as np

from components.events import Event
from game.mods.failure import FAILURES, Line, ModError, cause_of, line_of, report
from game.mods.source import Source
from game.mods.watching.audit import Audit, event_fault, refuse_sets, storage_fault
from game.mods.watching.law import GuardedLaw
from game.mods.watching.timing import Timings
from game.mods.watching.tracing import line_that_poisons
from models.errors import InputError
from models.timeline import MOMENTS
from systems.codec import pack, unpack
from systems.mod import F, Mod, Role, S
from systems.registry import Registry, Setting, Value
from systems.schedule import did_you_mean
from systems.view.hands.chords import canonical_chord
from systems.view.view import View
from systems.world import System, World

_MISSPELT = 0.85  # a new law this like an old one's name is taken for a slip

Shelter = Callable[["Host"], AbstractContextManager[object]]


class Host(Mod):
    def __init__(
        self,
        source: Source,
        laws: Mapping[str, Callable[..., Any]],
        saved: Mapping[str, object],
        given: Mapping[str, object],
    ) -> None:
        """A `given` setting that does not fit is refused. A `saved` one may be an old version's, and is passed over."""
        self.part = Registry()  # its own, so that a mod that fails leaves nothing behind
        super().__init__(source.name, self.part)
        self.source = source
        self.settings: dict[str, Setting] = {}
        self.values: dict[str, Value] = {}
        self.timings = Timings()  # of each piece, when it runs
        self.pieces: list[str] = []  # its handlers, rules and forces
        self.shelter: Shelter = nullcontext  # a window puts one round the view's pieces, and so outlives them
        self.halted = False  # the view's pieces are not to run
        self._laws, self._saved, self._given = laws, saved, given

    def on(self, kind: str, handler: Callable[[World, Event], None]) -> None:
        if "-" in kind and kind in MOMENTS:
            raise InputError(f"there is no event {kind} (did you mean {kind.replace('-', '_')}?)")
        super().on(kind, handler)

    def component(self, *kinds: type) -> None:
        super().component(*kinds)
        for kind in kinds:
            refuse_sets(kind)

    def key(self, chord: str, press: Callable[[View], None], tip: str = "") -> None:
        super().key(canonical_chord(chord), press, tip)

    def law(self, name: str, law: Callable[..., Any]) -> None:
        if name in self._laws:
            usual = inspect.signature(self._laws[name]).parameters
            try:
                inspect.signature(law).bind(*usual)
            except TypeError:
                raise InputError(f"the law {name} must take ({', '.join(usual)})") from None
        elif hint := did_you_mean(name, self._laws, _MISSPELT):
            raise InputError(f"there is no law {name}{hint}")
        super().law(name, law)

    def current_law(self, name: str) -> Callable[..., Any]:
        laws = {**self._laws, **self.part.laws}
        if name not in laws:
            raise InputError(f"there is no law {name}{did_you_mean(name, laws)}")
        law = laws[name]
        return law.at(None) if isinstance(law, GuardedLaw) else law

    def blame(self, piece: str, error: BaseException, counter: int | None = None, code: object = None) -> ModError:
        if isinstance(error, ModError):  # from a handler or a law that this piece set off
            return error
        line = line_of(error, self.source.root) or self.first_line(code)
        failure = report(self.name, piece, cause_of(error), line, counter)
        failure.__cause__ = error
        return failure

    def first_line(self, function: object) -> Line | None:
        code = getattr(function.func if isinstance(function, partial) else function, "__code__", None)
        ours = code and Path(code.co_filename).is_relative_to(self.source.root)
        return Line(Path(code.co_filename), code.co_firstlineno) if code and ours else None

    def _chosen(self, setting: Setting) -> Value:
        name, self.settings[setting.name] = setting.name, setting
        try:
            self.values[name] = setting.checked({**self._saved, **self._given}.get(name, setting.default))
        except InputError as error:
            if name in self._given:
                raise ModError(f"mod {self.name}: {error}", self.name) from None
            self.values[name] = setting.default
        return self.values[name]

    def _guarded(self, role: Role, piece: str, function: F) -> F:
        if not callable(function):
            raise InputError(f"the {piece} needs a function, not {function!r}")
        if role is Role.LAW:
            return cast(F, GuardedLaw(self, piece, function, self._laws.get(piece.removeprefix("law "))))
        if role is Role.STEP:
            self.pieces.append(piece)
        if role is Role.COMMAND:
            function = cast(F, partial(_as_replayed, function))
        run = self._in_view if role is Role.INPUT else self._in_world
        return cast(F, partial(run, piece, function, () if role is Role.STEP else InputError))

    def _guarded_system(self, name: str, make: Callable[[], S]) -> Callable[[], S]:
        def made() -> S:
            try:
                system = make()
            except FAILURES as error:
                raise self.blame(name, error) from error
            if isinstance(system, System):
                vars(system)["process"] = partial(self._in_world, name, system.process, ())
            else:
                for method in ("enter", "process"):
                    vars(system)[method] = partial(self._in_view, name, getattr(system, method), ())
                vars(system)["leave"] = partial(self._in_view, name, system.leave, (), always=True)
            return system

        made()  # so that one that cannot be made fails as it loads
        return made

    def _in_world(self, piece: str, function: Callable[..., None], refusals: Any, world: World, *rest: object) -> None:
        began, known, audit = perf_counter(), len(world.events), Audit(self.source.words)
        outer = world.mod, world.piece, world.audit
        world.mod, world.piece, world.audit = self.name, piece, audit.note
        try:
            with np.errstate(all="ignore"):  # a NaN that matters is reported below
                try:
                    function(world, *rest)
                except refusals:
                    raise
                except FAILURES as error:
                    raise self.blame(piece, error, world.counter, function) from error
                if fault := (audit.handed and audit.fault()) or event_fault(world.events[known:]):
                    line = self._culprit(audit, world, partial(function, world, *rest)) or self.first_line(function)
                    raise report(self.name, piece, fault, line, world.counter)
        finally:
            world.mod, world.piece, world.audit = outer
        self.timings.note(piece, began)

    def _culprit(self, audit: Audit, world: World, run: Callable[[], None]) -> Line | None:
        if not audit.poisoned():
            return None
        audit.cure()
        world.streams.clear()
        return line_that_poisons(run, audit.poisoned, self.source.root)

    def _in_view(
        self, piece: str, function: Callable[..., None], refusals: Any, view: View, *rest: object, always: bool = False
    ) -> None:
        if self.halted and not always:
            return
        began = perf_counter()
        with self.shelter(self):
            try:
                function(view, *rest)
            except refusals:
                raise
            except FAILURES as error:
                raise self.blame(piece, error, view.frame.counter, function) from error
        self.timings.note(piece, began)


def _as_replayed(obey: Callable[[World, object], None], world: World, command: object) -> None:
    """Obey a copy that has been through JSON, so that neither a replay nor the journal can come to differ from it."""
    if fault := storage_fault([command], type(command)):
        raise ValueError(fault)
    packed = pack(command).copy()
    obey(world, unpack(packed.record, packed.arrays, type(command)))
