"""Saving a hand, finished or not, as plain data that JSON can hold."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from razz.game.actions import Action
from razz.game.errors import RazzError
from razz.game.events import Acted, HandEnded, Showed
from razz.game.hand import Hand
from razz.game.record import RecordedHand
from razz.game.rules import Rules

VERSION = 1
_RULES = [field.name for field in fields(Rules)]


def save(hand: Hand) -> dict[str, Any]:
    """Write down how a hand began and what its players chose. It holds the deck: keep it secret.

    >>> hand = Hand(Rules(), stacks=[200, 200])
    >>> hand.act(Action.bring_in())
    >>> resume(save(hand)).events == hand.events
    True
    """
    if isinstance(hand, RecordedHand):
        raise RazzError("a recorded hand has no deck to save: keep its record instead")
    events = hand.events
    actions = [event.action for event in events if isinstance(event, Acted)]
    afterwards = events[events.index(HandEnded(hand.payoffs)) :] if hand.is_over else ()
    return {
        "version": VERSION,
        "rules": {name: getattr(hand.rules, name) for name in _RULES},
        "stacks": list(hand.starting_stacks),
        "deck": " ".join(hand.deck.order),
        "cards": [" ".join(cards) for cards in hand.deck.promised] or None,
        "common": hand.deck.common and str(hand.deck.common),
        "actions": [[action.kind, action.amount] for action in actions],
        "shows": [event.seat for event in afterwards if isinstance(event, Showed)],
    }


def resume(saved: Mapping[str, Any]) -> Hand:
    """Rebuild a saved hand by playing it again, so that it can't hold an impossible state."""
    try:
        if saved["version"] != VERSION:
            raise RazzError(f"it is version {saved['version']!r}, and this release reads {VERSION}")
        hand = Hand(
            Rules(**saved["rules"]),
            saved["stacks"],
            deck=saved["deck"] or "",
            cards=saved["cards"],
            common=saved["common"],
        )
        for kind, amount in saved["actions"]:
            hand.act(Action(kind, amount))
        for seat in saved["shows"]:
            hand.show(seat)
    except KeyError as error:
        raise RazzError(f"the saved hand can't be resumed: it has no {error}") from error
    except (TypeError, ValueError) as error:
        raise RazzError(f"the saved hand can't be resumed: {error}") from error
    return hand
