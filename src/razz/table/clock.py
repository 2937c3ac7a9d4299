"""The time for one decision, and the pauses that keep a table easy to follow."""

from typing import NamedTuple

from razz.game import Hand

BANK_REFILL = 2.0
"""Seconds that each hand adds to a time bank."""
BOT_PAUSE = 0.9
ABSENT_PAUSE = 0.5
NEXT_HAND_PAUSE = 3.0
SHOWDOWN_PAUSE = 3.5
RUN_OUT_PAUSE = 1.5
"""The extra pause for each street that is dealt after the betting is over."""


class Clock(NamedTuple):
    """A decision's own seconds run out first, and then the player's bank."""

    seconds: float
    bank: float

    def after(self, elapsed: float) -> "Clock":
        overtime = max(0.0, elapsed - self.seconds)
        return Clock(max(0.0, self.seconds - elapsed), max(0.0, self.bank - overtime))


def pause_after(hand: Hand) -> float:
    """The seconds that it takes to follow how a finished hand ended."""
    view = hand.view(None)
    if len(view.opponents) == 1:
        return NEXT_HAND_PAUSE
    run_out = 7 - (view.actions[-1].street if view.actions else 3)
    return NEXT_HAND_PAUSE + SHOWDOWN_PAUSE + run_out * RUN_OUT_PAUSE
