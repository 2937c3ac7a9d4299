"""How a sensible player is assumed to act with each holding, which is how ranges are read.

That player bets the favourites, bluffs in proportion, and calls when the price is right. No
action is ever ruled out, since real players do all sorts of things.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from razz.bots.ranges.later_betting import later, worth
from razz.game.betting import Betting
from razz.odds.arrays import Floats
from razz.odds.compiling import kernel

BET_EQUITY = {3: 0.41, 4: 0.42, 5: 0.46, 6: 0.52, 7: 0.64}
RAISE_EQUITY = {3: 0.52, 4: 0.62, 5: 0.64, 6: 0.67, 7: 0.77}
"""What it takes to make a small bet, or a small raise, against one player."""
SIZE_EQUITY = 0.12
"""The further equity that it takes to bet the whole pot."""
CROWD = 0.62
"""Against n players, it takes that equity to the power n ** CROWD."""
RAISE_THREAT, CALL_THREAT = 0.12, 0.03
"""How much more equity it takes for each low door card still to act."""

BLUFFS = {3: 1.2, 4: 0.9, 5: 0.9, 6: 1.1, 7: 1.0}
"""Bluffs for each value bet, as a multiple of the equity that a caller needs."""
RAISE_BLUFFS = 0.35
"""How much of that bluffing is left when it takes a raise."""
VALUE_BETS, COMPLETIONS = 0.93, 0.3
"""How often a good hand bets. With the bring-in due, it more often hides."""
WILD_RAISES, LOOSE_CALLS = 0.004, 0.05
"""How often any hand at all raises, or calls."""

STUBBORN = 1.35
"""How much a player overrates a hand that has already bet or called on this street."""

RAISE_SHARPNESS = {3: 22, 4: 14, 5: 10, 6: 9, 7: 9}
CALL_SHARPNESS = {3: 10, 4: 6, 5: 5, 6: 4, 7: 3}
"""How suddenly a player turns to an action as the hand gets better."""
POT_SHARE = 0.8
"""The usual size of a pot-limit bet."""


@dataclass(slots=True)
class Standing:
    """Where a player's holdings stand against the ranges of the players that matter."""

    equity: Floats
    shares: Floats
    """Each holding's share of the player's range."""
    rivals: list[int]
    threats: float
    """The low door cards, among other players, that have yet to act on third street."""


def usual_raise(betting: Betting, seat: int) -> int:
    """What a seat would raise to when its turn comes, or 0 if it has no raise."""
    price, stack = betting.price, betting.stacks[seat]
    if stack <= price or betting.bets_left == 0 or len(betting.queue) < 2:
        return 0
    total = betting.least_raise
    if betting.rules.betting == "pot-limit":
        total = max(total, price + round(POT_SHARE * (betting.pot + price - betting.bets[seat])))
    return min(total, stack)


def raises(betting: Betting, seat: int, standing: Standing, total: int) -> Floats:
    """How often each holding raises, given that the raise would be to `total`."""
    street, price, rivals = betting.street, betting.price, len(standing.rivals)
    size = min(1.0, max(0, total - price) / max(1, betting.pot + price - betting.bets[seat]))
    is_bet = price <= (betting.rules.bring_in if street == 3 else 0)
    needed = (BET_EQUITY if is_bet else RAISE_EQUITY)[street] + SIZE_EQUITY * size
    needed = needed ** (rivals**CROWD) * (1 + RAISE_THREAT * standing.threats)
    bluffs = BLUFFS[street] * (1 if is_bet else RAISE_BLUFFS) * size / (1 + 2 * size)
    bluffs /= rivals + 3 * standing.threats
    value = _step(standing.equity, needed, RAISE_SHARPNESS[street], 0.0)
    often = COMPLETIONS if street == 3 and not price else VALUE_BETS
    return _with_bluffs(value, standing.equity, standing.shares, bluffs, often, street == 7)


def stays(betting: Betting, seat: int, standing: Standing) -> Floats:
    """How often each holding calls rather than folds, when it doesn't raise."""
    total = min(betting.price, betting.stacks[seat])
    cost: float = total - betting.bets[seat]
    if cost <= 0:
        return np.ones(len(standing.equity))
    street, rivals, sharpness = betting.street, standing.rivals, CALL_SHARPNESS[betting.street]
    pot = betting.pot + cost + sum(total - betting.bets[rival] for rival in rivals)
    behind = min(betting.stacks[seat], max(betting.stacks[rival] for rival in rivals)) - total
    equity = standing.equity / (1 + CALL_THREAT * standing.threats)
    apparent = float(equity.dot(standing.shares))
    chips = worth(
        equity, float(pot), *later(betting.rules, street, apparent, pot, behind, len(rivals))
    )
    if street == 7:  # A hand that only beats a bluff must call so often that bluffs don't pay.
        cost /= max(1, pot / cost - 2) ** (1 / sharpness)
    elif betting.bets[seat] > betting.rules.bring_in:
        cost /= STUBBORN
    return _step(chips, float(cost), sharpness, LOOSE_CALLS)


@kernel
def _step(values: Floats, middle: float, sharpness: int, least: float) -> Floats:
    """For `values` (holdings), a chance from `least` to 1 that is half way at `middle`."""
    chances = np.empty(len(values))
    for nth, value in enumerate(values):
        chances[nth] = 1 - (1 - least) / (1 + (value / middle) ** sharpness)
    return chances


@kernel
def _with_bluffs(
    value: Floats, equity: Floats, shares: Floats, ratio: float, often: float, is_last: bool
) -> Floats:
    """Each holding's chance of raising: `value`, plus `ratio` bluffs for each value bet.

    Bluffs are spread over the holdings that don't bet for value, and on the last street go to those
    that lose. `value`, `equity` and `shares` are each (holdings).
    """
    weak, value_share, weak_share = np.empty(len(value)), 0.0, 1e-9
    for nth, share in enumerate(shares):
        weak[nth] = (1 - value[nth]) * ((1 - equity[nth]) ** 3 if is_last else 1.0)
        value_share, weak_share = value_share + share * value[nth], weak_share + share * weak[nth]
    return WILD_RAISES + often * (value + min(1.0, ratio * value_share / weak_share) * weak)
