import os
import subprocess
import sys

import numpy as np
import pytest

from components.commands import Continue, Inject, Paint, Start
from components.genesis import Genesis
from game.simulation import PHYSICS_VERSION, Simulation
from models.kernels import threads

GENESIS = Genesis(model_level=4, spin=0.7, tilt=30, azimuth=50, seed=7)
PATCH = np.full((5, 9), 0xFFFF8040, np.uint32)
SCRIPT = {
    0: [Paint(10, 60, PATCH), Start()],
    40: [Inject(3, 3, 0xFF00FF00)],
    150: [Paint(30, 30, PATCH)],
    171: [Continue()],
}
# If these move, saved runs no longer replay: raise PHYSICS_VERSION, and add the new digests under it.
GOLDEN = {
    1: {
        "scripted": "be5a20fa52519a9a7aa19aef15b7c26c",
        "light": "b0fe569ad3551e20f6e1b2e118b6b8e5",
        "life": "c2fd25ed9ca74f0e2bdbe693d155dfc7",
    }
}


def play(stops=()):
    simulation, snapshots = Simulation(GENESIS), []
    while True:
        if simulation.counter in stops:
            snapshots.append(simulation.snapshot())
        counter = simulation.counter
        for command in SCRIPT.get(counter, ()):
            simulation.send(command)
        if simulation.counter == counter and (counter == 180 or not simulation.step()):
            return simulation, snapshots


def golden_digests():
    digests = {"scripted": play()[0].digest()}
    for name, genesis in (("light", Genesis(depth=3.5)), ("life", Genesis(model_level=3, rule="B2/S", heritage=0.5))):
        simulation = Simulation(genesis)
        simulation.send(Paint(0, 0, PATCH))
        simulation.run_to(genesis.timeline.final_well)
        digests[name] = simulation.digest()
    return digests


def test_golden_runs():
    assert golden_digests() == GOLDEN[PHYSICS_VERSION]


@pytest.mark.parametrize("count", [2, 3])
def test_any_number_of_threads(monkeypatch, count):
    monkeypatch.setattr(threads, "_WORTH_A_THREAD", 300)
    monkeypatch.setattr(threads, "_threads", count)
    assert golden_digests() == GOLDEN[PHYSICS_VERSION]


def test_another_hash_seed_on_a_cpu_with_no_extensions():
    extensions = " ".join(np.show_config("dicts")["SIMD Extensions"].get("found", []))
    machine = {"PYTHONHASHSEED": "99", "NUMBA_CPU_NAME": "generic", "NPY_DISABLE_CPU_FEATURES": extensions}
    done = subprocess.run(
        [sys.executable, __file__], env=os.environ | machine, capture_output=True, text=True, check=True
    )
    assert done.stdout.strip() == repr(GOLDEN[PHYSICS_VERSION])


def test_a_restore_in_each_epoch_ends_the_same():
    simulation, snapshots = play(stops=(0, 40, 42, 100, 130, 139, 155, 171, 175))
    end, events, history = simulation.digests(), list(simulation.events), list(simulation.history)
    assert len({GENESIS.timeline.epoch(snapshot.counter) for snapshot in snapshots}) == 7
    for snapshot in snapshots:
        for target in (simulation, Simulation(GENESIS, journal=simulation.journal)):
            target.restore(snapshot)
            target.run_to(180)
            assert (target.digests(), target.events, target.history) == (end, events, history)


def test_a_command_after_a_restore_starts_a_new_future():
    simulation, (early, late) = play(stops=(100, 160))
    end = simulation.digest()
    simulation.restore(early)
    simulation.send(Paint(0, 0, PATCH))
    assert [entry.counter for entry in simulation.journal] == [0, 1, 40, 100]
    assert (simulation.holds(early), simulation.holds(late)) == (True, False)
    simulation.run_to(180)
    assert simulation.digest() != end


def test_frames_are_read_only_copies():
    simulation = Simulation(GENESIS)
    simulation.run_to(150)
    frame = simulation.frame()
    before = frame.bodies.u.copy()
    simulation.step()
    assert np.array_equal(frame.bodies.u, before)
    with pytest.raises(ValueError, match="read-only"):
        frame.bodies.u[0] = 0


if __name__ == "__main__":
    print(golden_digests())
