"""Heads-up pots, solved street by street, with each street's ranges carried from the last."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from razz.bots.base import Policy
from razz.bots.ranges.tracking import public_views, track
from razz.bots.strong.blueprint import Blueprint
from razz.bots.strong.situation import choices
from razz.bots.strong.solved_games import by_holding, doubted, reach_at, solved_game
from razz.bots.strong.spots import BET, is_limped, is_solvable, seats_of, spot_of
from razz.game import Action, ImpossibleCards, RazzError, View
from razz.odds.arrays import Floats
from razz.odds.seating import NO_DEAL
from razz.solver.game_tree import GameTree
from razz.solver.lines import Line, Place, actor_at, find
from razz.solver.point import choices_at

DOUBT = 0.01
"""Any hand is given at least this chance of any unsolved action, as people don't play as we do."""
STRAY = 0.003
"""A solution learns little about a holding in a line that it takes less often than this. A player
who gets there anyway is given the action that is worth most."""
RAREST = 0.003
"""A rarer choice is only what is left of a solve's first iterations, and is dropped."""


@dataclass(frozen=True, slots=True)
class Solved:
    """The solver's play at one decision. Each array is over `any_hand`."""

    chances: dict[Action, Floats]
    values: dict[Action, Floats]
    """In chips, or NaN for a holding that no opposing hand meets here."""
    ranges: dict[int, Floats]
    """Each seat's reach at this decision, which the values are worked out from."""
    is_exact: bool
    """False if a network valued the end of this street."""

    def policy(self, holding: int) -> Policy:
        """The chance of each action that one holding might take."""
        return {
            a: float(chances[holding]) for a, chances in self.chances.items() if chances[holding]
        }


class _Point(NamedTuple):
    """A place in a solved game. `seats` has the seat of each of the game's players."""

    game: GameTree
    place: Place
    seats: list[int]

    def reach(self, seat: int) -> tuple[Floats, Floats]:
        return reach_at(self.game, self.place, self.seats.index(seat))


def solved(view: View, blueprint: Blueprint, theirs: Floats | None = None) -> Solved | None:
    """The solver's play for each of the actor's holdings, if the pot is one that it can solve.

    Given `theirs`, which is the opponent's reach here, it solves afresh from this decision.
    """
    if len(view.opponents) != 1:
        return None
    hand = _HeadsUp(view, blueprint)
    point = hand.point(len(view.actions))
    if point and theirs is not None:
        point = hand.point_against(point, theirs)
    return _read(point, view) if point else None


def ranges_at(view: View, blueprint: Blueprint, seats: Sequence[int]) -> list[Floats]:
    """Each seat's reach over `any_hand`, had it played by the solver where it could."""
    hand, now = _HeadsUp(view, blueprint), len(view.actions)
    known, since = {}, 0
    if now not in hand.starts.values() or view.street == 7:
        point = hand.point(now)
        if point and point.place.line:
            known, since = {seat: point.reach(seat)[0] for seat in point.seats}, now
    if not known:
        known, since = hand.last_solved_ranges()
    return track(view, blueprint.chances, seats, DOUBT, known=known, since=since)


class _HeadsUp:
    """The heads-up part of a hand. Its decisions are numbered by the actions before them."""

    def __init__(self, view: View, blueprint: Blueprint) -> None:
        self.views, self.blueprint = list(public_views(view)), blueprint
        self.verbs: Line = tuple(acted.verb for acted in view.actions)
        self.limps = blueprint.limps or is_limped(view)
        self.starts: dict[int, int] = {}
        """By street, its first heads-up decision."""
        for number, past in enumerate(self.views):
            if past.actor is not None and len(past.opponents) == 1:
                self.starts.setdefault(past.street, number)

    def point(self, number: int) -> _Point | None:
        """Where a decision is in a solution. Seventh street is part of sixth's, if it has one."""
        view = self.views[number]
        first = self.starts.get(view.street, number + 1)
        if first > number or not is_solvable(self.views[first]):
            return None
        for start in [self.starts.get(6, first), first] if view.street == 7 else [first]:
            if point := self._follow(start, number):
                return point
        return None

    def point_against(self, point: _Point, theirs: Floats) -> _Point | None:
        """The last decision, which is at `point`, solved afresh against another range."""
        view = self.views[-1]
        if not theirs.any():
            raise ImpossibleCards(NO_DEAL)
        ranges = {seat: point.reach(seat)[0] for seat in point.seats} | {view.opponents[0]: theirs}
        first = self.starts[view.street]
        start, taken = self.views[first], self.verbs[first:]
        game = solved_game(spot_of(start, ranges), limps=self._may_limp(start), taken=taken)
        return _Point(game, find(game, taken), seats_of(start))

    def last_solved_ranges(self) -> tuple[dict[int, Floats], int]:
        """The ranges as they are believed after the last solved action, and the next's number."""
        for number in reversed(range(len(self.verbs))):
            if (point := self.point(number)) and (place := _after(point, self.verbs[number])):
                after = point._replace(place=place)
                return {seat: doubted(*after.reach(seat)) for seat in point.seats}, number + 1
        return {}, 0

    def _follow(self, first: int, number: int) -> _Point | None:
        start = self.views[first]
        if not (game := _game_from(start, self.blueprint, self._may_limp(start))):
            return None
        with suppress(RazzError):  # An uncapped street may go past the bets that were solved.
            point = _Point(game, find(game, self.verbs[first:number]), seats_of(start))
            if point.seats[actor_at(game, point.place)] == self.views[number].actor:
                return point
        return None

    def _may_limp(self, start: View) -> bool:
        return self.limps or start.street > 3 or max(start.bets) >= start.rules.small_bet


@lru_cache(maxsize=64)  # Every decision that follows on the street is read from the same game.
def _game_from(start: View, blueprint: Blueprint, limps: bool) -> GameTree | None:
    """The solved game from a street's first heads-up decision, if there can be one."""
    checked = not any(start.bets) and any(acted.street == start.street for acted in start.actions)
    if checked or not is_solvable(start):  # A spot can't begin after a check.
        return None
    hand, seats = _HeadsUp(start, blueprint), seats_of(start)
    known, since = hand.last_solved_ranges()
    reach = track(start, blueprint.chances, seats, DOUBT, known=known, since=since)
    try:
        return solved_game(spot_of(start, dict(zip(seats, reach, strict=True))), limps=limps)
    except RazzError:  # The networks were not trained for it, or the deck will run short.
        return None


def _after(point: _Point, verb: str) -> Place | None:
    """The end of an action on its own street, or None for a raise past the solved cap."""
    street, node = point.game.streets[point.place.depth], point.place.node
    rows = range(*street.tree.first_row[node : node + 2])
    children = {street.actions[row]: int(street.tree.child[row]) for row in rows}
    return point.place._replace(node=children[verb]) if verb in children else None


def _read(point: _Point, view: View) -> Solved:
    game, place, seats = point
    actions = [action for action in choices(view.legal) if action]
    chances, values = choices_at(game, place)
    chances = by_holding(game, place.depth, chances, fill=1 / len(chances))
    values = by_holding(game, place.depth, values, fill=np.nan) * view.rules.big_bet / BET
    reach = {seat: point.reach(seat) for seat in seats}
    here, start = reach[seats[actor_at(game, place)]]
    is_stray = (here < STRAY * start) & ~np.isnan(values[0])
    best = np.eye(len(values))[:, np.nan_to_num(values).argmax(axis=0)]
    chances = np.where(is_stray, best, chances * (chances >= RAREST))
    chances /= chances.sum(axis=0)
    if len(actions) > len(values):  # A raise past the solved cap is valued as a call.
        chances, values = np.vstack([chances, 0 * chances[0]]), np.vstack([values, values[-1]])
    return Solved(
        dict(zip(actions, chances, strict=True)),
        dict(zip(actions, values, strict=True)),
        {seat: here / here.max() for seat, (here, _) in reach.items()},
        game.is_exact,
    )
