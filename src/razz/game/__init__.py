"""The rules of Razz. Nothing here does I/O, reads a clock or needs another package."""

from razz.game.actions import Action, Legal
from razz.game.betting import Betting
from razz.game.cards import DECK, UNKNOWN, Card, parse_cards
from razz.game.deck import shuffled
from razz.game.errors import (
    IllegalAction,
    ImpossibleCards,
    InvalidRules,
    RazzError,
    UnreadableCard,
)
from razz.game.events import Event, redact
from razz.game.games import GAMES, Game
from razz.game.hand import Hand
from razz.game.low import Low, evaluate
from razz.game.narration import narrate
from razz.game.pots import Pot
from razz.game.ranking import HandClass
from razz.game.record import RecordedHand
from razz.game.rules import Rules
from razz.game.saving import resume, save
from razz.game.view import View

__all__ = [
    "DECK",
    "GAMES",
    "UNKNOWN",
    "Action",
    "Betting",
    "Card",
    "Event",
    "Game",
    "Hand",
    "HandClass",
    "IllegalAction",
    "ImpossibleCards",
    "InvalidRules",
    "Legal",
    "Low",
    "Pot",
    "RazzError",
    "RecordedHand",
    "Rules",
    "UnreadableCard",
    "View",
    "evaluate",
    "narrate",
    "parse_cards",
    "redact",
    "resume",
    "save",
    "shuffled",
]
