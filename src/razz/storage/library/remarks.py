"""The stars and notes that an owner gives to hands."""

import sqlite3
import unicodedata

from razz.game import RazzError
from razz.history.stats import Remark

LONGEST_NOTE = 2000


def remark_on(database: sqlite3.Connection, owner: str, hand: int) -> Remark:
    query = "SELECT starred, note FROM remarks WHERE owner = ? AND hand = ?"
    starred, note = database.execute(query, (owner, hand)).fetchone() or (False, "")
    return Remark(starred=bool(starred), note=note)


def change_remark(
    database: sqlite3.Connection, owner: str, hand: int, starred: bool | None, note: str | None
) -> Remark:
    """Set whichever of the star and the note is given."""
    remark = remark_on(database, owner, hand)
    starred = remark["starred"] if starred is None else starred
    note = remark["note"] if note is None else note.strip()
    if len(note) > LONGEST_NOTE:
        raise RazzError(f"a note may have {LONGEST_NOTE:,} characters, not {len(note):,}")
    database.execute("DELETE FROM remarks WHERE owner = ? AND hand = ?", (owner, hand))
    if starred or note:
        database.execute("INSERT INTO remarks VALUES (?, ?, ?, ?)", (owner, hand, starred, note))
    return Remark(starred=starred, note=note)


def starred_hands(database: sqlite3.Connection, owner: str) -> list[int]:
    query = "SELECT hand FROM remarks WHERE owner = ? AND starred"
    return [hand for (hand,) in database.execute(query, (owner,))]


def noted_hands(database: sqlite3.Connection, owner: str, text: str = "") -> list[int]:
    """The hands whose note holds every word of `text`."""
    query, words = "SELECT hand, note FROM remarks WHERE owner = ? AND note != ''", text.split()
    notes = ((hand, folded(note)) for hand, note in database.execute(query, (owner,)))
    return [hand for hand, note in notes if all(folded(word) in note for word in words)]


def folded(text: str) -> str:
    """Text as a search compares it, without case or accents.

    >>> folded("Zoë") == folded("ZOE")
    True
    """
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
