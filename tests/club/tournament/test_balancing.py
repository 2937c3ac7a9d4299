"""The draw for seats, and the balancing and breaking of tables."""

from collections import Counter

import pytest

from razz.game.cards import DECK
from razz.table import Refused, hosting, seating
from tests.club.tournament.field import bust, deal, enter, field, finish, log, set_stacks, sizes
from tests.table.evening import change, change_terms, refused


def seats(game):
    return {n: (t.number, seat.number) for t in game.tables for n, seat in t.seats.items()}


@pytest.mark.parametrize(
    ("players", "size", "wanted"),
    [(2, 8, [2]), (8, 8, [8]), (9, 8, [4, 5]), (17, 8, [5, 6, 6]), (200, 8, [8] * 25)],
)
def test_the_field_sits_evenly_on_the_fewest_tables(players, size, wanted):
    game = field(players, size, start=False)
    assert sorted(sizes(game)) == wanted
    hosting.start(game)
    assert sorted(sizes(game)) == wanted
    assert len(set(seats(game).values())) == players


def test_every_seat_is_as_likely_as_any_other():
    games = (field(6, seed=str(seed)) for seed in range(400))
    drawn = Counter(seats(game)[game.player_with("P1").id] for game in games)
    assert len(drawn) == 8
    assert all(25 < count < 75 for count in drawn.values())


def test_the_field_has_a_limit_and_a_table_at_least_four_seats():
    refused(field(5, start=False, most_entrants=5), "full, with 5 entrants", enter, "P6")
    with pytest.raises(Refused, match="at least 4 seats"):
        field(2, seats=3)
    with pytest.raises(Refused, match="from 2 to 200"):
        field(2, most_entrants=201)


def test_a_late_entry_goes_to_a_shortest_table_or_opens_one():
    game = field(7, late_levels=1)
    short = min(game.tables, key=lambda table: len(table.seats))
    assert game.table_of(enter(game, "Late")) is short
    deal(game)
    new = game.table_of(enter(game, "Later"))
    assert (sizes(game), game.format.hold(game, new)) == ([4, 4, 1], "players")
    finish(game, game.tables[0])
    finish(game, game.tables[1])
    assert sizes(game) == [3, 3, 3]


def test_the_player_in_the_seat_last_vacated_moves_once_their_hand_is_over():
    game = field(8)
    first, second = game.tables
    set_stacks(game, first, 500)
    deal(game)
    bust(game, first, 1, 2)
    assert (sizes(game), game.format.hold(game, first)) == ([2, 4], None)
    mover = game.seated_at(second)[2]
    finish(game, second)
    stack = 100 + second.hand.payoffs[2]
    assert (seats(game)[mover.id], game.seat_of(mover).stack) == ((1, 2), stack)
    told = (mover.person, "To balance the tables, you have moved to table 1, seat 3.")
    assert game.notices[-1] == told
    deal(game, first)
    assert mover.id in [dealt.player for dealt in first.dealt_in]


def test_if_that_seat_is_empty_the_next_clockwise_moves():
    game = field(9, seats=6)
    short, long = sorted(game.tables, key=lambda table: len(table.seats))
    for table, numbers in (short, (0, 1, 2, 5)), (long, (0, 1, 2, 3, 4)):
        for player_id, number in zip(table.clockwise, numbers, strict=True):
            table.seats[player_id].number = number
    mover = game.seated_at(long)[0]
    hosting.remove(game, game.seated_at(short)[-1])
    assert seats(game)[mover.id] == (short.number, 5)


def test_a_table_that_is_three_short_waits_for_its_players():
    game = field(16, seats=8)
    first, second = game.tables
    game.tick(second, lambda: DECK)
    for player in game.seated_at(first)[:2]:
        hosting.remove(game, player)
    assert game.due_in_at(first) == 0
    hosting.remove(game, game.seated_at(first)[0])
    assert (game.due_in_at(first), game.format.hold(game, first)) == (None, "players")
    finish(game, second)
    assert (sizes(game), game.format.hold(game, first)) == ([6, 7], None)


def test_a_shortest_table_breaks_as_soon_as_the_others_have_room():
    game = field(9)
    first, second, third = game.tables
    set_stacks(game, second, 500)
    deal(game)
    left = [game.seated_at(second)[n] for n in (0, 2)]
    bust(game, second, 1)
    assert (second.is_open, sizes(game)) == (False, [4, 4])
    assert {game.table_of(player).number for player in left} == {1, 3}
    assert (first.in_hand, third.in_hand, game.due_in_at(second)) == (True, True, None)
    assert "Table 2 breaks" in log(game)


def test_for_the_final_table_all_stop_and_redraw():
    game = field(5)
    short, long = sorted(game.tables, key=lambda table: len(table.seats))
    set_stacks(game, long, 500)
    deal(game)
    bust(game, long, 1)
    assert (game.due_in_at(long), game.format.hold(game, long)) == (None, "final-table")
    finish(game, short)
    assert (sizes(game), log(game)[-1]) == ([4], "The final table is drawn")
    assert sum("final table" in notice for _, notice in game.notices) == 4


def test_before_the_start_tables_follow_the_field_and_the_settings():
    game = field(9, seats=8, start=False)
    change(game, seats=4)
    assert sizes(game) == [3, 3, 3]
    refused(game, "several tables", change_terms, most_entrants=None)
    refused(game, "9 players have entered", change_terms, most_entrants=8)
    seating.leave(game, game.seated[0])
    assert sizes(game) == [4, 4]
    assert not [notice for _, notice in game.notices if "moved" in notice]


def test_the_host_pauses_corrects_and_ends_across_all_tables():
    game = field(8, payouts=(60, 40))
    first, second = game.tables
    deal(game)
    hosting.pause(game, True)
    assert game.due_in() is None
    for table in game.tables:
        refused(game, "paused", type(game).act, game.actor_at(table), table.hand.legal.passive)
    hosting.correct(game, rich := game.seated_at(second)[0], 1000)
    hosting.end(game)
    finish(game, first)
    assert (game.status, game.due_in_at(first)) == ("running", None)
    finish(game, second)
    assert (game.status, game.ledger.rows[0].name, game.ledger.rows[0].net) == (
        "ended",
        rich.name,
        380,
    )
