"""One hand, from the antes to the last pot."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from copy import copy
from functools import lru_cache
from operator import add, sub
from typing import Self

from razz.game.actions import NOTHING, Action, Legal
from razz.game.betting import Betting, clockwise, open_street
from razz.game.cards import CardsLike
from razz.game.dealer import Dealer, down_cards, up_cards
from razz.game.deck import Deck, parse_deck, shuffled
from razz.game.errors import IllegalAction, InvalidRules, RazzError
from razz.game.events import (
    Acted,
    Anted,
    Awarded,
    Event,
    HandEnded,
    HandStarted,
    Mucked,
    Returned,
    Showed,
    redact,
)
from razz.game.pots import Pot, build_pots, split, unmatched
from razz.game.rules import Rules, check_stacks
from razz.game.view import View

# The same few events come up again and again, and finding one is quicker than making it.
_acted = lru_cache(maxsize=8192)(Acted)
_anted = lru_cache(maxsize=256)(Anted)


class Hand:
    """A hand in play. It knows every card, so give players only `view` and `events_for`.

    >>> hand = Hand(Rules(), stacks=[200, 200], cards=["As 2s Ks", "3h 4h 5h"])
    >>> hand.actor, str(hand.legal)
    (0, 'bring in 3 or complete to 10')
    >>> hand.act(Action.bring_in())
    >>> hand.act(Action.raise_to(10))
    >>> hand.act(Action.fold())
    >>> hand.is_over, hand.payoffs
    (True, (-4, 4))

    The shuffle comes from `deck` (all 52 cards, top first), from `seed`, or else from the
    system's secure source. `cards` fixes each seat's cards in the order it gets them, and
    `common` the card that is turned up if the deck runs short. The rest are dealt at random.
    If eight seats leave too few others to reach sixth street, fixed sevenths are dealt instead.
    """

    _whole_ante = 0  # As `build_pots` takes it. Only a recorded hand has one.

    def __init__(
        self,
        rules: Rules,
        stacks: Iterable[int],
        *,
        seed: int | str | None = None,
        cards: Sequence[CardsLike] | None = None,
        common: str | None = None,
        deck: CardsLike | None = None,
    ) -> None:
        if deck is not None and seed is not None:
            raise InvalidRules("give a seed or a deck, not both")
        stacks = check_stacks(stacks)
        order = shuffled(seed) if deck is None else parse_deck(deck)
        self._begin(rules, stacks, Deck(order, len(stacks), cards, common))

    def _begin(self, rules: Rules, stacks: tuple[int, ...], deck: Deck) -> None:
        if not isinstance(rules, Rules):
            raise InvalidRules(f"rules must be made with Rules(...), not {rules!r}")
        self.rules = rules
        self.starting_stacks = stacks
        self.street = 3
        self.actor: int | None = None
        self.legal: Legal = NOTHING
        self.is_over = False
        self._dealer = Dealer(rules.ranking, deck, len(stacks))
        self._betting: Betting | None = None
        self._live = list(range(len(stacks)))
        self._paid = [min(rules.ante, stack) for stack in stacks]  # Before this street's bets.
        self._won = [0] * len(stacks)
        self._shown: dict[int, Showed] = {}
        self._actions: list[Acted] = []
        self._events: list[Event] = [HandStarted(rules, stacks)]
        if rules.ante:
            self._events += map(_anted, self._live, self._paid)
        self._deal(3)

    # What the hand looks like

    @property
    def bets(self) -> tuple[int, ...]:
        """What each seat has put in on this street."""
        return self._betting.bets if self._betting else (0,) * len(self._paid)

    @property
    def paid(self) -> tuple[int, ...]:
        """What each seat has put in during the hand, less any returned bet."""
        return tuple(map(add, self._paid, self.bets))

    @property
    def pot(self) -> int:
        return self._betting.pot if self._betting else sum(self._paid)

    @property
    def betting(self) -> Betting | None:
        """The present street's betting, or None once the hand is over."""
        return self._betting

    @property
    def owed(self) -> dict[int, int]:
        """What a call would cost each seat that has still to act on this street."""
        return self._betting.owed if self._betting else {}

    @property
    def pots(self) -> tuple[Pot, ...]:
        """The main pot and any side pots, without this street's bets."""
        return self.pots_of(self._paid, self._live)

    def pots_of(self, paid: Sequence[int], live: Sequence[int]) -> tuple[Pot, ...]:
        """The pots as they stood when each seat had `paid` so much, with the `live` seats in."""
        return build_pots(paid, live, self._whole_ante)

    @property
    def payoffs(self) -> tuple[int, ...]:
        """Each seat's net chips. They add up to zero once the hand is over."""
        return tuple(map(sub, self._won, self.paid))

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(map(add, self.starting_stacks, self.payoffs))

    @property
    def deck(self) -> Deck:
        return self._dealer.deck

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened, down cards included."""
        return tuple(self._events)

    def events_for(self, seat: int | None, start: int = 0) -> list[Event]:
        """What a seat or a spectator (None) has seen happen, from the event at `start` on."""
        self._check_seat(seat)
        return [redact(event, seat) for event in self._events[start:]]

    def view(self, seat: int | None) -> View:
        """What a seat or a spectator (None) can see now."""
        self._check_seat(seat)
        cards, shown, seats = self._dealer.cards, self._shown, range(len(self._paid))
        return View(
            seat=seat,
            rules=self.rules,
            street=self.street,
            actor=self.actor,
            legal=self.legal if seat == self.actor else NOTHING,
            pot=self.pot,
            stacks=self.stacks,
            bets=self.bets,
            paid=self.paid,
            folded=tuple([s not in self._live for s in seats]),
            down=() if seat is None else down_cards(cards[seat]),
            boards=tuple(map(up_cards, cards)),
            common=next(iter(self._dealer.common), None),
            shown=tuple([shown[s].cards if s in shown else () for s in seats]),
            actions=tuple(self._actions),
        )

    def copy(self) -> Self:
        """An independent hand that will deal the same cards."""
        twin = copy(self)
        for name in ("_dealer", "_live", "_paid", "_won", "_shown", "_actions", "_events"):
            setattr(twin, name, getattr(self, name).copy())
        return twin

    def __repr__(self) -> str:
        turn = "over" if self.is_over else f"actor {self.actor}"
        return f"<{type(self).__name__}: street {self.street}, pot {self.pot}, {turn}>"

    # What players do

    def act(self, action: Action) -> None:
        """Take the actor's action, then deal, show and pay up to the next decision."""
        before, seat = self._betting, self.actor
        if before is None or seat is None:
            ended = "the hand is over" if self.is_over else "the record stops here"
            raise IllegalAction(f"{ended}, so nobody can act")
        after = self._betting = before.step(action)
        total, verb = after.bets[seat], before.legal.verb(action)
        all_in = total == after.stacks[seat]
        event = _acted(seat, self.street, verb, after.pot - before.pot, total, all_in)
        self._events.append(event)
        self._actions.append(event)
        if verb == "fold":
            self._live.remove(seat)
        self.actor, self.legal = after.actor, after.legal
        if after.actor is None:
            self._end_street(after)

    def show(self, seat: int) -> None:
        """Turn up a hand that need not be shown: a beaten or folded one, or an uncalled winner."""
        self._check_seat(seat)
        if seat is None or not self.is_over:
            raise IllegalAction("a player can choose to show only once the hand is over")
        if seat in self._shown:
            raise IllegalAction(f"seat {seat} has already shown")
        self._show(seat)

    def _check_seat(self, seat: int | None) -> None:
        if seat is not None and (isinstance(seat, float) or seat not in range(len(self._paid))):
            raise RazzError(f"there is no seat {seat!r}: seats are 0 to {len(self._paid) - 1}")

    # What the dealer does

    def _deal(self, street: int) -> None:
        if not self._dealer.deck.can_deal(self._live, street - 1):
            return
        self.street = street
        opener = self._dealer.deal(street, self._live, self._events)
        stacks = [0] * len(self._paid)
        for seat in self._live:
            stacks[seat] = self.starting_stacks[seat] - self._paid[seat]
        betting = open_street(self.rules, street, tuple(stacks), opener, sum(self._paid))
        self._betting = betting
        self.actor, self.legal = betting.actor, betting.legal
        if betting.actor is None:
            self._end_street(betting)

    def _end_street(self, betting: Betting) -> None:
        self._collect(betting)
        if len(self._live) == 1:
            self._pay()
        elif self.street == 7:
            self._show_down(anyone_all_in=len(betting.queue) < len(self._live))
        else:
            if len(betting.queue) < 2 and not self._shown:
                self._turn_up()
            self._deal(self.street + 1)

    def _collect(self, betting: Betting) -> None:
        self._paid, self._betting = list(map(add, self._paid, betting.bets)), None
        seat, chips = unmatched(self._paid, self._whole_ante)
        if chips:
            self._paid[seat] -= chips
            self._events.append(Returned(seat, chips))

    def _showing_order(self) -> list[int]:
        """Clockwise from the last player to bet or raise on seventh street, or the low board."""
        raisers = [
            a.seat for a in self._actions[-len(self._paid) :] if a.is_raise and a.street == 7
        ]
        first = raisers[-1] if raisers else self._dealer.low_board(self._live)
        return [seat for seat in clockwise(first, len(self._paid)) if seat in self._live]

    def _turn_up(self) -> None:
        for seat in self._showing_order():
            self._show(seat)

    def _show_down(self, anyone_all_in: bool) -> None:
        if anyone_all_in:
            self._turn_up()
        else:
            best = None
            for seat in self._showing_order():
                score = self._dealer.low(seat).score
                if best is None or score <= best:
                    best = score
                    self._show(seat)
                else:
                    self._events.append(Mucked(seat))
        self._pay()

    def _show(self, seat: int) -> None:
        self._shown[seat] = Showed(seat, self._dealer.cards[seat], self._dealer.low(seat))
        self._events.append(self._shown[seat])

    def _pay(self) -> None:
        for number, pot in reversed(list(enumerate(self.pots))):
            for seat, chips in self._shares(pot):
                if chips:
                    self._won[seat] += chips
                    self._events.append(Awarded(seat, chips, number))
        self.is_over = True
        self._events.append(HandEnded(self.payoffs))

    def _shares(self, pot: Pot) -> list[tuple[int, int]]:
        if len(pot.seats) == 1:
            return [(pot.seats[0], pot.amount)]
        return split(pot, self._shown, self.rules)
