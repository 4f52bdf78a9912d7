import numpy as np
import pytest

from models import ripples, scaffold
from models.metric import TURN, girth_and_slope, skin_metric
from models.torus import Torus


@pytest.mark.parametrize(("rows", "tube", "hole"), [(256, 1.1032, 0.0135), (64, 1.0834, 0.0532)])
def test_horn_shape(rows, tube, hole):
    torus = Torus.for_field(rows)
    assert (torus.tube, torus.hole) == pytest.approx((tube, hole), abs=6e-5)


def test_every_row_has_the_same_area():
    torus = Torus.for_field(64)
    edges = torus.tube_angle(np.arange(64) / 64)
    v = np.linspace(edges[:-1], edges[1:], 400)
    areas = np.trapezoid(torus.ring + torus.tube * np.cos(v), v, axis=0)
    assert areas == pytest.approx(areas[0], rel=1e-5)


@pytest.mark.parametrize("rows", [4, 32, 256, 2048])
def test_the_metric_is_the_torus_s_outside_the_throat(rows):
    y = (np.arange(1000) + 0.5) / 1000
    true, metric = Torus.for_field(rows).girth(y), skin_metric(rows)
    assert metric.girth(y) == pytest.approx((true**4 + 0.25) ** 0.25, rel=0.025)
    assert np.mean(np.abs(metric.girth(y) / true - 1) < 0.12) >= 0.82
    assert girth_and_slope(y - 0.5, metric.shape)[1][1:-1] == pytest.approx(
        np.gradient(metric.girth(y), y)[1:-1], abs=0.01
    )


@pytest.mark.parametrize("count", [1, 2, 25, 4900, 77284])
def test_lattice_ids_are_a_permutation(count):
    assert np.array_equal(np.sort(ripples.even_lattice(count)[2]), np.arange(count))


def test_the_lattice_and_its_first_ids_are_more_even_than_chance():
    u, y, ids = ripples.even_lattice(77284)
    for first in (77284, 8000):
        counts = np.histogram2d(u[ids < first], y[ids < first], 16, [[0, TURN]] * 2)[0]
        assert counts.std() < 0.5 * np.sqrt(counts.mean())


def test_the_net_is_a_voronoi_graph_and_is_finer_where_data_lies():
    rich = np.full((128, 512), 0.5)
    rich[:, :256] = 2.5
    nodes, lines = scaffold.trace(scaffold.lay_sites(5, rich), skin_metric(256))
    assert len(lines) / len(nodes) == pytest.approx(1.5, abs=0.1)  # three lines meet at a node
    assert np.mean(nodes[:, 0] < 0.5) > 0.7


def test_ripples_have_a_fixed_strength_and_no_mean():
    metric = skin_metric(256)
    net = scaffold.weights(1, scaffold.lay_sites(2, np.ones((128, 512))), metric, 128)
    contrast = ripples.contrast(0.1 + net, metric)
    assert net.min() == 0
    assert 1.8 < net.max() <= 2
    assert (contrast.mean(), contrast.std()) == pytest.approx((0, ripples.START_CONTRAST), abs=1e-5)
