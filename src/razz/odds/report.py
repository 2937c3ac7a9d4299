"""Odds as JSON, for the command and the web page."""

from collections.abc import Sequence
from typing import TypedDict

from razz.odds.notation import describe, describe_dead
from razz.odds.results import NextCard, Odds


class LowChance(TypedDict):
    low: str
    """A low's top rank, or "pair" for a pair or worse."""
    chance: float


class PlayerOddsJson(TypedDict):
    equity: float
    win: float
    tie: float
    margin: float
    lows: list[LowChance]
    reading: str
    """How the hand or range was read."""
    has_next: bool
    """Whether it has a card to come."""
    pot_odds: float | None


class NextCardOddsJson(TypedDict):
    rank: str
    live: int
    equity: float
    margin: float


class OddsJson(TypedDict):
    exact: bool
    samples: int
    common_card: bool
    dead: str
    players: list[PlayerOddsJson]
    next_cards: list[NextCardOddsJson] | None


def as_json(odds: Odds, game: str, next_cards: Sequence[NextCard] | None = None) -> OddsJson:
    is_dealt = odds.common_card and any(range_.size == 7 for range_ in odds.ranges)
    players: list[PlayerOddsJson] = [
        {
            "equity": player.equity,
            "win": player.win,
            "tie": player.tie,
            "margin": player.margin,
            "reading": describe(range_, game),
            "has_next": range_.size < 7 - is_dealt,
            "pot_odds": player.pot_odds,
            "lows": [{"low": low, "chance": chance} for low, chance in player.lows.items()],
        }
        for player, range_ in zip(odds.players, odds.ranges, strict=True)
    ]
    return {
        "exact": odds.exact,
        "samples": odds.samples,
        "common_card": odds.common_card,
        "dead": describe_dead(odds.dead, game),
        "players": players,
        "next_cards": None if next_cards is None else list(map(_next_card, next_cards)),
    }


def _next_card(card: NextCard) -> NextCardOddsJson:
    return {"rank": card.rank, "live": card.live, "equity": card.equity, "margin": card.margin}
