"""Training: that it plays the engine's game, learns, and repeats exactly from a seed."""

import numpy as np
import pytest

from razz import Hand, RazzError
from razz.bots.strong import Strategy
from razz.bots.strong.features import describe
from razz.bots.strong.finish_tables import finish_tables
from razz.bots.strong.inputs import FEATURES
from razz.bots.strong.network import Network
from razz.bots.strong.situation import choices, situation_of
from razz.bots.strong.training import Training, run
from razz.bots.strong.training.betting import OVER, BettingTable
from razz.bots.strong.training.hands import (
    act,
    board_scores,
    deal,
    new_hands,
    offer,
    settle,
    stakes_of,
)
from razz.bots.strong.training.learning import Learner, gradient
from razz.game import DECK, GAMES

CARDS = {order: card for card, order in GAMES["razz"].card_order.items()}


def features(situation):
    found = np.empty(FEATURES, np.float32)
    describe(situation, finish_tables(), found)
    return found


def play_at_random(hands, betting, rng):
    """Play one training hand. Return each decision's seat, features and choice."""
    hand, keys, made = hands[0], np.empty(1, int), []
    for street in range(3, 8):
        if hand["seats"] - hand["folded"].sum() < 2:
            break
        deal(hands, street, rng.random((1, 24)), board_scores(), keys)
        points = betting.starts(street, keys)
        while points[0] != OVER:
            costs = betting.points.cost[points[0]]
            offer(hand, costs)
            odds = (costs >= 0) * np.array([1, 2, 1])
            choice = rng.choice(3, p=odds / odds.sum())
            made.append((hand["actor"], features(hand), choice))
            act(hand, choice, costs[choice])
            points = betting.steps(points, np.array([choice]))
    return made


def cards_of(hand):
    """Third street is dealt a seat at a time, and the others a card to each."""
    dealt = iter(CARDS[order] for order in hand["deck"])
    cards = [[next(dealt) for _ in range(3)] for _ in range(hand["seats"])]
    for place in range(3, 7):
        for seat, held in enumerate(cards):
            if hand["cards"][seat, place]:
                held.append(next(dealt))
    return cards


def test_training_plays_the_engines_game_and_sees_only_the_view(monkeypatch):
    monkeypatch.setattr("razz.bots.strong.training.hands.SHORT_HANDS", 0.5)
    rng, betting = np.random.default_rng(1), BettingTable()
    for _ in range(400):
        hands = new_hands(1, rng)
        ours = hands[0]
        seats, payoffs = ours["seats"], np.zeros((1, 8), np.float32)
        stakes = stakes_of(ours)
        made = play_at_random(hands, betting, rng)
        settle(hands, finish_tables().scores, payoffs)

        hand = Hand(*stakes, cards=cards_of(ours), deck=DECK)
        for seat, seen, choice in made:
            assert hand.actor == seat
            assert features(situation_of(hand.view(seat))[0]) == pytest.approx(seen, abs=1e-5)
            hand.act(choices(hand.legal)[choice])
        assert hand.is_over
        assert payoffs[0, :seats] == pytest.approx(hand.payoffs, abs=0.99)  # Odd chips.


def test_a_gradient_is_right_on_average():
    rng = np.random.default_rng(0)
    net, inputs = Learner((4, 6, 3), rng).net, rng.random((20, 4), np.float32)
    net.layers[-1][:] = rng.normal(size=(7, 3))
    pushes = rng.normal(size=(20, 3)).astype(np.float32)
    found = np.mean([gradient(net, net.activations(inputs), pushes, rng) for _ in range(3000)], 0)
    nudges = 1e-3 * np.eye(len(net.weights), dtype=np.float32)
    gains = [(Network((4, 6, 3), net.weights + n)(inputs) - net(inputs)) * pushes for n in nudges]
    assert found == pytest.approx(1e3 * np.sum(gains, axis=(1, 2)), abs=0.35)


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(run, "HANDS_A_LANE", 10)
    monkeypatch.setattr(run, "HANDS_A_BATCH", 20)
    monkeypatch.setattr(run, "CHECKPOINT_SECONDS", 0)


def weights(strategy):
    return np.hstack([net.weights for net in (*strategy.policies, *strategy.values)])


@pytest.mark.usefixtures("small_batches")
def test_a_stopped_run_goes_on_to_the_same_strategy(tmp_path):
    def stop(done, _):
        if done == 8 + 4:  # The examples come first.
            raise KeyboardInterrupt

    checkpoint, steps = tmp_path / "run.checkpoint", []
    with pytest.raises(KeyboardInterrupt):
        Training(seed=3, steps=8).run(checkpoint, stop)
    with pytest.raises(RazzError, match="seed 3 and 8 steps"):
        Training(seed=4, steps=8).run(checkpoint)
    resumed = Training(seed=3, steps=8).run(checkpoint, lambda done, _: steps.append(done))
    assert steps == [12, 13, 14, 15]
    assert (weights(resumed) == weights(Training(seed=3, steps=8).run())).all()
    assert (weights(resumed) != weights(Training(seed=4, steps=8).run())).any()


@pytest.mark.usefixtures("small_batches")
def test_a_checkpoint_must_fit_the_inputs_and_may_be_of_version_1(tmp_path):
    checkpoint = tmp_path / "run.npz"
    finished = Training(seed=3, steps=8).run(checkpoint)
    with np.load(checkpoint) as saved:
        arrays = dict(saved)
    np.savez(checkpoint, **arrays | {"inputs": arrays.pop("inputs")[::-1]})
    with pytest.raises(RazzError, match="trained on other inputs"):
        Training(seed=3, steps=8).run(checkpoint)
    np.savez(checkpoint, **arrays | {"version": 1})
    assert (weights(Training(seed=3, steps=8).run(checkpoint)) == weights(finished)).all()


@pytest.mark.parametrize("content", [b"", b"PK\x03\x04 cut short", b"some text"])
def test_a_bad_file_is_named(tmp_path, content):
    (tmp_path / "bad.npz").write_bytes(content)
    with pytest.raises(RazzError, match=r"bad\.npz is not a strategy"):
        Strategy.load(tmp_path / "bad.npz")
