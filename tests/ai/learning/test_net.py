from types import SimpleNamespace

import numpy as np
import pytest

from santa_maria_burgundy.ai.learning.adapter import adapter_of
from santa_maria_burgundy.ai.learning.learner import Learner
from santa_maria_burgundy.ai.learning.net import Net, net_file_arrays, read_arrays, read_net
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.resources import resource
from santa_maria_burgundy.lab.training import write_arrays
from tests.ai.learning.test_adapters import ADAPTERS


def random_net(random):
    shapes = [(5, 4), (4,), (4, 3), (3,), (3, 2), (2,)]
    return Net([random.normal(size=shape) for shape in shapes])


@pytest.mark.parametrize("shape", [20, (5, 4)], ids=["alone", "in groups"])
def test_gradients_match_finite_differences(shape):
    random = np.random.default_rng(1)
    net = random_net(random)
    inputs, targets = random.normal(size=(20, 5)), random.normal(size=shape)
    gates = random.random((20, 2))
    loss, gradients = net.gradients(inputs, gates, targets)
    for array, gradient in zip(net.arrays, gradients, strict=True):
        assert gradient.any()
        for place in np.ndindex(array.shape):
            array[place] += 1e-7
            slope = (net.gradients(inputs, gates, targets)[0] - loss) / 1e-7
            array[place] -= 1e-7
            assert gradient[place] == pytest.approx(slope, abs=1e-4)


def test_scaling_folds_into_the_first_layer():
    random = np.random.default_rng(2)
    net = random_net(random)
    inputs, centre, scale = random.normal(size=(9, 5)), random.random(5), random.random(5)
    raw = net.for_raw_inputs(centre, scale)
    gates, targets = random.random((9, 2)), random.normal(size=9)
    assert raw.gradients(inputs, gates, targets)[0] == pytest.approx(
        net.gradients((inputs - centre) * scale, gates, targets)[0]
    )


def test_an_error_that_a_group_shares_is_no_error():
    net = Net([np.array([[0], [1]], np.float32), np.zeros(1, np.float32)])
    inputs = np.array([[1, 2], [1, 5], [1, 0], [1, 0]], np.float32)
    targets = np.array([[102, 105], [7, 9]], np.float32)
    assert net.gradients(inputs, inputs[:, :1], targets)[0] == (0 + 0 + 1 + 1) / 4
    assert net.gradients(inputs, inputs[:, :1], targets.ravel())[0] == (20_000 + 49 + 81) / 4


@pytest.mark.parametrize("count", [0, 1, 22, 23, 70])
def test_panels_give_the_plain_product(count):
    random = np.random.default_rng(3)
    first, last = random.normal(size=(6, 192)), random.normal(size=(192, 1))
    net = Net([each.astype(np.float32) for each in (first, np.zeros(192), last, np.zeros(1))])
    rows = random.integers(1, 9, (count, 6)).astype(np.uint8)
    units = rows @ first
    units[:, :-1] = units[:, :-1].clip(0)
    assert net.corrections(rows) == pytest.approx((units @ last)[:, 0] * rows[:, 0], abs=0.01)


def test_nothing_is_added_to_an_exact_baseline():
    net = Net([np.ones((2, 1), np.float32), np.ones(1, np.float32)])
    assert net.corrections(np.array([[1, 3], [0, 3]], np.uint8)).tolist() == [5, 0]


def test_the_gates_blend_the_outputs():
    net = Net([np.zeros((3, 2), np.float32), np.array([10, 1], np.float32)])
    assert net.corrections(np.array([[3, 0, 9], [1, 2, 9]], np.uint8)).tolist() == [30, 12]


def test_only_the_last_units_of_a_layer_carry_negative_sums():
    layers = [[[0, 0], [-1, -2]], [0, 0], [[1], [1]], [0]]
    net = Net([np.array(layer, np.float32) for layer in layers])
    assert net.corrections(np.array([[1, 5]], np.uint8)).tolist() == [-10]


def test_it_learns_a_product_of_two_features():
    random = np.random.default_rng(3)
    rows = random.integers(0, 4, (1024, 3), np.uint8)
    rows[:, 0] = 1
    targets = (rows[:, 1] * rows[:, 2]).astype(np.float32)
    learner = Learner.beginning(rows, (32, 1), random)
    for _ in range(200):
        learner.fit(rows, targets, 0.02, 0, random)
    assert np.abs(learner.net().corrections(rows) - targets).max() < 0.5


def adapter(**changes):
    return SimpleNamespace(**{"generation": 1, "features": 5, "layout": [1, 2]} | changes)


def test_a_net_survives_its_file_and_fits_only_its_own_generation_and_encoder(tmp_path):
    net, path = Net.untrained([5, 4, 1], np.random.default_rng(4)), tmp_path / "net.npz"
    write_arrays(path, net_file_arrays(net, adapter(generation=3)))
    read = read_net(path, adapter(generation=3))
    assert [a.tolist() for a in read.arrays] == [a.tolist() for a in net.arrays]
    with pytest.raises(BadInput, match="of generation 3, but these bots are of generation 1"):
        read_net(path, adapter())
    for other in ({"features": 6}, {"layout": [1, 3]}):
        with pytest.raises(BadInput, match="not a net for this game"):
            read_net(path, adapter(generation=3, **other))


def test_a_file_with_weights_alone_is_of_generation_1(tmp_path):
    path = tmp_path / "net.npz"
    write_arrays(path, Net.untrained([5, 4, 1], np.random.default_rng(4)).named())
    assert read_net(path, adapter()).gates == 1
    with pytest.raises(BadInput, match="of generation 1, but these bots are of generation 2"):
        read_net(path, adapter(generation=2))


@pytest.mark.parametrize(("game", "variant"), ADAPTERS)
def test_each_shipped_net_names_its_generation_and_layout(game, variant):
    own = adapter_of(game, variant)
    named = read_arrays(resource("nets", f"{own.name}.npz"))
    assert (named["generation"], named["layout"].tolist()) == (own.generation, own.layout)


def test_a_missing_damaged_or_pickled_file_is_refused(tmp_path):
    (tmp_path / "damaged.npz").write_text("weights")
    np.savez(tmp_path / "pickled.npz", layer0=np.array([{}], object))
    for name in ("missing.npz", "damaged.npz", "pickled.npz"):
        with pytest.raises(BadInput, match=f"{name}: it cannot be read"):
            read_net(tmp_path / name, adapter())
