"""Rewrites the tables that schema version 1 stored, in which a player's row held everything.

It works on plain JSON and imports nothing of `razz.table`, so that it stays right as that changes.
"""

import json
import secrets
import sqlite3
from typing import Any

_Stored = dict[str, Any]
"""Parsed JSON from an old row."""
_LATE_FIELDS = {"absent": False, "playing_out": False, "next_code": None}
"""What the earliest rows of version 1 leave out of a player."""
_SAME_IN_GAME = ("settings", "status", "ending")
_SAME_IN_TABLE = ("waiting_since", "hand_number", "dealt_in")
_SAME_IN_PLAYER = ("id", "name", "bot", "was_removed", "next_code", "move_code", "private_from")
_SAME_IN_REQUEST = ("id", "kind", "player", "chips", "seat", "code")
_SAME_IN_SEAT = ("stack", "bank", "sitting_out", "time_outs", "top_up", "correction", "leaving")
_SAME_IN_ACCOUNT = ("bought", "corrected", "cashed_out", "left_with")


def split_tables(database: sqlite3.Connection) -> None:
    """Part each old table into a game's roster, its format's own records, and one table's seats."""
    rows = database.execute("SELECT id, state, hand, accepted, updated FROM old_tables").fetchall()
    for game_id, text, hand, accepted, updated in rows:
        try:
            old = {"removed_keys": []} | json.loads(text)
            old["players"] = {n: _LATE_FIELDS | player for n, player in old["players"].items()}
            played = _tournament(old) if old["settings"]["tournament"] else _cash_game(old)
            table = _table(old) | {"level": played.get("clock", [1])[0]}
            sql = "SELECT 1 FROM hands WHERE game_id = ? AND number = ?"
            is_over = database.execute(sql, (game_id, old["hand_number"])).fetchone()
            table["in_hand"] = hand is not None and not is_over
            now, parts = float(old["now"]), [json.dumps(p) for p in (_state(old), played, table)]
        except (ValueError, LookupError, TypeError, AttributeError):
            # A damaged table keeps its text, and is named as damaged when someone opens it.
            now, parts = 0.0, [text, "", ""]
        state, format, seats = parts
        game = game_id, now, updated, state, format
        database.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?)", game)
        row = game_id, seats, hand, accepted
        database.execute("INSERT INTO tables VALUES (?, 1, ?, ?, ?)", row)


def _state(old: _Stored) -> _Stored:
    roster = {
        "players": {
            n: _pick(p, _SAME_IN_PLAYER) | {"person": p["key"], "next_person": p["next_key"]}
            for n, p in old["players"].items()
        },
        "host": old["host"],
        "requests": [_pick(r, _SAME_IN_REQUEST) | {"person": r["key"]} for r in old["requests"]],
        "removed": old["removed_keys"],
        "last_id": old["last_id"],
    }
    return _pick(old, _SAME_IN_GAME) | {"roster": roster, "lots": {"seed": secrets.token_hex()}}


def _table(old: _Stored) -> _Stored:
    seats = {
        n: _pick(p, _SAME_IN_SEAT) | {"number": p["seat"], "attendance": _attendance(p)}
        for n, p in old["players"].items()
        if p["seat"] is not None
    }
    return _pick(old, _SAME_IN_TABLE) | {"seats": seats, "pause": 3.0}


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
        n: {"buy_ins": player["entries"], "lasted": player["lasted"]}
        for n, player in old["players"].items()
        if player["entries"]
    }
    return {"terms": terms, "clock": [level, seconds, old["now"]], "entries": entries}


def _pick(row: _Stored, keys: tuple[str, ...]) -> _Stored:
    return {key: row[key] for key in keys}
