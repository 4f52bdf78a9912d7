import numpy as np
import pytest
from scipy import sparse
from scipy.sparse.linalg import spsolve

from models.gravity.solver import Solver
from models.metric import girth_and_slope, skin_metric

METRIC = skin_metric(256)
TAU = 2 * np.pi


def manufactured(rows):
    """A solution that is neither even nor odd, with a part at wavenumber 0, and its source."""
    y, u = (np.arange(rows)[:, None] + 0.5) / rows, np.arange(4 * rows) / (4 * rows)
    h, slope = girth_and_slope(y - 0.5, METRIC.shape)
    ring, angle = np.cos(2 * TAU * u + 0.3), TAU * y + 0.7
    source = (2 * TAU / h) ** 2 * ring * np.sin(angle)
    source = source - (ring + 0.5) * (2 * h * slope * TAU * np.cos(angle) - h * h * TAU**2 * np.sin(angle))
    return (ring + 0.5) * np.sin(angle), source - source.mean()


@pytest.mark.parametrize("blur", [0, 0.25])
def test_second_order_on_the_skin(blur):
    errors = []
    for rows in (32, 64, 128, 256):
        exact, source = manufactured(rows)
        errors.append(np.std(Solver(METRIC, rows, 4 * rows, blur=blur)(source) - exact))
    assert np.log2(np.divide(errors[:-1], errors[1:])) == pytest.approx(2, abs=0.15)


@pytest.mark.parametrize("wavenumber", [1, 2, 7])
def test_float32_matches_a_float64_cyclic_solve_at_low_wavenumbers(wavenumber):
    rows, cols = 1024, 64
    profile, wave = np.random.default_rng(0).normal(size=rows) + 1, np.cos(TAU * wavenumber * np.arange(cols) / cols)
    links = (METRIC.girth(np.arange(rows) / rows) * rows) ** 2
    step = sparse.eye(rows) - sparse.eye(rows, k=-1) - sparse.eye(rows, k=rows - 1)
    along = (2 * cols * np.sin(np.pi * wavenumber / cols) / METRIC.row_girths(rows)) ** 2
    exact = np.outer(spsolve((step.T @ sparse.diags(links) @ step + sparse.diags(along)).tocsc(), profile), wave)
    assert np.abs(Solver(METRIC, rows, cols)(np.outer(profile, wave)) - exact).max() < 1e-4 * np.abs(exact).max()
