"""The matter step against what is known exactly."""

import numpy as np
import pytest
from scipy.ndimage import map_coordinates

from components.tables import Particles
from models.gravity.expansion import FINAL_EXPANSION, expansion, step_factors, steps_in_life
from models.gravity.mesh import Mesh
from models.kernels import threads
from models.kernels.mesh import PAD, TALLY_TOTAL, deposit, drain
from models.metric import TURN, flat_metric, skin_metric, to_turns
from models.ripples import contrast, even_lattice
from models.scaffold import lay_sites, weights
from models.torus import Torus

TAU = 2 * np.pi
FLAT, SKIN = flat_metric(), skin_metric(256)
STEPS = steps_in_life(128)


def particles(u, y, vu=0, vy=0, mass=1):
    u, y, *rest = np.broadcast_arrays(np.atleast_1d(u), y, vu, vy, mass)
    vu, vy, mass = (np.array(column, np.float32) for column in rest)
    return Particles(u=to_turns(u), y=to_turns(y), vu=vu, vy=vy, mass=mass)


def grid(rows, cols):
    y, u = np.meshgrid((np.arange(rows) + 0.5) / rows, (np.arange(cols) + 0.5) / cols, indexing="ij")
    return u.ravel(), y.ravel()


def moved(position, start):
    return (position / TURN - start + 0.5) % 1 - 0.5


def live(mesh, bodies, steps=STEPS):
    for kick, drift in zip(*step_factors(STEPS, steps), strict=True):
        mesh.step([bodies], float(bodies.mass.sum()), kick, drift)


@pytest.mark.parametrize("along_ring", [True, False])
def test_a_large_mode_grows_as_the_expansion(along_ring):
    u, y = grid(128, 128)
    start = u if along_ring else y
    shift = 1e-3 / TAU * np.sin(TAU * start)
    bodies = particles(u + shift, y, vu=shift) if along_ring else particles(u, y + shift, vy=shift)
    live(Mesh(FLAT, 128, 128), bodies)
    growth = moved(bodies.u if along_ring else bodies.y, start) @ shift / (shift @ shift)
    assert growth == pytest.approx(FINAL_EXPANSION, rel=0.01)


def test_pancake_to_nine_tenths_of_crossing():
    u, y = grid(16, 2048)
    shift = 0.9 / FINAL_EXPANSION / TAU * np.sin(TAU * u)
    bodies = particles(u + shift, y, vu=shift)
    live(Mesh(FLAT, 16, 512), bodies)
    exact = FINAL_EXPANSION * shift
    assert np.sqrt(np.mean((moved(bodies.u, u) - exact) ** 2)) < 0.005 * exact.std()


def periodic_pull(x, y):
    """Of a unit mass and all its images, less the mean: each row of images sums to a cotangent."""
    rows = sum(0.5 / np.tan(np.pi * (x + 1j * (y + n))) for n in range(-8, 9))
    return -rows.real, rows.imag + y


def test_pair_force_from_four_cells_out():
    rng, side = np.random.default_rng(1), 128
    mesh = Mesh(FLAT, side, side)
    for u, y in rng.random((12, 2)):
        radius, angle = np.geomspace(4, 0.35 * side, 400) / side, rng.random(400) * TAU
        dx, dy = radius * np.cos(angle), radius * np.sin(angle)
        probes = particles(u + dx, y + dy, mass=0)
        mesh.step([particles(u, y), probes], 1.0, 1.0, 0.0)
        gx, gy = periodic_pull(dx, dy)
        assert np.max(np.hypot(probes.vu - gx, probes.vy - gy) / np.hypot(gx, gy)) < 0.03


def test_a_free_body_keeps_its_speed_and_its_momentum_round_the_ring():
    angle = np.radians([0, 10, 45, 65, 75, 85, 90])  # the last three pass through the throat
    bodies, mesh = particles(0.0, 0.0, np.cos(angle), np.sin(angle)), Mesh(SKIN, 16, 64)
    kept, travelled = SKIN.girth(0.0) * np.cos(angle), np.zeros((2, len(angle)))
    while travelled.max(axis=0).min() < 1:
        before = np.array([bodies.u, bodies.y]) / TURN
        mesh.push([bodies], 0.0, 1e-3)
        travelled += np.abs(moved(np.array([bodies.u, bodies.y]), before))
        halfway = (before[1] + moved(bodies.y, before[1]) / 2) % 1  # where a leapfrog's velocity belongs
        assert np.abs(np.hypot(bodies.vu, bodies.vy) - 1).max() < 0.005
        assert np.all(np.abs(SKIN.girth(halfway) * bodies.vu - kept) <= 0.005 * kept + 1e-9)


def test_a_round_blob_collapses_round_on_the_torus():
    torus, (u, y, _) = Torus.for_field(256), even_lattice(40_000)

    def in_space(u, y):
        v = torus.tube_angle(y / TURN)
        return (torus.ring + torus.tube * np.cos(v)) * np.sin(
            TAU * moved(u, 0.5).clip(-0.25, 0.25)
        ), torus.tube * np.sin(v)

    blob = (np.hypot(*in_space(u, y)) < 0.4) & (np.abs(moved(y, 0)) < 0.3)
    bodies, mesh = particles(u / TURN, y / TURN, mass=1 + 0.3 * blob), Mesh(SKIN, 64, 256)
    first = np.std(in_space(u[blob], y[blob]))
    live(mesh, bodies, steps=13)
    narrow, wide = np.sqrt(np.linalg.eigvalsh(np.cov(in_space(bodies.u[blob], bodies.y[blob]))))
    assert wide < 0.5 * first
    assert wide / narrow < 1.15


def density(bodies, rows, cols, units):
    tally, touched = np.zeros((1, rows, cols + PAD), np.uint64), np.zeros((1, rows), np.uint8)
    bits = rows.bit_length() - 1, cols.bit_length() - 1
    laid = deposit(bodies.u, bodies.y, bodies.mass, units, tally.ravel(), touched[0], *bits)
    assert tally.view(np.int32).sum(dtype=np.int64) == laid
    found = np.empty((rows, cols), np.float32)
    drain(tally, touched, 0, laid / found.size, found)
    return found, laid


def test_cosmic_energy_equation():
    """Layzer–Irvine in two dimensions: with K = ⟨p²⟩/2 and W = ⟨φ⟩/2, K + (3/2)·a·W grows by (3/2)·W·da."""
    rows, cols, (u, y, _) = 128, 512, even_lattice(77_284)
    bodies, mesh = particles(u / TURN, y / TURN), Mesh(SKIN, rows, cols)
    mesh.impose(contrast(0.1 + weights(1, lay_sites(2, np.ones((rows, cols))), SKIN, rows), SKIN))
    mesh.push([bodies], 1.0, 1.0)
    kinetic, potential, a = [], [], [expansion(step / STEPS) for step in range(STEPS)]
    for kick, drift in zip(*step_factors(STEPS, STEPS), strict=True):
        depth = mesh.solver(density(bodies, rows, cols, TALLY_TOTAL / len(bodies))[0])
        at = [bodies.y / TURN * rows - 0.5, bodies.u / TURN * cols]
        potential.append(-map_coordinates(depth - depth.mean(), at, order=1, mode="grid-wrap").mean() / 2)
        before = np.array([bodies.vu, bodies.vy], np.float64)
        mesh.step([bodies], float(len(bodies)), kick, drift)
        kinetic.append(np.mean(np.sum(((before + np.array([bodies.vu, bodies.vy])) / 2) ** 2, axis=0)) / 2)
    energy, work = kinetic + 1.5 * np.multiply(a, potential), 1.5 * np.trapezoid(potential, a)
    assert density(bodies, rows, cols, 1.0)[0].std() > 2
    assert energy[-1] - energy[0] == pytest.approx(work, rel=0.05)


def test_the_mesh_gets_exactly_the_mass():
    rng = np.random.default_rng(3)
    bodies = particles(*rng.random((2, 5000)), mass=rng.integers(1, 100, 5000))
    found, laid = density(bodies, 32, 128, 64.0)
    assert laid == 64 * int(bodies.mass.sum())
    assert abs(found.mean(dtype=np.float64)) < 1e-6


@pytest.mark.parametrize("place", [(0.3, 0.2), (0.0, 0.0), (1 - 2**-32, 1 - 2**-32), (0.5, 0.5)])
def test_bodies_on_one_spot_stay_finite_and_together(place):
    bodies = particles(np.full(5000, place[0]), place[1])
    live(Mesh(SKIN, 16, 64), bodies)
    assert np.isfinite([bodies.vu, bodies.vy]).all()
    assert len(set(bodies.u)) == len(set(bodies.y)) == 1


def test_the_same_bits_in_any_order_and_on_any_number_of_threads(monkeypatch):
    monkeypatch.setattr(threads, "_WORTH_A_THREAD", 100)
    results = []
    for count in (1, 2, 5):
        monkeypatch.setattr(threads, "_threads", count)
        order = np.random.default_rng(count).permutation(3000)
        bodies = particles(*np.random.default_rng(4).random((2, 3000))[:, order])
        live(Mesh(SKIN, 128, 64), bodies, steps=20)
        results.append(np.array([bodies.u, bodies.y, bodies.vu, bodies.vy])[:, np.argsort(order)].tobytes())
    assert len(set(results)) == 1
