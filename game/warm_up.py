"""Gets every kernel of the simulation and the picture ready, so that none compiles at a nova.

Compiling is Python's work and would starve the window, so it is done by another process, which fills the cache.
"""

import os
import subprocess
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from numba.core import event

from components.genesis import Genesis
from game.launching import launch_module
from game.simulation import Simulation
from systems.view.stage.light.rehearsal import rehearse_light

_LIVES = (Genesis(model_level=3, spin=0.5), Genesis(depth=0, rule="B3/S23"))
_KERNELS = 80  # about how many there are, for the progress bar
_COMPILE = "numba:compile"


class _NotCachedError(Exception):
    pass


class _Listener(event.Listener):  # type: ignore[misc]
    """Hears of each kernel that this thread finds missing from the cache."""

    def __init__(self, heard: Callable[[], object]) -> None:
        self._heard, self._thread = heard, threading.get_ident()

    def on_start(self, _: object) -> None:
        if threading.get_ident() == self._thread:
            self._heard()

    def on_end(self, _: object) -> None:
        pass


def warm_up() -> Iterator[float]:
    """Yields its progress, and ends with 1."""
    try:
        with event.install_listener(_COMPILE, _Listener(_refuse)):
            _use_every_kernel()
    except _NotCachedError:
        with launch_module(__name__, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as compiler:
            for compiled, _ in enumerate(compiler.stdout or ()):
                yield min(0.95, compiled / _KERNELS)
        _use_every_kernel()
    yield 1.0


def live_small_universes() -> None:
    for genesis in _LIVES:
        with Simulation(genesis) as simulation:
            simulation.run_to(genesis.timeline.source)


def _use_every_kernel() -> None:
    live_small_universes()
    with Simulation(_LIVES[0]) as simulation:
        simulation.run_to(simulation.genesis.timeline.physical_nova)
        rehearse_light(simulation.frame())


def _refuse() -> None:
    raise _NotCachedError


if __name__ == "__main__":
    # If the game closes meanwhile, the next line of progress breaks the pipe, and that ends this process too.
    with suppress(BrokenPipeError), event.install_listener(_COMPILE, _Listener(lambda: os.write(1, b"\n"))):
        _use_every_kernel()
