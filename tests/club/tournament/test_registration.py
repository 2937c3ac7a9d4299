"""Rebuys, late entry, edits of the levels, and when a place becomes certain."""

from dataclasses import replace

import pytest

from razz.club.tournament import results
from razz.table import Level, hosting, seating
from tests.table.evening import (
    LEVELS,
    answer,
    bet_out,
    change,
    change_terms,
    deal,
    fold_out,
    play,
    refused,
    sit,
    tournament,
)


def bust_cy(table, seconds=0):
    """Ann takes all of Cy's chips, in a hand that lasts this long."""
    play(deal(table), "bring-in call fold")
    table.advance(seconds)
    bet_out(table)
    return table.player_with("cy")


def announced(table):
    return {
        table.roster.players[n].name: tuple(result)
        for n, result in results.announced(table, table.format).items()
    }


def level_and_seconds(table):
    report = table.format.report(table)
    return report["level"], round(report["seconds_left"])


def test_a_level_added_after_an_outrun_last_one_follows_after_notice():
    table = tournament(2)
    table.advance(5000)
    change_terms(table, levels=(*LEVELS, Level(10, 30, 100, 200, 10), Level(20, 60, 200, 400, 10)))
    assert level_and_seconds(table) == (3, 60)
    table.advance(61)
    assert level_and_seconds(table) == (4, 599)


def test_an_edit_does_not_put_off_a_level_that_was_about_to_end():
    table = tournament(2)
    table.advance(590)
    change_terms(table, payouts=(60, 40))
    assert level_and_seconds(table) == (1, 10)


def test_the_level_in_play_cannot_be_removed():
    table = tournament(2)
    table.advance(1300)
    refused(table, "level 3 is being played", change_terms, levels=LEVELS[:2])


def test_a_levels_end_is_due_and_noted_in_mid_hand():
    table = deal(tournament(2))
    assert table.deadline_in() == pytest.approx(600)
    table.advance(600)
    assert (table.in_hand, table.log[-1]) == (True, "Level 1 is over")


def test_whoever_busts_in_a_hand_dealt_before_the_deadline_may_rebuy():
    table = tournament(3, rebuy_levels=1)
    cy = bust_cy(table, seconds=700)
    assert (table.format.clock.level, table.format.placings(table)[cy.id].rebuy_seconds) == (
        2,
        pytest.approx(60),
    )
    assert table.deadline_in() == pytest.approx(60)
    assert table.seat_of(sit(table, "Cy")).stack == 100


def test_that_last_chance_runs_out():
    table = tournament(3, rebuy_levels=1)
    bust_cy(table, seconds=700)
    table.advance(61)
    assert table.log[-1] == "Cy can no longer rebuy"
    refused(table, "rebuys are closed", sit, "Cy")


def test_a_hand_dealt_after_the_deadline_gives_no_rebuy():
    table = tournament(3, rebuy_levels=1)
    table.advance(600)
    bust_cy(table)
    refused(table, "rebuys are closed", sit, "Cy")


@pytest.mark.parametrize("name", ["Cy", "Di"])
def test_a_timely_request_to_rebuy_or_enter_stays_good(name):
    table = tournament(3, rebuy_levels=1, late_levels=1)
    change(table, approve_buy_ins=True)
    bust_cy(table)
    player = sit(table, name)
    table.advance(1300)
    assert announced(table) == {}
    answer(table)
    assert table.seat_of(player).stack == 100


def test_a_late_entry_cannot_take_the_seat_of_someone_who_has_just_bust():
    table = tournament(3, rebuy_levels=1, late_levels=1)
    change(table, seats=3)
    bust_cy(table)
    refused(table, "kept for players who may rebuy", sit, "Di")
    table.advance(61)
    assert table.seat_of(sit(table, "Di")).stack == 100


def test_no_place_or_prize_is_announced_while_entry_is_open():
    table = tournament(3, late_levels=1, payouts=(50, 30, 20))
    bust_cy(table)
    assert announced(table) == {}
    assert {row.prize for row in table.ledger.rows} == {None}
    sit(table, "Di")
    table.advance(600)
    assert announced(table) == {"Cy": (4, 0)}


def test_a_certain_prize_is_in_the_ledger_and_cannot_be_edited_away():
    table = tournament(3, payouts=(50, 30, 20))
    bust_cy(table)
    assert [row.prize for row in table.ledger.rows] == [None, None, 60]
    refused(table, "someone who has finished", change_terms, late_levels=2)
    refused(table, "someone who has finished", change_terms, payouts=(100,))
    change_terms(table, payouts=(45, 35, 20), levels=(replace(LEVELS[0], minutes=3), LEVELS[1]))
    assert announced(table) == {"Cy": (3, 60)}


def test_withdrawing_a_late_request_settles_the_places():
    table = tournament(3, rebuy_levels=1)
    change(table, approve_buy_ins=True)
    cy = bust_cy(table)
    sit(table, "Cy")
    table.advance(600)
    seating.withdraw(table, cy)
    assert announced(table) == {"Cy": (3, 0)}


def test_a_removed_player_keeps_no_seat():
    table = tournament(3, rebuy_levels=1, late_levels=1)
    change(table, seats=3)
    hosting.remove(table, bust_cy(table))
    assert table.seat_of(sit(table, "Di")).stack == 100


def test_players_removed_one_after_another_keep_the_places_that_they_were_told():
    table = tournament(4)
    fold_out(deal(table))
    _, bob, _, di = table.seated
    assert table.seat_of(di).stack > table.seat_of(bob).stack
    hosting.remove(table, di)
    hosting.remove(table, bob)
    assert announced(table) == {"Di": (4, 0), "Bob": (3, 0)}


def test_someone_removed_during_a_hand_without_them_places_below_its_busts():
    table = deal(tournament(3, late_levels=1))
    di = sit(table, "Di")
    table.advance(600)
    hosting.remove(table, di)
    play(table, "bring-in call fold")
    bet_out(table)
    assert announced(table) == {"Di": (4, 0), "Cy": (3, 0)}


def test_cutting_rebuys_short_leaves_a_minute_and_says_so():
    table = tournament(3, rebuy_levels=1)
    cy = bust_cy(table)
    table.advance(100)
    change_terms(table, rebuy_levels=0)
    assert table.log[-1] == "The host changes the tournament: no rebuys"
    assert table.notices[-1] == ("cy", "The host has cut rebuys short. You have a minute to rebuy.")
    assert table.format.placings(table)[cy.id].rebuy_seconds == 60
    assert table.seat_of(sit(table, "Cy")).stack == 100


def test_with_one_player_left_no_deadline_is_after_the_games_end():
    table = tournament(2, rebuy_levels=1, late_levels=1)
    bob = table.seated[1]
    bet_out(deal(table))
    table.advance(10)
    report, placing = table.format.report(table), table.format.placings(table)[bob.id]
    deadlines = report["rebuy_seconds"], report["entry_seconds"], placing.rebuy_seconds
    assert (*deadlines, table.due_in()) == pytest.approx([50] * 4)


def test_no_time_to_rebuy_is_promised_once_the_last_seat_has_gone():
    table = tournament(3, rebuy_levels=1, late_levels=1)
    change(table, seats=3)
    cy = bust_cy(table)
    table.advance(61)
    assert table.format.placings(table)[cy.id].rebuy_seconds == pytest.approx(539)
    sit(table, "Di")
    assert table.format.placings(table)[cy.id].rebuy_seconds is None
