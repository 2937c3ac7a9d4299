"""The dealer: deals each street, knows who holds what, and makes the calls."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from functools import cache

from razz.game.cards import Card, Cards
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


def with_down_cards(cards: Cards, down: Cards) -> Cards:
    """Put other down cards among a player's cards in the order dealt."""
    return down[:2] + up_cards(cards) + down[2:]


def lowest_board(boards: Sequence[int], game: Game) -> int:
    """The place of the lowest board, given each as `Game.bits`. Of equals, the first."""
    scores = [score(board, game) for board in boards]
    return scores.index(min(scores))


class Dealer:
    def __init__(self, game: Game, deck: Deck, seats: int) -> None:
        self.game = game
        self.deck = deck
        self.cards: list[Cards] = [()] * seats
        """Each seat's own cards, in the order dealt."""
        self.common: Cards = ()
        self._boards: list[int] = []  # As `Game.bits`, with any common card.

    def copy(self) -> Dealer:
        twin = copy(self)
        twin.deck, twin.cards = copy(self.deck), self.cards.copy()
        twin._boards = self._boards.copy()
        return twin

    def low(self, seat: int) -> Low:
        down = self.game.bits(down_cards(self.cards[seat]))
        return Low(down + self._boards[seat], self.game)

    def low_board(self, seats: Sequence[int]) -> int:
        return seats[lowest_board([self._boards[seat] for seat in seats], self.game)]

    def deal(self, street: int, seats: Sequence[int], events: list[Event]) -> int:
        """Deal a street to `seats`, add what happens to `events`, and return who opens."""
        events.append(_street_started(street))
        if street == 3:
            self._deal_round(0, seats, events)
            self._deal_round(1, seats, events)
            return self._call_bring_in(self._deal_round(2, seats, events), events)
        if street < 7:
            self._add_to_boards(seats, self._deal_round(street - 1, seats, events), events)
        elif self.deck.runs_short(seats):
            self.common = (self.deck.draw_common(),)
            events.append(CommonDealt(*self.common))
            self._add_to_boards(seats, self.common * len(seats), events)
        else:
            self._deal_round(6, seats, events)
        opener = self.low_board(seats)
        events.append(_low_board_called(opener))
        return opener

    def _deal_round(self, index: int, seats: Sequence[int], events: list[Event]) -> Sequence[Card]:
        """Give each seat the card at `index` in its hand."""
        drawn, up = self.deck.draw(seats, index), 2 <= index <= 5
        for seat, card in zip(seats, drawn):  # noqa: B905 (strict= is slow)
            self.cards[seat] += (card,)
            events.append(_dealt(seat, card, up))
        return drawn

    def _call_bring_in(self, doors: Sequence[Card], events: list[Event]) -> int:
        self._boards = [self.game.bit[card] for card in doors]
        high_card = max(doors, key=self.game.card_order.__getitem__)
        seat = doors.index(high_card)
        events.append(_bring_in_called(seat, high_card))
        return seat

    def _add_to_boards(
        self, seats: Sequence[int], cards: Sequence[Card], events: list[Event]
    ) -> None:
        """Note each seat's new up card, and call it if it makes a pair."""
        for seat, card in zip(seats, cards):  # noqa: B905
            self._boards[seat] += self.game.bit[card]
            same_rank = self._boards[seat] & self.game.rank_bits[card]
            if same_rank.bit_count() == 2 and card.rank not in "JQK":
                events.append(_pair_called(seat, card.rank))
