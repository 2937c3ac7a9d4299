"""Someone who is alone with bots need not watch a hand that they have folded."""

import pytest

from razz.table import hosting
from tests.table.evening import cash, deal, fold_out, play, refused, sit


@pytest.fixture
def table():
    """Ann and two bots. The last has brought it in, and it is her turn."""
    table = cash(200, start=False)
    for _ in range(2):
        hosting.add_bot(table, "caller", ["Anvil", "Bishop"])
    hosting.start(table)
    play(deal(table), "bring-in")
    return table


def skip(table, number=1):
    table.skip(table.player_with("ann"), number)


def test_a_skipped_hand_has_no_pauses_and_the_next_has_them_again(table):
    play(table, "fold")
    assert table.due_in() > 0
    skip(table)
    assert table.due_in() == 0
    fold_out(table)
    assert table.due_in() == 0
    assert deal(table).hand_number == 2
    assert table.due_in() > 0


def test_a_live_hand_cannot_be_skipped(table):
    refused(table, "still in this hand", skip)


def test_a_skip_that_comes_late_leaves_the_next_hand_alone(table):
    fold_out(table)
    skip(deal(table))
    assert table.due_in() > 0


def test_another_person_at_the_table_ends_skipping(table):
    play(table, "fold")
    skip(table)
    sit(table, "Bob")
    assert table.due_in() > 0
    refused(table, "all bots", skip)
