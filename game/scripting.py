"""For scripts: live a universe, save it, open a run and read its arrays."""

from collections.abc import Iterable
from os import PathLike

from components.genesis import Genesis
from game.runs import Run, live_to, read_run, save_run, write_run
from game.runs.arrays import frame_arrays
from game.simulation import Simulation
from systems.registry import Registry

__all__ = ["Run", "frame_arrays", "live", "read_run", "save_run", "write_run"]


def live(
    genesis: Genesis | None = None,
    commands: Iterable[object] = (),
    *,
    until: int | str = "final-well",
    out: str | PathLike[str] | None = None,
    registry: Registry | None = None,
) -> Simulation:
    """Send the commands before Start, and live up to a moment. With `out`, the life is also saved there as a run."""
    simulation = Simulation(genesis or Genesis(), registry)
    for command in commands:
        simulation.send(command)
    end = simulation.genesis.timeline.counter_at(until)
    live_to(simulation, range(simulation.counter + 1, end + 1), out)
    return simulation
