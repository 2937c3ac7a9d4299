"""The list of hands that a search of the library gives."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from razz.history.record import Record
from razz.history.stats import Filters, HandRow, Search
from razz.history.stats.filters import setting_of
from razz.history.stats.matching import Order, matching
from razz.history.stats.results import Column, distinct
from razz.history.stats.search import searched_number
from razz.storage.library.columns import Reader
from razz.storage.library.remarks import folded, noted_hands, remark_on, starred_hands
from razz.storage.library.seats import LISTED, Seat

MOST_NAMES = 20
"""Part of a name is taken to mean at most this many players."""
_SEARCHED = [name for name in Seat._fields if name != "luck"]


class Listing:
    """Use it within its reader's transaction. A place is an index into its columns."""

    def __init__(self, reader: Reader, filters: Filters, search: Search) -> None:
        self._reader, self._search = reader, search
        self.notes: list[str] = []
        player = LISTED if filters.player is None else reader.named(filters.player)
        if player is None:
            self.notes.append(f"This library has no player called {filters.player}.")
        self._results = results = reader.results(player, _SEARCHED)
        self._fits = results.allowed(filters) & matching(results, search, filters.zone)
        if search.counted:
            self._fits &= results["player"] > 0
        if search.starred:
            self._fits &= self._among(starred_hands(reader.database, reader.owner))
        if search.noted:
            self._fits &= self._among(noted_hands(reader.database, reader.owner))
        if text := search.text.strip():
            self._fits &= self._mentions(text)

    def __len__(self) -> int:
        return int(np.count_nonzero(self._fits))

    def as_added(self) -> Column:
        """The ids of all its hands, in the order in which they were added."""
        hands: Column = self._results["hand"][self._fits]
        return hands

    def page(self, after: int | None, count: int) -> dict[int, int]:
        """The id of each hand on a page, by its place."""
        return {place: self._id(place) for place in self._order.first(self._fits, count, after)}

    def around(self, hand: int) -> tuple[int | None, int | None]:
        """The ids of the hands just below and just above this one."""
        below, above = self._order.first(self._fits, 1, hand), self._order.last(self._fits, 1, hand)
        return self._id(*below) if below else None, self._id(*above) if above else None

    def row(self, place: int, record: Record) -> HandRow:
        heading, setting, results = record.heading, setting_of(record), self._results
        seat = int(results["seat"][place]) if results["player"][place] else None
        time = heading.time.isoformat() if heading.time else None
        return HandRow(
            id=self._id(place),
            hand=heading.id,
            site=heading.site,
            table=heading.table,
            event=heading.event,
            time=time if time is None or heading.has_time_of_day else time[:10],
            game=setting.game,
            stakes=setting.stakes,
            players=setting.players,
            names=list(record.names),
            doors=["".join(cards[2:3]) for cards in record.cards],
            player=None if seat is None else record.names[seat],
            cards=[] if seat is None else list(map(str, record.cards[seat])),
            net=None if seat is None or not record.net else str(record.money(record.net[seat])),
            currency=setting.currency,
            pot=round(float(results["pot"][place]), 2),
            street=int(results["street"][place]),
            **remark_on(self._reader.database, self._reader.owner, self._id(place)),
        )

    @cached_property
    def _order(self) -> Order:
        return Order(self._results, self._search.sort, self._own_names)

    def _own_names(self) -> dict[int, str]:
        present = set(distinct(self._results["player"]))
        return {id: name for id, name in self._reader.players().items() if id in present}

    def _id(self, place: int) -> int:
        return int(self._results["hand"][place])

    def _among(self, hands: Column | list[int]) -> Column:
        return np.isin(self._results["hand"], np.asarray(hands, np.int64))

    def _mentions(self, text: str) -> Column:
        """Whether each hand has this text as its number, in a player's name or in its note."""
        number = searched_number(text.removeprefix("#").strip() or text)
        noted = np.array(noted_hands(self._reader.database, self._reader.owner, text), np.int64)
        dealt_in = [self._reader.results(player, ["hand"])["hand"] for player in self._named(text)]
        mentions: Column = self._results["number"] == number
        return mentions | self._among(np.concatenate([noted, *dealt_in]))

    def _named(self, text: str) -> list[int]:
        """The players of this name, or if there are none, those whose names hold it."""
        wanted, players = folded(text), self._reader.players("hands ORDER BY hands DESC, name")
        similar = {id: own for id, name in players.items() if wanted in (own := folded(name))}
        found = [id for id, name in similar.items() if name == wanted] or list(similar)
        if len(found) > MOST_NAMES:
            self.notes.append(
                f"{len(found):,} names hold “{text}”. Only the {MOST_NAMES} with most hands "
                "were searched for, so type more of the name."
            )
        return found[:MOST_NAMES]
