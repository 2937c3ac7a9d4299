"""Sitting out in mid-hand, and leaving without having played."""

from decimal import Decimal

from razz.table import hosting, seating
from tests.table.evening import cash, change, deal, fold_out, nets, refused, sit


def test_the_table_does_not_wait_for_someone_who_sits_out_in_mid_hand():
    table = deal(cash(400, 400))
    seating.sit_out(table, table.actor, out=True)
    assert table.due_in() < 1


def test_someone_may_play_out_the_hand_and_then_sit_out():
    table = deal(cash(400, 400, 400))
    seating.sit_out(table, table.actor, out=True, play_out=True)
    assert table.due_in() > 30
    fold_out(table)
    assert [dealt.name for dealt in deal(table).dealt_in] == ["Ann", "Bob"]


def test_leaving_before_the_first_hand_undoes_the_buy_in():
    table = cash(400, 1000, start=False)
    seating.leave(table, table.seated[1])
    assert nets(table) == {"Ann": 0}
    assert table.seat_of(sit(table, "Bob", 200)).stack == 200


def test_only_chips_that_were_dealt_in_must_come_back():
    table = cash(400, 600)
    fold_out(deal(table))
    for name in "Bob", "Cy":
        if name == "Bob":
            seating.leave(table, table.seated[1])
        seating.leave(table, sit(table, name, 1000))
    assert table.seat_of(sit(table, "Cy", 200)).stack == 200
    refused(table, "as you left with 601", sit, "Bob", 200)


def test_a_bot_that_never_played_does_not_block_a_cash_value():
    table = cash(400, start=False)
    hosting.add_bot(table, "book", ["Robo"])
    refused(table, "while bots are seated", change, chip_value=Decimal("0.05"))
    hosting.remove(table, table.seated[1])
    change(table, chip_value=Decimal("0.05"))
    assert nets(table) == {"Ann": 0}


def test_leaving_after_sitting_out_does_not_make_the_table_wait_again():
    table = deal(cash(400, 400))
    seating.sit_out(table, table.actor, out=True)
    seating.leave(table, table.actor, play_out=True)
    assert table.due_in() < 1
