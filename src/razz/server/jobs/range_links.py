"""The addresses that carry a spot from Odds or the Solver to the other study pages."""

from collections.abc import Sequence
from urllib.parse import urlencode

from razz.game.rules import MAX_PLAYERS
from razz.history.builder.entry import DOOR, DOWN, UNSEEN
from razz.odds import Odds
from razz.odds.ranges import Range, Slot
from razz.server.protocol.odds import OddsQuestion, OddsWays
from razz.server.protocol.solver import SolverWays
from razz.solver import Spot
from razz.solver.range_codes import range_text

_USUAL_POTS = {3: 6, 4: 30, 5: 50, 6: 90, 7: 130}
"""Odds know no pot, so take a six-handed one that is bet and called on each earlier street."""


def from_odds(question: OddsQuestion, odds: Odds) -> OddsWays:
    return {
        "builder": _builder(odds.ranges, odds.dead, question.game),
        "solver": _solver(question, odds.ranges),
    }


def from_solver(spot: Spot) -> SolverWays:
    hands = [("hand", range_text(range_)) for range_ in spot.ranges]
    return {
        "builder": _builder(*spot.reading, spot.game),
        "odds": _address("odds", *hands, ("dead", spot.dead)),
    }


def _solver(question: OddsQuestion, ranges: Sequence[Range]) -> str | None:
    """The solver takes two players of Razz on one street, with every up card known."""
    street = ranges[0].size
    if question.game != "razz" or [range_.size for range_ in ranges] != [street, street]:
        return None
    if any(len(_known_cards(range_)) < street for range_ in ranges):
        return None
    keys = [("range", hand) for hand in question.hands]
    return _address("solver", *keys, ("dead", question.dead), ("pot", str(_USUAL_POTS[street])))


def _builder(ranges: Sequence[Range], dead: Sequence[Slot], game: str) -> str | None:
    """The builder has no pile of dead cards, so each is the door card of a seat of its own."""
    doors = [card for slot in dead if (card := _card([slot])) != UNSEEN]
    seats = [*map(_known_cards, ranges), *([UNSEEN, UNSEEN, door] for door in doors)]
    if len(seats) > MAX_PLAYERS or any(len(cards) <= DOOR for cards in seats):
        return None
    cards = ",".join(map("".join, seats))
    return _address("builder", ("cards", cards), ("game", "" if game == "razz" else game))


def _known_cards(range_: Range) -> list[str]:
    """What every hand of a range has in each place, as far as its up cards are known."""
    cards = []
    for place in range(range_.size):
        card = _card([part.slots[place] for part in range_.parts])
        if card == UNSEEN and place not in DOWN:
            break
        cards.append(card)
    return cards


def _card(slots: Sequence[Slot]) -> str:
    """The one card, or else the one rank, that fits all these slots."""
    cards = {card for slot in slots for card in slot.cards}
    if len(cards) == 1:
        return str(*cards)
    ranks = {card.rank for card in cards}
    return ranks.pop() if len(ranks) == 1 else UNSEEN


def _address(page: str, *keys: tuple[str, str]) -> str:
    return f"/{page}?{urlencode([(key, text) for key, text in keys if text], safe=',')}"
