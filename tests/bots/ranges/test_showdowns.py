"""Showdowns against ranges agree with the odds calculator."""

import numpy as np
import pytest

from razz import Hand, Rules
from razz.bots.ranges.dealing import deal_out
from razz.bots.ranges.holdings import dealt, holding_of, unseen, with_seventh
from razz.bots.ranges.showdowns import all_showdowns, equity_against
from razz.odds import equity
from razz.solver.hands import any_hand
from tests.bots.strong.test_strong import played

CARDS = ["As 2s 8s 4s Ks Qd 6c", "Ah 7h 3d Jd 9d 2d 7c", "5c 5d 6h 7s Tc 3c 4c"]


def eights_or_better(down_cards):
    pairs = any_hand(2)
    return dealt(pairs.weights * (pairs.kinds.max(axis=1) < 8), down_cards)


def test_deals_agree_with_the_odds():
    view = played(["As 2s 8s 4s", "Ah 7h 3d Jd"], "crc")
    assert unseen([*view.down, *view.exposed]).sum() == 46
    share = deal_out(view, np.ones((2, 1)), np.array([[0, 6]]), 40_000).equity()
    assert share == pytest.approx(equity(["A284", "A73J"]).equity[0], abs=0.008)


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize("street", [3, 5, 7])
def test_equity_against_ranges_agrees_with_the_odds(seats, street):
    view = played(CARDS[:seats], "c" * seats * (street - 3))
    theirs = ["[8-][8-]" + "".join(view.boards[seat]) for seat in view.opponents]
    expected = equity(["".join(view.cards), *theirs], samples=200_000, seed=1).equity[0]
    ranges = [eights_or_better(len(view.down))] * (seats - 1)
    assert equity_against(view, ranges) == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize("street", [6, 7])
def test_equity_counts_a_common_card(street):
    hand = Hand(Rules(), [500] * 8, seed=4)
    while hand.street < street:
        hand.act(hand.legal.stay)
    view = hand.view(hand.actor)
    theirs = ["xx" + "".join(view.boards[seat]) for seat in view.opponents]
    expected = equity(["".join(view.cards), *theirs], samples=200_000, seed=1)
    assert expected.common_card
    found = equity_against(view, [any_hand(2).weights] * 7)
    assert found == pytest.approx(expected.equity[0], abs=0.02)


def test_exact_showdowns_agree_between_streets_and_with_the_odds():
    view = played(CARDS[:2], "cc cc cc")
    found, reach, row = all_showdowns(view), eights_or_better(2), holding_of(view)
    for sixth, seventh in zip(found[91], found[455], strict=True):
        assert with_seventh() @ seventh @ with_seventh().T == pytest.approx(sixth, abs=0.01)
    ways, edges = found[91]
    theirs = "[8-][8-]" + "".join(view.boards[view.opponents[0]])
    expected = equity(["".join(view.cards), theirs]).equity[0]
    assert (1 + edges[row] @ reach / (ways[row] @ reach)) / 2 == pytest.approx(expected, abs=1e-5)
