"""Working out statistics from the library, for one owner and one set of filters."""

from __future__ import annotations

from heapq import nsmallest
from typing import NamedTuple

import numpy as np

from razz.history.stats import By, Filters, Stats, totals
from razz.history.stats.notes import notes
from razz.history.stats.results import Results, distinct
from razz.history.stats.shapes import AllIns, Whose
from razz.storage.library.columns import Reader
from razz.storage.library.seats import LISTED, Seat

MOST_GROUPED_PLAYERS = 30
_FILTERED = "setting", "time", "is_utc"
_COUNTED = [name for name in Seat._fields if name not in ("number", "pot", "seat", "street")]


class Subject(NamedTuple):
    """Whose hands to add up, and those of them that pass the filters."""

    name: str | None
    """The hero may go by several."""
    results: Results
    whose: Whose = "named"
    without_hero: int = 0


class Question:
    """The hands that stats are asked for. They are read at once, and added up later."""

    def __init__(self, reader: Reader, filters: Filters, by: By | None) -> None:
        self._reader, self.filters, self.by = reader, filters, by
        self._read: dict[int | None, Results] = {}
        self.subject = self._subject()
        regulars = self._regulars(MOST_GROUPED_PLAYERS) if by == "player" else []
        self.others = [Subject(name, self._results(player)) for name, player in regulars]
        each = (who.results for who in (self.subject, *self.others))
        self.waiting: set[int] = {n for r in each for n in r["hand"][np.isnan(r["luck"])].tolist()}
        """The all-ins among these hands that have yet to be worked out."""

    def answer(self) -> Stats:
        name, everything, whose, without_hero = self.subject
        results, by = _finished(everything), self.by
        groups = [totals.group(who.name or "", _finished(who.results)) for who in self.others]
        if by is not None and by != "player":
            groups = totals.groups(results, by, self.filters.zone)
        adjusted = int(np.count_nonzero(~np.isnan(results["luck"][results["is_all_in"]])))
        return {
            "player": name,
            "whose": whose,
            **totals.summarise(results),
            "without_hero": without_hero,
            "notes": notes(self.filters, by, whose, without_hero),
            "unfinished": len(everything) - len(results),
            "all_ins": AllIns(adjusted=adjusted, remaining=len(self.waiting)),
            "graph": totals.graph(results),
            "starting_hands": totals.groups(results, "class"),
            "by": by,
            "groups": groups,
        }

    def _subject(self) -> Subject:
        """The player asked for, or else the hero, or else whoever has played most."""
        if (name := self.filters.player) is not None:
            player = self._reader.named(name)
            return Subject(name, self._results(player), "named" if player else "unknown")
        if heroes := self._reader.players("as_hero ORDER BY as_hero DESC"):
            listed = self._results(LISTED)
            own = listed.where(listed["is_hero"])
            present = set(distinct(own["player"]))
            names = ", ".join(name for player, name in heroes.items() if player in present)
            return Subject(names or None, own, "hero", len(listed) - len(own))
        for player, name in self._reader.players("hands ORDER BY hands DESC, name").items():
            if self._count(player):
                return Subject(name, self._results(player), "most hands")
        return Subject(None, self._results(None), "hero")

    def _regulars(self, most: int) -> list[tuple[str, int]]:
        """The names and ids of the players with most hands among those asked about."""
        query = "SELECT hands, name, id FROM players WHERE owner = ? ORDER BY hands DESC, name"
        best: list[tuple[int, str, int]] = []
        for hands, name, player in self._reader.database.execute(query, (self._reader.owner,)):
            if len(best) == most and (-hands, name, player) > best[-1]:
                break  # Even all their hands would be too few, as would those of the rest.
            if count := self._count(player):
                best = nsmallest(most, [*best, (-count, name, player)])
        return [(name, player) for _, name, player in best]

    def _count(self, player: int) -> int:
        return int(np.count_nonzero(self._reader.results(player, _FILTERED).allowed(self.filters)))

    def _results(self, player: int | None) -> Results:
        if player not in self._read:
            results = self._reader.results(player, _COUNTED)
            self._read[player] = results.where(results.allowed(self.filters))
        return self._read[player]


def _finished(results: Results) -> Results:
    return results.where(results["is_finished"])
