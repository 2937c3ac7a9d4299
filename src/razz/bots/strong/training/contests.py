"""What one strategy wins from another, over enough hands to tell tenths of a big bet."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from razz.bots.strong.batch.betting import BettingTable
from razz.bots.strong.batch.playing import Networks, play_out, start_street
from razz.bots.strong.network import Strategy
from razz.bots.strong.situation import Records
from razz.bots.strong.training.learning import FastNetwork
from razz.bots.strong.training.tables import lone_hands, set_styles
from razz.game import Rules

BATCH = 10_000


class Winnings(NamedTuple):
    """Big bets won per 100 hands, half of the 95% interval, and the hands that were played."""

    mean: float
    margin: float
    hands: int

    def __str__(self) -> str:
        return f"{self.mean:+.2f} ± {self.margin:.2f}"


def contest(
    ours: Strategy,
    theirs: Strategy,
    rules: Rules,
    seats: int,
    *,
    hands: int,
    seed: int,
    margin: float = 0,
    progress: Callable[[float], object] = lambda _: None,
) -> Winnings:
    """What `ours` wins in one seat, with `theirs` in the rest. It stops early at this `margin`.

    Each deal is played again with `theirs` in that seat too, and the same luck. That wins nothing
    on average, so taking it away leaves the mean, and removes every hand that they play alike.
    `progress` is told about what share of the hands have been played.
    """
    rng, betting = np.random.default_rng([seed, 2]), BettingTable(rules.cap)
    our_nets, their_nets = networks_of(ours), networks_of(theirs)

    def results(deals: Records, limps: bool, nets: Networks) -> np.ndarray:
        set_styles(deals, limps, theirs.limps)
        start_street(deals, 3, betting)
        chips = play_out(deals, 3, betting, nets, their_nets)[deals["is_rival"] == 0]
        return np.asarray(chips * (100 / rules.big_bet), float)

    played, total, squares, found = 0, 0.0, 0.0, Winnings(0, np.inf, 0)
    while played < hands and found.margin > margin:
        deals = lone_hands(min(BATCH, hands - played), rules, seats, rng)
        gains = results(deals.copy(), ours.limps, our_nets)
        gains -= results(deals, theirs.limps, their_nets)
        played, total, squares = played + len(deals), total + gains.sum(), squares + gains @ gains
        spread = np.sqrt(max(0, squares / played - (total / played) ** 2))
        found = Winnings(float(total / played), float(1.96 * spread / played**0.5), played)
        progress(min(1, max(played / hands, (margin / found.margin) ** 2 if found.margin else 1)))
    return found


def limping_gain(strategy: Strategy, seats: int, hands: int, seed: int) -> Winnings:
    """How much more a strategy wins when free to limp, at the default stakes.

    It is the mean of what one who limps wins from those who don't, and what the reverse loses.
    """
    free, held = replace(strategy, limps=True), replace(strategy, limps=False)
    wins = contest(free, held, Rules(), seats, hands=hands, seed=seed)
    losses = contest(held, free, Rules(), seats, hands=hands, seed=seed + 1)
    margin = float(np.hypot(wins.margin, losses.margin)) / 2
    return Winnings((wins.mean - losses.mean) / 2, margin, 2 * hands)


def networks_of(strategy: Strategy) -> Networks:
    """A strategy's policies, as they are played in a batch."""
    return Networks(list(map(FastNetwork, strategy.policies)), strategy.sharpness)
