"""What a hand is worth once a street's betting is over.

That is its share of the pot, and then what the later betting wins or costs it. The later betting
depends on its `apparent` equity: what the others give it, who can't see its down cards.
"""

from __future__ import annotations

from typing import NamedTuple, TypeVar

import numpy as np

from razz.game import Rules
from razz.odds.arrays import Floats
from razz.odds.compiling import kernel

Equity = TypeVar("Equity", float, Floats)


class Later(NamedTuple):
    """How much the later betting matters, in typical later bets."""

    paid_off: float
    """Gained by a good hand that doesn't look it."""
    pushed_around: float
    """Lost by a middling hand with a poor board, which must pay to see its equity."""
    steals: float
    """Gained by a poor hand that looks good."""


LATER = {
    "limit": {
        3: Later(2.8, 3.6, 0.4),
        4: Later(3.7, 5.2, 0.7),
        5: Later(2.7, 4.4, 0.8),
        6: Later(1.8, 2.5, 0.3),
    },
    "pot-limit": {
        3: Later(1.3, 1.8, 0.1),
        4: Later(1.3, 2.0, 0.2),
        5: Later(1.1, 1.9, 0.3),
        6: Later(0.7, 1.3, 0.15),
    },
}
LEAST_KEPT = 0.4
"""A hand can always fold, so it keeps at least this much of its equity."""


def later(
    rules: Rules, street: int, apparent: float, pot: float, behind: float, rivals: float
) -> tuple[float, float, float]:
    """The three parts of `Later` in chips, for a hand that can bet `behind` more."""
    if street == 7 or behind <= 0:
        return 0.0, 0.0, 0.0
    if rules.betting == "pot-limit":
        bet = pot * behind / (pot + behind)
    else:  # Nobody pays many big bets for a small pot.
        bet = min(rules.big_bet * pot / (pot + rules.big_bet), behind / 2)
    paid_off, pushed, steals = LATER[rules.betting][street]
    hidden = bet * (1 - apparent)
    return paid_off * hidden * rivals, pushed * hidden, steals * bet * apparent**2 * rivals


@kernel
def worth(equity: Equity, pot: float, paid_off: float, pushed: float, steals: float) -> Equity:
    """The chips that a hand gets back, less its later bets, for one equity or an array of them.

    It is a quadratic in the equity, with the three terms that `later` gives.
    """
    chips = equity * (pot + paid_off * equity) + (1 - equity) * (steals - pushed * equity)
    kept: Equity = np.maximum(chips, LEAST_KEPT * pot * equity)
    return kept
