"""The engine takes no rake, so its awards must be cut to tell a hand as it was paid."""

from dataclasses import replace

from razz.game import Event, Hand
from razz.game.events import Awarded
from razz.history.record import Record


class AsPaid:
    """Pass a hand's events through this in order, to get the awards that the site paid."""

    def __init__(self, record: Record, ended: Hand) -> None:
        results = zip(ended.payoffs, record.net, strict=True) if record.net else ()
        self._withheld = {seat: ours - theirs for seat, (ours, theirs) in enumerate(results)}

    def __call__(self, event: Event) -> Event:
        if not isinstance(event, Awarded) or not self._withheld:
            return event
        cut = min(self._withheld[event.seat], event.amount)
        self._withheld[event.seat] -= cut
        return replace(event, amount=event.amount - cut)
