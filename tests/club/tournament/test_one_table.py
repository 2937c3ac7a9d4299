from dataclasses import replace
from itertools import pairwise

import pytest

from razz.club.tournament.entries import prizes, standings
from razz.table import Level, Refused, hosting, presets, seating
from razz.table.between_hands import ordinal
from tests.table.evening import (
    LEVELS,
    answer,
    bet_out,
    change,
    change_terms,
    deal,
    fold_out,
    nets,
    play,
    refused,
    sit,
    stacks,
    tournament,
    wait,
)


def results(table):
    chips = {player: seat.stack for player, seat in table.seats.items()}
    places = standings(table.format.terms, table.format.entries, chips)
    return {
        table.roster.players[player].name: tuple(standing) for player, standing in places.items()
    }


def test_a_tournament_needs_two_and_refunds_those_who_leave_before_it():
    table = tournament(2, start=False)
    seating.leave(table, table.seated[1])
    assert nets(table) == {"Ann": 0}
    refused(table, "two players", hosting.start)


def test_a_new_level_applies_from_the_next_hand():
    table = deal(tournament(2))
    table.advance(600)
    assert (table.format.clock.level, table.hand.legal.bring_in) == (2, 3)
    fold_out(table)
    assert deal(table).hand.legal.bring_in == 6
    assert table.log[-1] == "Level 2: Razz, limit 20/40, ante 2, bring-in 6"


def test_the_last_level_never_ends():
    table, seen = tournament(2), []
    for seconds in 599, 1, 10**6:
        table.advance(seconds)
        report = table.format.report(table)
        seen.append((report["level"], report["seconds_left"]))
    assert seen == [(1, 1), (2, 600), (3, None)]


@pytest.mark.parametrize(("minutes", "after"), [(20, (2, 1080)), (5, (2, 180)), (1, (2, 60))])
def test_editing_the_levels_neither_replays_nor_skips_one(minutes, after):
    table = tournament(2)
    table.advance(720)
    deal(table)
    change_terms(table, levels=tuple(replace(level, minutes=minutes) for level in LEVELS))
    level, seconds_left = table.format.clock.level, table.format.report(table)["seconds_left"]
    assert (level, seconds_left and round(seconds_left)) == after
    assert table.clock == pytest.approx((30, 60))


def test_an_absent_player_is_dealt_in_and_pays_antes_and_bring_ins():
    table = tournament(2)
    seating.leave(table, table.seated[1])
    assert deal(table).due_in() < 1
    wait(table)
    play(table, "10")
    wait(table)
    assert stacks(table) == [104, 96]


def test_of_two_who_bust_together_the_one_who_began_with_more_places_higher():
    table = tournament(3, payouts=(50, 30, 20))
    hosting.correct(table, table.seated[1], -1)
    bet_out(deal(table))
    assert results(table) == {"Ann": (1, 150), "Bob": (3, 60), "Cy": (2, 90)}
    assert (table.status, nets(table)) == ("ended", {"Ann": 50, "Bob": -40, "Cy": -10})
    assert "Cy finishes 2nd and wins 90" in table.log


def test_equal_stacks_share_their_places_prizes():
    table = tournament(3, payouts=(65, 35))
    bet_out(deal(table))
    assert results(table) == {"Ann": (1, 195), "Bob": (2, 53), "Cy": (2, 52)}


def test_lasting_longer_beats_having_had_more():
    table = tournament(3)
    _, bob, cy = table.seated
    hosting.correct(table, bob, -90)
    play(deal(table), "bring-in call fold")
    bet_out(table)
    bet_out(deal(table))
    assert (results(table)[cy.name], results(table)[bob.name]) == ((3, 0), (2, 0))


def test_the_antes_alone_can_end_a_tournament():
    table = deal(tournament(2, stack=1))
    assert (table.status, nets(table)) == ("ended", {"Ann": 100, "Bob": -100})


def test_too_few_entrants_share_the_whole_pool():
    table = tournament(2, payouts=(50, 30, 20))
    assert prizes(table.format.terms, table.format.entries) == [125, 75]


def test_a_rebuy_needs_a_bust_and_adds_to_the_pool():
    table = tournament(2, rebuy_levels=1)
    refused(table, "out of chips", seating.top_up, table.seated[1], 100)
    bet_out(deal(table))
    sit(table, "Bob")
    assert (stacks(table), table.log[-1]) == ([200, 100], "Bob rebuys with 100")
    table.advance(600)
    bet_out(deal(table))
    assert (table.status, nets(table)) == ("ended", {"Ann": 200, "Bob": -200})


def test_the_last_player_waits_only_so_long_for_a_rebuy():
    table = tournament(2, rebuy_levels=1)
    bet_out(deal(table))
    assert table.due_in() == pytest.approx(60)
    wait(table)
    assert table.status == "ended"


def test_rebuys_close_with_their_level():
    table = tournament(3, rebuy_levels=1)
    play(deal(table), "bring-in call fold")
    bet_out(table)
    table.advance(600)
    refused(table, "rebuys are closed", sit, "Cy")


def test_late_entry_closes_with_its_level():
    refused(tournament(2), "entry to the tournament is closed", sit, "Cy")
    table = deal(tournament(2, late_levels=1))
    assert table.seat_of(sit(table, "Cy")).stack == 100
    table.advance(600)
    refused(table, "entry to the tournament is closed", sit, "Di")


def test_ending_early_places_by_chips():
    table = deal(tournament(3, payouts=(60, 40)))
    hosting.end(table)
    fold_out(table)
    assert results(table) == {"Ann": (2, 60), "Bob": (2, 60), "Cy": (1, 180)}


def test_ending_before_a_hand_costs_nobody_anything():
    table = tournament(2)
    hosting.correct(table, table.seated[0], 50)
    hosting.end(table)
    assert nets(table) == {"Ann": 0, "Bob": 0}


def test_a_removed_player_is_out_for_good_above_those_already_out():
    table = tournament(4, rebuy_levels=1)
    play(deal(table), "bring-in call fold fold")
    bet_out(table)
    hosting.remove(table, table.seated[1])
    assert table.log[-1] == "Bob is out, and 99 chips leave play"
    assert [results(table)[name][0] for name in ("Ann", "Bob", "Cy", "Di")] == [1, 3, 2, 4]
    refused(table, "rebuys are closed", sit, "Bob")


def test_a_correction_neither_ends_nor_saves_a_players_tournament():
    table = deal(tournament(2))
    bob = table.seated[1]
    refused(table, "from 1", hosting.correct, bob, -100)
    hosting.correct(table, bob, 50)
    bet_out(table)
    assert table.status == "ended"
    assert "Bob's stack is not corrected, as it has been lost" in table.log


def test_a_new_starting_stack_reaches_entrants_and_requests_until_the_start():
    table = tournament(1, start=False)
    change(table, approve_buy_ins=True)
    sit(table, "Bob")
    change_terms(table, stack=500)
    answer(table)
    assert stacks(table) == [500, 500]
    hosting.start(table)
    refused(table, "fixed", change_terms, stack=600)
    refused(table, "fixed", change_terms, buy_in=5)


def test_a_tournament_that_becomes_a_cash_game_leaves_nothing_behind():
    table = tournament(1, start=False)
    (ann,) = table.seated
    change(table, approve_buy_ins=True)
    sit(table, "Bob")
    hosting.correct(table, ann, 50)
    seating.leave(table, ann)
    change(table, tournament=None)
    sit(table, "Ann")
    assert (nets(table), table.roster.requests) == ({"Ann": 0}, [])


@pytest.mark.parametrize(
    ("terms", "why"),
    [
        ({"payouts": (60, 30)}, "add up to 100%"),
        ({"payouts": (40, 60)}, "no more than the one above"),
        ({"payouts": (110, -10)}, "at least 1%"),
        ({"levels": ()}, "number of levels"),
        ({"levels": (*LEVELS, Level(1, 10, 10, 20, 5))}, "in level 4, the bring-in"),
        ({"rebuy_levels": 3}, "levels with rebuys"),
    ],
)
def test_bad_terms_are_refused(terms, why):
    with pytest.raises(Refused, match=why):
        tournament(2, **terms)


@pytest.mark.parametrize("preset", presets.TOURNAMENTS, ids=lambda preset: preset.title)
def test_a_preset_tournament_starts_deep_and_rises_far(preset):
    terms = preset.tournament
    rules = [level.applied_to(preset.rules) for level in terms.levels]
    assert terms.stack >= 25 * rules[0].unit
    assert all(a.unit < b.unit and a.ante <= b.ante for a, b in pairwise(rules))
    assert 8 * terms.stack <= 32 * rules[-1].unit


@pytest.mark.parametrize("preset", presets.STAKES, ids=lambda preset: preset.title)
def test_preset_stakes_allow_a_comfortable_buy_in(preset):
    assert preset.usual_buy_in == preset.rules.usual_stack


def test_ordinals():
    places = [1, 2, 3, 4, 11, 12, 13, 21]
    assert " ".join(map(ordinal, places)) == "1st 2nd 3rd 4th 11th 12th 13th 21st"


@pytest.mark.parametrize("approve", [True, False])
def test_the_last_player_waits_while_a_rebuy_awaits_the_host(approve):
    table = tournament(2, rebuy_levels=1)
    change(table, approve_buy_ins=True)
    bet_out(deal(table))
    sit(table, "Bob")
    table.advance(3600)
    assert (table.due_in(), table.format.clock.level) == (None, 1)
    answer(table, approve)
    wait(table)
    assert (table.status, table.in_hand) == (("running", True) if approve else ("ended", False))
