"""Razz poker: seven-card stud, played for low. `razz.game` has the rest of the engine."""

from razz.game import Action, Card, Hand, IllegalAction, RazzError, Rules, View, evaluate

__all__ = ["Action", "Card", "Hand", "IllegalAction", "RazzError", "Rules", "View", "evaluate"]
