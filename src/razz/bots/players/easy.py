"""A beginner, for people who are learning the game."""

from __future__ import annotations

from razz.bots.base import LOW, Policy, PolicyBot
from razz.bots.players.book.wagers import mix
from razz.bots.players.styles import board_lead, cards_short, is_unraised
from razz.game import View

BLUFFS = 0.08


class Easy(PolicyBot):
    """Plays too many hands, chases too far, and seldom bets without a made hand.

    It counts neither dead cards nor the pot, and overlooks straights and flushes.
    """

    def decide(self, view: View) -> Policy:
        return mix(view, raises=_raises(view), stays=_stays(view))


def _raises(view: View) -> float:
    if not is_unraised(view):
        return 0.5 * (view.street >= 5 and not cards_short(view, LOW - 1))
    if not cards_short(view):
        return 0.5 if view.street < 5 else 0.9
    if view.street == 3 or board_lead(view) <= 0:
        return 0
    return BLUFFS if cards_short(view, LOW + 2) else 0.6


def _stays(view: View) -> bool:
    if view.street == 3:  # Two good cards look like a hand.
        return cards_short(view, LOW + 2 * is_unraised(view)) <= 1 or not cards_short(view, LOW + 2)
    if view.street == 7:
        return not cards_short(view, LOW + 2 + (board_lead(view) >= 0))
    return cards_short(view, LOW + 2) <= 1 + (view.street == 4)
