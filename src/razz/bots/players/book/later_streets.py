"""Fourth to seventh street: bet the best hand or the best board, and call by the pot odds."""

from __future__ import annotations

from razz.bots.base import Policy
from razz.bots.players.book.draws import own_finishes
from razz.bots.players.book.reads import Field, read
from razz.bots.players.book.wagers import can_win_uncalled, equity_needed, mix, raise_total
from razz.game import View

# The edge that it takes to put in more chips. Heads-up, an edge of 0.2 is 60% equity.
BET_EDGE = {4: -0.12, 5: -0.04, 6: 0.04, 7: 0.26}
RAISE_EDGE = {4: 0.24, 5: 0.24, 6: 0.3, 7: 0.55}
CROWD_EDGE = 0.03
"""One player may fold to a thin bet, but a crowd won't."""
POT_LIMIT_CAUTION = 0.12
"""The further edge that it takes where one raise can cost the stack."""

SCARY_BOARD = 0.15
"""The edge that a board must seem to have before it is worth betting by itself."""
BARRELS = {4: 0.9, 5: 0.7, 6: 0.5}
"""How often to bet a scary board with a hand that is behind."""
BLUFF_RAISES = 0.1
BUSTED = 0.2
"""With less equity than this on seventh street, checking gives up the pot."""


def play(view: View) -> Policy:
    field = Field(view, view.opponents)
    equity = field.equity(own_finishes(view))
    needed = (RAISE_EDGE if view.legal.call else BET_EDGE)[view.street]
    if field.size > 1:
        needed = max(needed, CROWD_EDGE)
    if view.rules.betting == "pot-limit":
        needed += POT_LIMIT_CAUTION
    if field.edge(equity) >= needed:  # A board lock has an edge of 1, so it never slows down.
        return mix(view, raises=1, stays=True)
    stays = equity >= equity_needed(view)
    return mix(view, raises=_bluffs(view, field, equity, stays), stays=stays)


def _bluffs(view: View, field: Field, equity: float, stays: bool) -> float:
    """How often to bluff: only with a board that tells the story, and never into a crowd."""
    assert view.seat is not None
    total = raise_total(view)
    if total is None or field.size > 2 or not can_win_uncalled(view):
        return 0
    looks = field.edge(field.equity(read(view, view.seat)))
    if view.legal.call:  # Raise now and then with a draw that is worth a call anyway.
        is_first_raise = not view.bets[view.seat] and field.size == 1
        return BLUFF_RAISES * (view.street < 7 and is_first_raise and stays and looks > SCARY_BOARD)
    if view.street < 7:
        caution = 0.6 if view.rules.betting == "pot-limit" else 1
        return BARRELS[view.street] * caution / field.size * (looks > SCARY_BOARD)
    if equity > BUSTED or looks < -SCARY_BOARD or field.size > 1:
        return 0
    # The bigger the bet, the worse the caller's odds, and the more bluffs it can carry.
    return min(1.0, 1.3 * total / (view.pot + total))
