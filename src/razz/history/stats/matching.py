"""Which of a player's hands fit a search, and in what order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from itertools import product
from operator import attrgetter

import numpy as np

from razz.game import RazzError
from razz.history.stats.groups import grouping, start_codes, start_of
from razz.history.stats.results import Column, Results, mapped
from razz.history.stats.search import Outcome, Search
from razz.history.stats.shares import COUNTED
from razz.history.stats.starts import start_order


def matching(results: Results, search: Search, zone: str | None) -> Column:
    """Whether each hand fits a search, leaving aside its text, stars and notes."""
    fits = np.ones(len(results), bool)
    if search.cards.strip():
        fits &= _starts_with(results, search.cards)
    if search.street is not None:
        fits &= results["street"] >= search.street
    if search.least_pot is not None:
        fits &= results["pot"] >= search.least_pot
    if search.most_pot is not None:
        fits &= results["pot"] <= search.most_pot
    if search.result is not None:
        fits &= _ended(results, search.result)
    if search.counted and search.result != "unfinished":
        fits &= results["is_finished"]
    if search.stat is not None:
        fits &= _had_chance(results, search.stat, search.taken)
    if search.by is not None:
        codes, name_of = grouping(results, search.by, zone)
        fits &= mapped(codes, lambda code: name_of(code) == search.group, bool)
    return fits


class Order:
    """Hands as a list has them. Those with nothing to sort by, such as no date, come last."""

    def __init__(self, results: Results, sort: str, names: Callable[[], Mapping[int, str]]) -> None:
        self._sign = -1 if sort.startswith("-") else 1
        self._is_as_added = sort.removeprefix("-") == "added"
        self._hands = results["hand"]
        self._keys = self._sign * _keys(results, sort.removeprefix("-"), names).astype(float)
        self._keys[np.isnan(self._keys)] = np.inf

    def first(self, fits: Column, count: int, after: int | None = None) -> list[int]:
        """The places of the first hands that fit, from the top or from after the hand of an id."""
        return self._next(fits, count, after, 1)

    def last(self, fits: Column, count: int, before: int) -> list[int]:
        """Like `first`, going up the list from a hand."""
        return self._next(fits, count, before, -1)

    def _next(self, fits: Column, count: int, start: int | None, way: int) -> list[int]:
        if start is not None:
            fits = fits & self._beyond(start, way)
        places = np.flatnonzero(fits)[:: way * self._sign]  # Ties stay in this order.
        keys = way * self._keys[places]
        if len(places) > count:  # Sorting them all would take most of a search's time.
            cut = np.partition(keys, count)[count]
            near = np.union1d(np.flatnonzero(keys < cut), np.flatnonzero(keys == cut)[:count])
            places, keys = places[near], keys[near]
        return list(places[np.argsort(keys, kind="stable")[:count]].tolist())

    def _beyond(self, hand: int, way: int) -> Column:
        later: Column = self._hands > hand if way == self._sign else self._hands < hand
        if self._is_as_added:  # The hand itself need not be there.
            return later
        if not len(found := self._keys[self._hands == hand]):
            return np.zeros_like(later)
        past = self._keys > found[0] if way > 0 else self._keys < found[0]
        beyond: Column = past | ((self._keys == found[0]) & later)
        return beyond


def _keys(results: Results, sort: str, names: Callable[[], Mapping[int, str]]) -> Column:
    """Each hand's value for one of `SORTS`, or NaN if it has none."""
    match sort:
        case "number":
            return np.where(results["number"] >= 0, results["number"], np.nan)
        case "player":
            named = names()
            in_order = sorted(named, key=lambda player: named[player].casefold())
            places = {player: place for place, player in enumerate(in_order)}
            return mapped(results["player"], lambda player: places.get(player, np.nan), float)
        case "date":
            return np.where(results["time"] > 0, results["time"], np.nan)
        case "stakes":
            return results.of_setting(lambda setting: setting.unit / 10**setting.decimals)
        case "cards":
            orders = mapped(start_codes(results), lambda code: start_order(*start_of(code)), float)
            return np.where(results["start"] > 0, orders, np.nan)
        case "result":
            won = results["net"] / results.of_setting(attrgetter("unit"))
            return np.where(results["is_finished"] & (results["player"] > 0), won, np.nan)
    return results["hand" if sort == "added" else sort]


def _ended(results: Results, outcome: Outcome) -> Column:
    if outcome == "all-in":
        return results["is_all_in"]
    if outcome == "unfinished":
        return ~results["is_finished"]
    return results["net"] > 0 if outcome == "won" else results["net"] < 0


def _had_chance(results: Results, stat: str, is_taken: bool | None) -> Column:
    def fits(pattern: int) -> bool:
        marks = Counter(results.patterns.get(pattern, "").split())
        taken, chances = COUNTED[stat].among(marks)
        return {None: chances, True: taken, False: chances - taken}[is_taken] > 0

    return mapped(results["pattern"], fits, bool)


def _starts_with(results: Results, cards: str) -> Column:
    in_game = cache(lambda game: _starts_in(cards, game))

    def fits(code: int) -> bool:
        start, game = start_of(code)
        return start in in_game(game)

    return mapped(start_codes(results), fits, bool)


def _starts_in(cards: str, game: str) -> set[str]:
    """The ranks of every start in a range, with the down cards in both orders."""
    from razz.odds.notation import NotationError, read_range

    try:
        range_ = read_range(cards, game)
    except NotationError as error:
        raise RazzError(f"starting cards: {error.problem}") from None
    if range_.size != 3:
        raise RazzError("starting cards: give only the first three, with the door card last")
    starts: set[str] = set()
    for part in range_.parts:
        groups = [slot.group for slot in part.slots]
        for ranks in product(*({card.rank for card in slot.cards} for slot in part.slots)):
            grouped = [pair for pair in zip(groups, ranks, strict=True) if pair[0] is not None]
            if len(set(grouped)) == len(grouped):
                both = {"".join(ranks), ranks[1] + ranks[0] + ranks[2]}
                (starts.update if part.weight else starts.difference_update)(both)
    return starts
