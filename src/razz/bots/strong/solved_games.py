"""Spots solved as the strong bot needs them: soon, and always to the same result."""

from functools import lru_cache

import numpy as np

from razz.bots.ranges.holdings import dealt
from razz.odds.arrays import Floats, Reals
from razz.odds.holdings import pack
from razz.solver import Spot, cfr
from razz.solver.game_tree import GameTree, plain_pass
from razz.solver.hands import any_hand
from razz.solver.kernels.walking import FOLLOW
from razz.solver.lines import Line, Place, find
from razz.solver.street_game import StreetGame
from razz.solver.values import network
from razz.solver.values.limits import check_trained

ITERATIONS = {3: 50, 4: 60, 5: 70, 6: 100, 7: 300}
"""By street. They are few enough that all of a hand's streets take under a second together."""
SLIPS = 0.001
"""Every hand is taken to make every action at least this often, so that a solution has an answer
to an opponent who leaves its line."""
MIXED_IN = 0.01
"""People don't play as a solution does, so the range that ends a street is given this share of the
one that began it."""


class _DoubtingGame(StreetGame):
    """Values the street's ends by the ranges that the next street will really be solved with."""

    def believed(self, reach: Reals) -> Reals:
        return doubted(reach, self.ranges[..., :-1]).astype(np.float32)


def doubted(reach: Floats | Reals, start: Floats | Reals) -> Floats:
    """A range as it is believed after a street, given its reach then and at the `start`."""
    share = reach.sum(axis=-1, keepdims=True) / start.sum(axis=-1, keepdims=True)
    return np.asarray(reach + MIXED_IN * share * start, float)


@lru_cache(maxsize=64)
def solved_game(spot: Spot, *, limps: bool = True, taken: Line = ()) -> GameTree:
    """Solve a spot, from the end of a line that has been `taken` in it with every hand.

    Unless it `limps`, nobody calls the bring-in.
    """
    if spot.street < 6:
        check_trained(spot)
    game = _DoubtingGame(spot, network.shipped()) if spot.street < 6 else GameTree(spot)
    game.allocate(SLIPS)
    if not limps:
        game.allow_only(find(game, "" if any(spot.bets) else "bring-in").node, ["fold", "complete"])
    for steps, verb in enumerate(taken):
        game.allow_only(find(game, taken[:steps]).node, [verb])
    with cfr.one_thread_a_product():
        for iteration in range(1, ITERATIONS[spot.street] + 1):
            cfr.learn(game, iteration)
        for player in 0, 1:
            game.sweep(plain_pass(player, FOLLOW))
    return game


def reach_at(game: GameTree, place: Place, player: int) -> tuple[Floats, Floats]:
    """A player's reach over `any_hand` at a place, and what it would be with no action taken."""
    reach = game.inspect(place.depth, place.at, 1 - player).reach[place.node]
    here = by_holding(game, place.depth, reach / game.streets[place.depth].rounds.chance[place.at])
    start = by_holding(game, 0, game.ranges[player, 0, :-1])
    return here, dealt(start, game.streets[place.depth].hands.shape[1])


def by_holding(game: GameTree, depth: int, by_hand: Floats | Reals, fill: float = 0) -> Floats:
    """Spread an array over all of `any_hand`. Its last axis has only the hands in a street."""
    hands = game.streets[depth].hands
    holdings = pack(any_hand(hands.shape[1]).kinds)
    spread = np.full((*by_hand.shape[:-1], len(holdings)), float(fill))
    spread[..., np.searchsorted(holdings, pack(hands))] = by_hand
    return spread
