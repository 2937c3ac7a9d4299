"""Places, hand-for-hand play and bounties."""

import pytest

from razz.club.tournament.payouts import PRESETS
from razz.table import TournamentSettings, hosting
from tests.club.tournament.field import (
    LOSERS,
    TIES,
    WINNER,
    bust,
    deal,
    field,
    finish,
    log,
    places,
    report,
    set_stacks,
)
from tests.table.evening import LEVELS, nets

SEVEN_PAID = (30, 20, 15, 12, 10, 8, 5)


def bounties(game):
    return {row.name: row.bounties for row in game.ledger.rows if row.bounties}


def test_places_go_by_the_order_in_which_hands_end():
    game = field(8)
    first, second = game.tables
    set_stacks(game, first, 500, 90)
    set_stacks(game, second, 500, 10)
    deal(game)
    assert places(game, *bust(game, first, 1), *bust(game, second, 1)) == [(8, 0), (7, 0)]


@pytest.mark.parametrize(
    ("terms", "endings"),
    [
        ({}, [", in 7th place", ", in 8th place"]),
        ({"late_levels": 1}, ["", ""]),
        ({"payouts": SEVEN_PAID}, ["", ""]),
    ],
)
def test_the_log_gives_a_busted_players_place_if_it_is_certain(terms, endings):
    game = field(8, **terms)
    set_stacks(game, game.tables[0], 500, 90, 80)
    deal(game)
    for player, ending in zip(bust(game, game.tables[0], 1, 2), endings, strict=True):
        assert f"{player.name} is out of chips{ending}" in log(game)


def test_hand_for_hand_tables_wait_for_each_other_and_start_together():
    game = field(8, payouts=SEVEN_PAID)
    first, second = game.tables
    assert report(game)["hand_for_hand"]
    deal(game, first)
    assert second.in_hand
    finish(game, first)
    assert (game.due_in_at(first), game.format.hold(game, first)) == (None, "hand-for-hand")
    finish(game, second)
    assert game.due_in_at(first) == game.due_in_at(second) > 0


def test_hand_for_hand_each_tables_best_busts_tie_and_then_the_next_best():
    game = field(8, payouts=SEVEN_PAID)
    first, second = game.tables
    set_stacks(game, first, 500, 90, 80)
    set_stacks(game, second, 500, 10, 20)
    deal(game)
    big, next_big = bust(game, first, 1, 2)
    assert places(game, big) == [(None, None)]
    assert len(second.seats) == 4
    next_small, small = bust(game, second, 1, 2)
    assert places(game, big, small, next_big, next_small) == [(5, 72), (5, 72), (7, 20), (7, 20)]
    assert not report(game)["hand_for_hand"]


def test_the_hands_that_are_running_when_the_bubble_comes_count_as_the_first():
    game = field(12, payouts=(10,) * 10)
    for table in game.tables:
        set_stacks(game, table, 500)
    deal(game)
    out = [bust(game, table, 1)[0] for table in game.tables]
    assert places(game, *out) == [(12, 0), (10, 60), (10, 60)]


def test_play_is_not_hand_for_hand_until_entry_has_closed():
    game = field(8, payouts=SEVEN_PAID, late_levels=1)
    assert not report(game)["hand_for_hand"]
    game.advance(600)
    assert report(game)["hand_for_hand"]


def test_a_bounty_goes_to_whoever_wins_the_last_pot_that_the_player_was_in():
    game = field(4, bounty=30)
    (table,) = game.tables
    set_stacks(game, table, 20, 500, 60, 15)
    best, second, *_ = game.seated
    deal(game, hands=(WINNER, "Ah 2h 3h 4h 6h Kd Kc", *LOSERS[:2]))
    finish(game, table, 0, 1, 2, 3)
    assert bounties(game) == {best.name: 30, second.name: 30}
    assert report(game)["pool"] == 280


def test_a_split_pot_shares_the_bounty_and_those_left_keep_their_own():
    game = field(3, bounty=25)
    (table,) = game.tables
    set_stacks(game, table, 100, 100, 10)
    deal(game, hands=(WINNER, TIES, LOSERS[0]))
    finish(game, table, 0, 1, 2)
    assert sorted(bounties(game).values()) == [12, 13]
    hosting.end(game)
    assert sorted(bounties(game).values()) == [37, 38]
    assert sum(nets(game).values()) == 0


def test_a_removed_players_bounty_goes_to_the_prizes_that_are_still_to_be_won():
    game = field(4, bounty=40, payouts=(40, 30, 20, 10))
    (table,) = game.tables
    set_stacks(game, table, 500)
    deal(game)
    (fourth,) = bust(game, table, 1)
    hosting.remove(game, game.seated[-1])
    assert report(game)["prizes"] == [96 + 23, 72 + 17, 48, 24]
    assert places(game, fourth) == [(4, 24)]


@pytest.mark.parametrize(("entrants", "paid"), [(2, 1), (6, 2), (20, 4), (200, 27)])
def test_preset_payouts_follow_the_size_of_the_field(entrants, paid):
    prizes = report(field(entrants, seats=8, payouts=None, start=False))["prizes"]
    assert (len(prizes), sum(prizes)) == (paid, 100 * entrants)


@pytest.mark.parametrize("payouts", PRESETS.values())
def test_each_preset_is_a_list_that_a_host_could_have_typed(payouts):
    assert TournamentSettings(levels=LEVELS, payouts=payouts, most_entrants=200).payouts == payouts
