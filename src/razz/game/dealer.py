"""The dealer: deals each street, knows who holds what, and makes the calls."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from functools import cache

from razz.game.cards import Cards
from razz.game.deck import Deck
from razz.game.events import (
    BringInCalled,
    CommonDealt,
    Dealt,
    Event,
    LowBoardCalled,
    PairCalled,
    StreetStarted,
)
from razz.game.games import Game
from razz.game.low import Low
from razz.game.ranking import score

# There are only so many of these events, and finding one is quicker than making it.
_street_started, _dealt = cache(StreetStarted), cache(Dealt)
_bring_in_called, _low_board_called = cache(BringInCalled), cache(LowBoardCalled)
_pair_called = cache(PairCalled)


def down_cards(cards: Cards) -> Cards:
    """Pick the down cards from a player's cards in the order dealt."""
    return cards[:2] + cards[6:]


def up_cards(cards: Cards) -> Cards:
    """Pick the up cards from a player's cards in the order dealt."""
    return cards[2:6]


def low_board(boards: dict[int, Cards], game: Game) -> int:
    """The seat with the lowest board. Of equal boards, the lowest seat."""
    return min([(score(board, game), seat) for seat, board in boards.items()])[1]


def high_door(boards: dict[int, Cards], game: Game) -> int:
    """The seat with the highest door card, by rank and then suit."""
    return max([(game.card_order[board[0]], seat) for seat, board in boards.items()])[1]


class Dealer:
    def __init__(self, game: Game, deck: Deck, seats: int) -> None:
        self.game = game
        self.deck = deck
        self.cards: list[Cards] = [()] * seats
        """Each seat's own cards, in the order dealt."""
        self.common: Cards = ()

    def copy(self) -> Dealer:
        twin = copy(self)
        twin.deck, twin.cards = copy(self.deck), self.cards.copy()
        return twin

    def low(self, seat: int) -> Low:
        return Low(self.cards[seat] + self.common, self.game)

    def boards(self, seats: Sequence[int]) -> dict[int, Cards]:
        return {seat: up_cards(self.cards[seat]) + self.common for seat in seats}

    def deal(self, street: int, seats: Sequence[int], events: list[Event]) -> int:
        """Deal a street to `seats`, add what happens to `events`, and return who opens."""
        events.append(_street_started(street))
        if street == 7 and self.deck.runs_short(seats):
            self.common = (self.deck.draw_common(),)
            events.append(CommonDealt(*self.common))
        else:
            for index in (0, 1, 2) if street == 3 else (street - 1,):
                self._deal_round(index, seats, events)
        return self._call(street, self.boards(seats), events)

    def _deal_round(self, index: int, seats: Sequence[int], events: list[Event]) -> None:
        cards, up = self.cards, 2 <= index <= 5
        for seat, card in zip(seats, self.deck.draw(seats, index)):  # noqa: B905
            cards[seat] += (card,)
            events.append(_dealt(seat, card, up))

    def _call(self, street: int, boards: dict[int, Cards], events: list[Event]) -> int:
        if street == 3:
            opener = high_door(boards, self.game)
            events.append(_bring_in_called(opener, boards[opener][0]))
            return opener
        if street < 7 or self.common:
            for seat, board in boards.items():
                rank = board[-1][0]
                if "".join(board).count(rank) == 2 and rank not in "JQK":
                    events.append(_pair_called(seat, rank))
        opener = low_board(boards, self.game)
        events.append(_low_board_called(opener))
        return opener
