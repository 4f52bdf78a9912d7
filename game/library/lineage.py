"""The line of universes that one window plays through: down by a dive, and back up to any ancestor."""

import sys
from pathlib import Path

from components.events import Event
from components.genesis import Genesis
from game.library.autosave import Autosave
from game.library.life import Life, branched
from game.library.shelf import Library
from game.runs import Run
from game.runs.manifest import Parent
from game.runs.recording import new_run
from models.errors import InputError
from systems.registry import Registry


class Lineage:
    """With no library nothing is recorded or saved, but the way back up is still kept."""

    def __init__(self, start: Genesis | Run, registry: Registry, library: Library | None) -> None:
        """A run to start from is only borrowed."""
        self.registry = registry
        self.autosave = Autosave(library) if library else None
        self.failed_wells: frozenset[int] = frozenset()
        run = start if isinstance(start, Run) else new_run(start, registry)
        self.life = Life(run, self.autosave, borrowed=run is start)
        self._parent: Life | None = None  # kept alive, so that the commonest way back takes no time
        self._left: dict[str, Run] = {}  # as packets, for when the library cannot keep them

    @property
    def can_return(self) -> bool:
        parent = self.life.manifest.parent
        return bool(parent and (parent.run in self._left or self._saved(parent.run)))

    def begin(self, genesis: Genesis) -> None:
        self._enter(Life(new_run(genesis, self.registry), self.autosave))

    def dive(self, event: Event) -> None:
        parent = Parent(self.life.manifest.id, event.data["well"])
        self._enter(Life(new_run(Genesis.of_dive(event.data), self.registry, parent), self.autosave), park=True)
        self.life.approach(0)  # which saves it: a child is a place that the player has reached

    def go_up(self) -> int:
        """Go to the parent. This and the like return the counter to seek."""
        if (parent := self.life.manifest.parent) is None:
            return self.life.simulation.counter
        self.resume(self.autosave.library.path(parent.run) if self.autosave else Path(parent.run))
        return self.life.manifest.genesis.timeline.final_well

    def resume(self, path: Path) -> int:
        """Go on with a run where it was left. One that cannot be lived again exactly goes on as a branch."""
        if path.stem == self.life.manifest.id:
            return self.life.simulation.counter
        if self._parent and self._parent.manifest.id == path.stem:
            life, self._parent = self._parent, None
            self._enter(life)
            return life.manifest.position
        own = self._claim(path)
        try:
            run = self._read(path)
            own = own and run.manifest.id == path.stem and not run.mismatch
            if run.mismatch:
                return self.branch(branched(run, self.registry), run.manifest.position)
            self._enter(Life(run, self.autosave, borrowed=not own))
        finally:
            if self.autosave and self.life.manifest.id != path.stem:
                self.autosave.release(path.stem, None)
        return run.manifest.position

    def borrow(self, run: Run) -> None:
        self._enter(Life(run, self.autosave, borrowed=True))
        self.registry = run.registry

    def branch(self, run: Run, counter: int) -> int:
        """Go on with a run that `branched` has made."""
        self._enter(Life(run, self.autosave))
        self.life.approach(0)
        return counter

    def use(self, registry: Registry) -> int:
        """Live the present universe again under other mods, as a branch."""
        run = branched(self.life.run(), registry)
        if not self.life.manifest.counter:  # nothing was lived, so there is nothing to branch from
            run = run.changed(origin=self.life.manifest.origin)
        counter = self.branch(run, self.life.simulation.counter)
        self.registry = registry
        return counter

    def close(self) -> None:
        told = self.autosave and self.autosave.trouble
        for life in (self._parent, self.life):  # the present one last, so that it is the one to be resumed
            if life:
                life.close()
        if self.autosave:
            self.autosave.close()
            if self.autosave.trouble and not told:  # there is no window left to say so in
                print(f"pulsecore: {self.autosave.trouble}", file=sys.stderr)

    def _enter(self, life: Life, park: bool = False) -> None:
        left = self.life
        if self._parent:
            self._parent.close()
        self._left[left.manifest.id] = left.recording.packet(left.simulation)
        self.life, self._parent = life, left if park else None
        (left.park if park else left.close)()
        self.failed_wells = self._failed_wells() if life.manifest.outcome else frozenset()

    def _failed_wells(self) -> frozenset[int]:
        """Those whose every child failed: a repainted one may have done better."""
        known = [card.manifest for card in self.autosave.library.cards()] if self.autosave else []
        known += [run.manifest for run in self._left.values()]
        ends = [
            (child.parent.well, child.outcome.failed)
            for child in known
            if child and child.outcome and child.parent and child.parent.run == self.life.manifest.id
        ]
        return frozenset(well for well, _ in ends) - {well for well, failed in ends if not failed}

    def _claim(self, path: Path) -> bool:
        if not self.autosave:
            return True
        self.autosave.flush()
        return path == self.autosave.library.path(path.stem) and self.autosave.claim(path.stem)

    def _saved(self, run_id: str) -> bool:
        library = self.autosave and self.autosave.library
        return bool(library and (library.path(run_id).exists() or library.log_path(run_id).exists()))

    def _read(self, path: Path) -> Run:
        """The newer of what is saved and what is remembered."""
        remembered = self._left.get(path.stem)
        if self.autosave and (self._saved(path.stem) or not remembered):
            run = self.autosave.library.open(path, self.registry)
            if not remembered or run.manifest.revision >= remembered.manifest.revision:
                return run
        if not remembered:
            raise InputError("that universe is no longer in the library")
        return remembered.under(self.registry)
