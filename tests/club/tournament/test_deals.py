"""Deals, and what they give."""

from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from razz.club.tournament import deals
from razz.club.tournament.deal_shares import by_chips, by_icm
from razz.table import hosting
from tests.club.tournament.field import deal, field, finish, log, places, report, set_stacks
from tests.table.evening import nets, refused


def three_left(**terms):
    game = field(3, payouts=(50, 30, 20), **terms)
    deal(game)
    finish(game, game.tables[0])
    set_stacks(game, game.tables[0], 60, 150, 90)
    return game, game.seated


def accept(game, *players):
    for player in players:
        deals.answer(game, player, game.format.deal.id, True)


def icm_by_listing_every_finish(stacks, prizes):
    values = [Fraction(0)] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance, chips = Fraction(1), sum(stacks)
        for player in order:
            chance, chips = chance * Fraction(stacks[player], chips), chips - stacks[player]
        for player, prize in zip(order, prizes, strict=True):
            values[player] += chance * prize
    return values


@pytest.mark.parametrize("seed", range(30))
def test_a_deal_shares_out_just_the_prizes_and_beats_first_prize_for_nobody(seed):
    random = Random(seed)
    count = random.randint(2, 5)
    stacks = sorted((random.choice([1, 7, 500, 9000]) for _ in range(count)), reverse=True)
    prizes = sorted((random.choice([0, 33, 34, 1001]) for _ in range(count)), reverse=True)
    for shares in by_chips(stacks, prizes), by_icm(stacks, prizes):
        assert sum(shares) == sum(prizes)
        assert shares == sorted(shares, reverse=True)
        assert prizes[-1] <= shares[-1] <= shares[0] <= prizes[0]
    exact = icm_by_listing_every_finish(stacks, prizes)
    assert all(abs(a - b) <= 1 for a, b in zip(by_icm(stacks, prizes), exact, strict=True))


def test_odd_units_go_to_the_biggest_stacks():
    assert by_chips([101, 100, 100], [101, 0, 0]) == [34, 34, 33]


@pytest.mark.parametrize(("method", "prizes"), [("chips", [84, 120, 96]), ("icm", [86, 116, 98])])
def test_an_agreed_deal_ends_the_tournament_with_places_by_chips(method, prizes):
    game, players = three_left()
    deals.offer(game, players[0], method)
    accept(game, *players[:2])
    game.advance(1000)
    assert (game.status, game.due_in(), report(game)["level"]) == ("running", None, 1)
    accept(game, players[2])
    assert places(game, *players) == list(zip([3, 1, 2], prizes, strict=True))
    assert (game.status, sum(nets(game).values())) == ("ended", 0)


def test_one_refusal_restarts_play_and_the_same_offer_must_wait_a_hand():
    game, (first, second, _) = three_left()
    deals.offer(game, first, "icm")
    deal_id = game.format.deal.id
    deals.answer(game, second, deal_id, False)
    refused(game, "no longer on offer", deals.answer, first, deal_id, True)
    assert game.format.deal_methods(game, first) == ["chips"]
    deal(game)
    assert game.format.deal_methods(game, first) == ["chips", "icm"]


def test_a_deal_has_no_figures_until_every_table_has_stopped():
    game = field(8)
    first, second = game.tables
    deal(game)
    player = game.seated[0]
    deals.offer(game, player, "chips")
    finish(game, first)
    assert (game.due_in_at(first), report(game)["deal"]["shares"]) == (None, [])
    refused(game, "no figures", accept, player)
    finish(game, second)
    assert sum(share["prize"] for share in report(game)["deal"]["shares"]) == 800


def test_a_deal_is_off_if_its_figures_change():
    game, (first, second, _) = three_left()
    deals.offer(game, first, "chips")
    accept(game, first)
    hosting.correct(game, second, 500)
    assert game.format.deal is None


def test_the_host_may_decline_a_deal_but_not_accept_it():
    game, players = three_left()
    host = game.player_with("host")
    refused(game, "still in", deals.offer, host, "chips")
    deals.offer(game, players[0], "chips")
    refused(game, "still in", accept, host)
    deals.answer(game, host, game.format.deal.id, False)
    assert game.due_in() is not None


@pytest.mark.parametrize(("refuser", "does"), [(0, "withdraws"), (1, "declines")])
def test_the_log_says_who_called_a_deal_off(refuser, does):
    game, players = three_left()
    deals.offer(game, players[0], "chips")
    deals.answer(game, players[refuser], game.format.deal.id, False)
    assert f"{players[refuser].name} {does} the deal" in log(game)


def test_no_deal_is_offered_while_the_prizes_may_change_or_by_icm_to_a_crowd():
    game, players = three_left(late_levels=1)
    refused(game, "nobody can enter", deals.offer, players[0], "chips")
    crowd = field(13)
    refused(crowd, "at most 12", deals.offer, crowd.seated[0], "icm")
