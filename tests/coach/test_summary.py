"""The summary of a game keeps the hero's three dearest decisions, with what they could see."""

from razz import Action, Hand, Rules
from razz.coach import summary
from razz.history import Heading, record_of


def fold_on(street, cards):
    """The hero calls until this street, and then folds to a bet from a board of high cards."""
    hand = Hand(Rules(), [200, 200], cards=[cards, "9c 9d Kc Qd Jh Kd Qh"])
    while hand.actor is not None:
        if hand.street < street or (hand.actor == 0 and hand.legal.call == 0):
            hand.act(hand.legal.stay)
        else:
            hand.act(Action.raise_to(hand.legal.raise_min) if hand.actor else Action.fold())
    return record_of(hand.events_for(0), ["Ann", "Bo"], Heading(), hero=0)


def test_the_dearest_come_first_with_their_hands_and_cards(monkeypatch):
    monkeypatch.setattr(summary, "JUDGED", 4)
    junk, wheel = fold_on(3, "Jc Js Qs"), fold_on(5, "As 2s 3d 4c 5h")
    hands = [(1, junk), (2, wheel), (3, junk), (4, junk), (7, wheel)]
    found = summary.costliest(hands, lambda *_: None)
    costs = [each["decision"]["big_bets"] for each in found["costliest"]]
    assert costs == sorted(costs, reverse=True)
    assert len(costs) <= 3
    first, second = found["costliest"][:2]
    assert (first["hand"], second["hand"], first["decision"]["action"]["verb"]) == (2, 7, "fold")
    assert (first["down"], first["up"]) == (("As", "2s"), ("3d", "4c", "5h"))
    assert first["against"] == [("Kc", "Qd", "Jh")]
    assert (found["hands"], found["decisions"]) == (5, 11)
    assert summary.totals(record for _, record in hands) == {"hands": 5, "won": 0, "net": -11}


def test_a_sound_fold_is_not_listed():
    found = summary.costliest([(1, fold_on(3, "Jc Js Qs"))], lambda *_: None)
    assert (found["decisions"], found["costliest"]) == (1, [])
