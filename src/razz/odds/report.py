"""Odds as JSON, for the command and the web page."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from razz.odds.notation import describe, describe_dead
from razz.odds.results import NextCard, Odds


def as_json(odds: Odds, game: str, next_cards: Sequence[NextCard] | None = None) -> dict[str, Any]:
    is_dealt = odds.common_card and any(range_.size == 7 for range_ in odds.ranges)
    players = [
        asdict(player)
        | {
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
        "next_cards": None if next_cards is None else [asdict(card) for card in next_cards],
    }
