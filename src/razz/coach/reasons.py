"""One plain sentence of why.

The action comes from the values. The sentence names the hand and what bears on it, and then
argues from the equity and the price, so that it can't disagree with the figures beside it.
"""

from __future__ import annotations

from typing import NamedTuple

from razz.bots.assessment import ends_betting
from razz.bots.base import LOW
from razz.coach import reading
from razz.coach.holding import a_rank, counted, holding, is_made, outs
from razz.coach.price import price_of
from razz.game import Action, View
from razz.game.cards import RANK_NAMES

MOSTLY, USUALLY = 0.55, 0.85
"""An action whose frequency is between these is put as a leaning."""
EDGE = 5
"""How many points equity must be from an even share, to call a hand ahead or behind."""
HOPELESS = 0.6
"""With less than this much of an even share, a bet is a bluff, and a last call catches bluffs."""
DRAWING_DEAD = 2
"""With no more points of equity than this, the cards that make a draw are not called outs."""
TOKEN = 0.05
"""An all-in that adds less than this much of the pot to the price makes nobody fold."""
_DOING = {
    "bring-in": "bringing it in",
    "fold": "folding",
    "check": "checking",
    "call": "calling",
    "complete": "completing",
    "bet": "betting",
    "raise": "raising",
}


class Choice(NamedTuple):
    """The action to argue for, with its figures."""

    action: Action
    frequency: float = 1
    value: float = 0
    close_to: Action | None = None
    """The next best action, if it can't be told to be worse."""
    is_under_limp: bool = False
    """Whether a limp is worth a little more, and is passed over to teach the simpler style."""


def explain(view: View, choice: Choice, equity: float) -> str:
    reasons, verb = _Reasons(view, choice, equity), view.legal.verb(choice.action)
    endings = {
        "bring-in": reasons.bring_in,
        "fold": reasons.fold,
        "check": reasons.check,
        "call": reasons.call,
    }
    advice = verb.replace("-", " it ")
    if MOSTLY < choice.frequency < USUALLY:
        advice = f"mostly {advice}"
    if choice.close_to:
        advice += f", though {_DOING[view.legal.verb(choice.close_to)]} is close"
    elif choice.is_under_limp:
        advice += ", which is simpler than a limp and nearly as good"
    ending = endings.get(verb, reasons.bet)()
    return f"{advice.capitalize()}: you have {reasons.hand.words}{ending}."


class _Reasons:
    """The case for each action at one decision: the end of a sentence that has named the hand."""

    def __init__(self, view: View, choice: Choice, equity: float) -> None:
        assert view.seat is not None
        self.view, self.seat, self.value, self.hand = view, view.seat, choice.value, holding(view)
        self.is_close = choice.close_to is not None
        self.equity, self.needed = _shown(equity), _shown(price_of(view).needed)
        self.is_last_street, self.is_heads_up = view.street == 7, len(view.opponents) == 1
        even = 100 / (len(view.opponents) + 1)
        self.is_ahead, self.is_behind = self.equity >= even + EDGE, self.equity <= even - EDGE
        self.is_hopeless = self.equity < HOPELESS * even
        self.is_unraised = view.street == 3 and not reading.raises(view)
        more, left = choice.action.amount - max(view.bets), view.stacks[view.seat]
        is_all_in = choice.action.amount == view.bets[view.seat] + left
        self.is_token = is_all_in and more < TOKEN * view.pot

    def bring_in(self) -> str:
        if self.hand.kind == "weak":
            return ", and the high door card must open, so put in the least that you can"
        return ", but yours is the high door card, so post the least and see who comes in"

    def fold(self) -> str:
        if self.view.legal.call is None or (self.is_unraised and not ends_betting(self.view)):
            return f"{self._dead()}, {self._doors_in_the_way()}"
        facts = f"{self._outs() or self._dead()}{self._against()}"
        if self.equity <= self.needed:
            return f"{facts}, and {self._price()}"
        if self.is_last_street:
            return f"{facts}, and though {self._price()}, there are players still to act behind you"
        return f"{facts}, and though {self._price()}, there are more bets to pay after this one"

    def check(self) -> str:
        start = f"{self._outs() or self._dead()}{self._against()}, and {self._standing()}"
        if self.is_ahead:
            if reading.closes_the_street(self.view):
                return f"{start}, but a bet gains little from the hands that would call it"
            does = "about as well" if self.is_close else "better"
            return f"{start}, but a check does {does} by letting worse hands bet"
        if self.is_last_street:
            if self.is_hopeless:
                return f"{start}, so a bet would be a bluff"
            return f"{start}, so there is too little to gain from a bet"
        if reading.closes_the_street(self.view):
            return f"{start}, so take the free card"
        if self.is_hopeless and self.hand.kind == "weak":
            return f"{start}, so put in no more than you must"
        return f"{start}, so try for a cheap card"

    def call(self) -> str:
        view, facts = self.view, self._outs() or self._live()
        if self.is_unraised and not ends_betting(view):
            if self.is_ahead and self.hand.kind == "draw":
                return f"{facts}, and {self._standing()}, so limp to keep worse hands in"
            return f"{facts}, and can try to see fourth street for the price of the bring-in"
        if self.equity < self.needed:
            rest = "the chips still to go in make up for it"
            rest = rest if self.value > 0 else "a call loses next to nothing"
            return f"{facts}, and though {self._price()}, {rest}"
        if self.is_last_street and self.is_hopeless:
            return f", which is little more than a bluff-catcher here, but {self._price()}"
        if self.is_ahead and view.legal.raise_min:
            raising = "would add little" if self.is_close else "is worth less than a call"
            return f"{facts}{self._against()}, and {self._price()}, but a raise {raising}"
        return f"{facts}{self._against()}, and {self._price()}"

    def bet(self) -> str:
        if self.is_unraised:
            return self._complete()
        facts = f"{self._outs() or self._live()}{self._weak_boards()}"
        start = f"{facts}, and {self._standing()}"
        if self.is_token:
            return f"{start}, so put in the little that you have left"
        if self.is_last_street and self.equity >= 50 + EDGE:
            return f"{start}, so get value from worse hands"
        if self.is_ahead and not self.is_last_street:
            return (
                f"{start}, so {'build the pot now' if self.view.street == 3 else 'make them pay'}"
            )
        if self.is_behind and self.hand.is_drawing:
            return f"{start}, so this is a semi-bluff, which can improve or make a better hand fold"
        if self.is_hopeless:
            return f"{start}, so this is a bluff, and {self._pressure()}"
        return f"{start}, {'but' if self.is_behind else 'while'} {self._pressure()}"

    def _complete(self) -> str:
        view = self.view
        rivals = sum(reading.door(view, s) <= reading.door(view, self.seat) for s in view.opponents)
        door = RANK_NAMES[view.boards[self.seat][0].rank]
        if self.is_ahead or (self.hand.kind == "draw" and not self.is_behind):
            best_door = " with the lowest door card left" * (not rivals)
            return f"{best_door or self._live()}, and {self._standing()}, so put in a full bet"
        if not reading.is_unopened(view):
            return f", and {self._standing()}, but a full bet can make a limper fold"
        if not rivals:
            return f", and your {door} is the lowest door card left, so try to steal the pot"
        ones = counted(rivals, "door card")
        return f", and your {door} has {ones} as low to get past, so try to steal the pot"

    def _standing(self) -> str:
        has = f"your {self.equity}% equity"
        if self.equity >= 50 + EDGE:
            return f"{has} makes you the favourite"
        if self.is_heads_up:
            return f"{has} {'leaves you behind' if self.is_behind else 'is about an even chance'}"
        share = "more than" if self.is_ahead else "less than" if self.is_behind else "about"
        return f"{has} is {share} an even share"

    def _price(self) -> str:
        has, needs = self.equity, self.needed
        stands = "beats" if has > needs else "falls short of" if has < needs else "is level with"
        return f"your {has}% equity {stands} the {needs}% that the price asks"

    def _pressure(self) -> str:
        if self.view.street > 3 and reading.on_board(self.view) == "ahead":
            return "your stronger board can make a better hand fold"
        return "showing strength can make a better hand fold"

    def _doors_in_the_way(self) -> str:
        view = self.view
        lower = sum(reading.door(view, s) < reading.door(view, self.seat) for s in view.opponents)
        if not lower:
            return "not enough to play, though no door card left is lower than yours"
        return f"not enough to play against {counted(lower, 'lower door card')}"

    def _against(self) -> str:
        view = self.view
        if view.street > 3:
            return " against a stronger board" * (reading.on_board(view) == "behind")
        if not (raises := [act for act in view.actions if act.is_raise]):
            return ""
        deed = "completion" if raises[-1].verb == "complete" else "raise"
        return f" against a {deed} from {a_rank(view.boards[raises[-1].seat][0].rank)}"

    def _weak_boards(self) -> str:
        view, against = self.view, f" against {'a board' if self.is_heads_up else 'boards'} that"
        if view.street > 4 and not any(reading.could_be_ahead(view, s) for s in view.opponents):
            assert view.low is not None
            # The words for a draw, or for bricks, leave out the low that it has already.
            is_named = view.street == 7 or (is_made(view, LOW + 3) and not self.hand.is_drawing)
            it = "it" if is_named else f"your made {RANK_NAMES[view.low.ranks[0]]}"
            return f"{against} can't beat {it}{' yet' * (view.street < 7)}"
        return f"{against} just bricked" * all(reading.caught_bad(view, s) for s in view.opponents)

    def _outs(self) -> str:
        if not self.hand.is_drawing or not (found := outs(self.view)):
            return ""
        if self.equity <= DRAWING_DEAD:
            return " (even a catch would hardly ever win)"
        dead = f", {found.dead} dead" if found.dead else ""
        return f" ({found.live} live out{'s' * (found.live != 1)} to {found.target}{dead})"

    def _dead(self) -> str:
        out, total = reading.needed_cards(self.view)
        is_thin = self.hand.kind == "draw" and out >= max(4, total / 4)
        return f" with {out} of the {total} low cards that you need gone" * is_thin

    def _live(self) -> str:
        out, _ = reading.needed_cards(self.view)
        seen = len(self.view.exposed) - len(self.view.boards[self.seat])
        return " with your cards live" * (self.hand.kind == "draw" and out <= 1 and seen >= 4)


def _shown(share: float) -> int:
    """In whole percent, so that a sentence never argues from a gap that it doesn't show."""
    return round(100 * share)
