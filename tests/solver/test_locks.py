import random

import pytest

from razz.game import RazzError
from razz.solver import Lock, Spot, check, solve
from tests.solver.naive_game import deal
from tests.solver.naive_play import Play

SEVENTH = Spot(ranges=["xx74KQx", "xx85J2x"], pot=80, bet=20)


def test_someone_who_always_folds_loses_the_pot():
    solution = solve(SEVENTH, locks=[Lock("bet", {"fold": 1})], target=1e-4)
    assert solution.value[1] >= 80 - 0.02
    assert all(hand.locked and hand.frequencies == (1, 0, 0) for hand in solution.at("bet").hands)
    assert not any(hand.locked for hand in solution.at().hands)


@pytest.mark.parametrize("street", [6, 7])
def test_a_player_who_is_locked_everywhere_meets_a_best_response(street):
    game = deal(random.Random(street), street, 8, cap=2)
    habits = {"check": 0.7, "bet": 0.3}, {"fold": 0.4, "call": 0.6}
    nodes = [node for node in game.root.walk() if node.actor == 0]
    locks = [Lock(" ".join(node.line), habits["fold" in node.after]) for node in nodes]
    solution = solve(game.spot, locks=locks, target=1e-5)
    best = Play(game, solution).value(1, best=True)
    assert solution.value[1] == pytest.approx(best, abs=0.003)
    assert best > solve(game.spot).value[1] + 1


def test_a_lock_can_hold_for_some_hands_and_the_last_one_counts():
    locks = [
        Lock("bet", {"fold": 0.25, "call": 0.75}, hands="[T+]x74KQx"),
        Lock("bet", {"raise": 1}, hands="KK74KQx"),
    ]
    solution = solve(SEVENTH, locks=locks)
    assert solution.exploitability <= 0.003
    hands = solution.at("bet").hands
    assert {hand.locked for hand in hands} == {False, True}
    for hand in hands:
        assert hand.locked == (hand.down[0] in "TJQK")
        if hand.locked:
            assert hand.frequencies == ((0, 0, 1) if "KK" in hand.down else (0.25, 0.75, 0))


def test_a_lock_on_a_later_street_holds_on_that_board_alone():
    spot = Spot(ranges=["A2749, 3K749", "[5-]6758"], pot=80, bet=20, cap=1)
    lock = Lock("bet call 2K", {"check": 1}, hands="A27492")
    solution = solve(spot, locks=[lock], iterations=5)
    locked = {hand.down: hand.locked for hand in solution.at("bet call 2K").hands}
    assert locked == {"2A": True, "K3": False}
    for line in "bet call 2Q", "check check 2K":
        assert not any(hand.locked for hand in solution.at(line).hands)


def test_a_point_that_a_lock_cuts_off_is_never_reached():
    solution = solve(SEVENTH, locks=[Lock("", {"check": 1})])
    point = solution.at("bet")
    assert (point.chance, point.hands, point.unmet["32A"]) == (0, (), pytest.approx([1 / 3] * 3))
    assert solution.at("check").chance == pytest.approx(1)


@pytest.mark.parametrize(
    ("lock", "words"),
    [
        (Lock("bet", {"check": 1}), "can use fold, call, raise, but not 'check'"),
        (Lock("bet", {"fold": 0.5}), "add up to 100%"),
        (Lock("bet", {}), "add up to 100%"),
        (Lock("bet", {"fold": 60, "call": 40}), "from 0 to 100%"),
        (Lock("bet", {"fold": -0.5, "call": 1, "raise": 0.5}), "from 0 to 100%"),
        (Lock("bet", {"fold": float("nan")}), "from 0 to 100%"),
        (Lock("bet", {"fold": "1"}), "from 0 to 100%"),
        (Lock("bet call", {"fold": 1}), "nobody is to act"),
        (Lock("bet", {"fold": 1}, player=2), "0 or 1"),
        (Lock("raise", {"fold": 1}), "can't come first"),
        (Lock("bet", {"fold": 1}, hands="xx85J2x"), "like xx74KQx"),
        (Lock("bet", {"fold": 1}, hands="xx74KQ"), "like xx74KQx"),
        (Lock("bet", {"fold": 1}, hands="A274KQx@40"), "no weights"),
    ],
)
def test_a_bad_lock_is_refused_before_solving(lock, words):
    with pytest.raises(RazzError, match=words):
        check(SEVENTH, [lock])


def test_a_lock_on_none_of_the_players_hands_is_refused():
    spot = Spot(ranges=["A274KQx", "xx85J2x"], pot=80, bet=20)
    with pytest.raises(RazzError, match="none of the locked hands"):
        solve(spot, locks=[Lock("bet", {"fold": 1}, hands="TT74KQx")])


@pytest.mark.parametrize("line", ["", "check", "bet raise"])
def test_a_lock_that_names_its_player_never_binds_the_other(line):
    swapped = Spot(ranges=SEVENTH.ranges[::-1], pot=80, bet=20)
    point = solve(SEVENTH, iterations=1).at(line)
    lock = Lock(line, {point.actions[0]: 1}, player=point.actor)
    assert all(hand.locked for hand in solve(SEVENTH, locks=[lock], iterations=1).at(line).hands)
    with pytest.raises(RazzError, match=f"is the {('first', 'second')[point.actor]} player's"):
        check(swapped, [lock])


def test_locks_are_limited():
    with pytest.raises(RazzError, match="at most 500 locks"):
        solve(SEVENTH, locks=[Lock("bet", {"fold": 1})] * 501)
