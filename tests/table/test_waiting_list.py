"""The line for a seat at a full cash table."""

from razz.table import hosting, seating
from tests.table.evening import answer, cash, change, refused, sit, tournament


def full_table(*waiting):
    table = cash(500, 500, seats=2)
    for name in waiting:
        seating.wait(table, name.lower(), name)
    return table


def line(table):
    players = table.roster.players
    return [(players[w["player"]].name, w["seconds"]) for w in table.format.waiting(table)]


def test_a_free_seat_is_kept_for_the_first_in_line():
    table = full_table("Cy", "Di")
    seating.leave(table, table.seated[1])
    assert line(table) == [("Cy", 60), ("Di", None)]
    assert table.notices == [("cy", "A seat is free, and is kept for you for a minute.")]
    for name in "Di", "Ed", "Bob":
        refused(table, "kept for players on the waiting list", sit, name)
    refused(table, "waiting list", hosting.add_bot, "book", ["Robo"])
    sit(table, "Cy")
    assert line(table) == [("Di", None)]


def test_an_offer_that_runs_out_or_is_passed_up_goes_to_the_next():
    table = full_table("Cy", "Di", "Ed")
    seating.leave(table, table.seated[1])
    assert table.deadline_in() == 60
    table.advance(60)
    assert line(table) == [("Di", 60), ("Ed", None)]
    seating.withdraw(table, table.player_with("di"))
    assert line(table) == [("Ed", 60)]
    hosting.remove(table, table.player_with("ed"))
    assert table.seat_of(sit(table, "Cy"))


def test_an_offer_that_was_taken_up_in_time_waits_for_the_host():
    table = full_table("Cy", "Di")
    change(table, approve_buy_ins=True, seats=3)
    cy = sit(table, "Cy")
    table.advance(600)
    assert table.deadline_in() is None
    answer(table)
    assert (table.seat_of(cy).number, line(table)) == (2, [("Di", None)])


def test_only_someone_who_cannot_sit_may_wait():
    table = full_table("Cy")
    refused(table, "already have a seat", seating.wait, "ann", "")
    refused(table, "already on the waiting list", seating.wait, "cy", "")
    change(table, seats=4)
    refused(table, "a seat is free", seating.wait, "di", "Di")
    refused(tournament(8), "no waiting list", seating.wait, "zed", "Zed")
