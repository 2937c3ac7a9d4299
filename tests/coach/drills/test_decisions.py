"""Drills from the real coach. Nothing here depends on its exact figures."""

from random import Random

import pytest

from razz import Action, Hand, Rules, bots
from razz.bots import assessment
from razz.coach.drills import decisions, mistakes
from razz.coach.drills.drill import Drill
from razz.coach.drills.packs import pack_of, packs_of
from razz.coach.drills.spots import spot_of, story, view_of
from razz.game import UNKNOWN
from razz.game.dealer import down_cards
from tests.coach import spots


@pytest.mark.parametrize("pack", packs_of("decisions"))
def test_a_drill_is_of_its_pack_has_a_right_answer_and_hides_the_others_cards(pack, monkeypatch):
    monkeypatch.setattr(decisions, "CANDIDATES", 2)
    monkeypatch.setattr(decisions, "TRIES", 1)
    drill = decisions.deal(pack, Random(1))
    spot = drill.spot
    assert pack_of(view_of(spot)) == pack
    assert "right" in [choice.verdict for choice in drill.choices]
    assert all((choice.big_bets > 0) == (choice.verdict == "wrong") for choice in drill.choices)
    others = [cards for seat, cards in enumerate(spot.cards) if seat != spot.hero]
    assert {card for cards in others for card in down_cards(cards)} == {UNKNOWN}
    assert Drill.load(spot, drill.dump()).choices == drill.choices


def test_the_choice_mostly_matters_and_the_answer_varies():
    rng = Random(2)
    drills = [decisions.deal("starting", rng) for _ in range(10)]
    assert sum(map(decisions.matters, drills)) > 5
    assert len({drill.hint["options"][0]["kind"] for drill in drills}) > 1


def test_a_close_choice_is_not_wrong(monkeypatch):
    monkeypatch.setattr(bots, "assess", spots.judge({"call": 1}, {"call": 30, "raise": 29.9}))
    view = spots.view_of(["As 2d 3c", "4h 5h 6h", "9c 9d Ks"], "c r")
    drill = decisions.judge("x", spot_of(view))
    judged = [(choice.label, choice.verdict, choice.big_bets) for choice in drill.choices]
    assert judged == [("Fold", "wrong", 1.5), ("Call 10", "right", 0), ("Raise to 20", "close", 0)]
    assert ["call 10 and raise to 20" in drill.remark(c) for c in drill.choices] == [1, 0, 0]


@pytest.mark.parametrize(
    ("ante", "loss", "verdict"),
    [(1, 0.5, "close"), (1, 3, "wrong"), (100, 3, "close"), (100, 9, "wrong")],
)
def test_a_loss_that_is_slight_for_the_bet_or_the_pot_is_close(monkeypatch, ante, loss, verdict):
    monkeypatch.setattr(assessment, "NOISE", 0)
    monkeypatch.setattr(bots, "assess", spots.judge({"call": 1}, {"call": 30, "raise": 30 - loss}))
    hand = Hand(Rules(ante=ante), [500] * 3, seed=1)
    hand.act(Action.bring_in())
    assert decisions.judge("x", spot_of(hand.view(hand.actor))).choices[2].verdict == verdict


@pytest.mark.parametrize(
    ("cards", "moves", "pack"),
    [
        (["9c 9d Ks", "As 2d 3c", "4h 5h 6h"], "c", "starting"),
        (["9c 9d Ks", "As Qd 3c", "4h 5h 6h"], "c", "stealing"),
        (["Ac 4d Ks", "As Qd 3c", "4h 5h 6h"], "c r f", "defending"),
        (["Qc Jd Ks", "As Qd 3c", "4h 5h 6h"], "c r f", None),
        (["Ac 4d Ks 2c", "As 2d 3c Ad"], "c c", "fourth"),
        (["Ac 4d Ks 2c", "As 2d 3c 4c"], "c c", None),
    ],
)
def test_which_pack_a_spot_is_in(cards, moves, pack):
    assert pack_of(spots.view_of(cards, moves)) == pack


def test_a_spot_gives_back_the_view_that_it_was_made_from():
    for seed in range(15):
        for view in spots.random_hand(seed, Rules())[1]:
            assert view_of(spot_of(view)) == view


def test_the_story_tells_each_street():
    view = spots.view_of(["Ac 4d Ks 2c", "Js Jd Qc", "As 2d 3c 4c"], "c f r c r")
    assert [(street["street"], street["text"]) for street in story(spot_of(view))] == [
        (3, "you bring in, Bolt completes, you call"),
        (4, "Bolt bets"),
    ]


def test_a_disguise_changes_suits_and_high_cards_but_not_the_decision():
    rng, changed_ranks, changed_suits = Random(3), 0, 0
    for seed in range(20):
        hand = Hand(Rules(), [500] * 7, seed=seed)
        for _ in range(5):
            hand.act(hand.legal.passive)
        view = hand.view(hand.actor)
        other = view_of(mistakes.disguise(spot_of(view), rng, changes_ranks=True))
        assert (other.actions, other.legal, other.pot) == (view.actions, view.legal, view.pot)
        assert sorted(map(low_rank, other.down)) == sorted(map(low_rank, view.down))
        doors = list(zip(view.exposed, other.exposed, strict=True))
        assert all(low_rank(was) == low_rank(now) for was, now in doors)
        changed_ranks += any(was.rank != now.rank for was, now in doors)
        changed_suits += any(was.suit != now.suit for was, now in doors)
    assert changed_ranks > 10
    assert changed_suits == 20


def low_rank(card):
    return "high" if card.rank in "TJQK" else card.rank
