"""What a range can hold, as multisets of kinds of card.

A *kind* is a set of cards that the question can't tell apart: in Razz, usually a rank. A holding's
weight counts the orders in which its kinds fit the range. Times the ways to pick its real cards
in order from the deck, that is its chance, up to a constant.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from razz.game import Card, RazzError
from razz.game.cards import RANKS
from razz.odds.arrays import Floats, Ints
from razz.odds.ranges import ANY_CARD, Part, Range

Kinds = Sequence[Sequence[Card]]
MOST_ROWS = 3_000_000
MOST_STEPS = 3_000_000
_Fits = frozenset[tuple[int, int]]
"""The parts that fit the cards so far, each with the ranks that its braces have used."""


class TooComplex(RazzError):
    """A range has too many different hands to list."""


class Holdings(NamedTuple):
    """A range as the multisets of kinds that it can hold, each with a weight."""

    kinds: Ints
    """A row for each holding, in ascending order."""
    weights: Floats

    @property
    def size(self) -> int:
        return int(self.kinds.shape[1])

    def repeats(self) -> Ints:
        """For each card, how many before it in its row are of the same kind."""
        repeats = np.zeros_like(self.kinds)
        for i in range(1, self.size):
            repeats[:, i] = (repeats[:, i - 1] + 1) * (self.kinds[:, i] == self.kinds[:, i - 1])
        return repeats

    def ways(self, left: Ints) -> Floats:
        """The ways to pick each holding's cards in order, when `left` of each kind remain."""
        ways: Floats = (left[self.kinds] - self.repeats()).clip(0).prod(axis=1, dtype=float)
        return ways

    def only(self, rows: Ints | np.ndarray) -> Holdings:
        return Holdings(self.kinds[rows], self.weights[rows])

    def without(self, kind: int) -> Holdings:
        """Take one card of a kind, which every holding has, out of each."""
        others = np.arange(self.size) != (self.kinds == kind).argmax(axis=1)[:, None]
        return Holdings(self.kinds[others].reshape(len(self.weights), self.size - 1), self.weights)

    def draw(self, left: Ints) -> Holdings:
        """Add one card of any kind."""
        rows, added = np.nonzero(_room(self.kinds, left))
        kinds, _, weights = _merge(self.kinds[rows], added, np.zeros_like(rows), self.weights[rows])
        return Holdings(kinds, weights)


def holdings_of(range_: Range, kinds: Kinds, left: Ints, most_rows: int = MOST_ROWS) -> Holdings:
    """List a range's holdings, without the cards that could be anything at all."""
    parts = _without_free_cards([turn for part in range_.parts for turn in _both_ways(part)])
    states: list[_Fits] = [frozenset((number, 0) for number in range(len(parts)))]
    held, state, weights = np.zeros((1, 0), np.int64), np.zeros(1, np.int64), np.ones(1)
    for place in range(len(parts[0].slots)):
        moves, states = _advance(states, parts, place, kinds)
        rows, added = np.nonzero((moves[state] >= 0) & _room(held, left))
        if len(rows) > most_rows:
            raise TooComplex("a range has too many different hands: name fewer suits or braces")
        held, state, weights = _merge(held[rows], added, moves[state[rows], added], weights[rows])
    weights = weights * np.array([parts[max(fits)[0]].weight for fits in states])[state]
    _, first, group = np.unique(pack(held), return_index=True, return_inverse=True)
    merged = Holdings(held[first], np.bincount(group, weights).astype(float))
    return merged.only(merged.weights > 0)


def pack(kinds: Ints) -> Ints:
    """Turn each row of kinds into one number, so that rows can be sorted and searched."""
    return kinds @ 64 ** np.arange(kinds.shape[1])


def _both_ways(part: Part) -> list[Part]:
    """Letting the first two cards fit either way round counts every real pair exactly twice."""
    return [part, Part(part.slots[:2][::-1] + part.slots[2:], part.weight)]


def _without_free_cards(parts: list[Part]) -> list[Part]:
    columns = zip(*(part.slots for part in parts), strict=True)
    kept = [any(s.cards != ANY_CARD or s.group is not None for s in slots) for slots in columns]
    return [Part(tuple(compress(part.slots, kept)), part.weight) for part in parts]


def _advance(
    states: list[_Fits], parts: list[Part], place: int, kinds: Kinds
) -> tuple[Ints, list[_Fits]]:
    """The state that each state moves to on each kind of card, or -1, and those next states."""
    if sum(map(len, states)) * len(kinds) > MOST_STEPS:
        raise TooComplex("a range has too many different hands: use fewer parts or braces")
    moves, found = np.full((len(states), len(kinds)), -1), dict[_Fits, int]()
    slots = [part.slots[place] for part in parts]
    for kind, (card, *_) in enumerate(kinds):
        rank = 1 << RANKS.index(card.rank)
        marks = {
            number: 0 if slot.group is None else rank << 13 * slot.group
            for number, slot in enumerate(slots)
            if card in slot.cards
        }
        for state, fits in enumerate(states if marks else ()):
            if now := [
                (n, used | marks[n]) for n, used in fits if n in marks and not used & marks[n]
            ]:
                moves[state, kind] = found.setdefault(frozenset(now), len(found))
    return moves, list(found)


def _room(held: Ints, left: Ints) -> np.ndarray:
    """For each row, which kinds the deck has another of."""
    spare = np.tile(left.astype(np.int8), (len(held), 1))
    for column in held.T:
        spare[np.arange(len(held)), column] -= 1
    return spare > 0


def _merge(held: Ints, added: Ints, state: Ints, weights: Floats) -> tuple[Ints, Ints, Floats]:
    """Add a card to each row, and join the rows that then have the same kinds and state."""
    held = np.sort(np.column_stack([held, added]))
    _, first, group = np.unique(pack(held) | state << 42, return_index=True, return_inverse=True)
    return held[first], state[first], np.bincount(group, weights).astype(float)
