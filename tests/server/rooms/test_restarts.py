"""What a lost connection or a restart must not undo, or misreport."""

import pytest

from razz.club.tournament.level_clock import LevelClock
from razz.server.rooms import timekeeper
from tests.server.people import Person, actor, close_of, eventually, step
from tests.server.rooms.test_durability import FULL_DISK

LEVEL = {"ante": 1, "bring_in": 3, "small_bet": 10, "big_bet": 20, "minutes": 1}
TERMS = {"levels": [LEVEL, LEVEL], "late_levels": 1, "rebuy_levels": 1}


def test_a_tournaments_clock_is_stored_while_nobody_acts(club, monkeypatch):
    monkeypatch.setattr(timekeeper, "SAVE_SECONDS", 0.02)
    ann, _ = club.game(tournament=TERMS)
    dealt = club.stored(ann.table_id).now
    eventually(lambda: club.stored(ann.table_id).now > dealt + 0.1)


def test_a_levels_end_is_stored_and_then_told_in_mid_hand(club):
    ann, _ = club.game(tournament=TERMS)
    assert 50 < ann.table["tournament"]["rebuy_seconds"] <= 60
    table = club.server.lobby.rooms[ann.table_id].game
    table.format.clock = LevelClock(level=1, seconds=59.8)
    ann.do("chat", text="nearly time")
    ann.until(lambda ann: ann.table["tournament"]["level"] == 2)
    assert club.stored(ann.table_id).format.clock.level == 2
    assert (ann.table["tournament"]["rebuy_seconds"], ann.turn is None) == (None, False)


@pytest.mark.parametrize("liked", ["raise", "fold"])
def test_an_action_that_counted_is_acknowledged_again_after_a_restart(open_club, liked):
    with open_club() as club:
        people = club.game()
        step(people)
        person = actor(people)
        move = person.move(liked) | {"id": "lost"}
        person.do("act", **move)
        assert person.do("act", **move)
    with open_club() as club:
        again = Person(club, person.table_id, person.secret)
        assert again.do("act", **move)
        assert again.refusal("act", **move | {"id": "new"}) == "That turn has passed."


def test_a_new_connection_is_told_of_a_full_disk(open_club):
    with open_club() as club, club.database() as database:
        person = actor(club.game())
        database.execute(FULL_DISK)
        person.send("act", **person.move())
        eventually(lambda: club.server.lobby.journal.is_failing)
        code, reason = close_of(club.hello(person.table_id))
        database.execute("DROP TRIGGER full")
    assert (code, reason) == (1013, "The server can't save: its disk may be full.")


def test_someone_who_was_away_gets_their_notices_once(club):
    ann, ben = club.game()
    ben.socket.close()
    ann.until(lambda ann: not ann.table["players"][1]["connected"])
    ann.do("sit_player_out", player=ben.me["id"])
    ben.connect()
    assert "has sat you out" in ben.heard[-1]
    ben.connect()
    assert "has sat you out" not in ben.heard[-1] + "".join(ann.heard)
