"""Which down card came last is unknown unless a history says so."""

import pytest

from razz.coach.reviews import turns
from razz.game import UNKNOWN, ImpossibleCards, RecordedHand, Rules
from razz.game.events import Dealt, Showed
from razz.history.caption import doubts
from razz.history.stats.facts import facts_of
from tests.history.phh_hands import SHOWDOWN, converted, one
from tests.history.site_hands import FULL_TILT, POKERSTARS, edit

SHOWN = edit(FULL_TILT, "Bob mucks", "Bob shows [Ad Ks 6s 9h 8c Th 3s]").replace("mucked", "showed")
each_way = pytest.mark.parametrize("text", [FULL_TILT, SHOWN], ids=["mucked", "shown"])


@each_way
def test_full_tilt_gives_the_order_of_only_the_heros_cards(text):
    record = one(text)
    assert " ".join(record.cards[1]) == "?? ?? 6s 9h 8c Th ??"
    assert record.unordered == ((1, ("Ad", "Ks", "3s")),)
    assert [facts.start for facts in facts_of(record, record.play())] == ["274", "", ""]


def test_pokerstars_gives_the_order():
    record = one(POKERSTARS)
    assert (record.unordered, facts_of(record, record.play())[1].start) == ((), "A36")


def test_a_replay_deals_them_unknown_and_shows_them_together():
    events = one(SHOWN).play().events
    assert [e.card for e in events if isinstance(e, Dealt) and e.seat == 1 and not e.up] == [
        "??"
    ] * 3
    assert [str(e.low) for e in events if isinstance(e, Showed)] == ["7-5-4-2-A", "9-8-6-3-A"]


def test_a_replay_says_so_without_giving_a_mucked_hand_away():
    said = ["Bob held A♦ K♠ 3♠ face down, and the history doesn't say which came last."]
    assert doubts(one(SHOWN), reveal=False) == doubts(one(FULL_TILT), reveal=True) == said
    assert doubts(one(FULL_TILT), reveal=False) == []


@each_way
def test_the_coach_can_judge_only_seventh_street(text):
    views = [turn.view for turn in turns(one(text), [1])]
    assert [view.street for view in views if UNKNOWN not in view.down] == [7, 7]
    assert (len(views), sorted(views[-1].down)) == (6, ["3s", "Ad", "Ks"])


@each_way
@pytest.mark.parametrize("form", ["phh", "pokerstars"])
def test_converting_makes_up_no_order(text, form):
    record = one(text)
    back = one(converted(record, form))
    assert (back.cards, back.unordered, back.net) == (record.cards, record.unordered, record.net)


def test_a_hand_that_is_not_laid_out_as_dealt_gives_no_order():
    assert one(SHOWDOWN).unordered == ()
    record = one(edit(SHOWDOWN, "Ah2sKcQh5d4s6c", "KcQh6c5d4s2sAh"))
    assert (record.unordered, record.net) == (((0, ("6c", "2s", "Ah")),), (4, -4))


@pytest.mark.parametrize(
    "unordered", [{0: "As 2s"}, {1: "As 2s 3s"}, {0: "As 2s Kc"}, {5: "As2s3s"}]
)
def test_the_engine_refuses_unordered_cards_that_do_not_fit(unordered):
    cards = ["?? ?? Kc Qh 5d 4s ??", "Ac 2d 3h 9s 8c Td Jh"]
    with pytest.raises(ImpossibleCards):
        RecordedHand(Rules(), [9, 9], cards, unordered=unordered)
