"""The player built on equity against ranges."""

import os
import subprocess
import sys
from math import isfinite
from random import Random

import numpy as np
import pytest

from razz import Action, Hand, IllegalAction, Rules
from razz.bots import Caller, RandomBot
from razz.bots.match import duplicate_match
from razz.bots.players.equity import EquityBot, assess
from razz.bots.players.styles import STYLES
from razz.bots.ranges.estimates import Ranges
from razz.bots.ranges.holdings import TWO_DOWN
from razz.game import DECK, GAMES

FOLD, CALL = Action.fold(), Action.call()
LIMIT = Rules(game="deuce-to-seven")
POT_LIMIT = Rules(game="ace-to-six", betting="pot-limit")


def called_down(rules, cards, street, seat, stacks=(500, 500), **deal):
    """A hand in which nobody has raised, at a seat's first turn on a street."""
    hand = Hand(rules, stacks, cards=cards, seed=1, **deal)
    while (hand.street, hand.actor) != (street, seat):
        hand.act(hand.legal.stay)
    return hand


def facing_a_bet(rules, cards, street, **table):
    """Seat 0's view, once it has checked if it is first, and seat 1 has bet the most."""
    hand = called_down(rules, cards, street, 1, **table)
    hand.act(Action.raise_to(hand.legal.raise_max))
    return hand.view(0)


def raises(view):
    return sum(chance for a, chance in assess(view).policy.items() if a.kind == "raise")


@pytest.mark.parametrize("betting", ["limit", "pot-limit"])
@pytest.mark.parametrize("game", GAMES)
def test_assessments_hold_together_at_any_table(game, betting):
    rng = Random(f"{game} {betting}")
    bot = EquityBot(rng)
    players = [Caller(rng), Caller(rng), RandomBot(rng), bot]
    for seed in range(16):
        ante, bring_in = rng.choice([0, 1, 5]), rng.choice([1, 3, 9])
        cap = rng.choice([1, 4, None])
        rules = Rules(game=game, betting=betting, ante=ante, bring_in=bring_in, cap=cap)
        stacks = [rng.randint(1, rng.choice([6, 60, 2000])) for _ in range(2 + seed % 7)]
        hand = Hand(rules, stacks, seed=seed)
        while not hand.is_over:
            view = hand.view(hand.actor)
            found = assess(view)
            assert found.policy == bot.policy(view)
            assert all(a in view.legal and chance > 0 for a, chance in found.policy.items())
            assert sum(found.policy.values()) == pytest.approx(1)
            assert view.legal.call != 0 or FOLD not in found.policy
            assert tuple(found.values) == view.legal.actions
            assert all(isfinite(v) and v >= -view.stacks[view.seat] for v in found.values.values())
            assert found.values.get(FOLD, 0) == 0
            assert 0 <= found.equity <= 1
            near_best = max(found.values.values()) - 0.05 * (view.pot + bring_in)
            assert all(found.values[action] >= near_best for action in found.policy)
            hand.act(rng.choice(players)(view))


def test_another_process_gives_the_same_assessment():
    code = (
        "from razz import Hand, Rules; from razz.bots.players.equity import assess\n"
        "hand = Hand(Rules(betting='pot-limit'), [300] * 4, seed=5)\n"
        "print(assess(hand.view(hand.actor)))"
    )
    other = os.environ | {"PYTHONHASHSEED": "1"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=other, text=True)
    hand = Hand(Rules(betting="pot-limit"), [300] * 4, seed=5)
    assert printed.strip() == str(assess(hand.view(hand.actor)))


@pytest.mark.parametrize("street", [4, 5, 6, 7])
def test_hidden_cards_change_nothing(street):
    ours = "2c 4d 7h 9s Jc 3d Kh"
    theirs = ["2d 3h 5c 8d 6s Qh 4s", "Ks Kd 5c 8d 6s Qh Qs"]
    first, second = (assess(facing_a_bet(LIMIT, [ours, cards], street)) for cards in theirs)
    assert first == second


def test_only_the_seat_to_act_is_assessed():
    hand = Hand(LIMIT, [100] * 2, cards=["2s 3s As", "3h 4h 5h"])
    for seat in (None, 1):
        with pytest.raises(IllegalAction, match="whose turn it is"):
            assess(hand.view(seat))


@pytest.mark.parametrize("rules", [LIMIT, POT_LIMIT])
def test_it_plays_three_low_cards_and_folds_three_high_ones(rules):
    assert FOLD not in assess(facing_a_bet(rules, ["2c 3d 7h", "?? ?? 6s"], 3)).policy
    assert assess(facing_a_bet(rules, ["Kc Kd Qh", "?? ?? 2s"], 3)).policy == {FOLD: 1}


@pytest.mark.parametrize(
    ("rules", "best"), [(LIMIT, "2c 3d 4h 5s 7c Kd Qh"), (POT_LIMIT, "Ac 2d 3h 4s 6c Kd Qh")]
)
def test_it_raises_with_the_best_possible_hand(rules, best):
    assert raises(facing_a_bet(rules, [best, "?? ?? 8c 9d 3s 2h"], 7)) == 1


@pytest.mark.parametrize("ours", ["2c 3d 4h 5s 6c 6d 6h", "2c 3c 4c 5c 7c Kc Qc"])
def test_straights_and_flushes_are_bad_hands_except_in_razz(ours):
    cards = [ours, "?? ?? 8d 9d Th 2h"]
    assert assess(facing_a_bet(LIMIT, cards, 7)).equity < 0.2
    assert assess(facing_a_bet(Rules(betting="pot-limit"), cards, 7)).equity == 1


def test_dead_cards_spoil_a_draw():
    def equity(doors):
        cards = [*(f"?? ?? {door}" for door in doors.split()), "?? ?? 6s", "2c 3d Ah"]
        hand = Hand(LIMIT, [500] * 7, cards=cards, seed=1)
        for action in [Action.bring_in(), *[FOLD] * 5, Action.raise_to(10)]:
            hand.act(action)
        return assess(hand.view(6)).equity

    assert equity("7c 7d 7h 5c 5d") < equity("2d 2h 2s 3c 3h") - 0.03


def test_a_raise_is_read_as_low_cards():
    hand = called_down(LIMIT, ["?? ?? 8c", "?? ?? 4d", "?? ?? As"], 3, 0, stacks=[500] * 3)
    hand.act(Action.raise_to(10))
    odds = Ranges(hand.view(1)).odds[0]
    deuce_trey, king_queen = odds[TWO_DOWN.place[1, 2]], odds[TWO_DOWN.place[11, 12]]
    assert deuce_trey > 3 * king_queen > 0


def test_calling_all_in_is_worth_only_the_pot_that_it_can_win():
    cards = ["Ac 2d 3h 4s 6c Kd Qh", "?? ?? 8c 9d 3s 2h"]
    view = facing_a_bet(POT_LIMIT, cards, 7, stacks=(6, 500))
    assert (view.pot, view.legal.call) == (16, 2)
    assert assess(view).values[CALL] == pytest.approx(8 + 2)


def test_a_side_pot_is_won_even_when_the_main_pot_is_lost():
    cards = ["2c 3d 4h 5s Jc Jd Jh", "?? ?? Kc Kd Kh Ks", "?? ?? 2s 3s 4d 7d"]
    view = called_down(LIMIT, cards, 7, 0, stacks=(500, 500, 1)).view(0)
    found = assess(view)
    main_pot = 3 * found.equity
    assert found.values[CALL] >= 6 + main_pot - 0.01


@pytest.mark.parametrize(("common", "bets"), [("7c", True), ("Kd", False)])
def test_it_plays_the_common_card(common, bets):
    cards = ["2s 3d 4s 5h Ks Kh", "?? ?? 6h 7h 8d 9h"]
    view = called_down(LIMIT, cards, 7, 0, stacks=[500] * 8, common=common).view(0)
    assert view.common == common
    assert assess(view).equity > 0.9 if bets else assess(view).equity < 0.05


def test_it_bluffs_some_of_its_busted_hands():
    rng, bluffs = Random(1), []
    for _ in range(60):
        cards = rng.sample([card for card in DECK if card.rank in "23456789"], 8)
        hand = called_down(
            POT_LIMIT, [["Kc", "Kd", *cards[:4], "Kh"], ["??"] * 2 + cards[4:]], 7, 0
        )
        bluffs.append(raises(hand.view(0)))
    assert 0.1 < np.mean(bluffs) < 0.6


def test_it_beats_a_maniac():
    bots = [EquityBot(Random(1)), STYLES["maniac"](Random(2))]
    rate = duplicate_match(bots, LIMIT, deals=100, seed=1)[0]
    assert rate.mean > rate.margin
