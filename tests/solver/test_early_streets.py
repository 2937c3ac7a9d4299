"""Solving one street at a time, with a network for the rest, and walking on through the hand."""

import io
from dataclasses import replace

import numpy as np
import pytest

from razz import RazzError
from razz.odds import equity
from razz.solver import Lock, Spot, WeightedRange, down_ranks, load, save, solve, solving
from razz.solver.values.network import MOMENTS, shapes

STEAL = Spot(ranges=("xxK", "xx5"), pot=8, bet=20, small_bet=10, bring_in=3, dead="QJ9T8K")
FIFTH = Spot(ranges=("A274K, 7274K", "3258J, 9558J"), pot=60, bet=20, cap=3)
SILENT = {at: {name: np.zeros(shape, "f") for name, shape in shapes().items()} for at in MOMENTS}
"""Networks by which nobody bets after the street."""


@pytest.fixture(scope="module")
def steal():
    return solve(STEAL, iterations=60)


def test_third_street_has_the_bring_in_and_the_completion(steal):
    start, facing, defence = (steal.at(line) for line in ("", "Bring in", "bring-in complete"))
    assert (start.actor, start.actions, start.pot) == (0, ("bring-in", "complete"), 8)
    assert (facing.actor, facing.actions, facing.to_call) == (1, ("fold", "call", "complete"), 3)
    assert (defence.actor, defence.pot, defence.to_call) == (0, 21, 7)
    assert steal.at("complete raise raise raise").actions == ("fold", "call")
    assert (steal.exact, start.exact, sum(steal.value)) == (False, False, pytest.approx(8))


def test_the_king_defends_its_best_hands_and_folds_its_worst(steal):
    hands = {hand.down: hand for hand in steal.at("bring-in complete").hands}
    assert hands["2A"].frequencies[0] < 0.02 < 0.98 < hands["QQ"].frequencies[0]
    assert hands["2A"].values[0] == 0 < hands["2A"].value
    assert (hands["2A"].group, hands["QQ"].group) == ("two low cards", "one low card or none")


@pytest.mark.parametrize(("doors", "first"), [("5K", 1), ("K5", 0), ("77", 0), ("A2", 1)])
def test_the_high_door_card_brings_it_in_and_the_first_of_equals(doors, first):
    assert Spot(ranges=[f"xx{door}" for door in doors], pot=0, bet=20).first_to_act == first


@pytest.mark.parametrize(
    ("bets", "actor", "pot", "to_call", "actions"),
    [
        ((3, 10), 0, 21, 7, ("fold", "call", "raise")),
        ((10, 0), 1, 18, 10, ("fold", "call", "raise")),
        ((3, 0), 1, 11, 3, ("fold", "call", "complete")),
        ((10, 40), 0, 58, 30, ("fold", "call")),
    ],
)
def test_a_spot_can_start_in_mid_street(bets, actor, pot, to_call, actions):
    spot = replace(STEAL, bets=bets)
    solution = solve(spot, iterations=2, locks=[Lock("", {"fold": 1})])
    point = solution.at()
    assert (point.actor, point.pot, point.to_call, point.actions) == (actor, pot, to_call, actions)
    assert solution.at("call").pot == 8 + 2 * max(bets)
    assert solution.value[actor] == pytest.approx(-bets[actor], abs=1e-3)


def test_a_mid_street_spot_is_worth_what_that_point_of_the_whole_street_is():
    spot = Spot(ranges=("xx74KQ", "{[8-][8-]8}5J2"), pot=80, bet=20, cap=2)
    whole = solve(spot, locks=[Lock("", {"bet": 1})], target=0.0005)
    rest = solve(replace(spot, bets=(0, 20)), target=0.0005)
    assert rest.value == pytest.approx(whole.value, abs=0.1)
    assert rest.at("call check").pot == whole.at("bet call check").pot == 120


def test_checked_down_a_range_is_worth_its_equity():
    ranges = "{[8-][8-]7}4", "xx5J"
    checks = [Lock("", {"check": 1}), Lock("check", {"check": 1})]
    spot = Spot(ranges=ranges, pot=40, bet=20, dead="A29")
    solution = solve(spot, locks=checks, networks=SILENT, iterations=1)
    assert solution.value[0] == pytest.approx(40 * equity(ranges, dead="A29").equity[0], abs=1e-3)


def test_the_quick_fifth_street_is_near_the_exact_one():
    quick, exact = solve(FIFTH, quick=True), solve(FIFTH, target=0.005, threads=1)
    assert (quick.exact, exact.exact) == (False, True)
    assert quick.value[0] == pytest.approx(exact.value[0], abs=0.015 * FIFTH.pot)
    assert quick.exploitability < 0.003
    line = max(
        ("check check", "check bet call", "bet call"), key=lambda line: exact.at(line).chance
    )
    estimated, solved = quick.next_cards(line), exact.next_cards(line)
    assert (estimated.exact, solved.exact, solved.pot) == (False, True, estimated.pot)
    assert list(estimated.deals) == list(solved.deals)
    assert np.corrcoef(list(estimated.deals.values()), list(solved.deals.values()))[0, 1] > 0.95


@pytest.mark.parametrize("quick", [True, False])
def test_next_cards_are_worth_their_equity_if_nobody_bets(quick):
    # An exact solve does bet on later streets, so give it a pot beside which that is nothing.
    stakes = {"pot": 60, "bet": 20} if quick else {"pot": 10**6, "bet": 1, "cap": 1}
    spot = Spot(ranges=("A274K, 6374K", "3258J"), **stakes)
    checks = [Lock("", {"check": 1}), Lock("check", {"check": 1})]
    solution = solve(spot, quick=quick, locks=checks, networks=SILENT, iterations=15)
    cards = solution.next_cards("check check")
    three = next(card for card in cards.players[0] if card.rank == "3")
    expected = equity(["A274K3, 6374K3", "3258J"]).equity[0]
    assert three.value / spot.pot == pytest.approx(expected, abs=0.01)
    assert cards.deals["3K"] / spot.pot == pytest.approx(
        equity(["A274K3, 6374K3", "3258JK"]).equity[0], abs=0.01
    )
    assert cards.value[0] == pytest.approx(solution.value[0], rel=1e-3)
    for ranks in cards.players:
        assert sum(card.chance for card in ranks) == pytest.approx(1)
        assert sum(card.chance * card.change for card in ranks) == pytest.approx(
            0, abs=1e-6 * spot.pot
        )


def test_the_whole_hand_can_be_walked_and_is_exact_from_sixth(steal):
    line, seen = "bring-in complete call", []
    for cards in "2Q", "3J", "49":
        seen.append(point := steal.at(line := f"{line} {cards}"))
        line += " check check"
    seen.append(steal.at(line))
    assert [(p.street, p.pot, p.exact) for p in seen] == [
        (4, 28, False),
        (5, 28, False),
        (6, 28, True),
        (7, 28, True),
    ]
    assert (point.boards, " ".join(seen[-1].line)) == (("K234", "5QJ9"), line)
    assert seen[0].chance == pytest.approx(steal.at("bring-in complete call").chance, 1e-4)
    weights = {hand.down: hand.weight for hand in steal.at("bring-in complete call 2Q check").hands}
    assert weights.get("QQ", 0) < 1e-4 < weights["4A"]


def test_a_lock_on_a_later_street_binds_it_and_is_saved():
    lock = Lock("check check 23 check", {"check": 1})
    solution = solve(FIFTH, quick=True, locks=[lock], iterations=20)
    save(solution, file := io.BytesIO())
    for each in solution, load(file):
        assert (each.exact, each.value) == (False, pytest.approx(solution.value, abs=0.01))
        assert each.at(lock.line).frequencies == pytest.approx((1, 0))
        assert not any(hand.locked for hand in each.at("check check 32 check").hands)
    with pytest.raises(RazzError, match="can use check, bet"):
        solve(FIFTH, quick=True, locks=[replace(lock, frequencies={"fold": 1})], iterations=1)


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"pot": 601}, "pots of up to 30 big bets, not 30.05"),
        ({"cap": 2}, "caps of 3 to 5"),
        ({"cap": 6}, "caps of 3 to 5"),
        ({"dead": "AAAA2222333344446666 7"}, "up to 20 dead cards, not 21"),
        ({"small_bet": 5}, "at least a third"),
        ({"bring_in": 10}, "less than the small bet"),
        ({"small_bet": None, "bet": 25}, "give the small bet"),
        ({"bets": (3, 15)}, "one of 0, 3, 10, 20, 30, 40"),
        ({"bets": (10, 10)}, "equal bets end a street"),
    ],
)
def test_what_the_networks_were_not_trained_for_is_refused(changes, why):
    with pytest.raises(RazzError, match=why):
        solve(replace(STEAL, **changes))


def test_weights_give_what_the_same_range_gives_as_text():
    weights = [{"2A": 1, "33": 0.5, "Q9": 0.25}.get(down, 0) for down in down_ranks()]
    text = Spot(ranges=("A274KQ, 3374KQ@50, Q974KQ@25", "xx85J2"), pot=80, bet=20)
    array = replace(text, ranges=(WeightedRange("74KQ", np.array(weights)), "xx85J2"))
    given, written = (solve(spot, iterations=3) for spot in (array, text))
    assert given.value == pytest.approx(written.value, abs=1e-3)


@pytest.mark.parametrize(
    ("board", "weights"),
    [
        ("74K", [1] * 90),
        ("74K", [0] * 91),
        ("74K", [-1] + [1] * 90),
        ("7z", [1] * 91),
        ("7", [1] * 455),
    ],
)
def test_bad_weights_are_refused(board, weights):
    with pytest.raises(RazzError):
        WeightedRange(board, weights)


def test_networks_whose_training_is_unfinished_are_refused():
    with pytest.raises(RazzError, match="none for the end of street 5"):
        solve(STEAL, networks={MOMENTS[0]: SILENT[MOMENTS[0]]})


def test_later_streets_keep_to_the_memory_limit(monkeypatch):
    monkeypatch.setattr(solving, "QUICK_BYTES", 1000)  # So that sixth street needs more.
    fourth = Spot(ranges=("A274", "3258"), pot=60, bet=20)
    solution, file = solve(fourth, iterations=1, memory=1000, networks=SILENT), io.BytesIO()
    save(solution, file)
    for each in solution, load(file, memory=1000, networks=SILENT):
        with pytest.raises(RazzError, match="but the limit is"):
            each.at("check check KJ check check 9T")
