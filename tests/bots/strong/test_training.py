"""Training: that it learns, finds what a strategy gives away, and repeats exactly from a seed."""

import jax
import numpy as np
import pytest

from razz import RazzError, Rules
from razz.bots.strong import Strategy
from razz.bots.strong.network import SHIPPED
from razz.bots.strong.training import Training, exploit, exploiting, run
from razz.bots.strong.training.advantages import MOVE, StreetPlay, _find_advantages, _pull_back
from razz.bots.strong.training.contests import contest
from razz.bots.strong.training.critic import CRITIC_LAYERS
from razz.bots.strong.training.learning import Learner, new_network
from razz.bots.strong.training.self_play import _discount_exploring
from razz.bots.strong.training.tables import new_hands


def weights(strategy):
    return np.hstack([net.weights for net in (*strategy.policies, *strategy.values)])


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(run, "HANDS_A_LANE", 20)
    monkeypatch.setattr(run, "CHECKPOINT_SECONDS", 0)
    monkeypatch.setattr(exploiting, "HANDS_A_LANE", 50)


def test_each_layers_gradient_is_right_on_average():
    def plainly(layers):
        levels = inputs
        for layer in layers[:-1]:
            levels = jax.nn.relu(levels @ layer[:-1] + layer[-1])
        return ((levels @ layers[-1][:-1] + layers[-1][-1]) * pushes).sum()

    rng = np.random.default_rng(0)
    net = new_network(CRITIC_LAYERS, rng)
    net.layers[-1][:] = rng.normal(size=net.layers[-1].shape)
    inputs, pushes = rng.random((40, net.sizes[0]), np.float32), rng.normal(size=(40, 3))
    learner, pushes = Learner(net), pushes.astype(np.float32)
    samples = [learner.gradient(inputs, pushes, rng) for _ in range(400)]
    for found, exact in zip(zip(*samples, strict=True), jax.grad(plainly)(net.layers), strict=True):
        assert np.linalg.norm(np.mean(found, axis=0) - exact) < 0.15 * np.linalg.norm(exact)
    assert learner(inputs) == pytest.approx(net(inputs), abs=0.1)


def test_a_push_is_the_policy_gradient_on_average_whatever_the_critic_and_the_exploring():
    chances, taken = np.array([0.2, 0.5, 0.3]), np.array([0.4, 0.1, 0.5])
    decisions, won = np.zeros(3, MOVE), np.array([0, 30, -10])
    decisions["hand"] = decisions["choice"] = range(3)
    decisions["opponents"], decisions["unit"], decisions["paid"] = 0b10, 50, 5
    decisions["chances"], decisions["chance_taken"] = chances, taken
    payoffs, (pushes, errors) = np.zeros((3, 8), "f4"), np.zeros((2, 3, 3), "f4")
    payoffs[:, 0] = won - 5
    _find_advantages(decisions, np.full((3, 3), 0.7, "f4"), payoffs, 0.0, pushes, errors)
    assert taken @ pushes == pytest.approx(chances * (won - chances @ won), abs=1e-4)
    assert errors.diagonal() == pytest.approx([0, 0.6 - 0.7, -0.2 - 0.7], abs=1e-6)


def test_a_forced_choice_changes_the_weight_of_every_seat_but_its_own():
    hands, decisions = new_hands(2, Rules(), 3, np.random.default_rng(0)), np.zeros(3, MOVE)
    decisions["hand"], decisions["seat"], decisions["choice"] = [0, 0, 1], [0, 1, 0], 1
    decisions["chances"], decisions["chance_taken"] = [0.3, 0.4, 0.3], [0.8, 0.5, 0.4]
    _discount_exploring(hands, decisions)
    assert hands["weights"][:, :3] == pytest.approx(np.array([[0.8, 0.5, 0.4], [1, 1, 1]]))
    assert decisions["weight"] == pytest.approx([0.8, 0.5, 1])


def test_play_is_pulled_back_to_what_it_recently_was():
    thirds = Learner(new_network(CRITIC_LAYERS, np.random.default_rng(0)))
    decisions = np.zeros(3, MOVE)
    decisions["unit"], decisions["chances"] = 1, [[1 / 3] * 3, [0.6, 0.3, 0.1], [0, 0.2, 0.8]]
    pulls = _pull_back(thirds, StreetPlay(decisions, np.ones((3, CRITIC_LAYERS[0]), np.float32)))
    assert np.sign(pulls.round(4)).tolist() == [[0, 0, 0], [-1, 1, 1], [0, 1, -1]]


@pytest.mark.usefixtures("small_batches")
def test_training_from_nothing_learns():
    untrained = Training(seed=3, steps=25).learners.strategy
    won = contest(Training(seed=3, steps=25).run(), untrained, Rules(), 2, hands=3000, seed=0)
    assert won.mean > 2 * won.margin > 0


@pytest.mark.usefixtures("small_batches")
def test_an_opponent_learns_to_beat_the_strategy_that_it_began_as():
    careless = Training(seed=3).learners.strategy
    assert contest(careless, careless, Rules(), 2, hands=500, seed=0)[:2] == (0, 0)
    told = []
    _, won = exploit(careless, 2, hands=2500, seed=1, progress=lambda *step: told.append(step))
    assert won.mean > 2 * won.margin > 0
    assert told == sorted(told)
    assert told[-1][0] == told[-1][1], "the bar goes on through the test, to its end"


@pytest.mark.usefixtures("small_batches")
def test_a_stopped_run_goes_on_to_the_same_strategy(tmp_path):
    def stop(done, _):
        if done == 2:
            raise KeyboardInterrupt

    checkpoint, steps = tmp_path / "run.npz", []
    with pytest.raises(KeyboardInterrupt):
        Training(seed=3, steps=4).run(checkpoint, stop)
    with pytest.raises(RazzError, match="seed 3 and 4 steps"):
        Training(seed=4, steps=4).run(checkpoint)
    with pytest.raises(RazzError, match="began with other weights"):
        Training(seed=3, steps=4, start=Strategy.load(SHIPPED)).run(checkpoint)
    resumed = Training(seed=3, steps=4).run(checkpoint, lambda done, _: steps.append(done))
    assert steps == [2, 3]
    assert (weights(resumed) == weights(Training(seed=3, steps=4).run())).all()

    with np.load(checkpoint) as saved:
        arrays = dict(saved)
    np.savez(checkpoint, **arrays | {"inputs": arrays["inputs"][::-1]})
    with pytest.raises(RazzError, match="trained on other inputs"):
        Training(seed=3, steps=4).run(checkpoint)


@pytest.mark.parametrize(
    ("seats", "rules", "says"),
    [(9, Rules(), "8 seats"), (2, Rules(game="ace-to-six"), "limit Razz")],
)
def test_an_opponent_is_trained_only_where_a_strategy_plays(seats, rules, says):
    with pytest.raises(RazzError, match=says):
        exploit(Strategy.load(SHIPPED), seats, rules)
