"""What the odds come to. Every figure is a share from 0 to 1."""

from __future__ import annotations

from dataclasses import dataclass

from razz.odds.ranges import Range, Slot


@dataclass(frozen=True, slots=True)
class PlayerOdds:
    """One player's chances."""

    equity: float
    """The share of the pot won on average, split pots included."""
    win: float
    """The chance of winning alone."""
    tie: float
    """The chance of splitting the pot."""
    margin: float
    """Half of the 95% interval for the equity, or 0 if it is exact."""
    lows: dict[str, float]
    """The chance of ending with each low, by its top rank and best first, and then of "pair"
    (or worse). In Razz, "5" is the wheel."""

    @property
    def pot_odds(self) -> float | None:
        """How many times a call the pot must hold for it to break even. None if drawing dead."""
        return (1 - self.equity) / self.equity if self.equity else None


@dataclass(frozen=True, slots=True)
class Odds:
    """Every player's chances, with the question as it was read."""

    players: tuple[PlayerOdds, ...]
    exact: bool
    """True if every deal was counted."""
    samples: int
    """How many deals were drawn, or 0 if exact."""
    ranges: tuple[Range, ...]
    dead: tuple[Slot, ...]
    common_card: bool
    """Whether the deck runs short, so that the seventh card is shared."""

    @property
    def equity(self) -> list[float]:
        return [player.equity for player in self.players]


@dataclass(frozen=True, slots=True)
class NextCard:
    """A player's equity after catching one rank, before anyone else's next card is known."""

    rank: str
    live: int
    """How many of the rank are not certainly dead or in a hand."""
    equity: float
    margin: float
