"""Every seat's range in any game, estimated from the `tendencies` of a sensible player."""

from __future__ import annotations

from copy import copy

import numpy as np

from razz.bots.base import LOW
from razz.bots.ranges import tendencies
from razz.bots.ranges.finishes import BEATS, finishes_in
from razz.bots.ranges.holdings import STARTS, THREE_DOWN, TWO_DOWN, unseen
from razz.bots.ranges.tendencies import Standing
from razz.game import Action, View
from razz.game.betting import open_street
from razz.game.cards import RANKS
from razz.odds.arrays import Floats
from razz.solver.hands import any_hand

DOUBT = 0.015
"""After each action, this much of a range goes back to any cards at all."""
BLUFFING, TRAPPING = 0.25, 0.5
"""How far the others disbelieve our next raise, and our calls: we can't lean on our image."""
WILD = {"limit": 0.04, "pot-limit": 0.006}
"""The chance at the deal that an opponent is wild, and bets with no regard for the cards."""
WILD_RAISES, MOST_WILD = 0.9, 0.7
SURPRISE = 0.12
"""No action counts as rarer than this, so that one raise doesn't mark a player as wild."""
_RANK = {rank: place for place, rank in enumerate(RANKS)}


class Ranges:
    """All the ranges and the betting at a view's decision, from what the whole table has seen."""

    def __init__(self, view: View) -> None:
        self._view, self._live = view, unseen(view.exposed)
        self.holdings = TWO_DOWN
        self._any_cards = self._shares_by_chance()
        self._seats = list(range(len(view.boards)))
        self._entered: list[int] = []
        self.odds = dict.fromkeys(self._seats, np.ones(len(self._any_cards)))
        """By seat and holding, how much likelier the betting makes it than chance alone."""
        self._wild = [WILD[view.rules.betting] * (seat != view.seat) for seat in self._seats]
        self._replay()

    def after(self, action: Action) -> Ranges:
        """The ranges that the others go by, once the player to act has done this."""
        twin = copy(self)
        twin.odds, twin._wins, twin._wild = self.odds.copy(), self._wins.copy(), self._wild.copy()
        twin._act(action)
        if action.kind == "raise":
            seat = self.betting.actor or 0
            twin.odds[seat] = (1 - BLUFFING) * twin.odds[seat] + BLUFFING * self.odds[seat]
        return twin

    def reach(self, seat: int) -> Floats:
        """A seat's range as a reach over `any_hand`."""
        reach = any_hand(len(self._view.down)).weights.copy()
        reach[self.holdings.rows] *= self.odds[seat]
        return reach

    def put_on(self, seat: int, reach: Floats) -> None:
        """Replace an opponent's range with a reach over `any_hand`."""
        odds = (reach / any_hand(len(self._view.down)).weights)[self.holdings.rows]
        self.odds[seat] = odds / odds.dot(self._any_cards)
        self._wins.pop(seat, None)

    def standing(self, seat: int) -> Standing:
        """How each of a seat's holdings stands against its rivals' ranges."""
        rivals, threats = self._rivals(seat)
        wins = self._wins_against(rivals[0])
        for rival in rivals[1:]:
            wins = wins * self._wins_against(rival)
        equity = self._finishes(seat).dot(wins)
        return Standing(equity, self._any_cards * self.odds[seat], rivals, threats)

    def apparent(self, seat: int, rival: int) -> float:
        """The equity of one seat's range against another's."""
        shares = self._any_cards * self.odds[seat]
        return float(shares.dot(self._finishes(seat)).dot(self._wins_against(rival)))

    def _replay(self) -> None:
        view = self._view
        starts = [stack + paid for stack, paid in zip(view.stacks, view.paid, strict=True)]
        stacks = [max(0, chips - view.rules.ante) for chips in starts]
        pot, order = sum(starts) - sum(stacks), view.rules.ranking.card_order
        for street in range(3, view.street + 1):
            actions = [acted for acted in view.actions if acted.street == street]
            if street == 3:
                opener = max(self._seats, key=lambda seat: order[view.boards[seat][0]])
            else:
                opener = actions[0].seat if actions else view.actor or 0
            self.betting = open_street(view.rules, street, tuple(stacks), opener, pot)
            self._deal(street)
            for acted in actions:
                self._act(acted.action)
                stacks[acted.seat] -= stacks[acted.seat] if acted.verb == "fold" else acted.amount
            pot = self.betting.pot

    def _deal(self, street: int) -> None:
        self._finishes_by_seat: dict[int, Floats] = {}
        self._wins: dict[int, Floats] = {}
        if street == 7 and not self._view.common:
            self.holdings = THREE_DOWN
            self._any_cards = self._shares_by_chance()
            self.odds = {seat: self.odds[seat][STARTS].sum(axis=0) / 3 for seat in self._seats}

    def _act(self, action: Action) -> None:
        seat = self.betting.actor or 0
        if action.kind == "fold":
            self._seats = [other for other in self._seats if other != seat]
        else:
            self._read(seat, action)
            self._wins.pop(seat, None)
            if action.kind != "bring-in" and seat not in self._entered:
                self._entered = [*self._entered, seat]
        self.betting = self.betting.step(action)

    def _read(self, seat: int, action: Action) -> None:
        """Apply Bayes' rule, to the holdings and to whether the player is wild."""
        wild, is_raise = self._wild[seat], action.kind == "raise"
        sensible = (self.odds[seat] - wild) * self._chances(seat, action)
        wild *= WILD_RAISES if is_raise else 1 - WILD_RAISES
        chance = float(sensible.dot(self._any_cards))
        self._wild[seat] = wild = min(MOST_WILD, wild / (wild + max(chance, SURPRISE)))
        self.odds[seat] = sensible * ((1 - wild - DOUBT) / chance) + (wild + DOUBT)

    def _chances(self, seat: int, action: Action) -> Floats:
        """How often a sensible player takes the action with each holding."""
        betting, standing = self.betting, self.standing(seat)
        if action.kind == "raise":
            return tendencies.raises(betting, seat, standing, action.amount)
        stays = tendencies.stays(betting, seat, standing)
        if not (total := tendencies.usual_raise(betting, seat)):
            return stays
        raises = tendencies.raises(betting, seat, standing, total)
        traps = seat == self._view.seat and action.kind == "call"
        return stays * (1 - raises * (1 - TRAPPING * traps))

    def _rivals(self, seat: int) -> tuple[list[int], float]:
        """On third street, those who have come in, or else the best door card. Later, everyone."""
        others = [other for other in self._seats if other != seat]
        if self.betting.street > 3 or len(others) == 1:
            return others, 0
        value, boards = self._view.rules.ranking.value, self._view.boards
        doors = {other: value[boards[other][0]] for other in others}
        rivals = [o for o in others if o in self._entered] or [min(others, key=doors.__getitem__)]
        return rivals, sum(doors[other] <= LOW for other in others if other not in rivals)

    def _finishes(self, seat: int) -> Floats:
        """By holding, the chance that the seat finishes in each grade."""
        if seat not in self._finishes_by_seat:
            view, street = self._view, self.betting.street
            board = view.boards[seat][: street - 2]
            if street == 7 and view.common:
                board += (view.common,)
            ranks = sum({1 << _RANK[card[0]] for card in board})
            table = finishes_in(view.rules.game)[7 - street]
            self._finishes_by_seat[seat] = table.take(self.holdings.sets | ranks, axis=0).astype(
                float
            )
        return self._finishes_by_seat[seat]

    def _wins_against(self, seat: int) -> Floats:
        """How often each grade beats the seat's range."""
        if seat not in self._wins:
            shares = self._any_cards * self.odds[seat]
            self._wins[seat] = shares.dot(self._finishes(seat)).dot(BEATS)
        return self._wins[seat]

    def _shares_by_chance(self) -> Floats:
        ways = self.holdings.combinations(self._live)
        shares: Floats = ways / ways.sum()
        return shares
