"""A hand's value from here on: its exact equity, plus a network's estimate of the betting."""

from typing import NamedTuple

import numpy as np

from razz.odds.arrays import Floats, Reals
from razz.solver.values.inputs import Showing, Stakes
from razz.solver.values.network import Weights, forward, unit


class Estimator(NamedTuple):
    """Values ranges on one pair of boards. With no network, it is as if nobody bet again."""

    showing: Showing
    stakes: Stakes
    network: Weights | None

    def gains(self, reach: Reals, pots: Floats) -> Reals:
        """The big bets that betting adds to each hand's equity: (2, pairs of ranges, 91).

        `reach` has that shape too, and `pots` has the big bets in each pair's pot.
        """
        if self.network is None:
            return np.zeros_like(reach)
        inputs = self.showing.inputs(reach, pots, self.stakes)
        return forward(self.network, inputs) * unit(pots)[:, None]

    def values(self, reach: Reals, pots: Floats, gains: Reals) -> Reals:
        """What each hand makes above half of the pot, times the weight of its opposition."""
        leads = reach[::-1] @ self.showing.matchups.leads
        halves = (pots / 2).astype(np.float32)[:, None]
        values: Reals = leads * halves + gains * self.showing.opposition(reach)
        return values
