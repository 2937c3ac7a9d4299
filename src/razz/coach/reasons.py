"""One plain sentence of why.

The bot has no reasons, only numbers. So the action comes first, and the sentence then picks, from
what is true of the spot, the facts that speak for that action.
"""

from __future__ import annotations

from razz.coach import reading
from razz.coach.holding import a_rank, counted, holding
from razz.coach.price import price_of
from razz.game import Action, View
from razz.game.cards import RANK_NAMES

USUALLY = 0.85
"""An action that is taken less often than this is put as a leaning."""
EDGE = 0.05
"""How far equity must be from an even share, to call a hand ahead or behind."""


def explain(view: View, action: Action, frequency: float, equity: float | None) -> str:
    """Argue for an action. With no equity, the hand's looks stand in for it."""
    reasons, verb = _Reasons(view, equity), view.legal.verb(action)
    endings = {
        "bring-in": reasons.bring_in,
        "fold": reasons.fold,
        "check": reasons.check,
        "call": reasons.call,
    }
    advice = verb.replace("-", " it ")
    if frequency < USUALLY:
        advice = f"mostly {advice}" if frequency > 0.55 else f"{advice}, narrowly"
    ending = endings.get(verb, reasons.bet)()
    return f"{advice.capitalize()}: you have {reasons.hand.words}{ending}."


class _Reasons:
    """The case for each action at one decision: the end of a sentence that has named the hand."""

    def __init__(self, view: View, equity: float | None) -> None:
        assert view.seat is not None
        self.view, self.seat, self.equity = view, view.seat, equity
        self.hand, self.needed = holding(view), price_of(view).needed
        self.is_last_street, self.is_heads_up = view.street == 7, len(view.opponents) == 1
        if equity is None:
            self.lead = EDGE if self.hand.kind == "made" else -EDGE * (self.hand.kind == "weak")
        else:
            self.lead = equity - 1 / (len(view.opponents) + 1)
        self.is_ahead, self.is_behind = self.lead >= EDGE, self.lead <= -EDGE

    def bring_in(self) -> str:
        if self.hand.kind == "weak":
            return ", and the high door card must open, so put in the least that you can"
        return ", but yours is the high door card, so post the least and see who comes in"

    def fold(self) -> str:
        view, facts = self.view, self._dead() or self._against()
        if view.street == 3 and not reading.raises(view):
            return f"{self._dead()}, {self._doors_in_the_way()}"
        if self.equity is not None and _shown(self.equity) < _shown(self.needed):
            return f"{facts}, and {self._price()}"
        if self.is_last_street or self._is_last_call():
            return f"{facts}, and few hands that you beat would bet like this"
        return f"{facts}, and though this one call is cheap, staying in will cost more bets"

    def check(self) -> str:
        if self.is_ahead:
            if self._closes_the_street():
                return f", and {self._edge()}, but a bet gains little from the hands that call it"
            return f", and {self._edge()}, but a check lets a worse hand do the betting"
        if self.is_last_street:
            if self.is_behind:
                return f"{self._against()}, which is not enough to bet for value here"
            return ", good enough to show down but not to bet for value"
        how = "take the free card" if self._closes_the_street() else "try for a cheap card"
        standing = "you are likely behind" if self.is_behind else "you have no clear edge"
        return f"{self._dead() or self._against()}, and {standing}, so {how}"

    def call(self) -> str:
        view, is_final = self.view, self.is_last_street or self._is_last_call()
        if view.street == 3 and not reading.raises(view) and not is_final:
            return f"{self._live()}, worth the price of the bring-in to see fourth street"
        if self.equity is None or _shown(self.equity) < max(_shown(self.needed), 1):
            if is_final:
                return ", and if you always folded here, a bluff would win this pot too easily"
            return f"{self._live()}, and a good card can win you more bets than this one costs"
        if self.is_last_street and self.lead <= -3 * EDGE:
            return f", which is little more than a bluff-catcher here, but {self._price()}"
        if self.lead >= 3 * EDGE and view.legal.raise_min and not is_final:
            return f", and {self._edge()}, so a call can hide your strength"
        return f"{self._live()}, and {self._price()}"

    def bet(self) -> str:
        view = self.view
        if view.street == 3:
            return self._reraise() if reading.raises(view) else self._complete()
        if self.is_ahead:
            aim = "get value from worse hands" if self.is_last_street else "make them pay"
            return f"{self._bricks()}, and {self._edge()}, so {aim}"
        if not self.is_behind:
            return f"{self._bricks()}, with about an even chance, and {self._pressure()}"
        if self.hand.kind in ("draw", "rough draw"):
            return f"{self._bricks()}, so this is a semi-bluff, which can improve or win at once"
        if self.lead > -EDGE * (5 if self.hand.kind == "made" else 3):
            return ", which is no favourite, but a worse hand can call and a better one can fold"
        return f"{self._bricks()}, so this is a bluff, and {self._pressure()}"

    def _complete(self) -> str:
        view, rivals = self.view, self._low_doors()
        door = RANK_NAMES[view.boards[self.seat][0].rank]
        if self.hand.kind != "weak":
            best_door = " with the lowest door card left" * (not rivals)
            return f"{best_door or self._live()}, a good start that is worth a full bet"
        if self.lead >= 2 * EDGE:
            return ", which is worth a full bet against these door cards"
        if not reading.is_unopened(view):
            return ", but a limp shows little strength, so make them pay a full bet or fold"
        if not rivals:
            return f", but your {door} is the lowest door card left, so try to steal the pot"
        if rivals > 2 or rivals == len(view.opponents):
            return ", so this is a bluff, which can win the pot now or on fourth street"
        ones = counted(rivals, "door card")
        return f", but your {door} has just {ones} as low to get past, so try to steal the pot"

    def _reraise(self) -> str:
        view = self.view
        if self.is_ahead:
            return f", and {self._edge()}, so build the pot now"
        if self.hand.kind != "weak":
            aim = "takes the lead in the hand" if self.is_heads_up else "can thin the field"
            return f"{self._live()}, a good start, and a raise {aim}"
        if sum(act.verb not in ("fold", "bring-in") for act in view.actions) == 1:
            return ", but that completion may be a steal, and a raise can take the pot from it"
        return ", but a raise shows strength, and can win this pot when they catch badly"

    def _edge(self) -> str:
        if self.equity is not None and self.equity < 0.5 + EDGE:
            return "your equity is more than an even share"
        return "you are very likely ahead" if (self.equity or 0) > 0.85 else "you are the favourite"

    def _pressure(self) -> str:
        if reading.on_board(self.view) == "ahead":
            return "your board looks strong enough to make a better hand fold"
        return "showing strength can make a better hand fold"

    def _price(self) -> str:
        assert self.equity is not None
        has, needs = _shown(self.equity), _shown(self.needed)
        if not has:
            return "you can hardly ever win a showdown"
        stands = "beats" if has > needs else "falls short of" if has < needs else "just meets"
        return f"your {has}% equity {stands} the {needs}% that the price asks"

    def _doors_in_the_way(self) -> str:
        view = self.view
        lower = sum(reading.door(view, s) < reading.door(view, self.seat) for s in view.opponents)
        if not lower:
            return "too weak to play, though no door card left is lower than yours"
        return f"too weak to play against {counted(lower, 'lower door card')}"

    def _low_doors(self) -> int:
        view = self.view
        return sum(reading.door(view, s) <= reading.door(view, self.seat) for s in view.opponents)

    def _against(self) -> str:
        view = self.view
        if view.street > 3:
            return " against a stronger board" * (reading.on_board(view) == "behind")
        raiser = [act.seat for act in view.actions if act.is_raise][-1:]
        if not raiser:
            return ""
        deed = "raise" if reading.raises(view) > 1 else "completion"
        return f" against a {deed} from {a_rank(view.boards[raiser[0]][0].rank)}"

    def _bricks(self) -> str:
        view = self.view
        if not all(reading.caught_bad(view, seat) for seat in view.opponents):
            return ""
        return f" against {'a board that' if self.is_heads_up else 'boards that all'} just bricked"

    def _dead(self) -> str:
        out, total = reading.needed_cards(self.view)
        is_thin = self.hand.kind == "draw" and out >= max(4, total / 4)
        return f" with {out} of the {total} low cards that you need gone" * is_thin

    def _live(self) -> str:
        out, _ = reading.needed_cards(self.view)
        seen = len(self.view.exposed) - len(self.view.boards[self.seat])
        return " with your cards live" * (self.hand.kind == "draw" and out <= 1 and seen >= 4)

    def _is_last_call(self) -> bool:
        """Whether a call ends the betting for good, because of an all-in."""
        view = self.view
        others = any(view.stacks[seat] for seat in view.opponents)
        return view.legal.call == view.stacks[self.seat] or not others

    def _closes_the_street(self) -> bool:
        view = self.view
        acted = {act.seat for act in view.actions if act.street == view.street}
        return all(seat in acted or not view.stacks[seat] for seat in view.opponents)


def _shown(share: float) -> int:
    """In whole percent, so that a sentence never argues from a gap that it doesn't show."""
    return round(100 * share)
