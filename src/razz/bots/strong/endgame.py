"""Sixth and seventh street heads-up, solved from the ranges that the blueprint gives."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import dropwhile

import numpy as np

from razz.bots.base import Policy
from razz.bots.ranges.holdings import dealt
from razz.bots.ranges.tracking import public_views, track
from razz.bots.strong.blueprint import Blueprint
from razz.bots.strong.situation import CAP, choices
from razz.game import Action, RazzError, Rules, View
from razz.odds.arrays import Floats
from razz.odds.holdings import pack
from razz.solver import Solution, Spot, solve
from razz.solver.from_hand import spot_at
from razz.solver.game_tree import GameTree
from razz.solver.hands import any_hand
from razz.solver.lines import find
from razz.solver.point import choices_at
from razz.solver.spot import MOST_CHIPS

DOUBT = 0.01
"""Any hand is given at least this chance of any earlier action, as people don't play as we do."""
TARGET, ITERATIONS = 0.002, {6: 100, 7: 300}
"""When a solve stops. Counting iterations, not time, always gives a view the same answer."""
STRAY = 0.002
"""A solution learns nothing about a holding in a line that it takes less often than this. A player
who gets there anyway is given the action that is worth most."""
_BET = 1000
"""Spots are solved at one scale, whatever the stakes."""


@dataclass(frozen=True, slots=True)
class Solved:
    """The solver's play at one decision. Each action has an array over `any_hand`."""

    chances: dict[Action, Floats]
    values: dict[Action, Floats]
    """In chips, or NaN for a holding that no opposing hand meets here."""

    def policy(self, holding: int) -> Policy:
        """The chance of each action that one holding might take."""
        return {
            a: float(chances[holding]) for a, chances in self.chances.items() if chances[holding]
        }


def solved(view: View, blueprint: Blueprint) -> Solved | None:
    """The solver's play for every holding, if the pot is one that it can solve."""
    if view.street < 6 or len(view.opponents) > 1 or view.common:
        return None
    since = list(dropwhile(lambda past: not _is_solvable(past), public_views(view)))
    if not since:
        return None
    game, first = _solution(since[0], blueprint).game, len(since[0].actions)
    try:
        chances, values = _read(game, view, first)
    except RazzError:  # An uncapped street has gone past the bets that were solved.
        return None
    actions = [action for action in choices(view.legal) if action]
    if (strays := _likelihood(game, since, first) < STRAY).any():
        best = np.eye(len(actions))[:, np.nan_to_num(values).argmax(axis=0)]
        learned = np.array(list(blueprint.chances(view).values()))
        chances = np.where(strays, np.where(np.isnan(values[0]), learned, best), chances)
    return Solved(dict(zip(actions, chances, strict=True)), dict(zip(actions, values, strict=True)))


def _read(game: GameTree, view: View, first: int) -> tuple[Floats, Floats]:
    """Chances and values by choice and holding. `first` is the first action that was solved."""
    place = find(game, [acted.verb for acted in view.actions[first:]])
    holdings = pack(any_hand(len(view.down)).kinds)
    held = np.searchsorted(holdings, pack(game.streets[place.depth].hands))
    chances, values = np.zeros((2, len(list(filter(None, choices(view.legal)))), len(holdings)))
    solved_chances, solved_values = choices_at(game, place)
    chances[: len(solved_chances), held] = solved_chances
    values[:, held] = solved_values[-1]  # A raise past the solved cap is valued as a call.
    values[: len(solved_values), held] = solved_values
    return chances, values * view.rules.big_bet / _BET


def _likelihood(game: GameTree, since: Sequence[View], first: int) -> Floats:
    """For each holding, about how often the solution would have played as the actor has."""
    now, likelihood = since[-1], np.ones(len(any_hand(len(since[0].down)).kinds))
    for past, acted in zip(since, now.actions[first:], strict=False):
        if past.seat == now.seat:
            taken = list(filter(None, choices(past.legal))).index(acted.action)
            likelihood = dealt(likelihood, len(past.down)) * _read(game, past, first)[0][taken]
    return dealt(likelihood, len(now.down))


def _is_solvable(view: View) -> bool:
    """Whether two players start a late street, with the chips for every bet to come."""
    if view.street < 6 or len(view.opponents) > 1 or view.actions[-1].street == view.street:
        return False
    needed = (8 - view.street) * _cap(view) * view.rules.big_bet
    stacks = [chips for chips, out in zip(view.stacks, view.folded, strict=True) if not out]
    return min(stacks) >= needed and len(view.dead) <= 52 - 14


def _cap(view: View) -> int:
    return min(view.rules.cap or CAP, CAP)


def spot_of(start: View, blueprint: Blueprint) -> Spot:
    """The spot that is solved at the start of a street, with a big bet of `_BET`."""
    ranges = partial(track, start, blueprint.chances, doubt=DOUBT)
    rules = Rules(small_bet=_BET, big_bet=_BET, cap=_cap(start))
    pot = min(max(_BET * start.pot // start.rules.big_bet, 1), MOST_CHIPS)
    return spot_at(replace(start, rules=rules, pot=pot), lambda _, seats: ranges(seats)).spot


@lru_cache(maxsize=32)  # Every decision that follows is read from the same solution.
def _solution(start: View, blueprint: Blueprint) -> Solution:
    spot = spot_of(start, blueprint)
    return solve(spot, target=TARGET, iterations=ITERATIONS[start.street], threads=1)
