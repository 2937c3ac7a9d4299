import pytest

from razz.table import hosting, seating
from tests.table.evening import (
    answer,
    bet_out,
    cash,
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


def test_a_buy_in_takes_the_chosen_seat_or_the_first_free_one():
    table = cash(300)
    bob, cy = sit(table, "Bob", 200, seat=5), sit(table, "Cy")
    assert (seat_number(table, bob), seat_number(table, cy), stacks(table)) == (
        5,
        1,
        [300, 500, 200],
    )
    assert table.log[-2:] == ["Bob sits down with 200", "Cy sits down with 500"]


@pytest.mark.parametrize("chips", [-1, 0, 199, 1001])
def test_a_buy_in_must_be_in_range(chips):
    refused(cash(300), "from 200 to 1,000", sit, "Bob", chips)


def test_a_seat_must_be_free():
    table = cash(300, seats=2)
    for seat in -1, 0, 2:
        refused(table, "not free", sit, "Bob", seat=seat)
    refused(table, "already have a seat", sit, "Ann")
    sit(table, "Bob")
    refused(table, "full", sit, "Cy")


def test_a_buy_in_waits_for_approval_but_the_hosts_own_does_not():
    table = cash(300, 400, approve_buy_ins=True)
    assert stacks(table) == [300]
    request = table.roster.requests[0].id
    answer(table)
    assert stacks(table) == [300, 400]
    refused(table, "no longer waiting", hosting.answer, request, True)


def test_a_declined_or_withdrawn_buy_in_leaves_no_row_in_the_ledger():
    table = cash(300, 400, 500, approve_buy_ins=True)
    answer(table, approve=False)
    seating.leave(table, table.player_with("cy"))
    assert (table.roster.requests, nets(table)) == ([], {"Ann": 0})


def test_asking_again_replaces_the_request():
    table = cash(300, 400, approve_buy_ins=True)
    sit(table, "Bob", 600)
    assert [request.chips for request in table.roster.requests] == [600]


def test_approval_is_refused_once_the_last_seat_has_gone():
    table = cash(300, 400, 500, approve_buy_ins=True, seats=2)
    answer(table)
    refused(table, "full", answer)


def test_a_newcomer_waits_for_the_next_hand():
    table = deal(cash(300, 300))
    cy = sit(table, "Cy")
    assert not table.is_playing(cy)
    fold_out(table)
    assert deal(table).is_playing(cy)


def test_a_top_up_goes_as_far_as_the_largest_buy_in():
    table = cash(300)
    (ann,) = table.seated
    refused(table, "from 1 to 700", seating.top_up, ann, 701)
    seating.top_up(table, ann, 700)
    assert table.log[-1] == "Ann adds 700 and has 1,000"
    refused(table, "largest buy-in", seating.top_up, ann, 1)


def test_a_top_up_waits_for_the_hand_to_end():
    table = deal(cash(300, 300))
    seating.top_up(table, table.seated[0], 100)
    assert stacks(table) == [300, 300]
    fold_out(table)
    assert (stacks(table), nets(table)) == ([399, 301], {"Ann": -1, "Bob": 1})


@pytest.mark.parametrize(("began", "bought"), [(300, 800), (900, 900)])
def test_a_waiting_top_up_shrinks_if_the_hand_is_won(began, bought):
    table = deal(cash(began, 200))
    ann = table.seated[0]
    seating.top_up(table, ann, 1000 - began)
    bet_out(table)
    assert (table.format.accounts[ann.id].bought, table.seat_of(ann).stack) == (
        bought,
        bought + 200,
    )


def test_a_waiting_top_up_is_dropped_on_leaving():
    table = deal(cash(300, 300))
    ann = table.seated[0]
    seating.top_up(table, ann, 500)
    seating.leave(table, ann)
    fold_out(table)
    assert (table.format.accounts[ann.id].bought, table.format.accounts[ann.id].left_with) == (
        300,
        299,
    )


def test_a_player_with_no_chips_is_dealt_out_until_buying_the_least_buy_in():
    table = deal(cash(200, 200))
    bob = table.seated[1]
    bet_out(table)
    assert (stacks(table), table.due_in()) == ([400, 0], None)
    refused(table, "from 200", seating.top_up, bob, 199)
    seating.top_up(table, bob, 200)
    assert deal(table).is_playing(bob)


@pytest.mark.parametrize(("began", "allowed"), [(300, (500, 1000)), (1000, (1200, 1200))])
def test_nobody_comes_back_with_less_even_above_the_largest_buy_in(began, allowed):
    table = deal(cash(began, 200))
    ann = table.seated[0]
    bet_out(table)
    seating.leave(table, ann)
    assert seating.buy_in_range(table, ann)[:2] == allowed
    refused(table, f"as you left with {began + 200:,}", sit, "Ann", began + 199)
    sit(table, "Ann")
    assert (table.seat_of(ann).stack, nets(table)["Ann"]) == (began + 200, 200)


def test_someone_sitting_out_is_dealt_out_until_coming_back():
    table = cash(300, 300, 300)
    cy = table.seated[2]
    seating.sit_out(table, cy, out=True)
    assert not deal(table).is_playing(cy)
    seating.sit_out(table, cy, out=False)
    fold_out(table)
    assert deal(table).is_playing(cy)


def test_someone_leaving_mid_hand_is_played_out_even_with_no_clock():
    table = deal(cash(300, 300, clock=None))
    bob = table.actor
    seating.leave(table, bob)
    wait(table)
    assert seat_number(table, bob) == 1
    play(table, "10")
    wait(table)
    assert (seat_number(table, bob), table.log[-1]) == (None, "Bob leaves with 296")


def test_someone_leaving_while_all_in_can_still_win():
    table = deal(cash(11, 300, min_buy_in=1))
    play(table, "10")
    seating.leave(table, table.actor)
    play(table, "call")
    assert table.log[-1] == "Ann leaves with 22"


def test_a_leaver_may_play_the_hand_out():
    table = deal(cash(300, 300))
    ann = table.seated[0]
    play(table, "bring-in")
    seating.leave(table, ann, play_out=True)
    assert (table.actor, table.due_in()) == (ann, 90)
    play(table, "10 fold")
    assert table.log[-1] == "Ann leaves with 304"


def test_a_removed_player_may_not_play_the_hand_out():
    table = deal(cash(300, 300, clock=None))
    bob = table.actor
    seating.leave(table, bob, play_out=True)
    hosting.remove(table, bob)
    assert table.due_in() == 0.5
    seating.leave(table, bob, play_out=True)
    assert table.due_in() == 0.5


def test_leaving_withdraws_a_request_and_gives_up_the_seat():
    table = cash(300, 400, approve_buy_ins=True)
    answer(table)
    bob = table.seated[1]
    seating.top_up(table, bob, 100)
    seating.leave(table, bob)
    assert (table.roster.requests, seat_number(table, bob)) == ([], None)


@pytest.mark.parametrize(("stack", "offer"), [(300, 200), (500, 500), (800, 200)])
def test_a_top_up_offers_the_usual_stack_or_else_the_most(stack, offer):
    table = cash(stack)
    assert seating.buy_in_range(table, table.seated[0]).usual == offer
