import pytest

from razz.table import HostedGame, hosting, seating
from razz.table.roster import MOST_NAMES
from razz.table.seat import position_of
from tests.table.evening import answer, cash, deal, fold_out, refused, sit


def reseat(table, player, key="new"):
    seating.ask_reseat(table, key, player, "1234")
    answer(table)


@pytest.mark.parametrize(
    ("typed", "name"),
    [("  Mary \n Jo ", "Mary Jo"), ("B\u202eo\x00b", "Bob"), ("Zoe\u0308", "Zoë")]
    + [(name, name) for name in ("<b>=1+1", "👩\u200d🚀", "❤\ufe0f", "x" * 20)],
)
def test_a_name_becomes_one_plain_line(typed, name):
    assert seating.join(cash(), "key", typed).name == name


@pytest.mark.parametrize(
    "name", ["", " ", "x" * 21, "\u200b", "\u200d \u200d", "\u3164", "\u2800", "\ufe0f", "\ud800"]
)
def test_a_name_must_be_short_and_visible(name):
    refused(cash(), "1 to 20 characters", seating.join, "key", name)


@pytest.mark.parametrize(
    "name", ["ANN", "\uff21nn", "A\u200dnn", "Ann\ufe0f", "Ann\u3164", "Ann \u200d", "A\u034fnn"]
)
def test_a_name_cannot_pass_for_another(name):
    refused(cash(), "already called", seating.join, "key", name)


def test_a_person_keeps_their_first_name():
    assert seating.join(cash(), "ann", "Other").name == "Ann"


def test_a_table_holds_only_so_many_names():
    table = cash()
    for number in range(1, MOST_NAMES):
        seating.join(table, f"key {number}", f"Guest {number}")
    refused(table, "limit of 60", sit, "Bob")


def test_a_link_moves_a_seat_once_and_mid_hand_with_its_cards():
    table = deal(cash(300, 300))
    bob = table.seated[1]
    bob.move_code = "code"
    refused(table, "already plays here as Ann", seating.claim, "ann", "code")
    seating.claim(table, "phone", "code")
    assert (table.player_with("phone"), table.player_with("bob")) == (bob, None)
    assert (table.position_of(bob), table.log[-1]) == (1, "Bob moves to another device")
    refused(table, "has been used", seating.claim, "tablet", "code")


def test_a_link_replaces_a_mere_name_and_its_requests():
    table = cash(300, approve_buy_ins=True)
    (ann,) = table.seated
    ann.move_code = "code"
    sit(table, "Phone")
    seating.ask_reseat(table, "phone", ann, "1234")
    seating.claim(table, "phone", "code")
    assert (list(table.roster.players.values()), table.roster.requests) == ([ann], [])


def test_reseating_waits_for_the_hand_is_logged_and_shows_no_old_cards():
    table = deal(cash(300, 300))
    bob, first_hand = table.seated[1], table.dealt_in
    bob.move_code = "code"
    reseat(table, bob)
    assert table.player_with("new") is None
    assert table.due_in() < 1
    fold_out(table)
    assert (table.player_with("new"), table.player_with("bob")) == (bob, None)
    assert table.log[-1] == "The host reseats Bob on a new device"
    refused(table, "no cards to show", HostedGame.show, table.only, bob)
    refused(table, "has been used", seating.claim, "bob", "code")
    deal(table)
    assert (position_of(bob, 1, first_hand), table.position_of(bob)) == (None, 1)


def test_a_player_cannot_take_a_second_seat_or_a_bots():
    table = cash(300, 300)
    hosting.add_bot(table, "book", ["Robo"])
    _, bob, robo = table.seated
    refused(table, "already plays", seating.ask_reseat, "ann", bob, "1234")
    refused(table, "can't be reseated", seating.ask_reseat, "new", robo, "1234")


def test_the_log_says_so_if_the_asker_buys_in_before_being_reseated():
    table = deal(cash(300, 300))
    bob = table.seated[1]
    reseat(table, bob, "cy")
    sit(table, "Cy")
    fold_out(table)
    assert bob.person == "bob"
    assert table.log[-1] == "Bob is not reseated: that device now plays as Cy"


def test_a_stand_in_host_who_is_reseated_goes_on_hosting():
    table = cash(300)
    (ann,) = table.seated
    hosting.hand_over(table, seating.join(table, "new", "Owner"))
    reseat(table, ann)
    assert (table.roster.host, list(table.roster.players.values())) == (ann.id, [ann])


def test_requests_to_be_reseated_are_limited():
    table = cash(300)
    for number in range(seating.MOST_RESEAT_REQUESTS):
        seating.ask_reseat(table, f"key {number}", table.seated[0], "1234")
    refused(table, "too many", seating.ask_reseat, "new", table.seated[0], "1234")


def test_cards_are_shown_once_and_only_after_the_hand():
    table = deal(cash(300, 300))
    bob = table.actor
    refused(table, "once the hand is over", HostedGame.show, table.only, bob)
    fold_out(table)
    table.show(table.only, bob)
    refused(table, "already face up", HostedGame.show, table.only, bob)


def test_reseating_the_host_in_a_paused_hand_resumes_it():
    table = deal(cash(300, 300))
    hosting.pause(table, paused=True)
    reseat(table, table.seated[0])
    fold_out(table)
    assert table.player_with("new").id == table.roster.host
