"""What it costs to stay in."""

from __future__ import annotations

from dataclasses import dataclass

from razz.game import View


@dataclass(frozen=True, slots=True)
class Price:
    """The chips that a call costs, and the chips that it can win."""

    call: int
    """0 when there is no bet to call."""
    pot: int
    """What a call can win. A short stack can't win chips that it doesn't match."""

    @property
    def needed(self) -> float:
        """The equity at which a call breaks even, if there is no more betting."""
        return self.call / (self.pot + self.call) if self.call else 0.0


def price_of(view: View) -> Price:
    assert view.seat is not None
    call = view.legal.call or 0
    most = view.paid[view.seat] + view.stacks[view.seat]
    return Price(call, sum(min(paid, most) for paid in view.paid))
