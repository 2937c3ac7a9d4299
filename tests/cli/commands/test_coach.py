import io
import json
import re
import sys
from threading import Event

import pytest

from razz import Rules, bots
from razz.cli import main
from razz.cli.render.waiting import WarmUp
from razz.history import WRITERS
from tests.coach.spots import judge, play, record

CHASE = ["Qc Jc Ks Kd Qd", "Ac 2c 3s 4s 5s"], "c r c r c r f"


@pytest.fixture
def razz(monkeypatch, capsys):
    def run(*args, typed=""):
        monkeypatch.setattr(sys, "argv", ["razz", *map(str, args)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as exit:
            main()
        return exit.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def history(tmp_path, monkeypatch):
    """Ann chases, before a judge who would always fold."""
    monkeypatch.setattr(bots, "assess", judge({"fold": 1}, {"call": -30}))
    path = tmp_path / "hands.txt"
    kept = record(play(*CHASE), hero=0, id="77", seen_by_hero=True)
    path.write_text("".join(WRITERS["pokerstars"]([kept])), encoding="utf-8")
    return path


def test_a_tip_is_given_and_changes_nothing(razz):
    args = "play", "--seed", 3, "--bots", 2, "--hands", 1, "--opponent", "strong"
    code, out, _ = razz(*args, typed="t\n?\n" + "c\n" * 30)
    assert code == 0
    assert re.search(r"\[t\] tip.*> t\n   [^\n]+: you have .*Equity \d+%.*  t   a tip", out, re.S)
    assert out.split("> c\n", 1)[1] == razz(*args, typed="c\n" * 30)[1].split("> c\n", 1)[1]


def test_a_tip_shows_the_range_and_takes_another(razz):
    typed = "t tight\nt anvil A2\nt grid\nt anvil Z9\nt nonsense\nq\n"
    out = razz("play", "--seed", 3, "--bots", 1, "--opponent", "caller", typed=typed)[1]
    assert re.search(r"Anvil \(.\), tight: .*Anvil \(.\), your range: [^\n]*100%", out, re.S)
    assert re.search(r"\n   2 ██ ··\n", out)
    assert re.search(r"No tip: in the range.*'z' is not a card.*No tip: after t, type", out, re.S)


def test_warming_up_holds_nobody_until_they_wait_and_passes_on_a_failure(monkeypatch):
    go = Event()

    def fail(_):
        go.wait(10)
        raise OSError("no weights")

    monkeypatch.setattr(bots, "warm_up", fail)
    warm_up = WarmUp(Rules())
    warm_up.start()
    go.set()
    with pytest.raises(OSError, match="no weights"):
        warm_up.wait("Waiting")


def test_a_review_comments_under_each_decision_and_sums_up(razz, history):
    code, out, _ = razz("replay", history, "--review")
    assert code == 0
    assert "  Ann calls 7\n      ?? Blunder, costing about 30 (1.5 big bets). Coach: fold" in out
    assert "Review of Ann: 4 decisions, giving up about 60 (3.0 big bets)" in out
    assert max(map(len, out.splitlines())) <= 80


def test_a_review_adds_one_key_to_the_json(razz, history):
    plain = json.loads(razz("replay", history, "--json")[1])
    reviewed = json.loads(razz("replay", history, "--json", "--review")[1])
    marks = [decision["mark"] for decision in reviewed.pop("review")["decisions"]]
    assert (marks, reviewed) == ([None, "blunder", "blunder", None], plain)


def test_habits_are_the_same_from_a_file_and_from_the_library(razz, history):
    assert razz("stats", "--habits")[0] == 2
    razz("import", history)
    from_file = razz("replay", history, "--habits")[1]
    assert re.search(r"Calls on fourth street when behind on board +1 of 1 +1.5 +150.0", from_file)
    assert "#77" in from_file
    assert razz("stats", "--habits")[1] == razz("replay", "--habits")[1] == from_file
    assert json.loads(razz("stats", "--habits", "--json")[1])["hands"] == 1


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--player", "Ann"], "add --review or --habits"),
        (["--habits", "--review"], "can't go with --review"),
        (["--review", "--player", "Anne"], "'Anne' is in none of those hands: try Ann"),
        (["--habits", "--player", "Bo"], "gives the down cards of 'Bo'"),
        (["--reading", "tight"], "add --review"),
        (["--review", "--range", "A2"], "takes a name and then down cards"),
        (["--review", "--hand", "5"], "has the id '5'"),
    ],
)
def test_a_question_that_has_no_answer_says_why(razz, history, args, cause):
    code, out, err = razz("replay", history, *args)
    assert (code, out) == (2, "")
    assert cause in err
