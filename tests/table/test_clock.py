import pytest

from razz.game import Action, shuffled
from razz.table import HostedGame, hosting, seating
from tests.table.evening import (
    bet_out,
    cash,
    change,
    deal,
    fold_out,
    play,
    refused,
    sit,
    state,
    wait,
)


def last_verb(table):
    return table.hand.view(None).actions[-1].verb


def test_the_bank_is_spent_only_after_the_clock():
    table = deal(cash(300, 300))
    ann, bob = table.seated
    table.advance(29)
    play(table, "bring-in")
    table.advance(40)
    assert table.clock == pytest.approx((0, 50))
    play(table, "call")
    assert (table.seat_of(ann).bank, table.seat_of(bob).bank) == pytest.approx((50, 60))


def test_each_hand_refills_the_bank_a_little_up_to_its_size():
    table = deal(cash(300, 300))
    table.advance(40)
    fold_out(table)
    assert [table.seat_of(player).bank for player in deal(table).seated] == pytest.approx([60, 52])


def test_nobody_is_timed_out_early():
    table = deal(cash(300, 300))
    table.advance(89.9)
    before = state(table)
    table.tick(table.only, shuffled)
    assert state(table) == before


def test_with_no_clock_a_turn_lasts_for_ever():
    table = deal(cash(300, 300, clock=None))
    table.advance(10**6)
    assert (table.clock, table.due_in()) == (None, None)


@pytest.mark.parametrize(
    ("script", "verb"), [("", "bring-in"), ("bring-in", "fold"), ("bring-in call", "check")]
)
def test_a_time_out_posts_a_bring_in_folds_to_a_bet_or_checks(script, verb):
    table = deal(cash(300, 300))
    play(table, script)
    slow = table.actor
    wait(table)
    assert (last_verb(table), table.seat_of(slow).bank, table.seat_of(slow).sitting_out) == (
        verb,
        0,
        False,
    )
    assert f"{slow.name} runs out of time" in table.log


def test_two_time_outs_in_a_row_sit_a_player_out_and_nobody_waits_again():
    table = deal(cash(300, 300))
    bob = table.actor
    wait(table)
    play(table, "call call")
    wait(table)
    assert (table.seat_of(bob).sitting_out, table.log[-1]) == (
        True,
        "Bob runs out of time and sits out",
    )
    play(table, "call")
    assert table.due_in() < 1
    seating.sit_out(table, bob, out=False)
    assert table.due_in() == 30


def test_acting_forgives_a_time_out():
    table = deal(cash(300, 300))
    bob = table.actor
    wait(table)
    play(table, "call call call call")
    wait(table)
    assert (table.seat_of(bob).time_outs, table.seat_of(bob).sitting_out) == (1, False)


def test_only_the_actor_acts_and_only_legally():
    table = deal(cash(300, 300))
    ann, bob = table.seated
    table.advance(40)
    refused(table, "not your turn", HostedGame.act, ann, Action.fold())
    refused(table, "bring in 3", HostedGame.act, bob, Action.fold())


def test_a_pause_stops_the_clock_and_the_play():
    table = deal(cash(300, 300))
    table.advance(10)
    hosting.pause(table, paused=True)
    table.advance(1000)
    assert table.due_in() is None
    refused(table, "paused", play, "bring-in")
    refused(table, "not running", hosting.pause, paused=True)
    hosting.pause(table, paused=False)
    assert table.clock == pytest.approx((20, 60))


def test_a_new_clock_starts_the_turn_afresh():
    table = deal(cash(300, 300, clock=None, time_bank=0))
    table.advance(500)
    change(table, clock=10)
    assert table.due_in() == 10


def test_the_next_hand_waits_longer_after_a_showdown_and_longest_after_a_run_out():
    pauses = []
    for stack, finish in (1000, fold_out), (1000, bet_out), (20, bet_out):
        table = deal(cash(1000, stack, min_buy_in=1))
        finish(table)
        sit(table, "Cy")
        pauses.append(table.due_in())
    assert 0 < pauses[0] < pauses[1] < pauses[2]
