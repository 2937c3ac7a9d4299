"""What each action is worth: the others answer it from their ranges, and the deals settle it."""

from __future__ import annotations

import numpy as np

from razz.bots.players.equity.replies import SUMS, Replies, play_replies
from razz.bots.ranges import tendencies
from razz.bots.ranges.dealing import Deals, deal_out
from razz.bots.ranges.estimates import Ranges
from razz.bots.ranges.holdings import unseen
from razz.bots.ranges.later_betting import later, worth
from razz.game import Action, View
from razz.odds.arrays import Floats

DEALS = 800
CAUTION = {"limit": 0, "pot-limit": 0.015}
"""The more players were dealt in, the better the hands that stay for big bets.

For each beyond two, equity goes to this much higher a power.
"""
RERAISED = {"limit": 1.8, "pot-limit": 2.5}
"""A hand that reraises is called by better hands: its equity goes to this power."""


class Evaluator:
    """Values the actions of the seat to act, all on the same ranges and the same deals."""

    def __init__(self, view: View, ranges: Ranges | None = None, deals: int = DEALS) -> None:
        assert view.seat is not None
        self._view, self._seat = view, view.seat
        self._seats = (view.seat, *view.opponents)
        self._ranges = ranges or Ranges(view)
        self._deals = self._deal(deals)
        self._apparent = np.array(
            [1, *(self._ranges.apparent(view.seat, s) for s in view.opponents)]
        )

    def equity(self) -> float:
        """The share of the pot if everyone still in went to the showdown."""
        return self._deals.equity()

    def value(self, action: Action) -> float:
        """The chips that an action gets back from here on, less what it puts in."""
        return 0.0 if action.kind == "fold" else self._value(self._replies(action), self._deals)

    def value_by_batch(self, action: Action, batches: int) -> Floats:
        """`value` on each of so many parts of the deals, whose spread shows its sampling error."""
        if action.kind == "fold":
            return np.zeros(batches)
        betting = self._replies(action)
        parts = zip(*(np.array_split(array, batches) for array in self._deals), strict=True)
        return np.array([self._value(betting, Deals(*part)) for part in parts])

    def _value(self, betting: Replies, deals: Deals) -> float:
        sums = np.zeros((2, 3, SUMS))
        play_replies(deals, betting, betting.paid.copy(), sums)
        unraised, raised = sums.tolist()
        chips = sum(row[0] * self._if_called(*_means(row)) for row in unraised if row[0])
        chips += sum(row[0] * self._if_raised(*_means(row)) for row in raised if row[0])
        return float(chips / len(deals.scores) - betting.paid[0] + self._view.paid[self._seat])

    def _if_called(
        self, won: float, pot: float, cost: float, rivals: float, apparent: float, behind: float
    ) -> float:
        view, rules = self._view, self._view.rules
        equity = won / pot if pot else 1.0
        equity **= 1 + CAUTION[rules.betting] * (len(view.boards) - 2)
        chips: float = worth(equity, pot, *later(rules, view.street, apparent, pot, behind, rivals))
        return chips - cost

    def _if_raised(
        self, won: float, pot: float, cost: float, rivals: float, apparent: float, behind: float
    ) -> float:
        """The best of folding, calling and raising again."""
        rules, betting = self._view.rules, self._ranges.betting
        calls = self._if_called(won, pot, cost, rivals, apparent, behind)
        if behind <= 0 or betting.bets_left in (0, 1, 2):
            return max(0, calls)
        more = min(behind, betting.raise_size if rules.betting == "limit" else pot / 2)
        bigger = pot + more * (rivals + 1)
        won = bigger * (won / pot) ** RERAISED[rules.betting]
        reraises = self._if_called(won, bigger, cost + more, rivals, apparent, behind - more)
        return max(0, calls, reraises)

    def _replies(self, action: Action) -> Replies:
        """How each opponent would answer an action, with each holding."""
        view, seats = self._view, self._seats
        betting = self._ranges.betting.step(action)
        earlier = [paid - bet for paid, bet in zip(view.paid, view.bets, strict=True)]
        raises = np.zeros((len(seats), len(self._ranges.holdings.sets)))
        stays, raise_to = raises + 1, np.zeros(len(seats), np.int64)
        if not betting.is_over:
            ranges = self._ranges.after(action)
            for seat in betting.queue[: betting.to_act]:
                player, standing = seats.index(seat), ranges.standing(seat)
                stays[player] = tendencies.stays(betting, seat, standing)
                if total := tendencies.usual_raise(betting, seat):
                    raise_to[player] = earlier[seat] + total
                    raises[player] = tendencies.raises(betting, seat, standing, total)
                    stays[player] += raises[player] * (1 - stays[player])
        folded = [paid for paid, folded in zip(view.paid, view.folded, strict=True) if folded]
        return Replies(
            paid=np.array([earlier[seat] + betting.bets[seat] for seat in seats] + folded),
            most=np.array([view.paid[seat] + view.stacks[seat] for seat in seats]),
            price=earlier[self._seat] + betting.price,
            raise_to=raise_to,
            raises=raises,
            stays=stays,
            apparent=self._apparent,
        )

    def _deal(self, count: int) -> Deals:
        view, holdings = self._view, self._ranges.holdings
        chances: Floats = np.array([self._ranges.odds[seat] for seat in self._seats])
        chances *= holdings.combinations(unseen(view.down + view.exposed))
        return deal_out(view, chances, holdings.ranks, count)


def _means(sums: list[float]) -> list[float]:
    return [total / sums[0] for total in sums[1:]]
