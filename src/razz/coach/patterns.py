"""Names for kinds of decision. An action has just one, so no cost is counted twice."""

from __future__ import annotations

from razz.coach import reading
from razz.game import Action, View
from razz.game.narration import STREET_NAMES

_ON_BOARD = {
    "ahead": "when ahead on board",
    "level": "when the boards are close",
    "behind": "when behind on board",
}


def pattern(view: View, action: Action) -> str:
    verb = view.legal.verb(action)
    if verb == "fold" and view.legal.call == 0:
        return "Folds when checking is free"
    if view.street > 3:
        street = STREET_NAMES[view.street].lower()
        return f"{verb.capitalize()}s on {street} street {_ON_BOARD[reading.on_board(view)]}"
    if view.legal.bring_in is not None:
        return "Completes as the bring-in" if action.kind == "raise" else "Only brings in"
    return _facing_a_raise(view, action) if reading.raises(view) else _first_in(view, action)


def _first_in(view: View, action: Action) -> str:
    if action.kind != "raise" and reading.is_unopened(view) and reading.has_lowest_door(view):
        return "Doesn't steal with the lowest door card"
    if action.kind == "raise":
        if not reading.is_unopened(view):
            return "Completes over a limper"
        lowest = reading.has_lowest_door(view)
        return "Steals with too little" if lowest else "Completes into a door card as low or lower"
    return "Limps in on third street" if action.kind == "call" else "Folds a playable start"


def _facing_a_raise(view: View, action: Action) -> str:
    if action.kind == "raise":
        return "Re-raises on third street" if reading.raises(view) > 1 else "Raises a completion"
    folds = action.kind == "fold"
    if reading.raises(view) > 1:
        return f"{'Folds to' if folds else 'Calls'} a raise on third street"
    if view.actions[0].seat == view.seat:
        return f"{'Folds to' if folds else 'Calls'} a completion as the bring-in"
    return f"{'Folds to' if folds else 'Calls'} a completion"
