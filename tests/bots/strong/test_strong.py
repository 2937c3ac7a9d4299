"""The strong bot: what it may see, how it plays, and that its two ways of running agree."""

from random import Random

import numpy as np
import pytest

from razz import Action, Hand, RazzError, Rules
from razz.bots import Caller, assess, make_bot
from razz.bots.match import duplicate_match
from razz.bots.players.equity import EquityBot
from razz.bots.players.styles import STYLES
from razz.bots.ranges.holdings import holding_of
from razz.bots.ranges.tracking import public_views, track
from razz.bots.strong import Strong
from razz.bots.strong.network import SHIPPED
from razz.game import RecordedHand
from razz.solver.hands import any_hand
from tests.bots.test_bots import views


def played(cards, line, stacks=None, rules=None):
    """The view after a line of first letters: bring in or check or call, raise, fold."""
    hand = Hand(rules or Rules(), stacks or [2000] * len(cards), cards=cards, seed=0)
    for letter in line.replace(" ", ""):
        view = hand.view(hand.actor)
        raising = view.legal.actions[-1]
        hand.act({"c": Caller()(view), "r": raising, "f": Action.fold()}[letter])
    return hand.view(hand.actor)


@pytest.mark.parametrize(("name", "hands"), [("strong", 300), ("strong-table", 60)])
def test_every_policy_is_legal_and_depends_only_on_the_view(name, hands):
    bot, twin = make_bot(name, Random(1)), make_bot(name, Random(2))
    for view in views("razz", "limit", hands):
        policy = bot.policy(view)
        assert all(action in view.legal for action in policy)
        assert sum(policy.values()) == pytest.approx(1)
        assert policy == twin.policy(view)
        assert view.legal.call != 0 or Action.fold() not in policy


def test_asking_about_every_holding_agrees_with_asking_about_one():
    bot = Strong()
    for view in views("razz", "limit", 25):
        *_, public = public_views(view)
        each = {a: chances[holding_of(view)] for a, chances in bot.chances(public).items()}
        assert {a: p for a, p in each.items() if p} == pytest.approx(bot.policy(view), abs=1e-3)


def test_advice_is_complete_at_any_table():
    for view in views("razz", "limit", 8):
        advice = assess(view)
        assert set(advice.values) == set(view.legal.actions)
        assert np.isfinite(list(advice.values.values())).all()
        assert 0 <= advice.equity <= 1 + 1e-9


@pytest.mark.parametrize("name", ["strong", "strong-table"])
@pytest.mark.parametrize(
    ("cards", "line", "expected"),
    [
        (["As 2s 3s", "Qh Jh Kd"], "c", "raise"),
        (["Ks Qs Js", "Ah 2h 3d", "4c 5c 6c", "9h 9c Kd"], "c", "fold"),
        (["Qs Js Ks Kd Qc", "Ah 2h 3d 4d 5d"], "cc cc r", "fold"),
        (["As 2s 3s 4s 5s Kd Qd", "Ah 2h 3d 4d 6d 7d 9c"], "crc rc rc rc r", "raise"),
        (["8s 7s 9s Ts Js Kd Qd", "Ah 2h 3d 4d 6d 7d 9c"], "cc cc cc cc r", "fold"),
    ],
)
def test_it_plays_the_obvious(name, cards, line, expected):
    policy = make_bot(name).policy(played(cards, line))
    assert sum(chance for action, chance in policy.items() if action.kind == expected) > 0.8


def test_it_mixes_its_play():
    bot = Strong()
    assert sum(len(bot.policy(view)) > 1 for view in views("razz", "limit", 40)) > 20


def test_it_plays_the_same_at_any_scale():
    cards, large = (
        ["As 9s 3s 8d", "2h 5h 7d Jc"],
        Rules(ante=1000, bring_in=3000, small_bet=10**4, big_bet=2 * 10**4),
    )
    small = Strong().policy(played(cards, "crc r", [90, 2000]))
    scaled = Strong().policy(played(cards, "crc r", [90_000, 2_000_000], large))
    assert list(scaled.values()) == pytest.approx(list(small.values()), abs=1e-4)


@pytest.mark.parametrize("name", ["nit", "trapper", "bluffer", "maniac"])
def test_it_beats_styles_that_it_never_met(name):
    bots = [Strong(Random(0)), STYLES[name](Random(0))]
    rate, _ = duplicate_match(bots, Rules(), deals=800, seed=0)
    assert rate.mean > rate.margin


def test_other_games_go_to_the_equity_player():
    view = played(["As 2s 3s", "Qh Jh Kd"], "c", rules=Rules(betting="pot-limit"))
    assert Strong().policy(view) == EquityBot().policy(view)


def test_a_raise_narrows_a_range():
    view = played(["As 2s 3s", "4h 5h 6d", "7c 7d Kd"], "crr")
    (reach,) = track(view, Strong().chances, [1])
    is_low = any_hand(2).kinds.max(axis=1) < 8
    prior = any_hand(2).weights
    assert reach[is_low].sum() / reach.sum() > 1.5 * prior[is_low].sum() / prior.sum()


@pytest.mark.parametrize(
    ("stacks", "line", "is_solved"),
    [
        ([2000, 2000], "crc rc", True),
        ([2000, 2000], "crc rc rc", True),
        ([2000, 2000], "crc rc rc rc r", True),
        ([2000, 70], "crc rc rc", False),
    ],
)
def test_heads_up_pots_are_solved_if_the_chips_are_there(stacks, line, is_solved):
    view = played(["As 2s 8s 4s Ks Qd 6c", "Ah 2h 3d 4d 9d Jd 7c"], line, stacks)
    assert assess(view).solved == is_solved
    assert not assess(view, quick=True).solved


def test_a_solved_call_with_a_lock_is_worth_the_pot():
    view = played(["As 2s 8s 4s 5s Qd 3c", "Kh 2h 3d 7d 9d Jd 7c"], "cc cc cc cc r")
    advice = assess(view)
    assert (advice.solved, advice.equity) == (True, 1)
    assert advice.values[Action.call()] == pytest.approx(view.pot, abs=0.01)


def test_a_hand_that_left_the_solution_is_given_the_best_action():
    view = played(["Ks Kd 8s 4s Qs Qd", "Ah 2h 3d 4d 6d 7d"], "crc rc rc rrr")
    advice = assess(view)
    assert advice.policy == {Action.fold(): 1}


def test_huge_stakes_are_solved_like_small_ones():
    cards, line = ["As 2s 8s 4s Ks Qd 6c", "Ah 2h 3d 4d 9d Jd 7c"], "crc rc rc rc r"
    huge = Rules(ante=10**9, bring_in=3 * 10**9, small_bet=10**10, big_bet=2 * 10**10)
    small, large = assess(played(cards, line)), assess(played(cards, line, [10**13] * 2, huge))
    assert large.solved
    assert large.values[Action.call()] / 10**9 == pytest.approx(small.values[Action.call()], abs=1)


def test_equity_in_a_family_pot_is_a_number():
    hand, shares = Hand(Rules(), [5000] * 8, seed=1), []
    while hand.street < 7:
        view = hand.view(hand.actor)
        shares += [assess(view).equity] if hand.street == 6 else []
        hand.act(view.legal.actions[-1] if hand.street < 6 else Action.call())
    assert len(shares) == 8
    assert all(0 <= share <= 1 for share in shares)


@pytest.mark.parametrize("ask", [assess, Strong().policy])
def test_unknown_down_cards_are_refused(ask):
    hand = RecordedHand(Rules(), [50, 50], cards=["?? ?? Ks", "3h 4h 5h"])
    with pytest.raises(RazzError, match="down cards"):
        ask(hand.view(0))


def test_an_uncapped_street_ends():
    rules = Rules(cap=None)
    for seed in range(2):
        hand, bot = Hand(rules, [10**6] * 2, seed=seed), Strong(solves=True)
        while not hand.is_over:
            view = hand.view(hand.actor)
            hand.act(bot(view) if hand.actor == 0 else view.legal.actions[-1])
        assert hand.payoffs[0] >= -(1 + 2 * 50 + 3 * 100)


def test_the_strategy_is_small():
    assert SHIPPED.stat().st_size < 15_000_000
