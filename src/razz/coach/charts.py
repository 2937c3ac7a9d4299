"""How to play every pair of down cards on third street, in one spot."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement, product

from razz import bots
from razz.coach.hints import frequencies
from razz.coach.price import Price, price_of
from razz.game import DECK, UNKNOWN, Action, Card, RazzError, RecordedHand, Rules, View
from razz.game.cards import RANKS, Cards, plural
from razz.game.rules import MAX_PLAYERS, MIN_PLAYERS

_DOOR = re.compile(r"(?:10|[^\s,;()\-\ufe0f])[cdhs♣♦♥♠]?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Cell:
    """How one pair of down ranks is played."""

    ranks: str
    """Two down ranks, the better first: `A5`."""
    combinations: int
    """The ways to be dealt them, given the door cards."""
    frequencies: tuple[float, ...]
    """One for each of the chart's actions. They are all 0 if there are no combinations."""


@dataclass(frozen=True, slots=True)
class Chart:
    """How every pair of down ranks is played at one third-street decision."""

    view: View
    """The spot, with unknown down cards. It has the door cards and the actions so far."""
    actions: tuple[Action, ...]
    cells: tuple[Cell, ...]
    """All 91 pairs of ranks, from the best."""

    @property
    def price(self) -> Price:
        return price_of(self.view)

    @property
    def frequencies(self) -> tuple[float, ...]:
        """How often each action is taken, over all the hands that can be dealt."""
        total = sum(cell.combinations for cell in self.cells)
        return tuple(
            sum(cell.combinations * cell.frequencies[place] for cell in self.cells) / total
            for place in range(len(self.actions))
        )


def chart(
    rules: Rules,
    doors: str | Sequence[str],
    seat: int | None = None,
    *,
    callers: Collection[int] = (),
    raisers: Collection[int] = (),
) -> Chart:
    """Chart a seat, by default the last. `doors` has a rank or a card for each seat, clockwise.

    At their first turn `callers` limp or call, and `raisers` complete or raise. Everyone else
    folds, or posts the bring-in. If the seat is one of them, or is the bring-in and someone comes
    in, the chart is for its second turn. On the way there, those who came in call, and the
    bring-in folds unless it is one of the `callers`. Errors count seats from 1, as people do.
    """
    cards = _parse_doors(doors)
    view = _play_to_decision(
        rules, cards, len(cards) - 1 if seat is None else seat, {*callers}, {*raisers}
    )
    pairs = list(map("".join, combinations_with_replacement(rules.ranking.ranks, 2)))
    deals = {ranks: _deals(view, ranks) for ranks in pairs}
    mixes = {
        ranks: frequencies(bots.assess(view.with_down(ways[0]), quick=True).policy) if ways else {}
        for ranks, ways in deals.items()
    }
    used = {*view.legal.actions} if view.legal.raise_min == view.legal.raise_max else set()
    used |= {a for a in view.legal.actions if a.kind != "raise"}.union(*mixes.values())
    actions = tuple(sorted(used, key=lambda action: (action.kind != "fold", action.amount)))
    cells = (
        Cell(ranks, len(deals[ranks]), tuple(mixes[ranks].get(action, 0.0) for action in actions))
        for ranks in pairs
    )
    return Chart(view, actions, tuple(cells))


def _parse_doors(doors: str | Sequence[str]) -> Cards:
    """A bare rank gets the lowest suit left, so of two that tie, the later seat brings it in."""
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


def _play_to_decision(
    rules: Rules, doors: Cards, seat: int, callers: set[int], raisers: set[int]
) -> View:
    """Have the engine play up to the seat's decision."""
    _check_seats(len(doors), seat, callers, raisers)
    stacks = [rules.usual_stack + rules.ante] * len(doors)
    hand = RecordedHand(rules, stacks, [(UNKNOWN, UNKNOWN, card) for card in doors])
    if hand.actor is not None and hand.actor in callers and not raisers:
        raise RazzError(
            f"seat {hand.actor + 1} has the bring-in, so it has nothing to call "
            "unless another seat completes"
        )
    entrants, acted = callers | raisers, set[int]()
    while (actor := hand.actor) is not None:
        legal, waiting = hand.legal, entrants - acted
        if actor == seat and not waiting:
            return hand.view(seat)
        if actor == seat and seat not in entrants and legal.bring_in is None:
            raise RazzError(
                f"seat {min(waiting) + 1} acts after seat {seat + 1}, "
                f"so say whether seat {seat + 1} calls or raises first"
            )
        if actor in raisers & waiting:
            if legal.raise_max is None:
                raise RazzError(f"seat {actor + 1} can't raise, as the betting is capped")
            hand.act(Action.raise_to(legal.raise_max))
        else:
            hand.act(Action.call() if actor in entrants and legal.call else legal.passive)
        if legal.bring_in is None or actor not in callers - {seat}:  # Or its call is yet to come.
            acted.add(actor)
    why = "nobody raises after it" if entrants else "everyone else has folded"
    raise RazzError(f"seat {seat + 1} has nothing to decide, as {why}")


def _deals(view: View, ranks: str) -> list[tuple[Card, ...]]:
    """Every way to hold two ranks. The first has the most suits, for games in which they count."""
    seen = view.exposed
    first, second = ([c for c in DECK if c.rank == rank and c not in seen] for rank in ranks)
    ways = combinations(first, 2) if first == second else product(first, second)
    return sorted(ways, key=lambda way: -len({card.suit for card in way + view.cards[2:]}))
