"""Sixth and seventh street heads-up, solved from the ranges that the blueprint gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from razz.bots.ranges import any_holding, public_views, track
from razz.bots.strong.blueprint import Blueprint
from razz.bots.strong.situation import CAP, choices
from razz.game import Action, RazzError, View
from razz.odds.arrays import Floats
from razz.odds.holdings import Holdings, pack
from razz.solver import Solution, Spot, solve
from razz.solver.lines import find
from razz.solver.point import choices_at

DOUBT = 0.01
"""Any hand is given at least this chance of any earlier action, as people don't play as we do."""
TARGET, ITERATIONS = 0.002, {6: 100, 7: 300}
"""The limit is in iterations, not time, so that a view always gets the same answer."""


@dataclass(frozen=True, slots=True)
class Solved:
    """By action, an array over `any_holding`."""

    chances: dict[Action, Floats]
    values: dict[Action, Floats]
    """NaN for a holding that no opposing hand meets here."""


def solved(view: View, blueprint: Blueprint) -> Solved | None:
    """The solver's play for every holding, if the pot is one that it can solve."""
    if view.street < 6 or len(view.opponents) > 1 or view.common:
        return None
    start = next(filter(_is_solvable, public_views(view)), None)
    if start is None:
        return None
    game = _solution(start, blueprint).game
    try:
        place = find(game, [acted.verb for acted in view.actions[len(start.actions) :]])
    except RazzError:  # An uncapped street has gone past the bets that were solved.
        return None
    actions = [action for action in choices(view.legal) if action]
    holdings = pack(any_holding(len(view.down)).kinds)
    held = np.searchsorted(holdings, pack(game.streets[place.depth].hands))
    chances, values = np.zeros((2, len(actions), len(holdings)))
    solved_chances, solved_values = choices_at(game, place)
    rows = slice(len(solved_chances))  # At the cap that was solved, there is no raise.
    chances[rows, held], values[rows, held] = solved_chances, solved_values
    return Solved(dict(zip(actions, chances, strict=True)), dict(zip(actions, values, strict=True)))


def _is_solvable(view: View) -> bool:
    """Whether two players start a late street, with the chips for every bet to come."""
    if view.street < 6 or len(view.opponents) > 1 or view.actions[-1].street == view.street:
        return False
    needed = (8 - view.street) * _cap(view) * view.rules.big_bet
    stacks = [chips for chips, out in zip(view.stacks, view.folded, strict=True) if not out]
    return min(stacks) >= needed and len(view.dead) <= 52 - 14


def _cap(view: View) -> int:
    return min(view.rules.cap or CAP, CAP)


@dataclass(frozen=True, kw_only=True)
class _TrackedSpot(Spot):
    """Its text gives only the boards."""

    held: Sequence[Holdings]

    @cached_property
    def down_cards(self) -> tuple[Holdings, ...]:
        return tuple(self.held)


@lru_cache(maxsize=32)  # Every decision that follows is read from the same solution.
def _solution(start: View, blueprint: Blueprint) -> Solution:
    seats = [seat for seat, folded in enumerate(start.folded) if not folded]
    boards = ("".join(card.rank for card in start.boards[seat]) for seat in seats)
    tracked = track(start, blueprint.chances, seats, DOUBT)
    spot = _TrackedSpot(
        ranges=[f"xx{board}" + "x" * (start.street == 7) for board in boards],
        held=[Holdings(held.kinds, held.weights / held.weights.max()) for held in tracked],
        pot=start.pot,
        bet=start.rules.big_bet,
        dead="".join(card.rank for card in start.dead),
        cap=_cap(start),
    )
    return solve(spot, target=TARGET, iterations=ITERATIONS[start.street], threads=1)
