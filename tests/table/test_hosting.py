from decimal import Decimal

import pytest

from razz.game import Rules
from razz.table import TournamentSettings, hosting, seating
from razz.table.ledger import Row
from tests.table.evening import (
    LEVELS,
    answer,
    bet_out,
    cash,
    change,
    deal,
    fold_out,
    nets,
    play,
    refused,
    seat_number,
    sit,
    stacks,
    wait,
)


def test_nothing_is_dealt_before_the_start():
    table = cash(300, 300, start=False)
    assert table.due_in() is None
    hosting.start(table)
    assert deal(table).in_hand
    refused(table, "already started", hosting.start)


def test_a_correction_is_logged_and_is_neither_won_nor_lost():
    table = cash(300, 300)
    hosting.correct(table, table.seated[1], -50)
    assert table.log[-1] == "The host corrects Bob's stack from 300 to 250"
    assert table.ledger.rows[1] == Row("Bob", bought=300, corrected=-50, chips=250)
    assert nets(table) == {"Ann": 0, "Bob": 0}


@pytest.mark.parametrize(("chips", "why"), [(0, "add or take"), (-301, "from 0"), (10**9, "to 1,")])
def test_a_correction_must_make_sense(chips, why):
    table = cash(300)
    refused(table, why, hosting.correct, table.seated[0], chips)


def test_a_correction_waits_for_the_hand_and_takes_no_more_than_is_left():
    table = deal(cash(300, 300))
    hosting.correct(table, table.seated[0], -300)
    assert stacks(table) == [300, 300]
    fold_out(table)
    assert (stacks(table), nets(table)) == ([0, 301], {"Ann": -1, "Bob": 1})


def test_a_removed_player_keeps_their_chips_and_needs_approval_to_return():
    table = deal(cash(300, 300))
    ann, bob = table.seated
    refused(table, "can't be removed", hosting.remove, ann)
    hosting.remove(table, bob)
    refused(table, "leaving", seating.top_up, bob, 10)
    fold_out(table)
    assert table.log[-1] == "Bob leaves with 301"
    assert seat_number(table, sit(table, "Bob")) is None
    answer(table)
    assert (seat_number(table, bob), bob.was_removed) == (1, False)


def test_new_stakes_apply_from_the_next_hand():
    table, higher = deal(cash(300, 300)), Rules(small_bet=20, big_bet=40)
    change(table, rules=higher)
    assert table.hand.legal.raise_min == 10
    assert "from the next hand: Razz, limit 20/40" in table.log[-1]
    fold_out(table)
    assert deal(table).hand.rules == higher


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ({"clock": None}, "the clock's seconds to none"),
        ({"time_bank": 0}, "the time bank's seconds to 0"),
        ({"tracker": False}, "the tracker to off"),
        ({"approve_buy_ins": True}, "approval of buy-ins to on"),
        ({"chip_value": Decimal("0.05")}, "a chip's cash value to 0.05"),
        ({"min_buy_in": 1}, "the least buy-in to 1"),
        ({"max_buy_in": 900}, "the largest buy-in to 900"),
        ({"seats": 6}, "the number of seats to 6"),
        ({"title": "Friday"}, "the table's name to Friday"),
        ({"currency": "€"}, "the currency to €"),
    ],
)
def test_a_changed_setting_is_logged(setting, words):
    table = cash(300)
    change(table, **setting)
    assert table.log[-1] == f"The host changes {words}"


def test_settings_cannot_take_a_seat_or_change_the_kind_of_game():
    table = cash(300, 300, 300)
    refused(table, "seat that would go", change, seats=2)
    refused(table, "separate tables", change, tournament=TournamentSettings(levels=LEVELS))


def test_hosting_passes_to_a_person():
    table = cash(300, 300)
    hosting.add_bot(table, "book", ["Robo"])
    ann, bob, robo = table.seated
    refused(table, "bot can't host", hosting.hand_over, robo)
    hosting.hand_over(table, bob)
    hosting.remove(table, ann)
    assert (table.roster.host, seat_number(table, ann)) == (bob.id, None)


def test_ending_mid_hand_plays_the_hand_out_even_from_a_pause():
    table = deal(cash(300, 300))
    hosting.pause(table, paused=True)
    hosting.end(table)
    refused(table, "over", sit, "Cy")
    fold_out(table)
    assert (table.status, table.due_in(), nets(table)) == ("ended", None, {"Ann": -1, "Bob": 1})


def test_an_ended_game_stays_as_it_is():
    table = cash(300, 300)
    bob = table.seated[1]
    hosting.end(table)
    refused(table, "over", hosting.end)
    refused(table, "over", hosting.remove, bob)
    refused(table, "over", hosting.correct, bob, 5)
    refused(table, "over", change, chip_value=Decimal(1))
    refused(table, "over", seating.top_up, bob, 5)
    refused(table, "over", seating.sit_out, bob, out=True)
    refused(table, "over", seating.leave, bob)


def test_bots_and_cash_never_mix():
    refused(cash(300, chip_value=Decimal(1)), "cash value", hosting.add_bot, "book", ["Robo"])
    table = cash(300)
    hosting.add_bot(table, "book", ["Robo"])
    fold_out(deal(table))
    hosting.remove(table, table.seated[1])
    refused(table, "fixed once a hand", change, chip_value=Decimal(1))


def test_a_bot_takes_an_unused_name_and_comes_back_to_its_row():
    table = cash(300)
    hosting.add_bot(table, "book", ["ANN", "Robo"])
    refused(table, "limit of bots", hosting.add_bot, "book", ["ANN", "Robo"])
    fold_out(deal(table))
    hosting.remove(table, table.seated[1])
    hosting.add_bot(table, "caller", ["Other"])
    assert nets(table) == {"Ann": -1, "Robo": 1}


@pytest.mark.parametrize(("is_last_hand", "stack"), [(False, 200), (True, 0)])
def test_a_broke_bot_buys_in_again_unless_the_game_is_over(is_last_hand, stack):
    table = cash(200, max_buy_in=200)
    hosting.add_bot(table, "book", ["Robo"])
    deal(table)
    if is_last_hand:
        hosting.end(table)
    bet_out(table)
    assert (stacks(table), nets(table)["Robo"]) == ([400, stack], -200)


def test_bots_wait_while_every_person_sits_out():
    table = cash(300)
    for _ in range(2):
        hosting.add_bot(table, "book", ["Robo", "Tin"])
    seating.sit_out(table, table.seated[0], out=True)
    assert table.due_in() is None


def test_the_cash_value_is_fixed_once_a_hand_is_dealt():
    table = deal(cash(300, 300, chip_value=Decimal("0.05")))
    for setting in {"chip_value": Decimal(1)}, {"chip_value": None}, {"currency": "€"}:
        refused(table, "cash value is fixed", change, **setting)
    change(table, chip_value=Decimal("0.050"), title="Friday")
    refused(deal(cash(300, 300)), "cash value is fixed", change, chip_value=Decimal(1))


def test_someone_sat_out_by_the_host_is_not_waited_for_until_they_come_back():
    table = deal(cash(300, 300, clock=None))
    bob = table.actor
    assert table.due_in() is None
    hosting.sit_out(table, bob)
    assert (table.log[-1], table.seat_of(bob).sitting_out) == ("The host sits Bob out", True)
    wait(table)
    play(table, "10")
    assert table.due_in() == 0.5
    seating.sit_out(table, bob, out=False)
    assert (table.actor, table.due_in()) == (bob, None)


def test_only_a_seated_person_can_be_sat_out():
    table = cash(300)
    hosting.add_bot(table, "book", ["Robo"])
    refused(table, "bot can't", hosting.sit_out, table.seated[1])
    refused(table, "no seat", hosting.sit_out, seating.join(table, "cy", "Cy"))


def test_removing_someone_who_never_played_frees_the_name_but_is_not_forgotten():
    table = cash(300)
    pest = seating.join(table, "pest", "Bob")
    seating.ask_reseat(table, "other", pest, "1234")
    hosting.remove(table, pest)
    assert (len(table.roster.players), table.roster.requests) == (1, [])
    assert seat_number(table, sit(table, "Bob")) == 1
    assert seat_number(table, sit(table, "Pest")) is None
    answer(table)
    assert (len(table.seated), table.roster.removed) == (3, [])
