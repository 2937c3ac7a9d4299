"""Spots from played hands."""

from random import Random

import numpy as np
import pytest

from razz import Action, Hand, RazzError, Rules
from razz.game import redact
from razz.solver import down_ranks, solve
from razz.solver.from_hand import spot_from

CARDS = ["As 2s 7s 4s Ks 2h 9c", "3h 4h 5h 8h Jh 6d 9d", "Qc Qd Kd Qh Tc Td Th"]
COMPLETE, RAISE, CALL, FOLD = Action.raise_to(10), Action.raise_to(20), Action.call(), Action.fold()


def played(*third, stacks=(900, 900, 900), **rules):
    """The king brings in, and after these actions everyone calls to the end."""
    hand = Hand(Rules(**rules), stacks, cards=CARDS)
    for action in Action.bring_in(), *third:
        hand.act(action)
    while not hand.is_over:
        hand.act(CALL)
    return hand.events


def test_a_spot_has_the_boards_the_dead_cards_and_the_pot():
    found = spot_from(played(COMPLETE, CALL, FOLD), 7)
    assert (found.spot.street, found.spot.boards) == (7, ("74K2", "58J6"))
    assert set(found.spot.ranges[0].weights) == {1}
    assert (found.spot.dead, found.spot.pot, found.spot.bet, found.spot.cap) == ("K", 26, 20, 4)
    assert (found.seats, found.caveats) == ((0, 1), ())


def test_the_ranges_are_those_that_are_passed_in():
    def only_wheels(view, seats):
        assert (view.street, view.down, seats) == (4, ("??", "??"), (0, 1))
        return [np.eye(91)[down_ranks().index("32")]] * 2

    found = spot_from(played(COMPLETE, CALL, FOLD), 4, only_wheels)
    assert [hand.down for hand in solve(found.spot, iterations=1).at().hands] == ["32"]


@pytest.mark.parametrize(
    ("third", "seats", "bets", "pot"),
    [((FOLD, COMPLETE), (1, 2), (0, 3), 3), ((COMPLETE, RAISE, FOLD), (0, 1), (10, 20), 6)],
)
def test_a_spot_begins_where_the_pot_became_heads_up(third, seats, bets, pot):
    found = spot_from(played(*third), 3)
    assert (found.seats, found.spot.bets, found.spot.pot, found.caveats) == (seats, bets, pot, ())


@pytest.mark.parametrize(
    ("events", "street", "why"),
    [
        (played(), 5, "two players, and 3"),
        (played(COMPLETE, FOLD, FOLD), 5, "did not reach"),
        (played(COMPLETE, CALL, FOLD, stacks=(11, 99, 99)), 6, "all-in"),
        (played(COMPLETE, CALL, FOLD, game="ace-to-six"), 6, "limit Razz only"),
        (played(CALL, FOLD, betting="pot-limit"), 6, "limit Razz only"),
    ],
)
def test_it_says_why_not(events, street, why):
    with pytest.raises(RazzError, match=why):
        spot_from(events, street)


def test_it_says_where_the_spot_differs():
    cap, chips = spot_from(played(FOLD, CALL, stacks=(50, 50, 50), cap=None), 6).caveats
    assert "cap of 4" in cap
    assert "run out of chips" in chips


def test_random_hands_give_the_engines_pot_and_opener_from_public_events():
    rng, checked = Random(0), 0
    for seed in range(45):
        hand = Hand(Rules(), [999] * rng.randint(2, 6), seed=seed)
        while not hand.is_over and hand.street < 7:
            legal, live = hand.legal, hand.view(0).folded.count(False)
            raises = [Action.raise_to(legal.raise_min)] if legal.raise_min else []
            hand.act(rng.choice([CALL if legal.call is not None else Action.bring_in(), *raises]))
            if live > 2 and not hand.is_over and hand.legal.fold and rng.random() < 0.5:
                hand.act(FOLD)
        if hand.is_over or hand.view(0).folded.count(False) != 2:
            continue
        found = spot_from(hand.events, 7)
        assert found == spot_from([redact(event, None) for event in hand.events], 7)
        start = solve(found.spot, iterations=1).at()
        assert (start.pot, found.seats[start.actor]) == (hand.pot, hand.actor)
        checked += 1
    assert checked > 30
