"""A hand that follows a record, such as a hand history, instead of a shuffle."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from razz.game.cards import UNKNOWN, Card, Cards, CardsLike, check_distinct, known, parse_cards
from razz.game.dealer import down_cards, up_cards, with_down_cards
from razz.game.deck import Deck
from razz.game.errors import IllegalAction, ImpossibleCards
from razz.game.events import Mucked, Showed
from razz.game.hand import Hand
from razz.game.low import Low
from razz.game.pots import Pot
from razz.game.rules import Rules, check_stacks


class RecordedHand(Hand):
    """The betting is by our rules, but the record says what was dealt and who showed.

    `cards` gives each seat's cards in the order dealt, with `??` for an unknown down card. If
    `common` is given it is the seventh card, however many were left. `showdown` says who showed
    and who mucked, in order, and if it is left out the rules decide. A hand that is shown with some
    down cards unknown plays the rest.

    `unordered` gives a seat's three down cards where the record doesn't say which came last.
    They are `??` in `cards`, and stay so until they are shown. With `whole_antes`, a player who
    is all-in for part of the ante can still win the whole of everyone else's.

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
        unordered: Mapping[int, CardsLike] | None = None,
        whole_antes: bool = False,
    ) -> None:
        stacks = check_stacks(stacks)
        deck = _RecordedDeck(len(stacks), cards, common)
        if not isinstance(showdown, Mapping | None):
            raise IllegalAction(f"a showdown is like {{1: 'show', 0: 'muck'}}, not {showdown!r}")
        self._held = _with_unordered(deck, unordered) if unordered else deck.promised
        self._choices = None if showdown is None else dict(showdown)
        for seat, choice in (showdown or {}).items():
            if seat not in range(len(stacks)) or choice not in ("show", "muck"):
                raise IllegalAction(f"a showdown has seats show or muck, not {seat!r}: {choice!r}")
            if choice == "show" and not known(down_cards(self._held[seat])):
                raise ImpossibleCards(f"seat {seat} shows, so its down cards must be known")
        if whole_antes:
            self._whole_ante = rules.ante
        self._begin(rules, stacks, deck)

    def show(self, seat: int) -> None:
        if seat in range(len(self._paid)) and not self._is_known(seat):
            raise ImpossibleCards(f"seat {seat} can't show cards that are unknown")
        super().show(seat)

    def _is_known(self, seat: int) -> bool:
        return UNKNOWN not in self._cards_of(seat)

    def _cards_of(self, seat: int) -> Cards:
        """What a seat holds now. Unordered down cards are known only once all are dealt."""
        dealt = self._dealer.cards[seat]
        return self._held[seat] if len(dealt) == 7 else dealt

    def _show(self, seat: int) -> None:
        if UNKNOWN not in self._dealer.cards[seat]:
            super()._show(seat)
            return
        cards, game = self._cards_of(seat), self.rules.ranking
        common = self._dealer.common if seat in self._live else ()
        self._shown[seat] = Showed(seat, cards, Low(game.bits(known(cards) + common), game))
        self._events.append(self._shown[seat])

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


def _with_unordered(deck: Deck, unordered: Mapping[int, CardsLike]) -> tuple[Cards, ...]:
    """Each seat's cards, with its unordered down cards filled in."""
    held = list(deck.promised)
    for seat, cards in unordered.items():
        down = parse_cards(cards)
        has_room = seat in range(len(held)) and down_cards(held[seat]) == (UNKNOWN,) * 3
        if len(down) != 3 or not has_room:
            raise ImpossibleCards(
                f"seat {seat}'s unordered cards must stand for three unknown ones"
            )
        held[seat] = with_down_cards(held[seat], down)
    check_distinct(sum(held, (deck.common or UNKNOWN,)))
    return tuple(held)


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
