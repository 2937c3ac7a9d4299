"""Equities for a run-out use what everyone saw, and nothing else."""

import pytest

from razz import Action, Hand, Rules, evaluate
from razz.game import DECK
from razz.game import events as e
from razz.odds import equity
from razz.odds.runout import run_out_odds


def play(stacks, cards, folds):
    """Everyone calls, except that each seat in `folds` gives up on the street given."""
    hand = Hand(Rules(), stacks, cards=cards, seed=1)
    while not hand.is_over:
        gives_up = folds.get(hand.actor) == hand.street and hand.legal.fold
        stay = Action.bring_in() if hand.legal.call is None else Action.call()
        hand.act(Action.fold() if gives_up else stay)
    return hand


@pytest.mark.parametrize("hidden", ["4d 4h", "Qd Qh"])
def test_folded_up_cards_are_dead_and_folded_down_cards_are_not(hidden):
    hand = play([4, 50, 50], ["As 2s Ks", f"{hidden} 5d", "3c 6c 7c"], {1: 3})
    hand.show(1)
    streets = list(run_out_odds(hand.events))
    assert [odds.street for odds in streets] == [3, 4, 5, 6]
    expected = dict(zip([0, 2], equity(["A2K", "367"], dead="5").equity, strict=True))
    assert streets[0].equity == pytest.approx(expected)


def test_a_hand_that_is_bet_to_the_end_has_none():
    assert list(run_out_odds(play([50, 50], None, {}).events)) == []


def test_unseen_cards_count_toward_a_short_deck():
    hand = play([4] * 6 + [50, 50], ["Kc Kd Ks"], {7: 4})
    common = next(event.card for event in hand.events if isinstance(event, e.CommonDealt))
    shown = {event.seat: event.cards for event in hand.events if isinstance(event, e.Showed)}
    up = [d.card for d in hand.events if isinstance(d, e.Dealt) and d.seat == 7 and d.up]
    seen = {*up, *(card for cards in shown.values() for card in cards)}
    unseen = [card for card in DECK if card not in seen]
    assert common in unseen
    shares = dict.fromkeys(shown, 0)
    for card in unseen:
        lows = {seat: evaluate([*cards, card]) for seat, cards in shown.items()}
        winners = [seat for seat in lows if lows[seat] == min(lows.values())]
        for seat in winners:
            shares[seat] += 1 / len(winners) / len(unseen)
    assert list(run_out_odds(hand.events))[-1].equity == pytest.approx(shares, abs=0.005)
