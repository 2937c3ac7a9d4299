"""Strategy files and checkpoints that version 0.1.0 wrote.

`policies.json` has what its bot did in the hands below. The checkpoint's weights are a pattern, so
that it compresses, and `checkpoint_strategy.npz` is the strategy that 0.1.0 made of them.
"""

import json
from pathlib import Path

import pytest

from razz import Hand, RazzError, Rules
from razz.bots.strong import Strategy, Strong, migrations
from razz.bots.strong.inputs import INPUTS
from razz.bots.strong.training import Training
from tests.bots.strong.test_training import weights

VERSION_1 = Path(__file__).with_name("version_1")


def test_a_strategy_plays_as_it_did_and_again_once_saved(tmp_path):
    Strategy.load(VERSION_1 / "strategy.npz").save(tmp_path / "again.npz")
    for path in VERSION_1 / "strategy.npz", tmp_path / "again.npz":
        bot = Strong(strategy=Strategy.load(path))
        for seed, expected in enumerate(json.loads((VERSION_1 / "policies.json").read_text())):
            hand = Hand(Rules(), [500] * (2 + seed % 7), seed=seed)
            for turn, chances in enumerate(expected, 1):
                view = hand.view(hand.actor)
                policy, actions = bot.policy(view), view.legal.actions
                assert [policy.get(a, 0) for a in actions] == pytest.approx(chances, abs=2e-4)
                usual = view.legal.stay if len(view.opponents) < 3 else max(policy, key=policy.get)
                hand.act(usual if (turn + seed) % 5 else actions[-1])
            assert hand.is_over


def test_a_checkpoints_weights_carry_on():
    training = Training(seed=1, steps=1)
    training.resume(VERSION_1 / "checkpoint.npz")
    expected = weights(Strategy.load(VERSION_1 / "checkpoint_strategy.npz"))
    assert (weights(training.learners.strategy) == expected).all()


def test_a_checkpoints_weights_do_not_replace_a_start_that_was_asked_for():
    training = Training(seed=1, steps=1, start=Strategy.load(VERSION_1 / "strategy.npz"))
    with pytest.raises(RazzError, match="began with other weights"):
        training.resume(VERSION_1 / "checkpoint.npz")


def test_a_checkpoint_given_as_a_strategy_is_named_for_what_it_is():
    with pytest.raises(RazzError, match="is a checkpoint"):
        Strategy.load(VERSION_1 / "checkpoint.npz")


def test_a_file_is_refused_once_its_inputs_have_changed(monkeypatch):
    monkeypatch.setattr(migrations, "INPUTS", [INPUTS[1], INPUTS[0], *INPUTS[2:]])
    with pytest.raises(RazzError, match="trained on other inputs"):
        Strategy.load(VERSION_1 / "strategy.npz")
