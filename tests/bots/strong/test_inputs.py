"""The networks' named inputs, and the files that record them."""

import numpy as np
import pytest

from razz import RazzError
from razz.bots.strong import Strategy, network
from razz.bots.strong.inputs import INPUTS
from razz.bots.strong.network import SHIPPED
from razz.bots.strong.situation import situation_of
from razz.bots.strong.training.critic import CRITIC_INPUTS
from tests.bots.strong.batch.test_playing import features
from tests.bots.strong.test_strong import played
from tests.bots.strong.test_training import weights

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


def test_a_strategy_is_refused_once_the_inputs_change(monkeypatch):
    monkeypatch.setattr(network, "INPUTS", SWAPPED)
    with pytest.raises(RazzError, match="was trained on other inputs"):
        Strategy.load(SHIPPED)


@pytest.mark.parametrize("content", [b"", b"PK\x03\x04 cut short", b"some text"])
def test_a_bad_file_is_named(tmp_path, content):
    (tmp_path / "bad.npz").write_bytes(content)
    with pytest.raises(RazzError, match=r"bad\.npz is not a strategy"):
        Strategy.load(tmp_path / "bad.npz")
