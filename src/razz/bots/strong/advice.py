"""What the strong bot makes of a decision, for the coach.

One range for each opponent gives the values, the equity and so the advice. The values come from the
solver where it can take the pot, and otherwise from playing the hand out against those ranges.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from math import hypot

import numpy as np

from razz.bots.assessment import (
    OFTEN,
    ORDINARY,
    Assessment,
    Errors,
    Reading,
    advised,
    ends_betting,
    scale_of,
)
from razz.bots.base import check_cards, check_turn
from razz.bots.players import equity
from razz.bots.ranges.estimates import Ranges
from razz.bots.ranges.holdings import holding_of
from razz.bots.ranges.pot_shares import pot_share
from razz.bots.ranges.readings import reread, shown
from razz.bots.strong.blueprint import Blueprint
from razz.bots.strong.player import is_learned, shipped
from razz.bots.strong.rollout_sizes import rolled_out_until_clear
from razz.bots.strong.situation import was_limped
from razz.bots.strong.solving import ranges_at, solved
from razz.game import Action, RazzError, View
from razz.odds.arrays import Floats

NETWORK_ERROR = 0.05
"""An allowance, in big bets, for a value that comes from a network."""

_Weighed = tuple[Assessment, list[Floats]]
"""A policy and values, with the reach of each opponent that they were worked out against."""


def assess(view: View, reading: Reading = ORDINARY, *, quick: bool = False) -> Assessment:
    """The advice, with its values, equity and ranges. A quick look is the networks' alone."""
    check_turn(view)
    check_cards(view)
    if strays := set(reading.ranges).difference(range(len(view.boards))):
        raise RazzError(f"there is no seat {min(strays)} to give a range to")
    if quick:
        return _with_styles(view, _quick_look(view, reading), reading)
    if is_learned(view.rules):
        blueprint = _blueprint(view, reading.limps)
        weighed = _solved(view, blueprint, reading)
        found, ranges = weighed or _played_out(view, blueprint, reading)
    else:
        found, ranges = _estimated(view, reading)
    found = _with_floors(view, _with_showdown(view, found, ranges))
    found = _with_styles(view, found, reading)
    theirs = zip(view.opponents, ranges, strict=True)
    return replace(
        found,
        policy=advised(view, found),
        ranges=tuple(shown(view, seat, reach, reading) for seat, reach in theirs),
    )


def read_ranges(view: View, seats: Sequence[int]) -> list[Floats]:
    """Each seat's reach over `any_hand`, had it played as the strong bot does at a table."""
    return ranges_at(view, _blueprint(view), seats)


def _blueprint(view: View, limps: bool = False) -> Blueprint:
    """Once someone has limped first in, only the style that limps can say what with."""
    return shipped(limps or was_limped(view))


def _quick_look(view: View, reading: Reading) -> Assessment:
    if is_learned(view.rules):
        blueprint = _blueprint(view, reading.limps)
        found = Assessment(blueprint.policy(view), blueprint.values(view), None)
    else:
        found = equity.assess(view)
    return replace(found, errors=_errors(view, NETWORK_ERROR))


def _with_styles(view: View, found: Assessment, reading: Reading) -> Assessment:
    """First in, add what both styles would do."""
    if not (is_learned(view.rules) and _may_limp(view)):
        return found
    policies = (shipped(limps).policy(view) for limps in (False, True))
    played = frozenset(a for policy in policies for a, chance in policy.items() if chance >= OFTEN)
    return replace(found, in_style=played, avoided=None if reading.limps else Action.call())


def _may_limp(view: View) -> bool:
    """Whether a call would be the first into the pot, in place of a completion."""
    is_first_in = all(act.verb in ("fold", "bring-in") for act in view.actions)
    return view.street == 3 and is_first_in and bool(view.legal.call and view.legal.raise_min)


def _solved(view: View, blueprint: Blueprint, reading: Reading) -> _Weighed | None:
    if not (found := solved(view, blueprint)):
        return None
    (seat,), holding = view.opponents, holding_of(view)
    theirs = reread(view, seat, found.ranges[seat], reading)
    if theirs is not found.ranges[seat] and not (found := solved(view, blueprint, theirs)):
        return None
    values = {action: float(chips[holding]) for action, chips in found.values.items()}
    if not np.isfinite(list(values.values())).all():
        return None
    # A solution without limps has no sound reply to one, so it can't say what one is worth.
    if _may_limp(view) and not blueprint.limps and (free := _solved(view, shipped(True), reading)):
        values[Action.call()] = free[0].values[Action.call()]
    values = dict.fromkeys(view.legal.actions, 0.0) | values
    errors = _errors(view, 0 if found.is_exact else NETWORK_ERROR)
    return Assessment(found.policy(holding), values, None, True, errors), [found.ranges[seat]]


def _played_out(view: View, blueprint: Blueprint, reading: Reading) -> _Weighed:
    read = zip(view.opponents, ranges_at(view, blueprint, view.opponents), strict=True)
    ranges = [reread(view, seat, reach, reading) for seat, reach in read]
    if ends_betting(view) and not view.legal.raise_min:  # The showdown alone gives the values.
        values = dict.fromkeys(view.legal.actions, 0.0)
        return Assessment(blueprint.policy(view), values, None), ranges
    found = rolled_out_until_clear(view, ranges, blueprint)
    errors = {frozenset(pair): found.error(*pair) for pair in combinations(found.results, 2)}
    return Assessment(blueprint.policy(view), found.values, None, errors=errors), ranges


def _estimated(view: View, reading: Reading) -> _Weighed:
    """For the games that no strategy has been learned for."""
    ranges = Ranges(view)
    for seat in view.opponents:
        ranges.put_on(seat, reread(view, seat, ranges.reach(seat), reading))
    return equity.assess_against(view, ranges), [ranges.reach(seat) for seat in view.opponents]


def _with_showdown(view: View, found: Assessment, ranges: Sequence[Floats]) -> Assessment:
    """Add the equity. Where a call ends the betting, that also gives the call's value."""
    share, fold, call = pot_share(view, ranges), Action.fold(), Action.call()
    if not ends_betting(view):
        return replace(found, equity=share.equity)
    # A raise was weighed on the same deals as the call, so it keeps its distance from it.
    shift = share.equity * share.pot - (view.legal.call or 0) - found.values[call]
    values = {action: value + shift for action, value in found.values.items()} | {fold: 0.0}
    errors = found.errors | {
        frozenset((fold, action)): hypot(share.error * share.pot, found.error(call, action))
        for action in values
        if action != fold
    }
    return replace(found, values=values, equity=share.equity, errors=errors)


def _with_floors(view: View, found: Assessment) -> Assessment:
    """No action is worth less than giving up after it, however badly the rollouts went on."""
    assert view.seat is not None
    legal = view.legal
    prices = {"fold": 0, "call": legal.call or 0, "bring-in": legal.bring_in or 0}
    values = {
        action: max(float(-prices.get(action.kind, action.amount - view.bets[view.seat])), value)
        for action, value in found.values.items()
    }
    return replace(found, values=values)


def _errors(view: View, big_bets: float) -> Errors:
    pairs = map(frozenset, combinations(view.legal.actions, 2))
    return dict.fromkeys(pairs, big_bets * scale_of(view))
