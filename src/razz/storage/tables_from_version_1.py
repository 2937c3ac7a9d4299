"""Rewrites the tables that schema version 1 stored, in which a player's row held everything.

It works on plain JSON and imports nothing of `razz.table`, so that it stays right as that changes.
"""

import json
import sqlite3
from contextlib import suppress
from typing import Any

_Stored = dict[str, Any]
"""Parsed JSON from an old row."""
_LATE_FIELDS = {"absent": False, "playing_out": False, "next_code": None}
"""What the earliest rows of version 1 leave out of a player."""
_SAME_IN_TABLE = ("settings", "status", "ending", "now", "waiting_since", "hand_number", "dealt_in")
_SAME_IN_PLAYER = ("id", "name", "bot", "was_removed", "next_code", "move_code", "private_from")
_SAME_IN_REQUEST = ("id", "kind", "player", "chips", "seat", "code")
_SAME_IN_SEAT = ("stack", "bank", "sitting_out", "time_outs", "top_up", "correction", "leaving")
_SAME_IN_ACCOUNT = ("bought", "corrected", "cashed_out", "left_with")


def split_players(database: sqlite3.Connection) -> None:
    """Part each table's players into its roster, its seats, and its format's own records."""
    for table_id, text in database.execute("SELECT id, state FROM tables").fetchall():
        # A damaged table stays as it is, and is named as damaged when someone opens it.
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            old = {"removed_keys": []} | json.loads(text)
            old["players"] = {n: _LATE_FIELDS | player for n, player in old["players"].items()}
            played = _tournament(old) if old["settings"]["tournament"] else _cash_game(old)
            row = json.dumps(_state(old)), json.dumps(played), table_id
            database.execute("UPDATE tables SET state = ?, format = ? WHERE id = ?", row)


def _state(old: _Stored) -> _Stored:
    players = old["players"].items()
    roster = {
        "players": {
            n: _pick(p, _SAME_IN_PLAYER) | {"person": p["key"], "next_person": p["next_key"]}
            for n, p in players
        },
        "host": old["host"],
        "requests": [_pick(r, _SAME_IN_REQUEST) | {"person": r["key"]} for r in old["requests"]],
        "removed": old["removed_keys"],
        "last_id": old["last_id"],
    }
    seats = {
        n: _pick(p, _SAME_IN_SEAT) | {"number": p["seat"], "attendance": _attendance(p)}
        for n, p in players
        if p["seat"] is not None
    }
    return _pick(old, _SAME_IN_TABLE) | {"roster": roster, "seats": seats}


def _attendance(player: _Stored) -> str:
    if player["absent"]:
        return "absent"
    has_gone = (player["leaving"] or player["sitting_out"]) and not player["playing_out"]
    return "away" if has_gone or player["time_outs"] >= 2 else "present"


def _cash_game(old: _Stored) -> _Stored:
    buyers = {n: player for n, player in old["players"].items() if player["bought"]}
    return {
        "accounts": {n: _pick(p, _SAME_IN_ACCOUNT) | {"is_new": False} for n, p in buyers.items()}
    }


def _tournament(old: _Stored) -> _Stored:
    terms, level, seconds = old["settings"]["tournament"], 1, old["now"]
    for earlier in terms["levels"][:-1]:  # The levels ran on the table's own time of play.
        if seconds < 60 * earlier["minutes"]:
            break
        level, seconds = level + 1, seconds - 60 * earlier["minutes"]
    entries = {
        n: {"buy_ins": player["entries"], "lasted": player["lasted"], "grace": 0.0}
        for n, player in old["players"].items()
        if player["entries"]
    }
    return {"terms": terms, "clock": [level, seconds], "entries": entries, "hand_level": level}


def _pick(row: _Stored, keys: tuple[str, ...]) -> _Stored:
    return {key: row[key] for key in keys}
