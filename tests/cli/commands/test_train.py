"""`razz train` and `razz exploit`."""

import json

import pytest

from razz.bots.strong.training import run
from tests.cli.running import razz


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(run, "HANDS_A_LANE", 20)


def test_a_trained_strategy_plays_in_a_match_and_can_be_exploited(tmp_path):
    code, out, _ = razz("train", "--steps", 2, "--out", "mine.npz")
    assert (code, [path.name for path in tmp_path.glob("mine.*")]) == (0, ["mine.npz"])
    assert "razz match mine.npz strong" in out
    assert "exists already" in razz("train", "--steps", 2, "--out", "mine.npz")[2]
    played = razz("match", "mine.npz", "strong", "--hands", 500, "--workers", 1, "--json")
    mine, _ = json.loads(played[1])["bots"]
    assert mine["big_bets_per_100"] < -mine["margin"]

    exploited = razz("exploit", "mine.npz", "--hands", 100, "--seed", 1, "--out", "b.npz", "--json")
    assert json.loads(exploited[1]).keys() >= {"big_bets_per_100", "margin"}
    assert razz("train", "--steps", 1, "--start", "b.npz", "--out", "more.npz")[0] == 0


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (("train", "--out", "no/mine.npz"), "folder is missing"),
        (("train", "--start", "gone.npz"), "can't read gone.npz"),
        (("exploit", "book"), "only a learned strategy"),
        (("exploit", "strong", "--out", "mine.txt"), "ends in .npz"),
        (("exploit", "strong", "--game", "deuce-to-seven"), "only for limit Razz"),
    ],
)
def test_bad_input_is_refused_at_once(arguments, says):
    code, _, err = razz(*arguments)
    assert code
    assert says in err
