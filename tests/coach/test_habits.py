import json

import pytest

from razz import Rules, bots, coach
from razz.coach import report
from razz.coach.leaks import REVIEWED
from razz.coach.patterns import pattern
from tests.coach.spots import judge, play, random_hand, record, view_of

CHASER = ["Qc Jc Ks Kd Qd", "Ac 2c 3s 4s 5s"]


def test_costs_add_up_by_habit_with_the_dearest_first(monkeypatch):
    monkeypatch.setattr(bots, "assess", judge({"fold": 1}, {"call": -10}))
    lines = ["c r c r c r c"] * 4 + ["c r c r f", "c r f", "c r f", "c r f"]
    records = (record(play(CHASER, line), 0, id=str(n)) for n, line in enumerate(lines))
    told = []
    found = coach.habits(records, progress=told.append)
    assert (found.players, found.hands, found.decisions) == (("Ann",), 8, 25)
    assert [(h.name, h.times, h.chances, h.big_bets, h.per_100) for h in found.habits] == [
        ("Calls a completion as the bring-in", 5, 8, 2.5, 31.25),
        ("Calls on fourth street when behind on board", 4, 5, 2, 25),
        ("Calls on fifth street when behind on board", 4, 4, 2, 25),
    ]
    assert [example.id for example in found.habits[0].examples] == ["0", "1", "2"]
    assert told == [*range(1, 9), *[8] * 13]
    assert json.loads(json.dumps(report.habits(found))) == report.habits(found)


def test_hands_without_the_players_cards_are_left_out(monkeypatch):
    monkeypatch.setattr(bots, "assess", judge({"raise": 1}, {"raise": 10}))
    hand = play(CHASER, "c f")
    records = [record(hand), record(hand, 0, seen_by_hero=True), record(hand, 1)]
    assert [coach.habits(records, who).hands for who in ("Bo", None, "Zed")] == [2, 2, 0]
    assert coach.habits(records, "Bo").habits[0].name == "Doesn't steal with the lowest door card"


@pytest.mark.parametrize(
    ("doors", "moves", "names"),
    [
        ("Ks 7s 4s", "c", ["Folds a playable", "Limps in", "Completes into a door card"]),
        ("Ks 4s 7s", "c", ["Doesn't steal", "Doesn't steal", "Steals with too little"]),
        ("Ks 7s 4s", "c c", ["Folds a playable", "Limps in", "Completes over a limper"]),
        ("Ks 7s 4s", "c r", ["Folds to a completion", "Calls a completion", "Raises a"]),
        ("Ks 7s 4s", "c r r", ["Folds to a raise", "Calls a raise", "Re-raises"]),
    ],
)
def test_third_street_habits_are_named_for_the_spot(doors, moves, names):
    view = view_of([f"?? ?? {door}" for door in doors.split()], moves)
    for action, name in zip(view.legal.actions, names, strict=True):
        assert pattern(view, action).startswith(name)


def test_the_real_bot_finds_that_folding_good_hands_costs():
    records = [record(play(["Qc Jc Ks", "Ac 2c 3s"], "c f"), 1)]
    records += [record(random_hand(seed, Rules())[0], 0) for seed in range(4)]
    found = coach.habits(records)
    assert "Doesn't steal with the lowest door card" in [habit.name for habit in found.habits]
    assert all(0 < habit.times <= habit.chances for habit in found.habits)
    example = found.habits[0].examples[0]
    review = coach.review(next(kept for kept in records if kept.key == example.key))
    assert {d.event: d.big_bets for d in review.decisions}[example.event] == example.big_bets


def test_past_the_dearest_suspects_the_report_says_that_costs_are_a_quick_looks(monkeypatch):
    quick, full = (judge({"fold": 1}, {"call": chips}) for chips in (-10, -40))
    monkeypatch.setattr(
        bots, "assess", lambda view, *_, **how: (quick if how.get("quick") else full)(view)
    )
    found = coach.habits(record(play(CHASER, "c r c"), 0, id=str(n)) for n in range(REVIEWED + 2))
    (habit,) = found.habits
    assert (found.suspects, found.reviewed) == (REVIEWED + 2, REVIEWED)
    assert habit.big_bets == REVIEWED * 2 + 2 * 0.5
    assert [example.big_bets for example in habit.examples] == [2, 2, 2]
