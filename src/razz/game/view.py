"""A hand as one seat sees it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from razz.game.actions import Legal
from razz.game.cards import UNKNOWN, Card, Cards, CardsLike, check_distinct, known, parse_cards
from razz.game.dealer import down_cards
from razz.game.errors import ImpossibleCards
from razz.game.events import Acted
from razz.game.low import Low
from razz.game.rules import Rules


@dataclass(frozen=True, slots=True)
class View:
    """All that a seat or a spectator knows. It holds no link back to the hand."""

    seat: int | None
    """None for a spectator."""
    rules: Rules
    street: int
    actor: int | None
    legal: Legal
    """What this seat may do, which is nothing unless it is the actor."""
    pot: int
    stacks: tuple[int, ...]
    bets: tuple[int, ...]
    """What each seat has put in on this street."""
    paid: tuple[int, ...]
    """What each seat has put in during the whole hand."""
    folded: tuple[bool, ...]
    down: Cards
    """This seat's own down cards."""
    boards: tuple[Cards, ...]
    """Every seat's own up cards, folded seats too."""
    common: Card | None
    shown: tuple[Cards, ...]
    """The cards that each seat has turned up, in the order dealt."""
    actions: tuple[Acted, ...]

    @property
    def cards(self) -> Cards:
        """This seat's cards in the order dealt, with the common card if there is one."""
        if self.seat is None:
            return ()
        return self.down[:2] + self.boards[self.seat] + self.down[2:] + self._common_of(self.seat)

    @property
    def low(self) -> Low | None:
        """This seat's hand so far, or None if it has no cards or they are not all known."""
        cards, game = self.cards, self.rules.ranking
        return Low(game.bits(cards), game) if cards and UNKNOWN not in cards else None

    @property
    def opponents(self) -> tuple[int, ...]:
        """The other seats that have not folded."""
        return tuple(s for s, folded in enumerate(self.folded) if not folded and s != self.seat)

    @property
    def dead(self) -> Cards:
        """The up cards of the players who have folded."""
        boards = zip(self.boards, self.folded, strict=True)
        return tuple(card for board, folded in boards if folded for card in board)

    @property
    def exposed(self) -> Cards:
        """Every card that the whole table has seen."""
        common = (self.common,) if self.common else ()
        shown = [known(down_cards(cards)) for cards in self.shown if cards]
        return sum((*self.boards, *shown), common)

    def down_of(self, seat: int) -> Cards:
        """Any seat's down cards as they look from here: unknown, unless they are ours or shown."""
        if seat == self.seat:
            return self.down
        shown = down_cards(self.shown[seat])
        has_seventh = self._saw_seventh(seat) and not self.common
        return shown + (UNKNOWN,) * (2 + has_seventh - len(shown))

    def shown_low(self, seat: int) -> Low | None:
        """The hand that a seat has turned up, if it has."""
        game, cards = self.rules.ranking, self.shown[seat]
        return Low(game.bits(known(cards) + self._common_of(seat)), game) if cards else None

    def with_down(self, cards: CardsLike) -> View:
        """Copy the view with other down cards, to ask what a player would do with those."""
        down = parse_cards(cards)
        if len(down) != len(self.down):
            raise ImpossibleCards(f"this seat has {len(self.down)} down cards, not {len(down)}")
        check_distinct(down + self.exposed)
        return replace(self, down=down)

    def _common_of(self, seat: int) -> Cards:
        return (self.common,) if self.common and self._saw_seventh(seat) else ()

    def _saw_seventh(self, seat: int) -> bool:
        if self.street == 7 and self.folded[seat]:
            return any(acted.seat == seat and acted.street == 7 for acted in self.actions)
        return self.street == 7
