import json
import signal

import pytest
from rich.progress import Progress

from razz.solver import Labels, Lock, Spot, load, save, solve
from razz.solver.range_codes import range_text, weights_of
from razz.solver.values import network
from tests.cli.running import razz

SEVENTH = "xx74KQx", "xx85J2x", "--pot", 80
FIFTH = "A2749, 3K749", "[5-]6758", "--pot", 80, "--cap", 1, "--target", 5
QUICK = "A2749, 3K749", "[5-]6758", "--pot", 80, "--cap", 3, "--quick"
THIRD = "xxK", "xx5", "--pot", 8, "--bring-in", 3, "--small-bet", 10, "--dead", "QJ9T8K"


def run(*args):
    return razz("solve", *args)


def test_json_has_the_librarys_figures():
    ranges = "xx74K2", "{[8-][8-]5}8J2"
    options = "--pot", 90, "--bet", 10, "--dead", "K", "--dead", "9", "--cap", 2, "--line", "check"
    code, out, err = run(*ranges, *options, "--json")
    answer, truth = json.loads(out), solve(Spot(ranges=ranges, pot=90, bet=10, dead="K9", cap=2))
    assert (code, " MB" in err) == (0, True)
    assert answer["exploitability"] == truth.exploitability <= 0.003
    assert answer["value"] == list(truth.value)
    assert sum(answer["value"]) == pytest.approx(90)
    point, hands = answer["point"], truth.at("check").hands
    assert [hand["values"] for hand in point["hands"]] == [list(hand.values) for hand in hands]
    assert len({group["name"] for group in point["groups"]}) == len(point["groups"])
    bets = sum(group["weight"] * group["frequencies"][1] for group in point["groups"])
    assert bets == pytest.approx(point["frequencies"][1])


@pytest.mark.parametrize(
    ("args", "shown"),
    [
        (SEVENTH, ["Seventh street", "Player 2 is to act", "made eight", "paired", "whole range"]),
        ((*SEVENTH, "--line", "bet", "--hands"), ["20 to call", "32A  7-4-3-2-A", "Raise"]),
        ((*SEVENTH, "--line", "bet call"), ["pot 120", "The hand is over."]),
        (
            (*SEVENTH, "--lock", ":check", "--line", "bet"),
            ["Player 2 is locked at the start: check 100%", "never takes"],
        ),
        ((*FIFTH, "--line", "check check"), ["Add both up cards to the line", "The next card\n"]),
        (THIRD, ["Bring-in", "Complete", "on third street alone", "Estimate: a network"]),
        (THIRD, ["% of 2 big bets", 'Go on with --line "bring-in"']),
        (("xxK2", "xx59", "--pot", 40), ["pot 40, bets 10 and 20", "% of the pot"]),
        ((*THIRD, "--lock", "2:bring-in:fold"), ["Player 2 expects 0.00 chips"]),
        (("xxK2", "xx59", "--pot", 8, "--bets", "10,20"), ["three-card five or better", "Raise"]),
        ((*QUICK, "--lock", ":check", "--line", "bet call"), ["almost never", "The next card"]),
        ((*THIRD, "--bets", "3,10"), ["put in 3 and 10", "pot 21, 7 to call. Player 1 is to act"]),
        ((*THIRD, "--lock", "1::bring in"), ["locked at the start: bring-in 100%"]),
        ((*QUICK, "--line", "check check"), ["The next card, estimated", "without --quick"]),
        (
            (*QUICK, "--lock", "check check 2K:check", "--line", "check check 2K"),
            ["Solved exactly, from ranges that a network shaped", "binds only that street's"],
        ),
        ((*FIFTH, "--line", "check check 2K"), ["Sixth street", "7 4 9 2 against 7 5 8 K"]),
    ],
)
def test_the_play_reads_in_80_columns(args, shown):
    code, out, _ = run(*args)
    assert code == 0
    assert max(map(len, out.splitlines())) <= 80
    assert "…" not in out
    assert [words for words in shown if words not in out] == []


def test_json_says_whether_a_network_was_used_and_has_the_next_cards():
    assert json.loads(run(*SEVENTH, "--json")[1])["exact"] is True
    answer = json.loads(run(*QUICK, "--line", "check check", "--json")[1])
    assert (answer["exact"], answer["exploitability_of"]) == (False, "street")
    assert sum(answer["value"]) == pytest.approx(80)
    assert list(answer["next_cards"]["deals"]) == answer["point"]["next_cards"]


def test_other_networks_are_used_to_solve_and_to_open(tmp_path):
    def value(*args):
        return json.loads(run(*args, "--json")[1])["value"][0]

    blank, file = tmp_path / "blank.npz", tmp_path / "one.razz"
    shipped = network.shipped().items()
    network.save({at: {name: 0 * w for name, w in net.items()} for at, net in shipped}, blank)
    own = value(*QUICK, "--networks", blank, "--save", file)
    assert own != pytest.approx(value(*QUICK), abs=0.05)
    assert value("--open", file, "--networks", blank) == pytest.approx(own, abs=0.01)
    assert "no use for --networks" in run(*SEVENTH, "--networks", blank)[2]


def test_a_range_can_be_a_code():
    code, others = range_text(weights_of("{[7-][7-]7}4KQx")), SEVENTH[1:]
    assert "with a weight for each hand: made" in run(code, *others)[1]
    coded, written = (run(text, *others, "--json")[1] for text in (code, "{[7-][7-]7}4KQx"))
    assert json.loads(coded)["value"] == pytest.approx(json.loads(written)["value"], abs=0.2)


def test_saving_never_writes_over_another_kind_of_file(tmp_path):
    (notes := tmp_path / "notes").write_text("mine")
    assert run(*SEVENTH, "--save", notes)[0] == 2
    assert notes.read_text() == "mine"


def test_a_saved_solution_keeps_its_target_names_and_money(tmp_path):
    file, spot = tmp_path / "one.razz", Spot(ranges=("xx74KQx", "xx85J2x"), pot=160, bet=50)
    save(solve(spot, target=0.05, labels=Labels(("Ann", "Ben"), 2, "USD")), file)
    _, out, _ = run("--open", file)
    assert "pot 1.60 USD. Ben is to act" in out
    assert "short of the target" not in out
    assert (
        "Ann is locked after bet" in run("--open", file, "--lock", "1:bet:call", "--save", file)[1]
    )
    assert (load(file).target, load(file).locks[0].player) == (0.05, 0)


def test_a_saved_solution_opens_and_takes_more_locks(tmp_path):
    file, again = tmp_path / "one.razz", tmp_path / "two.razz"
    _, saved, _ = run(*SEVENTH, "--lock", "bet:fold=70,call=30%", "--save", file, "--json")
    _, opened, err = run("--open", file, "--json")
    assert json.loads(opened)["value"] == pytest.approx(json.loads(saved)["value"], abs=0.01)
    assert "Solving" not in err
    run("--open", file, "--lock", "check:bet:[T+]x74KQx", "--save", again)
    assert load(again).locks == (
        Lock("bet", {"fold": 0.7, "call": 0.3}),
        Lock("check", {"bet": 1}, "[T+]x74KQx"),
    )


def test_a_saved_solution_is_solved_again_only_for_a_target_that_it_misses(tmp_path):
    run(*SEVENTH, "--target", 2, "--save", file := tmp_path / "rough.razz")
    assert "Solving" not in run("--open", file, "--target", 3)[2]
    assert json.loads(run("--open", file, "--target", 0.01, "--json")[1])["exploitability"] <= 1e-4


def test_ctrl_c_keeps_the_result(monkeypatch, tmp_path):
    monkeypatch.setattr(Progress, "update", lambda *_, **__: signal.raise_signal(signal.SIGINT))
    code, out, _ = run(*SEVENTH, "--save", tmp_path / "part.razz")
    assert (code, "short of the target" in out) == (0, True)
    assert load(tmp_path / "part.razz").iterations == 1


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ((), "give two ranges and --pot"),
        (SEVENTH[:2], "give two ranges and --pot"),
        ((*SEVENTH, "xx963Tx"), "two players"),
        (("xx74", "xx85", "--pot", 800), "pots of up to 30 big bets"),
        ((*FIFTH, "--quick"), "solve fifth street exactly instead"),
        ((*THIRD, "--bets", 3, 10), "such as 3,10"),
        ((*THIRD, "--bets", "3,7"), "one of 0, 3, 10"),
        ((*THIRD, "--networks", __file__), "file of networks"),
        (("--open", __file__, "--quick"), "quick or exact already"),
        ((*SEVENTH, "--game", "ace-to-six"), "limit Razz only"),
        ((*SEVENTH, "--betting", "pot-limit"), "limit Razz only"),
        (("xxK", "xx5", "--pot", 1, "--bet", 2), "multiply every amount by 10"),
        ((*SEVENTH, "--target", 100), "percentage of the pot"),
        ((*SEVENTH, "--threads", 0), "threads"),
        ((*SEVENTH, "--line", "call"), "choose check or bet"),
        ((*SEVENTH, "--lock", "2:bet:fold"), "is the second player's"),
        ((*SEVENTH, "--lock", "bet"), "can't read the lock"),
        ((*SEVENTH, "--lock", "bet:fold=0.6,call=0.4"), "add up to 100%"),
        ((*SEVENTH, "--save", "absent/spot.razz"), "folder is missing"),
        (("--open", __file__), "not a saved solution"),
        (("--open", __file__, "--pot", 80), "its own pot"),
        (("--open", __file__, "--cap", 2), "its own pot"),
    ],
)
def test_a_fault_gets_one_message_before_any_solving(args, words):
    code, out, err = run(*args)
    assert (code, out) == (2, "")
    assert err.startswith("razz: ")
    assert words in err
