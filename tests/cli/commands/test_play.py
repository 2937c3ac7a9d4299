import re

import pytest

from tests.cli.running import razz, razz_process

CALLS = "c\n" * 2000


def play(*args, typed=CALLS, **env):
    code, out, err = razz("play", "--seed", 3, *args, typed=typed, **env)
    assert (code, err) == (0, "")
    return out


def heads_up(*args, typed):
    return play("--bots", 1, "--opponent", "caller", "--hands", 1, *args, typed=typed)


@pytest.mark.parametrize("betting", ["limit", "pot-limit"])
@pytest.mark.parametrize("game", ["razz", "deuce-to-seven", "ace-to-six"])
def test_a_full_table_reads_in_80_columns_without_colour(game, betting):
    out = play("--game", game, "--betting", betting, "--bots", 7, "--hands", 8, COLUMNS="200")
    assert "after 8 hands" in out
    assert max(map(len, out.splitlines())) <= 80
    assert "\x1b" not in out


def test_the_running_result_adds_up():
    out = play("--hands", 10)
    results = [int(chips) for chips in re.findall(r"This hand: ([+-]?\d+)", out)]
    assert len(results) == 10
    assert f"after 10 hands: {sum(results):+} chips" in out


def test_a_seed_repeats_the_game_and_no_seed_does_not():
    assert razz_process("play", "--seed", 3, "--hands", 3, typed=CALLS)[1] == play("--hands", 3)
    assert razz("play") != razz("play")


def test_the_table_shows_pot_price_hand_folded_cards_and_calls():
    out = play("--hands", 5)
    for pattern in (
        r"Pot \d+, \d+ to call",
        r"You have \S+, an? ",
        r"Folded +\w[♣♦♥♠]",
        r"is high with \w[♣♦♥♠]",
        r"is low",
    ):
        assert re.search(pattern, out), pattern


def test_bots_down_cards_stay_hidden_until_shown():
    out = heads_up(typed=CALLS).split("Seventh street")[0]
    rows = [line for line in out.splitlines() if re.match(r" +Anvil +\d", line)]
    assert len(rows) == 4
    assert all("░░░░ ░░░░" in row for row in rows)


def test_eight_who_stay_see_a_common_card():
    out = play("--bots", 7, "--opponent", "caller", "--hands", 1)
    assert re.search(r"Common +\w[♣♦♥♠]", out)


def test_end_of_input_leaves_the_table():
    assert "You leave the table after 0 hands: -1 chips" in play(typed="")


@pytest.mark.parametrize("typo", [b"x", b"", b"r 7", b"f 3", b"\xff\x1b[2J", b"[/b]", b"9" * 5000])
def test_a_typo_asks_again_and_changes_nothing(typo):
    out, clean = heads_up(typed=typo + b"\n" + CALLS.encode()), heads_up(typed=CALLS)
    assert out.count("\n> ") == clean.count("\n> ") + 1
    assert out.splitlines()[-3:] == clean.splitlines()[-3:]
    assert "\x1b" not in out


@pytest.mark.parametrize("typed", ["R", " r ", "raise", "complete to 10", "r10", "10", "\ufeffr"])
def test_actions_as_people_type_them(typed):
    assert "You complete to 10" in heads_up(typed=f"{typed}\r\n")


def test_pot_limit_takes_an_amount_or_the_most():
    assert re.search(
        r"You (bet|raise to) 12", heads_up("--betting", "pot-limit", "--ante", 9, typed="r 12\n")
    )
    out = heads_up("--game", "ace-to-six", "--ante", 9, typed="m\n")
    most = re.search(r"\[m\] the most, (\d+)", out)[1]
    assert re.search(rf"You (bet|raise to) {most}\n", out)
    assert "[q] quit" in out


def test_check_never_calls_a_bet():
    out = play("--bots", 2, typed="check\nk\n")
    assert out.count("Not now: you may fold, call") == 2
    assert "You call" not in out


def test_b_brings_in_when_that_is_due():
    assert "You bring in for 3" in razz("play", "--seed", 2, "--bots", 1, typed="b\n")[1]


def test_a_free_fold_asks_first():
    assert "You fold" not in heads_up(typed="c\nf\nn\n")
    assert "You fold" in heads_up(typed="c\nf\ny\n")


def test_a_busted_player_buys_in_again():
    assert "in again for 5" in play("--stack", 5, "--hands", 10)


def test_suits_survive_an_ascii_pipe():
    code, out, _ = razz_process("play", "--seed", 3, typed="c\n" * 9, PYTHONIOENCODING="ascii")
    assert (code, "♠" in out) == (0, True)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--bring-in", 10], "less than the small bet"),
        (["--stack", 1], "a stack must be"),
        (["--opponent", "shark"], "choose easy, medium, strong"),
        (["--bots", 8], "--bots"),
        (["--game", "holdem"], "--game"),
    ],
)
def test_bad_options_get_a_message_and_no_traceback(args, cause):
    code, out, err = razz("play", *args)
    assert (code, out) == (2, "")
    assert cause in err
    assert "Traceback" not in err


def test_leaving_lists_the_costliest_decisions_with_the_way_to_replay_them():
    out = play("--bots", 2, "--opponent", "book", "--hands", 3, "--review")
    summary = out.partition("What cost you most")[2]
    costs = [float(cost) for cost in re.findall(r"cost\s+(?:about\s+)?([\d.]+)", summary)]
    assert 1 <= len(costs) <= 3
    assert costs == sorted(costs, reverse=True)
    assert summary.count("razz replay --review --hand") == len(costs)
