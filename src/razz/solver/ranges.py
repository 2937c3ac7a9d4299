"""A player's range in a spot: written as text, or given as a weight for each set of down ranks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from razz.game import RazzError
from razz.game.cards import RANKS
from razz.odds.arrays import Floats
from razz.odds.holdings import Holdings, holdings_of
from razz.odds.ranges import Range, Slot, of_rank
from razz.solver.hands import FULL_DECK, any_hand

_KINDS = [sorted(of_rank(rank)) for rank in RANKS]
_DOWN_CARDS = {91: 2, 455: 3}


def down_ranks(cards: int = 2) -> list[str]:
    """Every set of two or three down ranks, highest first, in the order of a range's weights.

    >>> down_ranks()[:5], len(down_ranks()), len(down_ranks(3))
    (['AA', '2A', '22', '3A', '32'], 91, 455)
    """
    return ["".join(RANKS[rank] for rank in hand[::-1]) for hand in any_hand(cards).kinds.tolist()]


@dataclass(frozen=True, slots=True)
class WeightedRange:
    """A board, and how likely its player is to have got here with each of `down_ranks()`.

    As in a written range, each real combination of cards counts at its weight. Seventh street has
    455 weights, for three down cards.
    """

    board: str
    weights: Sequence[float] | Floats

    def __post_init__(self) -> None:
        weights = np.asarray(self.weights, float)
        if weights.ndim != 1 or len(weights) not in _DOWN_CARDS:
            raise RazzError("a range has a weight for each of 91 pairs of ranks, or of 455 threes")
        if not (np.isfinite(weights).all() and weights.min() >= 0 and weights.max() > 0):
            raise RazzError("a range's weights can't be negative, or all be zero")
        if not self.board or set(self.board) - set(RANKS) or len(self.board) > 4:
            raise RazzError(f"a board is one to four ranks, such as 74K, not {self.board!r}")
        if len(weights) == 455 and len(self.board) != 4:
            raise RazzError("three down cards go with a board of four")
        object.__setattr__(self, "weights", tuple(weights.tolist()))

    @classmethod
    def of_reach(cls, board: str, reach: np.ndarray) -> WeightedRange:
        """The range whose `holdings` have weights in proportion to these."""
        weights = reach / any_hand(_DOWN_CARDS[len(reach)]).weights
        return cls(board, weights / (weights.max() or 1))

    @property
    def any_cards(self) -> str:
        """The written range with this board, and any down cards."""
        return f"xx{self.board}" + "x" * (len(self.weights) == 455)

    @property
    def written(self) -> str:
        """The same range in the notation of `odds`, with a part for each set of down ranks.

        >>> WeightedRange("74", [0, 1, 0, 0.25] + [0] * 87).written
        '2A74@100.0000%, 3A74@25.0000%'
        """
        parts, most = [], max(self.weights)
        downs = down_ranks(_DOWN_CARDS[len(self.weights)])
        for down, weight in zip(downs, self.weights, strict=True):
            # A part says which card came last, so it fits more deals if that rank is repeated.
            repeats = down.count(down[2]) if len(down) == 3 else 1
            if weight:
                parts.append(f"{down[:2]}{self.board}{down[2:]}@{weight / most / repeats:.4%}")
        return ", ".join(parts)

    @property
    def holdings(self) -> Holdings:
        kinds, orders = any_hand(_DOWN_CARDS[len(self.weights)])
        weights = orders * np.array(self.weights)
        return Holdings(kinds, weights / weights.max()).only(weights > 0)


def board_of(range_: Range) -> str:
    """The up ranks that every part of a written range shares."""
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


def down_cards_of(range_: Range) -> Holdings:
    """What a written range can have face down."""
    held = holdings_of(_without_suits(range_), _KINDS, FULL_DECK)
    while held.size < range_.size:
        held = held.draw(FULL_DECK)
    for rank in board_of(range_):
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
