"""What each player did in one hand, as marks that can be counted over many.

A mark such as "steals?" is a chance, and "steals" is a chance that was taken.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from razz.game import UNKNOWN, Game, Hand
from razz.game.cards import Cards
from razz.game.events import Acted
from razz.history.record import Record
from razz.history.stats.all_in import all_in_of

STREETS = range(3, 8)
SHOWDOWN = 8
"""Stands for the showdown among the streets."""


class Facts(NamedTuple):
    marks: str
    start: str
    """The ranks of the first three cards with the door card last, or "" if any is unknown."""
    is_all_in: bool
    """Whether the result is to be adjusted."""


def facts_of(record: Record, hand: Hand) -> list[Facts]:
    """What each player did in a hand. One that stops early gives no marks."""
    game = record.rules.ranking
    if record.net is None:
        return [Facts("", _start(cards, game), False) for cards in record.cards]
    view = hand.view(None)
    streets: list[list[Acted]] = [[] for _ in range(hand.street + 1)]
    for acted in view.actions:
        streets[acted.street].append(acted)
    marks = _Marks(record.cards, game)
    marks.third_street(streets[3], ends_there=hand.street == 3)
    for street in range(3, hand.street + 1):
        marks.street(street, streets[street])
    marks.showdown(record.net, view.paid)
    all_in = all_in_of(record, view)
    return [
        Facts(" ".join(own), _start(cards, game), all_in is not None and seat in all_in.hands)
        for seat, (own, cards) in enumerate(zip(marks.of, record.cards, strict=True))
    ]


@lru_cache(maxsize=4096)
def street_reached(marks: str) -> int:
    """The last street that a player with these marks was dealt, or `SHOWDOWN`, or 0 with none."""
    if "showdowns?" in marks:
        return SHOWDOWN
    return max((street for street in STREETS if f"seen{street}" in marks), default=0)


def is_low(rank: str, game: Game) -> bool:
    return game.ranks.index(rank) <= game.ranks.index("8")


def _start(cards: Cards, game: Game) -> str:
    if len(cards) < 3 or UNKNOWN in cards[:2]:
        return ""
    return "".join(sorted((cards[0].rank, cards[1].rank), key=game.ranks.index)) + cards[2].rank


class _Marks:
    def __init__(self, cards: Sequence[Cards], game: Game) -> None:
        self.cards, self.game = cards, game
        self.of: list[list[str]] = [[] for _ in cards]
        self.live = set(range(len(cards)))

    def chance(self, seat: int, stat: str, taken: bool) -> None:
        self.of[seat] += (stat + "?", stat) if taken else (stat + "?",)

    def third_street(self, actions: Sequence[Acted], ends_there: bool) -> None:
        doors = {seat: self.game.value[cards[2]] for seat, cards in enumerate(self.cards)}
        entered: set[int] = set()
        completed, stealer, defender = False, None, None
        for turn, acted in enumerate(actions):
            seat, raises = acted.seat, acted.is_raise
            if acted.verb == "bring-in":
                defender = seat
            elif seat == defender and completed:
                self.chance(seat, "bring_in_defence", acted.verb != "fold")
                if entered == {stealer}:
                    self.chance(seat, "steal_defence", acted.verb != "fold")
                defender = None
            elif turn and not completed and (raises or not acted.all_in):
                self.chance(seat, "completions", raises)
                if not entered and doors[seat] == min(doors.values()):
                    self.chance(seat, "steals", raises)
                    stealer = seat if raises else None
            completed |= raises
            if raises or acted.verb == "call":
                entered.add(seat)
            elif acted.verb == "fold":
                del doors[seat]
        self._entries(entered, stealer, ends_there)

    def _entries(self, entered: set[int], stealer: int | None, ends_there: bool) -> None:
        for seat in self.live:
            self.of[seat].append("hands")
        for seat in entered:
            self.of[seat].append("voluntary")
        if stealer is not None and ends_there and entered == {stealer}:
            self.of[stealer].append("steals_won")

    def street(self, street: int, actions: Sequence[Acted]) -> None:
        for seat in self.live:
            self.of[seat].append(f"seen{street}")
        outdrawn = self._outdrawn(street) if 4 <= street <= 6 else set()
        faced: set[int] = set()
        for acted in actions:
            seat, verb = acted.seat, acted.verb
            if verb in ("check", "bring-in"):
                continue
            self.chance(seat, f"aggression{street}", acted.is_raise)
            if verb == "fold":
                self.live.remove(seat)
                self.of[seat].append(f"folds{street}")
            if verb != "bet" and seat not in faced:
                faced.add(seat)
                if seat in outdrawn:
                    self.chance(seat, f"after_bad_catch{street}", verb != "fold")

    def _outdrawn(self, street: int) -> set[int]:
        """The players whose new up card looks bad, if someone else's looks good."""
        bad = set()
        for seat in self.live:
            *board, caught = (card.rank for card in self.cards[seat][2:street])
            if caught in board or not is_low(caught, self.game):
                bad.add(seat)
        return bad if bad != self.live else set()

    def showdown(self, net: Sequence[int], paid: Sequence[int]) -> None:
        if len(self.live) > 1:
            for seat in self.live:
                self.chance(seat, "showdowns", net[seat] + paid[seat] > 0)
