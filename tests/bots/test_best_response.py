"""The local best response: that its ranges and values are exact, and that it has teeth."""

from random import Random

import numpy as np
import pytest

from razz import Action, Hand, RazzError, Rules
from razz.bots import Book, Caller
from razz.bots.best_response import LocalBestResponse, Search, Victim
from razz.bots.exploitation import late_winnings, winnings
from razz.bots.match import duplicate_match
from razz.bots.ranges import any_holding, replayed
from razz.bots.strong import Strong
from razz.bots.styles import Nit
from razz.solver import Spot, solve
from tests.bots.test_strong import played

RULES = Rules(ante=1, bring_in=2, small_bet=4, big_bet=8)


def test_a_range_holds_just_the_hands_that_would_have_played_so():
    view = played(["As 2s Ks", "3h 4h 5h"], "cr")
    weights, opener = (
        Victim(Nit()).range(view),
        Hand(Rules(), [2000] * 2, cards=["As 2s Ks", "3h 4h 5h"]),
    )
    opener.act(Action.bring_in())
    for ranks, weight in zip(any_holding(2).kinds, weights, strict=True):
        down = [("A23456789TJQK"[rank] + suit) for rank, suit in zip(ranks, "cd", strict=True)]
        assert (weight > 0) == (Action.raise_to(10) in Nit().policy(opener.view(1).with_down(down)))


@pytest.mark.parametrize("line", ["cc cc cc", "cc cc cc cc"])
def test_a_checked_down_pot_is_worth_what_the_solver_says(line):
    view = played(["As 2s 8s 4s Ks Qd 6c", "Ah 2h 3d 4d 9d Jd 7c"], line)
    search = Search(view, Victim(Caller()), "river", copies=True)
    weights = any_holding(len(view.down)).weights
    deals = weights @ search.meetings[len(weights)].ways @ weights
    ours = weights @ search.value(replayed(view), weights) / deals
    seventh = "x" * (view.street == 7)
    tiny_bet = Spot(ranges=("xx84KQ" + seventh, "xx349J" + seventh), pot=10**6, bet=1)
    share = solve(tiny_bet, iterations=200, target=0).value[view.seat] / 10**6
    assert ours == pytest.approx(view.pot * (share - 0.5), abs=0.01)


def test_it_bets_a_winner_and_never_bluffs_a_caller():
    responder = LocalBestResponse(Victim(Caller()), "street")
    winner = played(["As 2s 3s 4s 5s Kd Qd", "Ah 2h 9d Td Jd Kh 9c"], "cc cc cc cc")
    loser = played(["Ks Kc 3s 4s Kh Kd 3c", "Ah 2h 9d Td Jd Qh 9c"], "cc cc cc cc c")
    assert (responder(winner), responder(loser)) == (Action.raise_to(20), Action.call())


def test_taking_out_the_luck_leaves_the_mean():
    class Meek(Strong):
        """Never folds, so there is much to win."""

        def chances(self, view):
            return {Caller()(view): np.ones(len(any_holding(len(view.down)).kinds))}

        def decide(self, view):
            return Caller().decide(view)

    mean, margin = winnings(Meek(), RULES, "action", hands=150, seed=1)
    bots = [LocalBestResponse(Victim(Meek()), "action"), Meek()]
    plain = duplicate_match(bots, RULES, deals=100, seed=2)[0]
    assert mean - margin > 3
    assert abs(mean - plain.mean * 0.08) < margin + plain.margin * 0.08


def test_it_finds_far_more_in_book_than_in_strong():
    book, _ = late_winnings(Book(Random(0)), RULES, hands=30, seed=1)
    strong, _ = late_winnings(Strong(Random(0)), RULES, hands=100, seed=1)
    assert book > 2 * strong > 0


def test_it_refuses_other_games():
    with pytest.raises(RazzError, match="limit Razz"):
        winnings(Book(), Rules(betting="pot-limit"), "action", hands=10, seed=1)
