"""Reading the club, and making the `Write`s that store its changes.

Each game and each entry of the log has a row, so the cost of a change does not grow with the years.
"""

import sqlite3
from collections.abc import Iterable

from pydantic import TypeAdapter

from razz.club.nights import ClubGame
from razz.club.state import Club, Entry
from razz.storage.database import reading, transaction
from razz.storage.table_writes import Write

_CLUB, _GAME, _ENTRY = TypeAdapter(Club), TypeAdapter(ClubGame), TypeAdapter(Entry)


@reading("the club")
def load(database: sqlite3.Connection) -> Club:
    with transaction(database, writes=False):
        row = database.execute("SELECT state FROM club").fetchone()
        games = database.execute("SELECT state FROM club_games ORDER BY rowid").fetchall()
        entries = database.execute("SELECT entry FROM club_log ORDER BY number").fetchall()
    club = _CLUB.validate_json(row[0]) if row else Club()
    club.games = {game.id: game for game in (_GAME.validate_json(text) for (text,) in games)}
    club.log = [_ENTRY.validate_json(text) for (text,) in entries]
    return club


@reading("the tables")
def unfinished_games(database: sqlite3.Connection, person_id: str, most: int) -> list[str]:
    """The ids of the latest games that have not ended, in which a person has had a name."""
    sql = """SELECT id FROM games JOIN visits ON game_id = id
        WHERE key = ? AND json_valid(state) AND json_extract(state, '$.status') != 'ended'
        ORDER BY updated DESC LIMIT ?"""
    return [game_id for (game_id,) in database.execute(sql, (person_id, most))]


class ClubWriter:
    """Remembers what is stored of a club that has just been loaded, and writes only the rest."""

    def __init__(self, club: Club) -> None:
        self._club, self._state, self._entries = club, _state(club), len(club.log)
        self._games = {game_id: _GAME.dump_json(game) for game_id, game in club.games.items()}

    def changes(self, game_ids: Iterable[str] = ()) -> list[Write]:
        """Store what has changed. Of the games, only those with these ids are looked at."""
        club, writes = self._club, list[Write]()
        if (state := _state(club)) != self._state:
            self._state = state
            writes.append(("REPLACE INTO club VALUES (1, ?)", (state.decode(),)))
        for number, entry in enumerate(club.log[self._entries :], self._entries + 1):
            row = number, _ENTRY.dump_json(entry).decode()
            writes.append(("INSERT INTO club_log VALUES (?, ?)", row))
        self._entries = len(club.log)
        return writes + [write for game_id in game_ids for write in self._game(game_id)]

    def _game(self, game_id: str) -> list[Write]:
        if game_id not in self._club.games:
            self._games.pop(game_id, None)
            return [("DELETE FROM club_games WHERE id = ?", (game_id,))]
        state = _GAME.dump_json(self._club.games[game_id])
        if state == self._games.get(game_id):
            return []
        self._games[game_id] = state
        sql = """INSERT INTO club_games VALUES (?, ?)
            ON CONFLICT (id) DO UPDATE SET state = excluded.state"""
        return [(sql, (game_id, state.decode()))]


def _state(club: Club) -> bytes:
    return _CLUB.dump_json(club, exclude={"games", "log"})
