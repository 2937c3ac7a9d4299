"""Games stored by any release must carry on. Add a dump for each new format, and edit none."""

import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import pytest

from razz import storage
from razz.game import shuffled
from razz.storage import tables as store
from razz.storage.database import transaction
from razz.storage.table_writes import GameWriter
from razz.table import hosting, seating
from razz.table.seat import position_of
from tests.table.evening import OneTable, fold_out, nets, refused, sit, stacks

CASH, TOURNAMENT = "umffp6bdn578tj", "wygm75vzeps9e2"


def load(database, game_id):
    game, accepted = store.load(database, game_id)
    return OneTable.of(game), accepted[1]


def upgraded(folder, dump, *damage):
    with closing(sqlite3.connect(folder / "razz.db")) as old:
        old.executescript(Path(__file__).with_name(dump).read_text("utf-8") + "".join(damage))
    return closing(storage.connect(folder))


@pytest.fixture
def database(tmp_path):
    with upgraded(tmp_path, "version_1.sql") as database:
        yield database


@pytest.fixture
def busy(tmp_path):
    """Two tables, "cash" and "tournament". Each person's id is their name in lower case."""
    with upgraded(tmp_path, "version_1_busy.sql") as database:
        yield database


@pytest.mark.parametrize(
    ("table_id", "host", "cards", "stacks", "actor", "summary"),
    [
        (CASH, 0, "Tc 9c 2d 9s", (488, 491, 488), "Cy", "Ben wins 3"),
        (TOURNAMENT, 4, "8h Kd Ts Qc", (1460, 1475, 1460), "Ann", "Ben wins 15"),
    ],
)
def test_a_game_in_mid_hand_loads(database, table_id, host, cards, stacks, actor, summary):
    table, _ = load(database, table_id)
    view = table.hand.view(0)
    assert (" ".join(view.cards), view.stacks, table.actor.name) == (cards, stacks, actor)
    key = sha256(f"example-secret-{host}".ljust(32, "-").encode()).hexdigest()
    assert table.player_with(key).id == table.roster.host
    assert [row[0] for row in store.latest(database, key)] == [table_id]
    assert [row[2] for row in store.summaries(database, table_id, None)] == [summary]
    assert store.past_hand(database, table_id, 1).hand.payoffs[1] > 0
    assert ("Ben", "Good luck ♠") in [line[2:4] for line in store.log(database, table_id, None, 99)]


def test_settings_and_waiting_changes_load(database):
    cash, tournament = (load(database, table_id)[0] for table_id in (CASH, TOURNAMENT))
    assert cash.ledger.amounts == {"Ann": -5, "Ben": 10, "Cy": -5}
    assert [cash.seat_of(player).top_up for player in cash.seated] == [0, 40, 0]
    assert [request.kind for request in cash.roster.requests] == ["reseat"]
    assert tournament.settings.tournament.payouts == (70, 30)


@pytest.mark.parametrize(("table_id", "chips"), [(CASH, 1540), (TOURNAMENT, 4500)])
def test_it_plays_on_and_is_stored_again(database, table_id, chips):
    table, accepted = load(database, table_id)
    while table.actor:
        table.act(table.actor, table.hand.legal.passive)
    table.advance(60)
    table.tick(table.only, shuffled)
    with transaction(database):
        for write in GameWriter(table_id, table, lambda _: accepted).changes(0).writes:
            database.execute(*write)
    again, _ = load(database, table_id)
    assert (again, again.hand.events) == (table, table.hand.events)
    assert (again.hand_number, sum(again.hand.starting_stacks)) == (3, chips)


def test_a_cash_games_accounts_and_waiting_changes_are_kept(busy):
    table, accepted = load(busy, "cash")
    assert (accepted, table.actor.name, stacks(table)) == (["annfirst"], "Ann", [324, 399, 499])
    assert [table.seat_of(player).bank for player in table.seated] == [60, 60, 50]
    assert nets(table) == {"Ann": -1, "Bob": -1, "Cy": -1, "Di": 3}
    refused(table, "as you left with 603", sit, "Di", 602)
    fold_out(table)
    assert set(table.ledger.rows) == {
        ("Ann", 400, 25, 423, None, 0),
        ("Bob", 400, -30, 368, None, 0),
        ("Cy", 500, 0, 501, None, 0),
        ("Di", 600, 0, 603, None, 0),
    }
    assert [player.name for player in table.seated] == ["Ann", "Bob"]
    assert (table.player_with("cy-phone").name, table.player_with("cy")) == ("Cy", None)


def test_requests_links_and_removals_are_kept(busy):
    table, _ = load(busy, "cash")
    buy_in, reseat = table.roster.requests
    assert reseat.code == "3333"
    hosting.answer(table, buy_in.id, approve=True)
    hosting.answer(table, reseat.id, approve=True)
    seat = table.seat_of(table.player_with("ed"))
    assert (seat.number, seat.stack, table.player_with("di-phone").name) == (6, 250, "Di")
    seating.claim(table, "ann-phone", "link")
    assert table.player_with("ann-phone").id == table.roster.host
    pest = seating.join(table, "pest", "Pest")
    assert (pest.was_removed, pest.id) == (True, reseat.id + 1)


def test_a_reseated_player_still_cannot_see_earlier_down_cards(busy):
    table, first = load(busy, "cash")[0], store.past_hand(busy, "cash", 1)
    ann, bob = table.player_with("ann"), table.player_with("bob-phone")
    assert [position_of(player, 1, first.dealt_in) for player in (ann, bob)] == [0, None]
    assert table.position_of(bob) == 1


def test_a_tournament_keeps_its_edited_clock_and_its_open_rebuys(busy):
    table, _ = load(busy, "tournament")
    report = table.format.report(table)
    assert (report["level"], report["seconds_left"], report["pool"]) == (2, 1089.5, 700)
    assert table.seat_of(table.player_with("bob")).attendance == "absent"
    refused(table, "rebuys are closed", sit, "Ed")
    hosting.answer(table, table.roster.requests[0].id, approve=True)
    assert table.log == ["Di rebuys with 100"]
    table.advance(1089.5)
    refused(table, "rebuys are closed", sit, "Cy")


def test_a_tournament_keeps_the_order_in_which_players_went_out(busy):
    table, _ = load(busy, "tournament")
    hosting.end(table)
    fold_out(table)
    assert [note for note in table.log[::-1] if " finishes " in note] == [
        "Ann finishes 1st and wins 350",
        "Bob finishes 2nd and wins 210",
        "Robo finishes 3rd and wins 140",
        "Ed finishes 4th",
        "Cy finishes 5th",
        "Di finishes 6th",
    ]


@pytest.mark.parametrize("state", ["{", "[]", '{"settings": 5}', '{"settings": {}}'])
def test_a_table_that_was_already_damaged_does_not_stop_the_upgrade(tmp_path, state):
    damage = f"UPDATE tables SET state = '{state}' WHERE id = '{CASH}';"
    with upgraded(tmp_path, "version_1.sql", damage) as database:
        with pytest.raises(storage.StorageError, match="that table: it is damaged"):
            load(database, CASH)
        assert [row[0] for row in store.latest(database, None)] == [TOURNAMENT]


def test_a_damaged_table_is_named_as_such_and_hides_no_other(database):
    database.execute("UPDATE games SET state = '{\"settings\": 5}' WHERE id = ?", (CASH,))
    with pytest.raises(storage.StorageError, match="that table: it is damaged"):
        load(database, CASH)
    assert [row[0] for row in store.latest(database, None)] == [TOURNAMENT]
