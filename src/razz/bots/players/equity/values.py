"""What each action is worth: the others answer it from their ranges, and the deals settle it."""

from __future__ import annotations

from zlib import crc32

import numpy as np

from razz.bots.players.equity import sampling, tendencies
from razz.bots.players.equity.prospects import later, worth
from razz.bots.players.equity.ranges import Ranges, live_ranks
from razz.game import Action, View
from razz.game.deck import runs_short
from razz.odds.arrays import Floats
from razz.odds.scoring import BIT, score_table

DEALS = 800
CAUTION = {"limit": 0, "pot-limit": 0.015}
"""The more players were dealt in, the better the hands that stay for big bets.

For each beyond two, equity goes to this much higher a power.
"""
RERAISED = {"limit": 1.8, "pot-limit": 2.5}
"""A hand that reraises is called by better hands: its equity goes to this power."""


class Decision:
    """One view's ranges and deals, which all of its actions are weighed on."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._view, self._seat = view, view.seat
        self._seats = (view.seat, *view.opponents)
        self._ranges = Ranges(view)
        self._deals = self._deal()
        self._looks = np.array([1, *(self._ranges.looks(view.seat, s) for s in view.opponents)])

    def equity(self) -> float:
        """The share of the pot if everyone still in went to the showdown."""
        scores = self._deals.scores
        is_best = scores == scores.min(axis=1, keepdims=True)
        return float((is_best[:, 0] / is_best.sum(axis=1)).mean())

    def value(self, action: Action) -> float:
        """The chips that an action gets back from here on, less what it puts in."""
        if action.kind == "fold":
            return 0.0
        betting, sums = self._answers(action), np.zeros((2, 3, sampling.SUMS))
        sampling.play_round(self._deals, betting, betting.paid.copy(), sums)
        unraised, raised = sums.tolist()
        chips = sum(row[0] * self._if_called(*_means(row)) for row in unraised if row[0])
        chips += sum(row[0] * self._if_raised(*_means(row)) for row in raised if row[0])
        return float(chips / DEALS - betting.paid[0] + self._view.paid[self._seat])

    def _if_called(
        self, won: float, pot: float, cost: float, rivals: float, looks: float, behind: float
    ) -> float:
        view, rules = self._view, self._view.rules
        equity = won / pot if pot else 1.0
        equity **= 1 + CAUTION[rules.betting] * (len(view.boards) - 2)
        chips: float = worth(equity, pot, *later(rules, view.street, looks, pot, behind, rivals))
        return chips - cost

    def _if_raised(
        self, won: float, pot: float, cost: float, rivals: float, looks: float, behind: float
    ) -> float:
        """The best of folding, calling and raising again."""
        rules, betting = self._view.rules, self._ranges.betting
        calls = self._if_called(won, pot, cost, rivals, looks, behind)
        if behind <= 0 or betting.bets_left in (0, 1, 2):
            return max(0, calls)
        more = min(behind, betting.raise_size if rules.betting == "limit" else pot / 2)
        bigger = pot + more * (rivals + 1)
        won = bigger * (won / pot) ** RERAISED[rules.betting]
        reraises = self._if_called(won, bigger, cost + more, rivals, looks, behind - more)
        return max(0, calls, reraises)

    def _answers(self, action: Action) -> sampling.Round:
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
        return sampling.Round(
            paid=np.array([earlier[seat] + betting.bets[seat] for seat in seats] + folded),
            most=np.array([view.paid[seat] + view.stacks[seat] for seat in seats]),
            price=earlier[self._seat] + betting.price,
            raise_to=raise_to,
            raises=raises,
            stays=stays,
            looks=self._looks,
        )

    def _deal(self) -> sampling.Deals:
        view, seats, holdings = self._view, self._seats, self._ranges.holdings
        seen, common = view.down + view.exposed, (view.common,) if view.common else ()
        known = [view.cards, *(view.boards[seat] + common for seat in view.opponents)]
        weights: Floats = np.array([self._ranges.odds[seat] for seat in seats])
        weights *= holdings.combinations(live_ranks(seen))
        shares_seventh = view.street < 7 and _would_run_short(view)
        shape = DEALS, len(seats)
        deals = sampling.Deals(
            np.zeros(shape, np.int64), np.empty(shape, np.uint32), np.zeros(shape)
        )
        sampling.deal(
            np.uint64(crc32("".join(seen).encode())),
            np.array([sum(BIT[card] for card in cards) for cards in known], np.uint64),
            7 - view.street - shares_seventh,
            shares_seventh,
            np.array([bit for card, bit in BIT.items() if card not in seen], np.uint64),
            weights / weights.sum(axis=1, keepdims=True),
            holdings.ranks,
            score_table(view.rules.game),
            view.rules.ranking.straights_and_flushes,
            deals,
        )
        return deals


def _means(sums: list[float]) -> list[float]:
    return [total / sums[0] for total in sums[1:]]


def _would_run_short(view: View) -> bool:
    """Whether seventh street is a common card if nobody else folds."""
    players = 1 + len(view.opponents)
    mucked = len(view.dead) + 2 * sum(view.folded)
    return runs_short(52 - mucked - 6 * players, players)
