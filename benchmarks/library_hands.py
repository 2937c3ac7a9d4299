"""Many hands for the library's benchmark, as files or as a library that is already filled."""

import random
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path

from razz import Hand, Rules
from razz.bots import make_bot
from razz.bots.match import play_hand
from razz.history import WRITERS, Heading, Record, record_of
from razz.history.stats.all_in import luck_of
from razz.history.stats.days import time_of
from razz.storage.library import Library
from razz.storage.library.entries import Entry, entry_of
from razz.storage.library.records import dump

DEALS = 2000
"""Bots play this many, which are then repeated with other numbers, times and opponents."""
OPPONENTS, HANDS_A_TABLE = 2000, 50


@cache
def deals() -> list[Record]:
    chance, rules = random.Random(0), Rules(ante=5, bring_in=15, small_bet=50, big_bet=100)
    bot, records = make_bot("book", chance), []
    for seed in range(DEALS):
        stacks = [chance.randint(200, 4000) for _ in range(chance.choice([6, 7, 8]))]
        hand = Hand(rules, stacks, seed=seed)
        play_hand(hand, [bot] * len(stacks))
        records.append(record_of(hand.events_for(0), "ABCDEFGH"[: len(stacks)], Heading(), hero=0))
    return records


@lru_cache(maxsize=1)
def names_at(table: int) -> tuple[str, ...]:
    return "Hero", *(
        f"Player {other}" for other in random.Random(table).sample(range(OPPONENTS), 7)
    )


def history(hands: int) -> Iterator[Record]:
    for number in range(hands):
        record, table = deals()[number % DEALS], number // HANDS_A_TABLE
        time = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(minutes=number)
        heading = Heading(
            id=str(number + 1), site="PokerStars", table=f"Table {table}", time=time, currency="USD"
        )
        names = names_at(table)[: len(record.names)]
        yield replace(record, heading=heading, names=names, decimals=2)


def write_histories(hands: int, form: str, folder: Path) -> None:
    folder.mkdir(parents=True)
    records = history(hands)
    for first in range(0, hands, 20_000):
        with (folder / f"{first:09}.txt").open("w", encoding="utf-8") as file:
            file.writelines(WRITERS[form](islice(records, 20_000)))


def fill_library(hands: int, folder: Path) -> None:
    """Store the hands without playing each, by copying the figures of its deal."""
    firsts = list(map(worked_out, history(DEALS)))
    entries = (copied(firsts[n % DEALS], record) for n, record in enumerate(history(hands)))
    with Library(folder) as library:
        library.add_entries(Library.LOCAL, entries)


def worked_out(record: Record) -> Entry:
    """An entry with the luck of any all-in, which the first `razz stats` would work out."""
    entry, luck = entry_of(record, record.play()), luck_of(record)
    parts = [
        (name, marks, (*own[:-1], luck.get(seat, 0)))
        for seat, (name, marks, own) in enumerate(entry.parts)
    ]
    return entry._replace(parts=parts)


def copied(entry: Entry, record: Record) -> Entry:
    heading = record.heading
    return entry._replace(
        key=heading.id.zfill(len(entry.key)),
        deal=heading.id,
        text=dump(record),
        shared=(int(heading.id), *time_of(heading), *entry.shared[3:]),
        parts=[(name, *part[1:]) for name, part in zip(record.names, entry.parts, strict=True)],
    )
