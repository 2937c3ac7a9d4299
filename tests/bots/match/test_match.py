"""Duplicate matches, and what `book` must win in them."""

from random import Random
from statistics import fmean, stdev

import pytest

from benchmarks.bots import OPPONENTS
from razz import Action, RazzError, Rules
from razz.bots import Book, Caller, RandomBot
from razz.bots.match import WinRate, duplicate_match
from razz.game import GAMES


@pytest.mark.parametrize("betting", ["limit", "pot-limit"])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("name", "least"), [("caller", 50), ("random", 0), ("maniac", 0)])
def test_book_wins_heads_up(name, least, game, betting):
    bots = [Book(Random(1)), OPPONENTS[name](Random(2))]
    rate, _ = duplicate_match(bots, Rules(game=game, betting=betting), deals=300, seed=2027)
    assert rate.mean - rate.margin > least


@pytest.mark.parametrize("seats", [2, 3, 8])
def test_the_luck_of_the_cards_cancels(seats):
    rates = duplicate_match([Caller()] * seats, Rules(), deals=5, seed=0)
    assert rates == [WinRate(0, 0)] * seats


def test_a_seat_gets_the_same_cards_whoever_folds():
    seen = {}

    def watched(bot):
        def play(view):
            key = view.seat, view.cards[:3], view.street
            assert seen.setdefault(key, view.cards) == view.cards
            return bot(view)

        return play

    bots = [watched(bot) for bot in (Caller(), Caller(), RandomBot(Random(0)))]
    duplicate_match(bots, Rules(), deals=20, seed=0)
    assert sum(street == 7 for *_, street in seen) == 3 * 20


@pytest.mark.parametrize(("betting", "unit"), [("limit", 20), ("pot-limit", 3)])
def test_rates_are_in_units_per_hundred_hands(betting, unit):
    def folder(view):
        return Action.fold() if view.legal.fold else Action.bring_in()

    # Of a deal's two hands, the folder loses its ante in one, and the bring-in too in the other.
    loser, winner = duplicate_match([folder, Caller()], Rules(betting=betting), deals=9, seed=0)
    assert winner.mean == -loser.mean == pytest.approx(100 * (1 + 4) / 2 / unit)


def test_the_margin_matches_the_spread_between_matches():
    bots = [RandomBot(Random(0)), Caller()]
    rates = [duplicate_match(bots, Rules(), deals=40, seed=seed)[0] for seed in range(40)]
    spread = stdev(rate.mean for rate in rates)
    assert fmean(rate.margin for rate in rates) == pytest.approx(1.96 * spread, rel=0.25)


def test_a_seed_repeats_a_match():
    def match(seed):
        return duplicate_match([Book(Random(0)), Caller()], Rules(), deals=20, seed=seed)

    assert match(1) == match(1) != match(2)


@pytest.mark.parametrize(("bots", "deals", "cause"), [(1, 9, "2 to 8 players"), (2, 1, "2 deals")])
def test_an_impossible_match_is_refused(bots, deals, cause):
    with pytest.raises(RazzError, match=cause):
        duplicate_match([Caller()] * bots, Rules(), deals=deals, seed=0)
