"""One street of betting, with no cards in it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from razz.game.actions import NOTHING, Action, Legal, RaiseVerb
from razz.game.errors import IllegalAction, InvalidRules
from razz.game.rules import Rules, check_stacks, whole_number

_legal = lru_cache(maxsize=4096)(Legal)  # The same few choices come up again and again.


@dataclass(slots=True, unsafe_hash=True)  # Not frozen, which would triple the cost of a step.
class Betting:
    """A point in a street's betting. It is a value: never change one, as `step` gives the next.

    >>> betting = Betting.start(Rules(), street=5, stacks=[100, 100], opener=1, pot=42)
    >>> betting = betting.step(Action.raise_to(20))
    >>> betting.actor, betting.pot, str(betting.legal)
    (0, 62, 'fold, call 20 or raise to 40')
    """

    rules: Rules
    street: int
    stacks: tuple[int, ...]
    """What each seat could bet as the street began: 0 if folded or all-in."""
    bets: tuple[int, ...]
    """What each seat has put in on this street."""
    pot: int
    """Everything in the middle, these bets included."""
    queue: tuple[int, ...]
    """The players still in who have chips, clockwise from the one to act."""
    to_act: int
    """How many of the queue must act before the street can end."""
    unheard: int
    """How many have not acted at all. Turns go round in order, so they lead the queue."""
    price: int
    """The total to match."""
    raise_size: int
    """The size of a full bet or raise."""
    least_raise: int
    """The total that makes the next full bet or raise."""
    bets_left: int | None
    """Places left under the cap, or None if there is no cap."""
    actor: int | None = field(default=None, compare=False)
    legal: Legal = NOTHING

    @classmethod
    def start(
        cls, rules: Rules, street: int, stacks: Sequence[int], opener: int, pot: int
    ) -> Betting:
        """Begin a street. `opener` has the high door card or the low board, and may be all-in."""
        stacks = check_stacks(stacks, least=0)
        if whole_number(street, "the street", least=3) > 7:
            raise InvalidRules(f"the streets are 3 to 7, not {street}")
        if whole_number(opener, "the opener's seat", least=0) >= len(stacks):
            raise InvalidRules(f"there is no seat {opener}: seats are 0 to {len(stacks) - 1}")
        return open_street(rules, street, stacks, opener, whole_number(pot, "the pot", least=0))

    def step(self, action: Action) -> Betting:
        """Return the betting after the player to act takes `action`."""
        seat = self.actor
        if seat is None or action not in self.legal:
            raise self._refusal(action)
        after = self._pass_turn()
        kind = action.kind
        if kind == "call":
            after._put_in(seat, self.legal.call or 0)
        elif kind == "raise":
            after._raise_to(seat, action.amount)
        elif kind == "bring-in":
            after._bring_in(seat, self.legal.bring_in or 0)
        after._ask()
        return after

    def tree(self) -> Iterator[tuple[tuple[Action, ...], Betting]]:
        """List this point and all that can follow, each with the actions that lead to it.

        Pot-limit raises come in two sizes here, the least and the most.
        """
        pending: list[tuple[tuple[Action, ...], Betting]] = [((), self)]
        while pending:
            line, betting = pending.pop()
            yield line, betting
            for action in reversed(betting.legal.actions):
                pending.append(((*line, action), betting.step(action)))

    @property
    def is_over(self) -> bool:
        return self.actor is None

    @property
    def folded(self) -> tuple[int, ...]:
        """The seats that have folded on this street."""
        with_chips = (seat for seat, bet in enumerate(self.bets) if bet < self.stacks[seat])
        return tuple(seat for seat in with_chips if seat not in self.queue)

    @property
    def owed(self) -> dict[int, int]:
        """What a call would cost each player who has still to act, once the bring-in is in."""
        if self.actor is None or self.legal.call is None:
            return {}
        later = self.queue[1 : self.to_act]
        owed = {seat: min(self.price, self.stacks[seat]) - self.bets[seat] for seat in later}
        return {self.actor: self.legal.call} | owed

    # The methods below change only a state that `start` or `step` has not yet returned.

    def _pass_turn(self) -> Betting:
        """Copy the state with the actor out of the queue, which is all that a fold does."""
        return Betting(
            self.rules,
            self.street,
            self.stacks,
            self.bets,
            self.pot,
            self.queue[1:],
            self.to_act - 1,
            self.unheard and self.unheard - 1,
            self.price,
            self.raise_size,
            self.least_raise,
            self.bets_left,
        )

    def _put_in(self, seat: int, chips: int) -> None:
        if chips:
            bets = list(self.bets)
            bets[seat] += chips
            self.bets = tuple(bets)
            self.pot += chips
        if self.bets[seat] < self.stacks[seat]:
            self.queue += (seat,)

    def _bring_in(self, seat: int, chips: int) -> None:
        self.price = self.rules.bring_in  # In full, even if this player is short.
        if self.rules.betting == "pot-limit":
            self.least_raise = 2 * self.price
        self._put_in(seat, chips)

    def _raise_to(self, seat: int, total: int) -> None:
        if self.rules.betting == "pot-limit":
            self.raise_size = max(self.raise_size, total - self.price)
            self.least_raise = total + self.raise_size
        elif 2 * (self.least_raise - total) <= self.raise_size:  # Half a bet counts as a whole.
            self.least_raise = total + self.raise_size
            self._count_toward_cap()
        self.price = total
        self.to_act = len(self.queue)
        self._put_in(seat, total - self.bets[seat])

    def _count_toward_cap(self) -> None:
        if self.bets_left == 1 and self.rules.uncap_heads_up and len(self.queue) == 1:
            self.bets_left = None
        elif self.bets_left is not None:
            self.bets_left -= 1

    def _ask(self, may_fold: bool = True) -> None:
        """Find who acts, if anyone does, and what that player may do."""
        if not self.to_act:
            return
        seat = self.queue[0]
        stack, bet, price = self.stacks[seat], self.bets[seat], self.price
        if len(self.queue) == 1:
            price = max(self.bets)  # The last player with chips matches only what is there.
            if price == bet:
                return
        self.actor = seat
        least, most, verb = self._raises(stack, bet)
        if price or self.street > 3:
            owed = (price if price < stack else stack) - bet
            self.legal = _legal(True, owed, None, least, most, verb)
        else:
            self.legal = _legal(may_fold, None, min(self.rules.bring_in, stack), least, most, verb)

    def _raises(self, stack: int, bet: int) -> tuple[int | None, int | None, RaiseVerb]:
        """The least and the most that the actor may raise to, and what that is called."""
        if not self._may_raise(stack, bet):
            return None, None, "raise"
        least = self.least_raise if self.least_raise < stack else stack
        price = self.price
        if self.rules.betting == "pot-limit":
            pot_sized = price + self.pot + (price - bet)
            return least, min(max(least, pot_sized), stack), "raise" if price else "bet"
        if self.least_raise > self.raise_size:
            return least, least, "raise"
        return least, least, "complete" if price or self.street == 3 else "bet"

    def _may_raise(self, stack: int, bet: int) -> bool:
        price = self.price
        if stack <= price or self.bets_left == 0:
            return False
        if self.street == 3 and stack <= self.rules.bring_in:
            return False
        if not self.unheard and not self._is_reopened(bet):
            return False
        for rival in self.queue[1:]:  # noqa: SIM110 (any() would slow every action)
            if self.stacks[rival] > price:
                return True
        return False

    def _is_reopened(self, matched: int) -> bool:
        """Whether a player who has acted now faces enough to raise again."""
        if self.rules.betting == "pot-limit":
            return self.price - matched >= self.raise_size
        if self.street == 3 and matched == self.rules.bring_in:
            matched = 0
        # A raise of the whole fixed size always leaves more than half a bet to face.
        return 2 * (self.price - matched) >= self.raise_size

    def _refusal(self, action: object) -> IllegalAction:
        if self.actor is None:
            return IllegalAction("the betting is over, so nobody can act")
        if not isinstance(action, Action):
            return IllegalAction(f"{action!r} is not an Action: seat {self.actor} may {self.legal}")
        wanted = str(action).replace("-", " ")
        return IllegalAction(
            f"seat {self.actor} can't {wanted}, as {self._why_not(action, self.actor)}: "
            f"it may {self.legal}"
        )

    def _why_not(self, action: Action, seat: int) -> str:
        if action.kind == "bring-in":
            return "no bring-in is due"
        if action.kind != "raise":
            return "the bring-in is due"
        if action.amount > self.stacks[seat] or self.stacks[seat] <= self.price:
            return "it has too few chips"
        if self.legal.raise_min is not None:
            return f"that is too {'little' if action.amount < self.legal.raise_min else 'much'}"
        if self.bets_left == 0:
            return "the betting is capped"
        if self.legal.bring_in is not None:
            return "it has no more than the bring-in"
        if not self.unheard and not self._is_reopened(self.bets[seat]):
            return "a short all-in does not reopen the betting"
        return "no opponent could put in more"


def open_street(
    rules: Rules, street: int, stacks: tuple[int, ...], opener: int, pot: int
) -> Betting:
    """Begin a street as `Betting.start` does, without checking the arguments."""
    queue = tuple([seat for seat in clockwise(opener, len(stacks)) if stacks[seat]])
    size = rules.bet_size(street)
    betting = Betting(
        rules,
        street,
        stacks,
        bets=(0,) * len(stacks),
        pot=pot,
        queue=queue,
        to_act=len(queue),
        unheard=len(queue),
        price=0,
        raise_size=size,
        least_raise=size,
        bets_left=rules.cap if rules.betting == "limit" else None,
    )
    betting._ask(may_fold=street > 3 or not stacks[opener])
    return betting


@lru_cache
def clockwise(first: int, seats: int) -> tuple[int, ...]:
    """Every seat in turn, starting from `first`."""
    return (*range(first, seats), *range(first))
