import json

from razz.odds import equity
from tests.cli.running import razz


def test_json_has_the_librarys_figures():
    code, out, _ = razz("odds", "A23", "4 5 6", "--dead", "K", "--dead", "9", "--json")
    answer, truth = json.loads(out), equity(["A23", "456"], "K9")
    assert (code, answer["exact"]) == (0, True)
    for printed, player in zip(answer["players"], truth.players, strict=True):
        assert all(
            printed[key] == getattr(player, key) for key in ("equity", "win", "tie", "margin")
        )


def test_eight_hands_fit_80_columns_and_say_how_they_were_read():
    hands = ["a♠ 2 3", "{[8-][8-]7}, [9-][9-]4@40, [T+]25, [T+]26@25", *["xxx"] * 6]
    code, out, _ = razz("odds", *hands, "--samples", 5000, "--seed", 1, "--next", 1)
    assert code == 0
    assert max(map(len, out.splitlines())) <= 80
    for words in "sampled from 5,000 deals", "As23", "common", "wheel", "next card", "█":
        assert words in out
    assert "…" not in out


def test_a_fault_gets_one_message_and_no_number():
    code, out, err = razz("odds", "AAA", "AA2")
    assert (code, out) == (2, "")
    assert err == "razz: in hand 2, this makes five aces\n  AA2\n   ^\n"
