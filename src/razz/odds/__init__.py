"""Equity for hands and ranges: counted exactly where that is quick, and otherwise sampled."""

from razz.odds.questions import equity, next_cards
from razz.odds.results import NextCard, Odds, PlayerOdds
from razz.odds.scoring import evaluate_many

__all__ = ["NextCard", "Odds", "PlayerOdds", "equity", "evaluate_many", "next_cards"]
