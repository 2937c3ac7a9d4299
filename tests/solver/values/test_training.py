"""A tiny training run learns, and goes on from its checkpoints."""

from itertools import islice

import numpy as np
import pytest

from razz.solver.values import network
from razz.solver.values.network import MOMENTS
from razz.solver.values.training import run
from razz.solver.values.training.example_arrays import tabulate
from razz.solver.values.training.examples import examples
from razz.solver.values.training.run import Stage, Training


def misses(net, table):
    inputs, gains, importance = table.batch(slice(None))
    guess = network.forward(net, type(inputs)(*(a.astype("f") for a in inputs))) if net else 0
    return float((importance * abs(guess - gains)).sum(axis=2).mean())


def test_a_tiny_run_learns_and_goes_on_after_a_stop(tmp_path, monkeypatch):
    pytest.importorskip("optax")
    monkeypatch.setattr(run, "STAGES", [Stage(MOMENTS[0], 3, 16, 120)])
    training, seen = Training(tmp_path, seed=5, workers=1), []

    def stop_once(_, done, total):
        seen.append((done, total))
        if seen == [(0, 3), (1, 3)]:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        training.run(stop_once, print)
    net = training.run(stop_once, print)[MOMENTS[0]]
    assert seen[2:5] == [(1, 3), (2, 3), (3, 3)]
    fresh = tabulate(islice(examples(MOMENTS[0], {}, np.random.default_rng(0)), 15), MOMENTS[0])
    assert misses(net, fresh) < 0.6 * misses(None, fresh)


@pytest.mark.parametrize("moment", MOMENTS[1:4], ids=str)
def test_the_shipped_networks_fit_fresh_examples(moment):
    made = examples(moment, network.shipped(), np.random.default_rng(99))
    table = tabulate(islice(made, 7), moment)
    assert misses(network.shipped()[moment], table) < 0.25 * misses(None, table)
