"""A hand that follows a record, such as a hand history, instead of a shuffle."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from razz.game.cards import UNKNOWN, Card, CardsLike
from razz.game.dealer import up_cards
from razz.game.deck import Deck
from razz.game.errors import IllegalAction, ImpossibleCards
from razz.game.events import Mucked
from razz.game.hand import Hand
from razz.game.pots import Pot
from razz.game.rules import Rules, check_stacks


class RecordedHand(Hand):
    """The betting is by our rules, but the record says what was dealt and who showed.

    `cards` gives each seat's cards in the order dealt, with `??` for an unknown down card. If
    `common` is given it is the seventh card, however many were left. `showdown` says who showed
    and who mucked, in order, and if it is left out the rules decide.

    Nothing is made up. Where the record runs out, the hand stops with no actor and is not over.

    >>> from razz import Action
    >>> hand = RecordedHand(Rules(), [50, 50], cards=["?? ?? Ks", "3h 4h 5h"])
    >>> hand.act(Action.bring_in())
    >>> hand.act(Action.call())
    >>> hand.actor, hand.is_over, hand.pot
    (None, False, 8)
    """

    def __init__(
        self,
        rules: Rules,
        stacks: Iterable[int],
        cards: Sequence[CardsLike],
        *,
        common: str | None = None,
        showdown: Mapping[int, Literal["show", "muck"]] | None = None,
    ) -> None:
        stacks = check_stacks(stacks)
        deck = _RecordedDeck(len(stacks), cards, common)
        if not isinstance(showdown, Mapping | None):
            raise IllegalAction(f"a showdown is like {{1: 'show', 0: 'muck'}}, not {showdown!r}")
        self._choices = None if showdown is None else dict(showdown)
        for seat, choice in (showdown or {}).items():
            if seat not in range(len(stacks)) or choice not in ("show", "muck"):
                raise IllegalAction(f"a showdown has seats show or muck, not {seat!r}: {choice!r}")
            if choice == "show" and UNKNOWN in deck.promised[seat]:
                raise ImpossibleCards(f"seat {seat} shows, so all of its cards must be known")
        self._begin(rules, stacks, deck)

    def show(self, seat: int) -> None:
        if seat in range(len(self._paid)) and not self._is_known(seat):
            raise ImpossibleCards(f"seat {seat} can't show cards that are unknown")
        super().show(seat)

    def _is_known(self, seat: int) -> bool:
        return UNKNOWN not in self._dealer.cards[seat]

    def _turn_up(self) -> None:
        for seat in self._showing_order():
            shows = self._choices is None or self._choices.get(seat) == "show"
            if shows and self._is_known(seat):
                self._show(seat)

    def _show_down(self, anyone_all_in: bool) -> None:
        if self._choices is None:
            if all(map(self._is_known, self._live)):
                super()._show_down(anyone_all_in)
            return
        for seat, choice in self._choices.items():
            if seat in self._live and choice == "show":
                self._show(seat)
            elif seat in self._live:
                self._events.append(Mucked(seat))
        claims = [seat for seat in self._live if self._choices.get(seat) != "muck"]
        if len(claims) == 1 or all(seat in self._choices for seat in claims):
            self._pay()

    def _pay(self) -> None:
        super()._pay()
        for seat, choice in (self._choices or {}).items():
            if choice == "show" and seat not in self._shown:  # Uncalled, or after folding.
                self._show(seat)

    def _shares(self, pot: Pot) -> list[tuple[int, int]]:
        if self._choices is None or any(seat in self._shown for seat in pot.seats):
            return super()._shares(pot)
        # With no hand shown for it, a pot goes to the last player to hold cards.
        spoke = list(self._choices)
        last = max(pot.seats, key=lambda seat: spoke.index(seat) if seat in spoke else len(spoke))
        return [(last, pot.amount)]


class _RecordedDeck(Deck):
    def __init__(self, seats: int, cards: Sequence[CardsLike], common: str | None) -> None:
        super().__init__((), seats, cards or [], common)
        for seat, held in enumerate(self.promised):
            if UNKNOWN in up_cards(held):
                raise ImpossibleCards(f"seat {seat}'s up cards decide who acts, so must be known")
        if self.common is UNKNOWN:
            raise ImpossibleCards("the common card decides who acts, so it must be known")
        if (dealt := sum(map(len, self.promised)) + bool(common)) > 52:
            raise ImpossibleCards(f"the record deals {dealt} cards, but a deck has 52")

    def can_deal(self, seats: Sequence[int], index: int) -> bool:
        if index == 6 and self.common:
            return True
        return all(index < len(self.promised[seat]) for seat in seats)

    def runs_short(self, seats: Sequence[int]) -> bool:  # noqa: ARG002
        return self.common is not None

    def draw(self, seats: Sequence[int], index: int) -> Sequence[Card]:
        return [self.promised[seat][index] for seat in seats]

    def draw_common(self) -> Card:
        return self.common or UNKNOWN
