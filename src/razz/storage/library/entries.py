"""A hand made ready for the library, in any process, before the file is locked."""

from __future__ import annotations

from collections.abc import Sequence
from math import nan
from typing import Any, NamedTuple

from razz.game import Hand
from razz.history.copies import deal_of
from razz.history.record import Record
from razz.history.stats.days import time_of
from razz.history.stats.facts import Facts, facts_of, street_reached
from razz.history.stats.filters import Setting, setting_of
from razz.history.stats.search import searched_number
from razz.history.stats.starts import START_NUMBERS
from razz.storage.library.records import dump

Part = tuple[str, str, tuple[Any, ...]]
"""A player's name and marks, and the fields of their `Seat` from `seat` on."""


class Entry(NamedTuple):
    """It holds only plain values, as those pass quickly between processes."""

    key: str
    deal: str
    text: str
    setting: Setting
    shared: tuple[int, int, bool, float, bool]
    """The fields of `Seat` from `number` to `is_finished`, which all its seats share."""
    parts: list[Part]
    hero: int | None
    street: int
    """The last that anyone reached."""


def entry_of(record: Record, hand: Hand) -> Entry:
    parts, street = _parts(record, facts_of(record, hand))
    number, pot = searched_number(record.heading.id), hand.pot / record.rules.unit
    shared = number, *time_of(record.heading), pot, record.net is not None
    stored = record.key, deal_of(record), dump(record), setting_of(record)
    return Entry(*stored, shared, parts, record.hero, street)


def _parts(record: Record, facts: Sequence[Facts]) -> tuple[list[Part], int]:
    parts: list[Part] = []
    last = 0
    for seat, (marks, start, is_all_in) in enumerate(facts):
        street = street_reached(marks) or len(record.cards[seat])
        result = record.net[seat] if record.net else 0, is_all_in, nan if is_all_in else 0
        fields = seat, seat == record.hero, street, START_NUMBERS.get(start, 0), *result
        parts.append((record.names[seat], marks, fields))
        last = max(last, street)
    return parts, last
