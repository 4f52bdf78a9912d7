"""A mod's law, whose answer is checked and put in the form that the game expects."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from game.mods.failure import FAILURES, report
from game.mods.watching.audit import poison
from models.levels import Regime
from systems.world import Dated

if TYPE_CHECKING:
    from game.mods.watching.host import Host

Law = Callable[..., Any]


class GuardedLaw(Dated):
    def __init__(self, host: Host, piece: str, law: Law, replaced: Law | None) -> None:
        self._host, self._piece, self._law = host, piece, law
        self.__wrapped__ = inspect.unwrap(replaced or law)  # the first of this name, whose signature holds for all
        self._gives = getattr(self.__wrapped__, "__annotations__", {}).get("return")

    def __call__(self, *values: Any) -> Any:
        """As a readout calls it. If it fails there, the window goes on with the game's own."""
        with self._host.shelter(self._host):
            return self._apply(None, *values)
        return self.__wrapped__(*values)

    def at(self, counter: int | None) -> Law:
        return partial(self._apply, counter)

    def _apply(self, counter: int | None, *values: Any) -> Any:
        host, law = self._host, self._law
        try:
            with np.errstate(all="ignore"):
                result = law(*values)
            if fault := "it returned nothing" if result is None else next(poison(result, "its result"), None):
                raise report(host.name, self._piece, fault, host.first_line(law), counter)
            if self._gives in (int, float, Regime):
                return self._gives(result)
        except FAILURES as error:
            raise host.blame(self._piece, error, counter, law) from error
        arrays = [value for value in values if isinstance(value, np.ndarray)]
        return np.full(arrays[0].shape, result) if arrays and np.isscalar(result) else result
