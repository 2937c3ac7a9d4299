"""A question put in the terms that the counting and the sampling share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from razz.game import DECK, Card, Game, ImpossibleCards
from razz.game.cards import RANKS, SUITS
from razz.game.deck import runs_short
from razz.odds.arrays import Ints, Masks
from razz.odds.holdings import MOST_ROWS, Holdings, holdings_of
from razz.odds.ranges import ANY_CARD, Part, Range, Slot
from razz.odds.scoring import BIT

NO_DEAL = "these hands can't all be dealt from one deck: between them they need too many of a rank"


class SeatRange(NamedTuple):
    """One player's cards, or the common card, or a pile of dead cards."""

    certain: Ints
    """The kinds that every holding has, which are left out of `holdings`."""
    holdings: Holdings
    to_come: int
    """How many more cards it gets, which could be any."""


@dataclass(frozen=True, slots=True)
class Seating:
    """An odds question as seats that hold kinds of card, and the deck that is left."""

    game: Game
    cards: Masks
    """For each kind, its one to four cards, and then zeros."""
    left: Ints
    """How many of each kind are not certain to be in a seat."""
    seats: tuple[SeatRange, ...]
    """The players, then the common card (which is usually no cards), and then dead cards."""
    players: int

    @property
    def has_common_card(self) -> bool:
        common = self.seats[self.players]
        return bool(len(common.certain) or common.holdings.size or common.to_come)

    def live(self, rank: str) -> int:
        """How many cards of a rank are not certain to be in a seat."""
        of_rank = np.uint64(sum(BIT[rank + suit] for suit in SUITS))
        return int(self.left[self.cards[:, 0] & of_rank > 0].sum())

    def certain_masks(self) -> Masks:
        """Cards to stand for each seat's certain ones. The first `left` of a kind stay free."""
        used, masks = self.left.copy(), np.zeros(len(self.seats), np.uint64)
        for number, seat in enumerate(self.seats):
            for kind in seat.certain:
                masks[number] |= self.cards[kind, used[kind]]
                used[kind] += 1
        return masks


def make_seating(
    ranges: Sequence[Range], dead: Sequence[Slot], game: Game, by_suit: bool = False
) -> Seating:
    """Seat some ranges and the dead cards.

    With `by_suit`, every card is its own kind, and `TooComplex` comes sooner.
    """
    hands, sizes = _seat_ranges(ranges, dead)
    named = [[_named_cards(part) for part in hand.parts] for hand in hands]
    singles = set(DECK) if by_suit else set().union(*(cards for parts in named for cards in parts))
    kinds = _kinds(singles)
    owners = {card: n for n, parts in enumerate(named) for card in set.intersection(*parts)}
    listed = []
    for number, hand in enumerate(hands):
        live = np.array([len(kind) * (owners.get(kind[0], number) == number) for kind in kinds])
        listed.append(holdings_of(hand, kinds, live, 100_000 if by_suit else MOST_ROWS))
    certain, listed, left = _set_aside(listed, np.array([len(kind) for kind in kinds]))
    seats = tuple(
        SeatRange(np.array(sure, np.int64), held, size - len(sure) - held.size)
        for sure, held, size in zip(certain, listed, sizes, strict=True)
    )
    cards = np.array([[BIT[card] for card in kind] + [0] * (4 - len(kind)) for kind in kinds], "u8")
    return Seating(game, cards, left, seats, len(ranges))


def _seat_ranges(ranges: Sequence[Range], dead: Sequence[Slot]) -> tuple[list[Range], list[int]]:
    """A range for each seat, and how many cards that seat ends with."""
    spare = len(DECK) - len(dead) - 6 * len(ranges)
    if spare < 1:
        room = len(dead) + spare - 1
        raise ImpossibleCards(f"{len(ranges)} hands leave room for {room} dead cards at most")
    common: tuple[Slot, ...] = ()
    if runs_short(spare, len(ranges)):
        common = (_common_card(ranges),)
        ranges = [Range(tuple(Part(p.slots[:6], p.weight) for p in r.parts)) for r in ranges]
    seen = Counter(slot for slot in dead if slot.cards != ANY_CARD)  # The rest change no chances.
    piles = [common] + [(slot,) * count for slot, count in seen.items()]
    hands = [*ranges, *(Range((Part(pile),)) for pile in piles)]
    return hands, [7 - len(common)] * len(ranges) + [len(pile) for pile in piles]


def _common_card(ranges: Sequence[Range]) -> Slot:
    given = [{part.slots[6] for part in r.parts} for r in ranges if r.size == 7]
    sevenths = [slot for slots in given for slot in slots if slot != Slot(ANY_CARD)]
    if (
        len(sevenths) > 1
        or any(len(slots) > 1 for slots in given)
        or any(s.group is not None for s in sevenths)
    ):
        raise ImpossibleCards(
            "the deck runs short, so the seventh card is common: give it in one hand at most"
        )
    return sevenths[0] if sevenths else Slot(ANY_CARD)


def _named_cards(part: Part) -> set[Card]:
    """The cards that a part names with their suits."""
    return {card for slot in part.slots if len(slot.cards) == 1 for card in slot.cards}


def _kinds(singles: set[Card]) -> list[list[Card]]:
    rest = ([c for c in DECK if c.rank == rank and c not in singles] for rank in RANKS)
    return [*filter(None, rest), *([card] for card in DECK if card in singles)]


def _set_aside(listed: list[Holdings], left: Ints) -> tuple[list[list[int]], list[Holdings], Ints]:
    """Take the cards that a range always holds out of it and the deck, until none are left."""
    certain: list[list[int]] = [[] for _ in listed]
    has_changed = True
    while has_changed:
        has_changed = False
        for number in range(len(listed)):
            held = listed[number].only(listed[number].ways(left) > 0)
            if not len(held.weights):
                raise ImpossibleCards(NO_DEAL)
            for kind in held.kinds[0].tolist():
                if (held.kinds == kind).any(axis=1).all():
                    held = held.without(kind)
                    certain[number].append(kind)
                    left[kind] -= 1
                    has_changed = True
            listed[number] = held
    return certain, listed, left
