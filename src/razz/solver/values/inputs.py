"""What the networks are told: about each hand, about the boards, and about the pot."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from razz.game.cards import RANKS
from razz.odds.arrays import Floats, Ints, Reals
from razz.solver.hands import Boards, any_hand, low_board
from razz.solver.values.matchups import matchups
from razz.solver.values.strengths import MEASURES, strengths

HAND_FACTS = (
    *(f"lowest rank {n}" for n in range(1, 7)),
    "lower down rank",
    "higher down rank",
    "lower down rank is wasted",
    "higher down rank is wasted",
    "live low outs",
    "lead over any hand",
    "lead over low hands",
)
_BOARD_FACTS = (*(f"board rank {n}" for n in range(1, 5)), "lead with any hand")
TABLE_FACTS = (
    *_BOARD_FACTS,
    *(f"opposing {fact}" for fact in _BOARD_FACTS),
    "has the low board",
    *(f"live {rank}" for rank in RANKS),
    "log of pot",
    "pot odds",
    "root of pot",
    "cap",
    "small bet",
)
NAMES = (*MEASURES, *HAND_FACTS, *TABLE_FACTS)
DOUBT = 0.002
"""The share of any cards that is mixed into each range, so that every hand has a defined value."""
_LOW = RANKS.index("9")
_NO_RANK = len(RANKS) + 2


class Stakes(NamedTuple):
    cap: int
    small_bet: float
    """In big bets. It is a half wherever no small bet is to come."""

    @classmethod
    def from_street(cls, street: int, cap: int, small_bet: float) -> Stakes:
        """The stakes as far as they matter from the start of a street."""
        return cls(cap, small_bet if street <= 4 else 0.5)


class Inputs(NamedTuple):
    """Each array's first axes are the player and the pair of ranges."""

    measures: Reals
    """(2, pairs, 91, `MEASURES`)."""
    hand_facts: Reals
    """(2, pairs or 1, 91, `HAND_FACTS`)."""
    table_facts: Reals
    """(2, pairs, `TABLE_FACTS`)."""
    weights: Reals
    """(2, pairs, 91): each hand's share of its range."""


class Showing:
    """Two boards and the dead cards, with all that follows from them whatever the ranges are."""

    def __init__(self, boards: Boards, left: Ints) -> None:
        self.matchups = matchups(boards, left)
        self.ways = self.matchups.deals[0].sum(axis=0)
        """In proportion, the ways to deal each hand."""
        anything = any_hand(2).weights.astype(np.float32)
        self._any_cards = anything / max(anything @ self.ways, 1)
        low_cards = anything * np.float32(0.7) ** any_hand(2).kinds.sum(axis=1, dtype=np.float32)
        leads = self.leads(np.stack([[anything, low_cards]] * 2))
        facts = [_hand_facts(board, left, lead) for board, lead in zip(boards, leads, strict=True)]
        self._hand_facts = np.array(facts, np.float32)[:, None]
        ahead = leads[:, 0] @ (self._any_cards * self.ways)
        self._table_facts = np.array(_table_facts(boards, left, ahead), np.float32)[:, None]

    def opposition(self, reach: Reals) -> Reals:
        """Each hand's weight of deals against the other player's `reach` (2, pairs, 91)."""
        return reach[::-1] @ self.matchups.deals

    def leads(self, reach: Reals) -> Reals:
        """Each hand's chance of winning a showdown against the other range, less that of losing."""
        leads: Reals = reach[::-1] @ self.matchups.leads / self.opposition(reach).clip(1e-30)
        return leads

    def doubted(self, reach: Reals) -> Reals:
        """Ranges scaled to one size, with a little of any cards mixed in."""
        size = np.maximum(reach @ self.ways, 1e-30)[..., None]
        return np.asarray(reach / size + DOUBT * self._any_cards, np.float32)

    def inputs(self, reach: Reals, pots: Floats, stakes: Stakes) -> Inputs:
        """The inputs for some pairs of ranges, each with its pot in big bets."""
        measures, weights = strengths(self.matchups, self.doubted(reach) * self.ways.sum())
        table = np.empty((2, len(pots), len(TABLE_FACTS)), np.float32)
        table[..., :-5] = self._table_facts
        table[..., -5:-2] = np.column_stack(
            [np.log(pots + 0.2) - 1.5, 6 / (pots + 2) - 1, np.sqrt(pots) / 2 - 1]
        )
        table[..., -2:] = (stakes.cap - 4) / 2, 4 * stakes.small_bet - 2
        return Inputs(measures.swapaxes(2, 3), self._hand_facts, table, weights)


def _hand_facts(board: str, left: Ints, leads: Reals) -> Floats:
    """A row of `HAND_FACTS` for each pair of down ranks."""
    down, ranks = any_hand(2).kinds, np.arange(len(RANKS))
    is_up = np.array([rank in board for rank in RANKS])
    is_held = is_up | (down[..., None] == ranks).any(axis=1)
    lowest = np.sort(np.where(is_held, ranks, _NO_RANK))[:, :6]
    wasted = is_up[down] | np.outer(down[:, 0] == down[:, 1], [False, True])
    outs = ~is_held[:, :_LOW] @ left[:_LOW] / left.sum()
    return np.column_stack([_scaled(lowest), _scaled(down), wasted, 6 * outs - 2, 2 * leads.T])


def _table_facts(boards: Boards, left: Ints, ahead: Reals) -> list[list[float]]:
    """For each player, those `TABLE_FACTS` that don't depend on the stakes."""
    seen = [
        [*_scaled(np.array([*sorted(map(RANKS.index, set(board))), *[_NO_RANK] * 4][:4])), 2 * lead]
        for board, lead in zip(boards, ahead, strict=True)
    ]
    live, opener = 6.5 * left / left.sum() * 2 - 1, low_board(boards)
    return [[*seen[us], *seen[1 - us], 1.0 if us == opener else -1.0, *live] for us in (0, 1)]


def _scaled(ranks: Ints) -> Floats:
    return (ranks - 7) / 5
