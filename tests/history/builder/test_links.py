import pytest

from razz import Rules
from razz.game import RazzError
from razz.history.builder import entry_of, follow, link_to, read_link, to_record, write_link
from razz.history.builder.links import set_up
from tests.coach.spots import random_hand, record

RULES = [
    Rules(),
    Rules(game="deuce-to-seven", cap=3),
    Rules(game="ace-to-six", betting="pot-limit"),
]


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_any_played_hand_comes_back_from_its_link(rules):
    for seed in range(15):
        hand, _ = random_hand(seed, rules)
        played = record(hand, hero=0)
        again = to_record(read_link(write_link(entry_of(played))))
        assert (again.actions, again.net, again.names) == (
            played.actions,
            hand.payoffs,
            played.names,
        )


@pytest.mark.parametrize("suits", [True, False])
def test_a_views_link_opens_at_the_same_decision(suits):
    for seed in range(12):
        for view in random_hand(seed, Rules())[1][::4]:
            opened = follow(read_link(link_to(view, suits=suits).partition("?")[2])).view
            assert (opened.seat, opened.pot, opened.legal) == (view.seat, view.pot, view.legal)
            assert [card.rank for card in opened.down] == [card.rank for card in view.down]


def test_a_hand_that_is_not_revealed_keeps_only_the_heros_down_cards():
    entry = entry_of(record(random_hand(1, Rules(), 3)[0], hero=1), reveal=False)
    assert ["x" in held for held in entry.cards] == [True, False, True]


def test_a_hand_survives_a_change_of_stakes():
    stakes = {"ante": "0.05", "bring_in": "0.10", "small_bet": "0.25", "big_bet": "0.50"}
    entry = set_up(read_link("cards=A23,xxK,xx8&actions=bfr"), stakes)
    assert entry.stakes.money(follow(entry).hand.pot) == "0.50"
    assert read_link(write_link(entry)) == entry


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("seats=9", "from 2 to 8"),
        ("cards=KKK,KKQ", "kings"),
        ("cards=A23,xxx", "must be given"),
        ("cards=A2345678,xxK", "only 7"),
        ("cards=A23,xxK&actions=f", "action 1 in the link is not allowed"),
        ("cards=A23,xxK&actions=bfc", "nobody is to act"),
        ("actions=z", "not an action"),
        ("actions=" + "c" * 401, "at most 400"),
        ("seats=3&stacks=5/5", "3 stacks, not 2"),
        ("stacks=0", "more than 0"),
        ("ante=lots", "the ante must be an amount"),
        ("seats=2&name=Ann", "1 names for 2 seats"),
    ],
)
def test_a_link_that_cannot_be_is_refused(link, cause):
    with pytest.raises(RazzError, match=cause):
        read_link(link)
