"""The kernel: one pass over a street's rounds, for one player and all of the hands at once.

Method: in each round, the opponent's reach flows down the betting tree. Folds and showdowns are
valued in `endings`, and calls by the next street. Our values then flow back up, and update the
regrets. A row is one action at one node. Values are counterfactual: what a hand wins, in big bets,
times the weight of the opposing hands that get there.
"""

from typing import NamedTuple

import numpy as np
from numpy import float32 as f32

from razz.odds.arrays import Ints, Reals
from razz.odds.compiling import inlined, leaf
from razz.solver.hands import Cards
from razz.solver.kernels.endings import Scratch, meet
from razz.solver.streets import Rounds
from razz.solver.tree import NOBODY, Tree

LEARN, FOLLOW, EXPLOIT = range(3)
"""Update the regrets; have both play their average strategies; or best respond to the other's."""
UNLOCKED = -1


class Learned(NamedTuple):
    """What CFR has learned about a street, from which both players' strategies follow."""

    regrets: Reals
    """(rounds, rows, hands), as are the totals."""
    totals: Reals
    """Each iteration's reach, weighted. In proportion, these are the average strategy."""
    lock_at: Ints
    """(rounds, nodes): where that node's rows start in `locks`, or `UNLOCKED`."""
    locks: Reals
    """(locked rows, hands): a frequency, or `UNLOCKED`."""
    slips: float
    """In learning, the chance that is added to each of the opponent's actions."""


class Flow(NamedTuple):
    """What passes between streets. Each has a spare last column, for hands with no source."""

    entries: Reals
    """(the last street's exits, its hands + 1): the opponent's reach."""
    exits: Reals
    """(rounds * calls, hands + 1): the opponent's reach. Seventh street has no exits."""
    later: Reals
    """Shaped like `exits`: our values there."""
    gains: Reals
    """(rounds, the last street's hands + 1): our values as each round starts."""


class Pass(NamedTuple):
    """Whose values a pass works out, and what it does with them."""

    player: int
    mode: int
    is_downward: bool
    """Whether only to fill `exits`."""
    keep_gains: float
    keep_losses: float
    """How much of its positive and negative regret an action keeps."""
    weight: float
    """How much this iteration counts in the average strategy."""


@leaf
def walk(
    tree: Tree,
    cards: Cards,
    rounds: Rounds,
    strategy: Learned,
    flow: Flow,
    scratch: Scratch,
    how: Pass,
    first: int,
    last: int,
) -> None:
    """Pass over the rounds from `first` up to `last`."""
    reach, value, hands = scratch.reach, scratch.value, len(cards.subsets)
    for at in range(first, last):
        board, entry, calls = rounds.board[at], flow.entries[rounds.parent[at]], tree.calls
        us = how.player ^ cards.opener[board]
        for hand in range(hands):
            arriving = f32(0)
            for source in cards.sources[hand]:
                arriving += entry[source]
            reach[0, hand] = arriving * rounds.chance[at]
        _descend(tree, strategy, scratch, how, at, us)
        if how.is_downward:
            for call in range(len(calls)):
                _copy(flow.exits[at * len(calls) + call], reach[calls[call]])
            continue
        # A literal would be compiled apart.
        meet(cards, board, tree.folds, np.int64(-1), scratch)  # type: ignore[arg-type]
        _pay(tree, tree.folds, rounds.stake[at], us, value)
        if len(flow.exits):
            for call in range(len(calls)):
                _copy(value[calls[call]], flow.later[at * len(calls) + call])
        else:
            meet(cards, board, calls, how.player, scratch)
            _pay(tree, calls, rounds.stake[at], us, value)
        _ascend(tree, strategy, scratch, how, at, us)
        gains = flow.gains[at]
        gains.fill(0)
        for hand in range(hands):
            for source in cards.sources[hand]:
                gains[source] += value[0, hand]


@inlined
def _descend(tree: Tree, strategy: Learned, scratch: Scratch, how: Pass, at: int, us: int) -> None:
    reach, policy = scratch.reach, scratch.policy
    is_learning = how.mode == LEARN
    slips = f32(strategy.slips if is_learning else 0)
    for node in range(len(tree.actor)):
        if tree.actor[node] == NOBODY:
            continue
        start, end = tree.first_row[node], tree.first_row[node + 1]
        _in_proportion(
            strategy.regrets[at] if is_learning else strategy.totals[at], start, end, scratch
        )
        _apply_lock(strategy, strategy.lock_at[at, node], start, end, policy)
        for row in range(start, end):
            here, there, share = reach[node], reach[tree.child[row]], policy[row]
            if tree.actor[node] == us:
                _copy(there, here)
                continue
            for hand in range(len(here)):
                there[hand] = here[hand] * (share[hand] + slips)
            if is_learning and not how.is_downward:
                _add(strategy.totals[at, row], there, f32(how.weight))


@inlined
def _ascend(tree: Tree, strategy: Learned, scratch: Scratch, how: Pass, at: int, us: int) -> None:
    value, policy = scratch.value, scratch.policy
    for node in range(len(tree.actor) - 1, -1, -1):
        start, end, here = tree.first_row[node], tree.first_row[node + 1], value[node]
        if start == end:
            continue
        is_ours = tree.actor[node] == us
        if is_ours and how.mode == EXPLOIT:
            _choose_best(tree, start, end, scratch)
            _apply_lock(strategy, strategy.lock_at[at, node], start, end, policy)
        here.fill(0)
        for row in range(start, end):
            there, share = value[tree.child[row]], policy[row]
            for hand in range(len(here)):
                here[hand] += there[hand] * (share[hand] if is_ours else f32(1))
        for row in range(start, end if is_ours and how.mode == LEARN else start):
            regret, there = strategy.regrets[at, row], value[tree.child[row]]
            for hand in range(len(here)):
                kept = f32(how.keep_gains) if regret[hand] > 0 else f32(how.keep_losses)
                regret[hand] = regret[hand] * kept + (there[hand] - here[hand])


@inlined
def _in_proportion(weights: Reals, start: int, end: int, scratch: Scratch) -> None:
    """Choose each action in proportion to its positive weight, or evenly if none has any."""
    total, even = scratch.total, f32(1 / (end - start))
    total.fill(0)
    for row in range(start, end):
        weight = weights[row]
        for hand in range(len(total)):
            total[hand] += weight[hand] if weight[hand] > 0 else f32(0)
    for row in range(start, end):
        weight, share = weights[row], scratch.policy[row]
        for hand in range(len(total)):
            positive = weight[hand] if weight[hand] > 0 else f32(0)
            share[hand] = positive / total[hand] if total[hand] > 0 else even


@inlined
def _choose_best(tree: Tree, start: int, end: int, scratch: Scratch) -> None:
    value, policy = scratch.value, scratch.policy
    for hand in range(value.shape[1]):
        best = start
        for row in range(start, end):
            policy[row, hand] = 0
            best = row if value[tree.child[row], hand] > value[tree.child[best], hand] else best
        policy[best, hand] = 1


@inlined
def _apply_lock(strategy: Learned, lock: int, start: int, end: int, policy: Reals) -> None:
    for action in range(0 if lock == UNLOCKED else end - start):
        for hand in range(policy.shape[1]):
            if strategy.locks[lock + action, hand] != UNLOCKED:
                policy[start + action, hand] = strategy.locks[lock + action, hand]


@inlined
def _pay(tree: Tree, endings: Ints, stake: float, us: int, value: Reals) -> None:
    """Turn weights into bets won. The loser loses what both had matched."""
    for node in endings:
        ours, theirs = tree.put_in[node, us], tree.put_in[node, 1 - us]
        won = -(stake + ours) if ours < theirs else stake + theirs
        gained = value[node]
        for hand in range(len(gained)):
            gained[hand] *= f32(won)


@inlined
def _copy(target: Reals, source: Reals) -> None:
    for hand in range(min(len(target), len(source))):
        target[hand] = source[hand]


@inlined
def _add(target: Reals, source: Reals, times: np.float32) -> None:
    for hand in range(len(target)):
        target[hand] += source[hand] * times
