"""A third-street spot, told by its door cards and who came in."""

from __future__ import annotations

import re
from collections.abc import Sequence
from operator import add
from typing import NamedTuple

from razz.game import DECK, UNKNOWN, Action, Card, RazzError, RecordedHand, Rules, View
from razz.game.cards import RANKS, Cards, plural
from razz.game.rules import MAX_PLAYERS, MIN_PLAYERS

DEEPEST = 10_000
"""The most big bets that a chart's stacks may have."""
_DOOR = re.compile(r"(?:10|[^\s,;()\-\ufe0f])[cdhs♣♦♥♠]?", re.IGNORECASE)


class Entrants(NamedTuple):
    """The seats that call, and those that complete or raise, at their first choice."""

    callers: set[int]
    raisers: set[int]


def entrants_of(view: View) -> Entrants | None:
    """Who came in before a decision, or None if that is not enough to tell how the betting went."""
    if view.street > 3 or view.actor is None:
        return None
    first = {acted.seat: acted for acted in reversed(view.actions) if acted.verb != "bring-in"}
    entrants = Entrants(
        {seat for seat, acted in first.items() if acted.verb == "call"},
        {seat for seat, acted in first.items() if acted.is_raise},
    )
    stacks, doors = list(map(add, view.stacks, view.paid)), sum(view.boards, ())
    try:
        told = play_to_decision(view.rules, stacks, doors, view.actor, entrants)
    except RazzError:
        return None
    return entrants if told.actions == view.actions else None


def starting_stack(rules: Rules, depth: float | None) -> int:
    """The chips that leave `depth` big bets after the ante, or in pot-limit bring-ins."""
    if depth is None:
        return rules.ante + rules.usual_stack
    if not 0 < depth <= DEEPEST:
        raise RazzError(f"the stack depth must be more than 0 and at most {DEEPEST:,}")
    return rules.ante + max(round(depth * rules.unit), 1)


def parse_doors(doors: str | Sequence[str]) -> Cards:
    """Read door cards. Of two bare ranks that tie, the later seat's gets the higher suit."""
    texts = _DOOR.findall(doors if isinstance(doors, str) else " ".join(doors))
    texts = [text.upper().replace("10", "T") for text in texts]
    if unread := [text for text in texts if text[0] not in RANKS]:
        raise RazzError(f"{unread[0]!r} is not a door card: write a rank or a card, like K or Ks")
    if not MIN_PLAYERS <= len(texts) <= MAX_PLAYERS:
        raise RazzError(
            f"give a door card for each of {MIN_PLAYERS} to {MAX_PLAYERS} seats, not {len(texts)}"
        )
    named = {Card(text) for text in texts if len(text) > 1}
    left = [card for card in DECK if card not in named]
    cards = []
    for text in texts:
        card = Card(text) if len(text) > 1 else next((c for c in left if c.rank == text), None)
        if card is None:
            raise RazzError(f"a deck has only four {plural(text)}")
        left = [other for other in left if other != card]
        cards.append(card)
    return tuple(cards)


def _check_seats(seats: int, seat: int, callers: set[int], raisers: set[int]) -> None:
    for number in seat, *callers, *raisers:
        if number not in range(seats):
            raise RazzError(f"there is no seat {number + 1}: the seats are 1 to {seats}")
    if both := callers & raisers:
        raise RazzError(f"seat {min(both) + 1} can call or raise, but not both")


def play_to_decision(
    rules: Rules, stacks: Sequence[int], doors: Cards, seat: int, entrants: Entrants
) -> View:
    """Have the engine play up to the seat's decision."""
    callers, raisers = entrants
    _check_seats(len(doors), seat, callers, raisers)
    hand = RecordedHand(rules, stacks, [(UNKNOWN, UNKNOWN, card) for card in doors])
    if hand.actor is not None and hand.actor in callers and not raisers:
        raise RazzError(
            f"seat {hand.actor + 1} has the bring-in, so it has nothing to call "
            "unless another seat completes"
        )
    coming_in, acted = callers | raisers, set[int]()
    while (actor := hand.actor) is not None:
        legal, waiting = hand.legal, coming_in - acted
        if actor == seat and not waiting:
            return hand.view(seat)
        if actor == seat and seat not in coming_in and legal.bring_in is None:
            raise RazzError(
                f"seat {min(waiting) + 1} acts after seat {seat + 1}, "
                f"so say whether seat {seat + 1} calls or raises first"
            )
        if actor in raisers & waiting:
            if legal.raise_max is None:
                why = "the betting is capped" if all(hand.stacks) else "the stacks are too short"
                raise RazzError(f"seat {actor + 1} can't raise, as {why}")
            hand.act(Action.raise_to(legal.raise_max))
        else:
            hand.act(Action.call() if actor in coming_in and legal.call else legal.passive)
        if legal.bring_in is None or actor not in callers - {seat}:  # Or its call is yet to come.
            acted.add(actor)
    why = "nobody raises after it" if coming_in else "everyone else has folded"
    raise RazzError(f"seat {seat + 1} has nothing to decide, as {why}")
