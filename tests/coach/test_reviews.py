import json
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from razz import Rules, bots, coach
from razz.coach import report
from razz.game import DECK, UNKNOWN, RazzError
from razz.game.events import Acted
from razz.history import Heading
from tests.coach.spots import judge, play, random_hand, record, view_of

CARDS = ["Qc Jc Ks Kd Qd", "Ac 2c 3s 4s 5s"]
CHASE = "c r c r c r f"


@pytest.fixture
def use(monkeypatch):
    return lambda *figures, **options: monkeypatch.setattr(
        bots, "assess", judge(*figures, **options)
    )


def test_importing_the_coach_loads_no_numpy():
    code = "import sys, razz.coach.report; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_hint_drops_traces_and_leads_with_the_most_frequent_action(use):
    use({"fold": 0.01, "call": 0.33, "raise": 0.66}, {"call": 4, "raise": 3})
    hint = coach.hint(view_of(CARDS, "c"))
    assert [(o.label, round(o.frequency, 3)) for o in hint.recommended] == [
        ("complete to 10", 0.667),
        ("call 3", 0.333),
    ]
    assert hint.why.startswith(
        "Mostly complete, though calling is close: you have a three-card three"
    )
    assert report.hint(hint)["price"] == {"call": 3, "pot": 5, "needed": 3 / 8}


def test_a_hint_is_only_for_the_actor_with_known_cards():
    hand = play(CARDS, "c")
    with pytest.raises(RazzError, match="whose turn it is"):
        coach.hint(hand.view(0))
    with pytest.raises(RazzError, match="down cards"):
        coach.hint(replace(hand.view(1), down=(UNKNOWN, UNKNOWN)))


@pytest.mark.parametrize(
    ("calls", "value", "cost", "mark"),
    [
        (0, -30, 30, "blunder"),
        (0, -6, 6, "mistake"),
        (0, -3, 3, None),
        (0, -0.9, 0, None),
        (0, 5, 0, None),
        (0.2, -30, 0, None),
    ],
)
def test_only_a_clear_loss_by_an_action_that_the_bot_avoids_is_marked(
    use, calls, value, cost, mark
):
    use({"fold": 1 - calls, "call": calls}, {"call": value})
    call = coach.review(record(play(CARDS, CHASE)), "Ann").decisions[1]
    assert (call.label, call.cost, call.big_bets, call.mark) == ("call 7", cost, cost / 20, mark)


def test_decisions_point_at_their_events_and_actions(use):
    use({"call": 1}, {})
    hand = random_hand(3, Rules(), players=6)[0]
    found, kept = coach.review(record(hand)), record(hand)
    assert len(found.decisions) > 10
    for decision in found.decisions:
        acted = kept.play().events[decision.event]
        assert isinstance(acted, Acted)
        assert (acted.seat, acted.street) == (decision.seat, decision.street)
        assert acted.action == kept.actions[decision.number] == decision.action


def test_the_default_is_the_hero_or_else_everyone_known(use):
    use({"call": 1}, {})
    hand = play(CARDS, CHASE)
    seen = record(hand, hero=1, seen_by_hero=True)
    assert coach.review(record(hand, hero=1)).seats == (1,)
    assert coach.review(record(hand)).seats == (0, 1)
    assert coach.review(replace(seen, hero=None)).seats == (1,)
    assert coach.review(record(hand, seen_by_hero=True)).decisions == ()
    with pytest.raises(RazzError, match="does not give the down cards of 'Ann'"):
        coach.review(seen, "Ann")
    for stranger in "Zed", 2, -1:
        with pytest.raises(RazzError, match="is not in this hand: choose 'Ann', 'Bo'"):
            coach.review(seen, stranger)


def test_an_unknown_last_card_leaves_only_that_street_unjudged(use):
    use({"call": 1}, {})
    kept = record(play(CARDS, "c c c c c c c c r f"))
    kept = replace(kept, cards=((*kept.cards[0][:6], UNKNOWN), kept.cards[1]))
    found = coach.review(kept, 0)
    assert ([d.street for d in found.decisions], found.unknown) == ([3, 4, 5, 6], 1)


def test_an_unfinished_hand_in_cents_is_reported_in_money(use):
    use({"fold": 1}, {"call": -12.4}, solved=True)
    kept = replace(record(play(CARDS, "c r c")), decimals=2, heading=Heading(currency="USD"))
    found = json.loads(json.dumps(report.review(coach.review(kept, "Ann"))))
    call = found["decisions"][1]
    assert (call["action"]["label"], call["cost_text"]) == ("call $0.07", "$0.12")
    assert (call["solved"], call["mark"], found["unit"]) == (True, "mistake", "big bets")


def test_a_pot_limit_size_between_those_weighed_is_an_estimate(use):
    use({"fold": 1}, {"raise": -9}, solved=True)
    hand = play(CARDS, "c 9", Rules(betting="pot-limit", ante=5))
    (raised,) = coach.review(record(hand), "Bo").decisions
    assert (raised.cost, raised.big_bets, raised.solved) == (9, 3, False)


def _with_hidden_cards_swapped(kept, seat, street, rng):
    """The hand up to the end of a street, with every card that `seat` had not seen dealt anew."""
    seen = [
        [card if i < street and (s == seat or 2 <= i < 6) else None for i, card in enumerate(held)]
        for s, held in enumerate(kept.cards)
    ]
    left = [card for card in DECK if not any(card in held for held in seen)]
    rng.shuffle(left)
    cards = tuple(tuple(card or left.pop() for card in held) for held in seen)
    count = sum(isinstance(e, Acted) and e.street <= street for e in kept.play().events)
    return replace(kept, cards=cards, actions=kept.actions[:count], showdown=(), net=None)


@pytest.mark.parametrize(("game", "players"), [("razz", 2), ("razz", 3), ("deuce-to-seven", 2)])
def test_swapping_hidden_cards_changes_nothing(game, players):
    kept = record(play([""] * players, "c " * 5 * players, Rules(game=game)))
    whole = coach.review(kept, 0).decisions
    assert [decision.street for decision in whole] == [3, 4, 5, 6, 7]
    for street in 4, 7:
        swapped = _with_hidden_cards_swapped(kept, 0, street, Random(street))
        assert swapped.cards != kept.cards
        assert coach.review(swapped, 0).decisions == whole[: street - 2]
