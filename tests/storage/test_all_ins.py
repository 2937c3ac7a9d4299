from dataclasses import replace

import pytest

from razz.game import DECK, evaluate
from razz.history.stats import Filters
from razz.history.stats.all_in import luck_of
from tests.storage.hands import add, built

ANN, BEN, CY = "As 2s 3s 4s Ks Qs 5s", "2h 3h 4h 6h 8h Jh Kh", "Ad 2d 7d 9d Td Jd Qd"
TO_SIXTH = "bring-in call  check check  check check "


def all_in_on_sixth(**options):
    return built([ANN, BEN], TO_SIXTH + "20 call", stacks=[24, 24], **options)


def counted(hands, dead=""):
    """The first hand's share against the second, over every pair of last cards."""
    ours, theirs = (hand.split()[:6] for hand in hands)
    left = [card for card in DECK if card not in ours + theirs + dead.split()]
    lows = [{card: evaluate([*hand, card]) for card in left} for hand in (ours, theirs)]
    pairs = [(lows[0][a], lows[1][b]) for a in left for b in left if a != b]
    return sum((a < b) + (a == b) / 2 for a, b in pairs) / len(pairs)


def test_luck_is_what_was_paid_less_the_equity_after_rake():
    record, share = all_in_on_sixth(), counted([ANN, BEN])
    assert luck_of(record) == pytest.approx({0: 48 - 48 * share, 1: -48 * (1 - share)})
    raked = replace(record, net=(21, -24), rake=3)
    assert luck_of(raked) == pytest.approx({0: 45 - 45 * share, 1: -45 * (1 - share)})


def test_only_the_up_cards_of_a_folded_hand_are_dead():
    script = "bring-in fold call  check check  check check  20 call"
    record = built([ANN, BEN, "5c 5d 3c"], script, stacks=[24, 24, 24])
    assert luck_of(record)[0] == pytest.approx(49 - 49 * counted([ANN, BEN], dead="3c"))


def test_each_side_pot_has_its_own_equity():
    dead_hand = "Kc Kd Qc Qd Jc Jd Tc"  # It can't win the main pot of 12.
    script = "bring-in call call  check check  check check  20 call"
    record = built([ANN, BEN, dead_hand], script, stacks=[24, 24, 4])
    assert [pot.amount for pot in record.play().pots] == [12, 40]
    luck = luck_of(record)
    assert luck[1] == pytest.approx(-52 * counted([BEN, ANN], dead=dead_hand[:-3]))
    assert luck[2] == 0

    short_leader = built([ANN, BEN, CY], script, stacks=[24, 4, 24])
    luck = luck_of(short_leader)
    assert sum(luck.values()) == pytest.approx(0, abs=1e-6)
    assert -12 <= luck[1] < -6
    assert luck[2] == pytest.approx(-40 * counted([CY, ANN], dead=BEN[:-3]))


def test_eight_all_in_share_a_common_card():
    record = built([""] * 8, stacks=[1, 1, 1, 1, 1, 1, 2, 2])
    luck = luck_of(record)
    assert record.common
    assert len(luck) == 8
    assert sum(luck.values()) == pytest.approx(0, abs=1e-6)


def test_nothing_is_adjusted_on_seventh_street_or_with_a_hand_unseen():
    assert luck_of(built([ANN, BEN], TO_SIXTH + "check check 20 call", stacks=[24, 24])) == {}
    record = all_in_on_sixth()
    hidden = record.cards[0], ("??", "??", *record.cards[1][2:6], "??")
    assert luck_of(replace(record, cards=hidden, showdown=((0, "show"), (1, "muck")))) == {}


def test_equities_wait_for_time_and_are_then_kept(library):
    add(library, all_in_on_sixth(), all_in_on_sixth())
    hurried = library.stats("me", seconds=0)
    assert hurried["all_ins"] == {"adjusted": 0, "remaining": 2}
    assert hurried["adjusted_win_rate"] == hurried["win_rate"]

    steps = []
    stats = library.stats("me", progress=lambda *step: steps.append(step))
    expected = 48 * counted([ANN, BEN]) - 24
    assert steps == [(0, 2), (1, 2), (2, 2)]
    assert stats["adjusted_win_rate"]["per_100"] == pytest.approx(100 * expected / 20)
    assert stats["money"][0]["adjusted"] == str(round(2 * expected))
    assert stats["graph"]["points"][-1]["adjusted"] == pytest.approx(2 * expected, abs=1e-3)
    assert library.stats("me", seconds=0) == stats
    other = library.stats("me", Filters(player="Ben"), seconds=0)
    assert other["all_ins"] == {"adjusted": 2, "remaining": 0}
