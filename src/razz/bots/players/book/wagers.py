"""What a call must be worth, and how much to bet."""

from __future__ import annotations

from razz.bots.base import Policy
from razz.game import Action, View

BETS_TO_COME = {
    "limit": {3: 1.2, 4: 1.4, 5: 0.5, 6: 0.3, 7: 0},
    "pot-limit": {3: 0.8, 4: 0.8, 5: 0.5, 6: 0.3, 7: 0},
}
"""A hand that is behind pays more before the showdown: about this many of the present bet."""

POT_SHARE = 0.7
"""The size of every pot-limit bet after third street, so that the size gives nothing away."""


def equity_needed(view: View) -> float:
    """The pot odds, counting later bets and only the chips that this seat can win."""
    assert view.seat is not None
    price = view.legal.call or view.legal.bring_in or 0
    stake = view.paid[view.seat] + price
    pot = price + sum(min(paid, stake) for paid in view.paid)
    behind = min(view.stacks[view.seat] - price, max(view.stacks[s] for s in view.opponents))
    bet = view.rules.bet_size(view.street) if view.rules.betting == "limit" else price
    later = min(BETS_TO_COME[view.rules.betting][view.street] * bet, behind)
    payers = 1 + max(1, sum(view.paid[seat] >= stake for seat in view.opponents))
    return (price + later) / (pot + payers * later)


def raise_total(view: View) -> int | None:
    """What to raise to, or None if this seat may not raise."""
    least, most = view.legal.raise_min, view.legal.raise_max
    if least is None or most is None:
        return None
    if view.street == 3:
        return most
    wanted = max(view.bets) + round(POT_SHARE * (view.pot + (view.legal.call or 0)))
    return max(least, min(wanted, most))


def can_win_uncalled(view: View) -> bool:
    """Nobody can bluff a player who is all-in."""
    return all(view.stacks[seat] for seat in view.opponents)


def mix(view: View, *, raises: float, stays: bool) -> Policy:
    """Raise this often. The rest of the time stay in or fold, but never fold for free."""
    is_free = view.legal.call == 0 or not view.legal.fold
    otherwise = view.legal.stay if stays or is_free else Action.fold()
    total = raise_total(view) if raises else None
    if total is None:
        return {otherwise: 1.0}
    return {Action.raise_to(total): raises, otherwise: 1 - raises}
