"""Holding a history against the rules, and against what was paid."""

from dataclasses import replace
from random import Random

import pytest

from razz import Rules
from razz.history import Heading, phh, record_of
from razz.history.draft import Damaged
from tests.game.random_hands import finished
from tests.game.script import check_down, deal, play

WINS = "As 2s 3s 4s 5s Kc Kd", "2h 3h Qh 7h 8h 9h Th"
TIES = "As 2s 3s 4s 5s Kc Kd", "Ah 2h 4h 3h 5h Qc Qd", "6c 7c Jc 8c 9c Tc Td"


def record(cards, script="", **options):
    hand = check_down(play(deal(*cards, **options), script))
    return record_of(hand.events, ["Ann", "Bo", "Cy"][: len(cards)], Heading(id="1"))


def text(record, *edits):
    written = "".join(phh.write([record]))
    for old, new in edits:
        assert old in written
        written = written.replace(old, new)
    return written


def test_chips_paid_to_a_loser_are_caught_in_any_hand():
    for seed in range(150):
        hand, rng = finished(seed), Random(seed)
        right = record_of(hand.events, list("ABCDEFGH")[: len(hand.stacks)], Heading())
        won = [net + paid for net, paid in zip(hand.payoffs, hand.paid, strict=True)]
        if losers := [seat for seat, chips in enumerate(won) if not chips]:
            net = list(right.net)
            net[won.index(max(won))] -= 1
            net[rng.choice(losers)] += 1
            with pytest.raises(Damaged, match="was paid"):
                phh.parse_one(text(replace(right, net=tuple(net))))


@pytest.mark.parametrize(
    ("net", "rake", "cause"),
    [
        ((5, -4), 0, "the pot is 8, but 9 was paid"),
        ((4, -4), 1, "8 was paid and 1 raked"),
        ((0, -4), 0, "only 4 was paid"),
        ((-4, 3), 1, "Ann was paid 0, but wins 8 before rake"),
    ],
)
def test_a_pot_must_add_up(net, rake, cause):
    with pytest.raises(Damaged, match=cause):
        phh.parse_one(text(replace(record(WINS), net=net, rake=rake)))


def test_the_record_stands_on_an_odd_chip_but_not_on_more():
    split = record(TIES, ante=2)
    assert split.net == (2, 3, -5)
    assert phh.parse_one(text(replace(split, net=(3, 2, -5)))).net == (3, 2, -5)
    with pytest.raises(Damaged, match="Ann was paid 9, but wins 7"):
        phh.parse_one(text(replace(split, net=(4, 1, -5))))


def test_the_record_stands_on_the_order_of_showing():
    usual = record(TIES)
    other = replace(usual, showdown=usual.showdown[::-1])
    assert phh.parse_one(text(other)) == other != usual


def test_a_better_hand_that_is_mucked_loses():
    mucked = replace(record(WINS), showdown=((1, "show"), (0, "muck")), net=(-4, 4))
    assert phh.parse_one(text(mucked)).net == (-4, 4)


def test_a_result_with_no_showdown_is_checked_by_the_known_cards():
    silent = replace(record(WINS), showdown=())
    assert phh.parse_one(text(silent)).net == (4, -4)
    assert phh.parse_one(text(replace(silent, net=None))).net is None
    with pytest.raises(Damaged, match="was paid"):
        phh.parse_one(text(replace(silent, net=(-4, 4))))


def test_shown_cards_fill_in_unknown_ones_and_must_agree_with_known_ones():
    whole = record(WINS)
    assert phh.parse_one(text(whole, ("p1 As2s3s", "p1 ????3s"), ("p1 Kd", "p1 ??"))) == whole
    assert phh.parse_one(text(whole, ("sm As2s3s4s5sKcKd", "sm -"))) == whole
    with pytest.raises(Damaged, match="but was dealt"):
        phh.parse_one(text(whole, ("sm As", "sm Ad")))


def test_a_hand_that_is_shown_after_folding_survives():
    shown = replace(record(WINS, "bring-in 10 fold"), showdown=((1, "show"),))
    assert phh.parse_one(text(shown)) == shown


def test_a_raise_may_be_given_as_far_as_an_opponent_can_call():
    capped = record(WINS, "10 20 call", stacks=[200, 15])
    assert phh.parse_one(text(capped, ("cbr 20", "cbr 14"))) == capped


def test_two_players_may_raise_past_the_cap_unless_the_history_states_one():
    free = record(WINS, "10 20 30 40 50 60 call", uncap_heads_up=True)
    stated = "_uncap_heads_up = true"
    assert phh.parse_one(text(free, (stated, ""))).rules == Rules(uncap_heads_up=True)
    with pytest.raises(Damaged, match="raise to 50 is not allowed"):
        phh.parse_one(text(free, (stated, "_cap = 4")))


def test_three_players_may_not():
    free = record(TIES, "10 20 30 40 50 call call", cap=None)
    with pytest.raises(Damaged, match="raise to 50 is not allowed"):
        phh.parse_one(text(free, ("_cap = inf", "")))


def test_a_result_for_a_hand_that_lost_its_end_is_damage():
    whole = record(WINS)
    cut = replace(whole, actions=whole.actions[:3])
    with pytest.raises(Damaged, match="stops while waiting for Bo"):
        phh.parse_one(text(cut))
    assert phh.parse_one(text(replace(cut, net=(-4, -4)))).net is None


def test_a_key_ignores_down_cards_but_not_the_id_or_the_play():
    whole = record(WINS, "bring-in 10 fold")
    assert phh.parse_one(text(whole, ("As2s", "????"))).key == whole.key
    others = replace(whole, heading=Heading(id="2")), record(WINS, "10 fold")
    assert whole.key not in [other.key for other in others]
