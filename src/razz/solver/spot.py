"""What is to be solved: two ranges with their boards, the dead cards and the stakes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from razz.game import RazzError
from razz.game.cards import RANKS
from razz.game.rules import whole_number
from razz.odds.arrays import Ints
from razz.odds.holdings import Holdings, holdings_of
from razz.odds.notation import read_question
from razz.odds.ranges import ANY_CARD, Range, Slot, of_rank

MOST_CHIPS, MOST_BETS = 10**9, 12
_KINDS = [sorted(of_rank(rank)) for rank in RANKS]
_FULL_DECK = np.full(len(RANKS), 4)


@dataclass(frozen=True, kw_only=True)
class Spot:
    """The start of a street. The ranges' length gives the street, and the first has the lower seat.

    >>> Spot(ranges=("xx 7 4 K", "{[8-][8-]5} 8 2"), pot=80, bet=20).street
    5
    """

    ranges: Sequence[str]
    pot: int
    bet: int
    """The big bet."""
    dead: str = ""
    cap: int = 4
    game: str = "razz"
    betting: str = "limit"

    def __post_init__(self) -> None:
        if (self.game, self.betting) != ("razz", "limit"):
            raise RazzError(f"the solver does limit Razz only, not {self.betting} {self.game}")
        if isinstance(self.ranges, str) or len(self.ranges) != 2:
            raise RazzError("the solver is for two players, so give it two ranges")
        object.__setattr__(self, "ranges", tuple(self.ranges))
        for name, value, most in (
            ("the pot", self.pot, MOST_CHIPS),
            ("the bet", self.bet, MOST_CHIPS),
            ("the cap", self.cap, MOST_BETS),
        ):
            if whole_number(value, name) > most:
                raise RazzError(f"{name} can be at most {most:,}")
        self._check_cards()

    def _check_cards(self) -> None:
        (first, second), dead = self.reading
        if first.size != second.size:
            raise RazzError(
                f"the ranges have {first.size} and {second.size} cards, but must be on one street: "
                "write x for a down card that could be any"
            )
        if first.size < 5:
            raise RazzError(
                "the solver starts from fifth, sixth or seventh street: give 5 to 7 cards, "
                "with the down cards first, as in xx74K"
            )
        if len(dead) > 52 - 14:
            raise RazzError("so many dead cards would leave a common card, which is not solved")
        _ = self.boards, self.down_cards

    @cached_property
    def reading(self) -> tuple[tuple[Range, ...], tuple[Slot, ...]]:
        """The ranges and the dead cards, as they were read."""
        return read_question(self.ranges, self.dead, self.game)

    @property
    def street(self) -> int:
        return self.reading[0][0].size

    @cached_property
    def boards(self) -> tuple[str, str]:
        """Each player's up ranks, in the order dealt."""
        first, second = map(_board, self.reading[0])
        return first, second

    @cached_property
    def left(self) -> Ints:
        """How many of each rank are neither dead nor on a board."""
        seen = [min(slot.cards).rank for slot in self.reading[1] if slot.cards != ANY_CARD]
        counts = Counter([*seen, *"".join(self.boards)])
        return np.array([4 - counts[rank] for rank in RANKS])

    @cached_property
    def down_cards(self) -> tuple[Holdings, ...]:
        """What each player can have face down, as ranks from 0 for the ace."""
        return tuple(map(_down_cards, self.reading[0], self.boards))


def _board(range_: Range) -> str:
    ups = {
        tuple(frozenset(card.rank for card in slot.cards) for slot in part.slots[2:6])
        for part in range_.parts
    }
    board = ups.pop()
    if ups or any(len(ranks) > 1 for ranks in board):
        raise RazzError(
            "up cards are known to both players, so every part of a range must name the same ones, "
            "after its two down cards: xx74K, or A274K, A374K"
        )
    return "".join(rank for (rank,) in board)


def _down_cards(range_: Range, board: str) -> Holdings:
    held = holdings_of(_without_suits(range_), _KINDS, _FULL_DECK)
    while held.size < range_.size:
        held = held.draw(_FULL_DECK)
    for rank in board:
        held = held.without(RANKS.index(rank))
    return held


def _without_suits(range_: Range) -> Range:
    """Suits change nothing, except that a part with them would weigh less than one without."""
    down = (slot for part in range_.parts for slot in part.slots[:2] + part.slots[6:])
    if len(range_.parts) > 1 and any(len(slot.cards) == 1 for slot in down):
        raise RazzError("suits don't matter in Razz, so leave them off the down cards of a range")

    def plain(slot: Slot) -> Slot:
        return replace(slot, cards=of_rank(min(slot.cards).rank)) if len(slot.cards) == 1 else slot

    return Range(tuple(replace(p, slots=tuple(map(plain, p.slots))) for p in range_.parts))
