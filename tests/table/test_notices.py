"""People are told of each change to their chips, seat or turn that they did not just make."""

import pytest

from razz.game import Rules
from razz.table import hosting, seating
from tests.table.evening import answer, cash, change, deal, fold_out, sit, wait


def time_out(table, _):
    wait(deal(table))


def new_stakes(table, _):
    fold_out(deal(table))
    change(table, rules=Rules(ante=2))
    deal(table)


def top_up(table, bob):
    seating.top_up(deal(table), bob, 50)
    fold_out(table)


def declined_chips(table, bob):
    change(table, approve_buy_ins=True)
    seating.top_up(table, bob, 50)
    answer(table, approve=False)


def reseated(table, bob):
    seating.ask_reseat(table, "phone", bob, "1234")
    answer(table)


@pytest.mark.parametrize(
    ("cause", "words"),
    [
        (time_out, "Your time ran out, so you brought it in."),
        (new_stakes, "New stakes: Razz, limit 10/20, ante 2"),
        (top_up, "You have added 50"),
        (declined_chips, "declined your request for 50 chips"),
        (reseated, "moved to another device"),
        (hosting.remove, "removed you"),
        (hosting.sit_out, "sat you out"),
        (hosting.hand_over, "now the host"),
        (lambda table, bob: hosting.correct(table, bob, -20), "from 400 to 380"),
    ],
)
def test_a_player_is_told(cause, words):
    table = cash(400, 400)
    cause(table, table.seated[1])
    assert any(key == "bob" and words in notice for key, notice in table.notices)


def test_a_declined_reseat_is_told_to_its_asker_alone():
    table = cash(400)
    seating.ask_reseat(table, "phone", sit(table, "Bob"), "1234")
    answer(table, approve=False)
    assert table.notices == [("phone", "Your request for Bob's seat was declined.")]
