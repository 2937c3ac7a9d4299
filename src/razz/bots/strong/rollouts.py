"""What each action is worth against given ranges, found by playing the hand out many times."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from razz.bots.ranges.dealing import deal_out
from razz.bots.ranges.holdings import unseen
from razz.bots.ranges.tracking import replayed
from razz.bots.strong.batch.betting import BettingTable
from razz.bots.strong.batch.hands import act, copies, seed_hands
from razz.bots.strong.batch.playing import Networks, play_out
from razz.bots.strong.blueprint import Blueprint
from razz.bots.strong.situation import DOWN, FOLD, Records, choices, situation_of
from razz.game import Action, View
from razz.game.cards import RANKS
from razz.odds.arrays import Floats
from razz.solver.hands import any_hand

DECISIONS = 60_000
"""About how many decisions an estimate may play, which takes half a second."""


@dataclass(frozen=True, slots=True)
class Rollouts:
    """For each legal action, the chips that it got back in each deal, less what it put in."""

    results: dict[Action, Floats]

    @property
    def values(self) -> dict[Action, float]:
        """Each action's mean result. A fold's is 0."""
        return {action: float(chips.mean()) for action, chips in self.results.items()}

    def error(self, first: Action, second: Action) -> float:
        """The standard error of the difference between two actions' values."""
        differences = self.results[first] - self.results[second]
        return float(differences.std() / np.sqrt(len(differences)))


def roll_out(
    view: View, ranges: Sequence[Floats], blueprint: Blueprint, *, count: int = 0, seed: int = 0
) -> Rollouts:
    """Try each action on the same `count` deals, with every seat playing on as `blueprint` does.

    `ranges` is each opponent's reach over `any_hand`. With no `count`, as many deals are played as
    `DECISIONS` allows.
    """
    tried = {a: choice for choice, a in enumerate(choices(view.legal)) if a and choice != FOLD}
    count = count or min(DECISIONS // (len(tried) * _length(view)), 20_000)
    deals = _deals(view, ranges, count, blueprint.limps)
    seed_hands(deals, np.random.default_rng(seed))
    now, betting, starts = replayed(view).betting, BettingTable(view.rules.cap), []
    assert now is not None
    for action, choice in tried.items():
        hands, first, after = copies(deals, np.arange(count)), deals[:1].copy(), now.step(action)
        act(first[0], choice, after.pot - now.pot)
        for field in "paid", "stacks", "acts", "actor", "never_limps":
            hands[field] = first[field]
        hands["point"] = betting.number(after)
        starts.append(hands)
    nets = Networks(blueprint.strategy.policies, blueprint.strategy.sharpness)
    payoffs = play_out(np.concatenate(starts), view.street, betting, nets, nets)[:, view.seat]
    found = payoffs.astype(float).reshape(-1, count) + view.paid[view.seat or 0]
    results = dict(zip(tried, found, strict=True))
    return Rollouts({action: results.get(action, np.zeros(count)) for action in view.legal.actions})


def _length(view: View) -> int:
    """About how many decisions are left in a hand, given that most players fold third street."""
    players = 1 + len(view.opponents)
    staying = players if view.street > 3 else 2 + sum(bet > 0 for bet in view.bets) // 2
    return players + round(staying * min(7 - view.street, 2.5))


def _deals(view: View, ranges: Sequence[Floats], count: int, limps: bool) -> Records:
    """Copies of the hand as it stands, with the opponents' down cards drawn from their ranges."""
    hand = situation_of(view, limps)
    hand["is_rival"] = np.arange(8) != view.seat
    hands, held = copies(hand, np.zeros(count, int)), any_hand(len(view.down))
    ways = held.ways(unseen(view.down + view.exposed))
    chances = np.array([ways, *(ways * reach for reach in ranges)])
    holdings = deal_out(view, chances, held.kinds, count).holdings
    for player, seat in enumerate(view.opponents, 1):
        hands["cards"][:, seat, DOWN[: len(view.down)]] = held.kinds[holdings[:, player]] + 1
        if view.common:
            hands["cards"][:, seat, 6] = RANKS.index(view.common.rank) + 1
    for rank in range(13):
        gone = (hands["cards"] == rank + 1).sum(axis=(1, 2)).clip(0, 4)
        hands["dealt"] |= ((1 << gone) - 1 << 4 * rank).astype(np.uint64)
    return hands
