"""The seats, stakes and stacks that hands are dealt at."""

import numpy as np
from numpy.random import Generator

from razz.bots.strong.batch.hands import seed_hands
from razz.bots.strong.features import NOBODY
from razz.bots.strong.situation import SITUATION, Records
from razz.game import Rules

USUAL = Rules(ante=2, bring_in=6, small_bet=20, big_bet=40)
"""The default stakes, doubled so that the others can be finer."""
SEATS = {2: 0.52, 3: 0.19, 4: 0.03, 5: 0.02, 6: 0.13, 7: 0.02, 8: 0.09}
ANTES = {0: 0.03, 1: 0.07, 2: 0.16, 3: 0.12, 4: 0.2, 5: 0.3, 6: 0.05, 8: 0.04, 10: 0.03}
BRING_INS = {4: 0.1, 5: 0.16, 6: 0.26, 8: 0.12, 10: 0.36}
OTHER_STAKES = 0.5
"""The share of hands whose ante and bring-in are drawn from those."""
ONE_SHORT, SEVERAL_SHORT = 0.06, 0.03
"""The shares of hands in which one player, or about half of them, has under seven big bets."""
DEEP_BETS = 100


def new_hands(count: int, rules: Rules, seats: int | np.ndarray, rng: Generator) -> Records:
    """Hands with deep stacks, the antes in and no cards yet."""
    hands = np.zeros(count, SITUATION)
    for stake in "ante", "bring_in", "small_bet", "big_bet":
        hands[stake] = getattr(rules, stake)
    hands["seats"], hands["stacks"] = seats, DEEP_BETS * rules.big_bet
    hands["weights"], hands["explorer"] = 1, NOBODY
    _post_antes(hands)
    seed_hands(hands, rng)
    return hands


def varied_hands(count: int, rng: Generator) -> Records:
    """Hands for self-play, of every kind that the bot may meet, and half in each style."""
    hands = new_hands(count, USUAL, _drawn(SEATS, count, rng), rng)
    others = np.flatnonzero(rng.random(count) < OTHER_STAKES)
    hands["ante"][others] = _drawn(ANTES, len(others), rng)
    hands["bring_in"][others] = _drawn(BRING_INS, len(others), rng)
    _post_antes(hands)
    hands["never_limps"] = rng.integers(2, size=(count, 1))
    lots = rng.random((count, 1))
    is_short = (lots < ONE_SHORT + SEVERAL_SHORT) & _one_seat(hands, rng)
    is_short |= (lots < SEVERAL_SHORT) & (rng.random((count, 8)) < 0.4)
    hands["stacks"][is_short] = 10 * rng.integers(1, 7 * USUAL.big_bet // 10, is_short.sum())
    return hands


def lone_hands(count: int, rules: Rules, seats: int, rng: Generator) -> Records:
    """Hands in which one seat, drawn at random, plays against rivals in all the others."""
    hands = new_hands(count, rules, seats, rng)
    hands["is_rival"] = ~_one_seat(hands, rng)
    return hands


def set_styles(hands: Records, we_limp: bool, rivals_limp: bool) -> None:
    """Say who may limp when first in."""
    hands["never_limps"] = np.where(hands["is_rival"], not rivals_limp, not we_limp)


def _drawn(odds: dict[int, float], count: int, rng: Generator) -> np.ndarray:
    return rng.choice(list(odds), count, p=list(odds.values()))


def _post_antes(hands: Records) -> None:
    hands["paid"] = hands["ante"][:, None] * (np.arange(8) < hands["seats"][:, None])


def _one_seat(hands: Records, rng: Generator) -> np.ndarray:
    return np.asarray(np.arange(8) == rng.integers(hands["seats"])[:, None])
