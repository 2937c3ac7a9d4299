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
from razz.table.ledger import Ledger

CASH, TOURNAMENT = "umffp6bdn578tj", "wygm75vzeps9e2"


@pytest.fixture
def database(tmp_path):
    with closing(sqlite3.connect(tmp_path / "razz.db")) as old:
        old.executescript(Path(__file__).with_name("version_1.sql").read_text("utf-8"))
    with closing(storage.connect(tmp_path)) as database:
        yield database


@pytest.mark.parametrize(
    ("table_id", "host", "cards", "stacks", "actor", "summary"),
    [
        (CASH, 0, "Tc 9c 2d 9s", (488, 491, 488), "Cy", "Ben wins 3"),
        (TOURNAMENT, 4, "8h Kd Ts Qc", (1460, 1475, 1460), "Ann", "Ben wins 15"),
    ],
)
def test_a_game_in_mid_hand_loads(database, table_id, host, cards, stacks, actor, summary):
    table, _ = store.load(database, table_id)
    view = table.hand.view(0)
    assert (" ".join(view.cards), view.stacks, table.actor.name) == (cards, stacks, actor)
    key = sha256(f"example-secret-{host}".ljust(32, "-").encode()).hexdigest()
    assert table.player_with(key).id == table.host
    assert [row[0] for row in store.latest(database, key)] == [table_id]
    assert [row[2] for row in store.summaries(database, table_id, None)] == [summary]
    assert store.past_hand(database, table_id, 1).hand.payoffs[1] > 0
    assert ("Ben", "Good luck ♠") in [line[2:] for line in store.log(database, table_id, None, 99)]


def test_settings_and_waiting_changes_load(database):
    cash, tournament = (store.load(database, table_id)[0] for table_id in (CASH, TOURNAMENT))
    assert Ledger.of(cash).amounts == {"Ann": -5, "Ben": 10, "Cy": -5}
    assert [player.top_up for player in cash.seated] == [0, 40, 0]
    assert [request.kind for request in cash.requests] == ["reseat"]
    assert tournament.settings.tournament.payouts == (70, 30)


@pytest.mark.parametrize(("table_id", "chips"), [(CASH, 1540), (TOURNAMENT, 4500)])
def test_it_plays_on_and_is_stored_again(database, table_id, chips):
    table, accepted = store.load(database, table_id)
    while table.actor:
        table.act(table.actor, table.hand.legal.passive)
    table.advance(60)
    table.tick(shuffled)
    with transaction(database):
        for write in store.snapshot(table_id, table, accepted, 0):
            database.execute(*write)
    again, _ = store.load(database, table_id)
    assert (again, again.hand.events) == (table, table.hand.events)
    assert (again.hand_number, sum(again.hand.starting_stacks)) == (3, chips)


def test_a_damaged_table_is_named_as_such_and_hides_no_other(database):
    database.execute("UPDATE tables SET state = '{\"settings\": 5}' WHERE id = ?", (CASH,))
    with pytest.raises(storage.StorageError, match="that table: it is damaged"):
        store.load(database, CASH)
    assert [row[0] for row in store.latest(database, None)] == [TOURNAMENT]
