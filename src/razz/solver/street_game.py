"""One street's betting, where a network values each way in which the hand goes on."""

from __future__ import annotations

from concurrent.futures import Executor
from dataclasses import replace
from functools import cached_property

import numpy as np

from razz.odds.arrays import Floats, Reals
from razz.solver.game_tree import GameTree
from razz.solver.hands import any_hand, can_be_dealt
from razz.solver.kernels.walking import LEARN, Pass
from razz.solver.ranges import WeightedRange
from razz.solver.spot import Spot
from razz.solver.streets import Street, first_street, next_deals
from razz.solver.values.estimates import Estimator
from razz.solver.values.inputs import Showing, Stakes
from razz.solver.values.network import Moment, Networks

_NEVER = 1e-6
"""A player who never takes a line is believed, there, to have the range that they began with."""


class StreetGame(GameTree):
    """A game tree of one street. It holds all 91 hands, so it also values those outside a range."""

    is_exact = False

    def __init__(self, spot: Spot, networks: Networks, showing: Showing | None = None) -> None:
        super().__init__(spot)
        self.networks, self._showing = networks, showing
        self._gains: Reals | None = None
        self.reached = np.zeros(0, np.float32)
        """The ranges at the calls in the latest sweep, as they are believed: (2, calls, 91)."""

    def _lay_out(self) -> list[Street]:
        return [first_street(self.spot, any_hand(2).kinds)]

    @cached_property
    def estimator(self) -> Estimator:
        showing = self._showing or Showing(self.spot.boards, self.spot.left)
        network = self.networks.get(Moment(self.spot.street, "end"))
        return Estimator(showing, self.stakes, network)

    @property
    def memory(self) -> int:
        return super().memory + sum(array.nbytes for array in self.estimator.showing.matchups)

    @property
    def stakes(self) -> Stakes:
        """The stakes of the streets to come."""
        rules = self.spot.rules
        return Stakes.from_street(
            self.spot.street + 1, self.spot.cap, rules.small_bet / rules.big_bet
        )

    @cached_property
    def up_cards(self) -> dict[str, int]:
        boards, left, _ = next_deals(self.spot.boards, self.spot.left)
        possible = np.flatnonzero(can_be_dealt(self.ranges[:, 0, :-1], left)).tolist()
        return {boards[n][0][-1] + boards[n][1][-1]: n for n in possible}

    @cached_property
    def end_pots(self) -> Floats:
        """The big bets in the pot at each of the tree's calls."""
        tree = self.streets[0].tree
        put_in: Floats = tree.put_in[tree.calls].sum(axis=1)
        return self.spot.pot / self.spot.bet + put_in

    def end_ranges(self, mode: int) -> Reals:
        """Each player's reach at each of the tree's calls: (2, calls, 91).

        With `LEARN` it is by the latest strategies, and otherwise by the average ones.
        """
        for player in 0, 1:
            self._walk_street(0, Pass(player, mode, True, 0.0, 0.0, 0.0), None)
        return np.stack([self.flows[1][0].exits, self.flows[0][0].exits])[..., :-1]

    def believed(self, reach: Reals) -> Reals:
        """Ranges at the calls, as each player would read the other's."""
        return reach + _NEVER * self.ranges[..., :-1]

    def next_spot(self, call: int, up_cards: str) -> Spot:
        """The next street, from the ranges that have `reached` one of the calls."""
        dealt = zip(self.spot.boards, up_cards, self.reached[:, call], strict=True)
        ranges = [WeightedRange.of_reach(board + up, own) for board, up, own in dealt]
        pot = round(self.end_pots[call] * self.spot.bet)
        return replace(self.spot, ranges=ranges, pot=pot, bets=(0, 0))

    def sweep(self, how: Pass, pool: Executor | None = None) -> float:
        """Value the calls for the ranges that now reach them, and then pass over the street.

        In learning, one reading of the network serves both players' turns.
        """
        reach = self.end_ranges(how.mode)
        self.reached = self.believed(reach)
        if self._gains is None or how.mode != LEARN or how.player == 0:
            self._gains = self.estimator.gains(self.reached, self.end_pots)
        values = self.estimator.values(reach, self.end_pots, self._gains)
        self.flows[how.player][0].later[:, :-1] = values[how.player]
        return super().sweep(how, pool)
