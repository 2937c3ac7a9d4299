"""What a player can do, and which of those things are allowed now."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, get_args

from razz.game.errors import IllegalAction, InvalidRules
from razz.game.rules import whole_number

Kind = Literal["fold", "call", "bring-in", "raise"]
RaiseVerb = Literal["complete", "bet", "raise"]
Verb = Literal["fold", "check", "call", "bring-in"] | RaiseVerb


@dataclass(frozen=True, slots=True)
class Action:
    """A decision. There are only four: a check is a free call, and a bet is a raise."""

    kind: Kind
    amount: int = 0
    """For a raise, the player's total for the street."""

    def __post_init__(self) -> None:
        if self.kind not in get_args(Kind):
            raise IllegalAction(f"{self.kind!r} is not fold, call, bring-in or raise")
        if self.kind == "raise":
            try:
                object.__setattr__(self, "amount", whole_number(self.amount, "a raise"))
            except InvalidRules as error:
                raise IllegalAction(str(error)) from None
        elif self.amount:
            raise IllegalAction(f"a {self.kind} takes no amount")

    @staticmethod
    def fold() -> Action:
        return _FOLD

    @staticmethod
    def call() -> Action:
        """Call, or check when it costs nothing."""
        return _CALL

    @staticmethod
    def bring_in() -> Action:
        return _BRING_IN

    @staticmethod
    def raise_to(total: int) -> Action:
        """Complete, bet or raise, to a total for the street."""
        return _shared("raise", total) if type(total) is int else Action("raise", total)

    def __str__(self) -> str:
        return f"raise to {self.amount}" if self.kind == "raise" else self.kind


_shared = lru_cache(maxsize=1024)(Action)
_FOLD, _CALL, _BRING_IN = Action("fold"), Action("call"), Action("bring-in")


@dataclass(frozen=True, slots=True)
class Legal:
    """What the player to act may do. None stands for "not allowed".

    >>> legal = Legal(fold=True, call=3, raise_min=10, raise_max=10, raise_verb="complete")
    >>> print(legal)
    fold, call 3 or complete to 10
    >>> Action.raise_to(20) in legal
    False
    """

    fold: bool = False
    call: int | None = None
    """The chips that it costs, which is 0 for a check."""
    bring_in: int | None = None
    raise_min: int | None = None
    """Like `raise_max`, a total for the street."""
    raise_max: int | None = None
    raise_verb: RaiseVerb = "raise"
    """What players call a raise at this point."""

    def __contains__(self, action: object) -> bool:
        if type(action) is not Action:
            return False
        kind = action.kind
        if kind == "call":
            return self.call is not None
        if kind == "fold":
            return self.fold
        if kind == "bring-in":
            return self.bring_in is not None
        return (self.raise_min or 0) <= action.amount <= (self.raise_max or 0)

    @property
    def actions(self) -> tuple[Action, ...]:
        """Every legal action, with only the least and the most of a range of raises."""
        plain = [action for action in (_FOLD, _CALL, _BRING_IN) if action in self]
        totals = dict.fromkeys(filter(None, (self.raise_min, self.raise_max)))
        return (*plain, *map(Action.raise_to, totals))

    @property
    def stay(self) -> Action:
        """The cheapest way to stay in the hand: bring in, check or call."""
        return _CALL if self.bring_in is None else _BRING_IN

    @property
    def passive(self) -> Action:
        """What an absent player does: check if it is free, post a bring-in that is due, or fold."""
        if self.call == 0:
            return _CALL
        return _FOLD if self.fold else _BRING_IN

    def verb(self, action: Action) -> Verb:
        """What players call this action here."""
        kind = action.kind
        if kind == "raise":
            return self.raise_verb
        return "check" if kind == "call" and not self.call else kind

    def describe(self, action: Action, money: Callable[[int], str] = str) -> str:
        """Name a legal action with its price: `call 7`, `complete to 10`."""
        match verb := self.verb(action):
            case "fold" | "check":
                return verb
            case "call":
                return f"call {money(self.call or 0)}"
            case "bring-in":
                return f"bring in {money(self.bring_in or 0)}"
            case "bet":
                return f"bet {money(action.amount)}"
            case _:
                return f"{verb} to {money(action.amount)}"

    def __str__(self) -> str:
        choices = [self.describe(action) for action in self.actions]
        if self.raise_min != self.raise_max:
            choices[-2:] = [f"{choices[-2]} (up to {self.raise_max})"]
        *first, last = choices or ["nothing"]
        return f"{', '.join(first)} or {last}" if first else last


NOTHING = Legal()
