"""The networks' named inputs, and the files that record them."""

import numpy as np
import pytest

from razz import RazzError
from razz.bots.strong import Strategy, network
from razz.bots.strong.inputs import INPUTS
from razz.bots.strong.network import SHIPPED
from razz.bots.strong.situation import situation_of
from razz.bots.strong.training.critic import CRITIC_INPUTS
from tests.bots.strong.test_strong import played
from tests.bots.strong.test_training import features, weights

SWAPPED = [INPUTS[1], INPUTS[0], *INPUTS[2:]]


def test_no_two_inputs_share_a_name():
    assert len(set(CRITIC_INPUTS)) == len(CRITIC_INPUTS)


def test_inputs_hold_what_their_names_say():
    view = played(["As 9s 3s 3d", "2h 5h 7d Jc"], "crc r")
    found = dict(zip(INPUTS, features(situation_of(view)[0]).tolist(), strict=True))
    assert {name[-1] for name in INPUTS if "hand.holds" in name and found[name]} == set("A39")
    expected = {
        "hand.pairs": 1,
        "price.to_stay": 1,
        "price.raises_over.0": 1,
        "price.raises_over.1": 0,
        "history.catches.fourth.pairs_board": 1,
        "history.acts.third.raises": 1,
        "first_history.brought_in": 1,
        "first_history.acts.fourth.raises": 1,
        "first_history.catches.fourth.is_low": 0,
    }
    assert {name: found[name] for name in expected} == expected


def test_a_saved_strategy_names_its_inputs_and_loads_the_same(tmp_path):
    shipped = Strategy.load(SHIPPED)
    shipped.save(tmp_path / "mine.npz")
    with np.load(tmp_path / "mine.npz") as saved:
        assert (saved["version"], saved["inputs"].tolist()) == (2, INPUTS)
    assert (weights(Strategy.load(tmp_path / "mine.npz")) == weights(shipped)).all()


def test_a_strategy_of_either_version_is_refused_once_the_inputs_change(tmp_path, monkeypatch):
    with np.load(SHIPPED) as saved:
        assert saved["version"] == 1
    Strategy.load(SHIPPED).save(tmp_path / "mine.npz")
    monkeypatch.setattr(network, "INPUTS", SWAPPED)
    for path in SHIPPED, tmp_path / "mine.npz":
        with pytest.raises(RazzError, match=f"{path.name} was trained on other inputs"):
            Strategy.load(path)
