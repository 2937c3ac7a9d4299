"""Levels across tables, breaks and the add-on."""

import pytest

from razz.club.tournament import schedule
from razz.table import AddOn, Refused
from tests.club.tournament.field import bust, deal, enter, field, finish, report, set_stacks
from tests.table.evening import change_terms, refused

ADD_ON = {"rebuy_levels": 1, "add_on": AddOn(price=50, chips=200)}


def test_a_level_begins_for_each_table_with_its_next_hand():
    game = field(8)
    first, second = game.tables
    deal(game)
    game.advance(600)
    finish(game, first)
    deal(game, first)
    assert (first.hand.rules.ante, second.hand.rules.ante) == (2, 1)


def test_a_breaks_time_runs_from_when_the_last_table_stops():
    game = field(8, break_every=1, break_minutes=5)
    first, second = game.tables
    assert report(game)["next_break"] == 600
    deal(game)
    game.advance(600)
    finish(game, first)
    game.advance(100)
    assert report(game)["on_break"] == {"seconds": 300, "running": False}
    assert (game.due_in_at(first), game.format.hold(game, first)) == (None, "break")
    finish(game, second)
    game.advance(299)
    assert (game.due_in(), game.deadline_in()) == (None, pytest.approx(1))
    game.advance(1.001)
    assert (report(game)["level"], report(game)["seconds_left"], game.due_in()) == (2, 600, 0)


def test_the_host_can_cut_a_break_short():
    game = field(4, break_every=1)
    refused(game, "no break", schedule.end_break)
    game.advance(600)
    schedule.end_break(game)
    assert (report(game)["on_break"], game.due_in()) == (None, 0)


def test_the_time_to_enter_counts_the_breaks_before_its_end():
    game = field(4, break_every=1, late_levels=2)
    assert report(game)["entry_seconds"] == 1500
    game.advance(600)
    game.advance(100)
    assert report(game)["entry_seconds"] == 800


def test_the_add_on_is_offered_once_for_a_minute_when_rebuys_close():
    game = field(8, **ADD_ON)
    player, other = game.seated[:2]
    refused(game, "no add-on", schedule.add_on, player)
    game.advance(600)
    schedule.add_on(game, player)
    refused(game, "had your add-on", schedule.add_on, player)
    refused(game, "fixed once", change_terms, add_on=AddOn(1, 1))
    assert (game.seat_of(player).stack, report(game)["pool"]) == (300, 850)
    schedule.end_break(game)
    game.advance(59)
    assert (game.format.may_add_on(game, other), report(game)["open"]) == (True, True)
    game.advance(1)
    refused(game, "no add-on", schedule.add_on, other)
    assert (game.due_in(), report(game)["open"]) == (0, False)


def test_whoever_rebuys_in_that_break_still_gets_a_minute_for_the_add_on():
    game = field(4, **ADD_ON)
    (table,) = game.tables
    set_stacks(game, table, 500)
    deal(game)
    game.advance(600)
    (loser,) = bust(game, table, 1)
    refused(game, "still in", schedule.add_on, loser)
    game.advance(50)
    enter(game, loser.name)
    game.advance(59)
    schedule.add_on(game, loser)
    assert game.seat_of(loser).stack == 300


def test_cutting_rebuys_short_brings_the_add_on_and_stops_the_level_for_it():
    game = field(4, **ADD_ON | {"rebuy_levels": 2})
    game.advance(700)
    change_terms(game, rebuy_levels=1)
    assert game.format.may_add_on(game, game.seated[0])
    game.advance(60)
    assert (report(game)["on_break"], report(game)["seconds_left"]) == (None, 500)


def test_an_add_on_needs_rebuys_and_a_bounty_is_part_of_the_buy_in():
    with pytest.raises(Refused, match="needs a level of rebuys"):
        field(2, add_on=AddOn(1, 1))
    with pytest.raises(Refused, match="bounty must be from 0 to 100"):
        field(2, bounty=101)
