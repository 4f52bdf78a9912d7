"""The stored pictures that the editor shows while the exact state is on its way."""

from dataclasses import replace

from components.frame import Frame
from components.genesis import Genesis
from game.runs import Run
from game.runs.track import Still
from game.simulation import Simulation
from models.errors import InputError

_KEPT = 8


class Stills:
    def __init__(self) -> None:
        self._frames: dict[Still, Frame] = {}  # the last used comes last
        self._damaged: set[Still] = set()

    def nearest(self, run: Run, counter: int) -> int | None:
        """Of those that are made and sound."""
        usable = {at: still for at, still in run.track.items() if still.done() and still.result() not in self._damaged}
        return replace(run, track=usable).stored_counter(counter) if usable else None

    def frame(self, run: Run, counter: int) -> Frame:
        """Raises InputError once for a still that is damaged."""
        still = run.track[counter].result()
        try:
            self._frames[still] = self._frames.pop(still) if still in self._frames else run.stored_frame(counter)
        except InputError:
            self._damaged.add(still)
            raise
        if len(self._frames) > _KEPT:
            del self._frames[next(iter(self._frames))]
        return self._frames[still]


def blank_frame(run: Run) -> Frame:
    """What stands in for a packet's first picture."""
    with Simulation(replace(run.genesis, rule=Genesis().rule), run.registry) as simulation:
        return simulation.frame()
