"""Playing a batch by fixed strategies. All its hands play each street together, turn by turn."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from razz.bots.strong.batch.betting import OVER, BettingTable
from razz.bots.strong.batch.hands import (
    act,
    board_scores,
    copies,
    deal,
    going_on,
    luck_of,
    offer,
    settle,
)
from razz.bots.strong.features import describe
from razz.bots.strong.finish_tables import FinishTables, PlainTables, finish_tables
from razz.bots.strong.inputs import FEATURES
from razz.bots.strong.network import Sharpness, to_played_chances
from razz.bots.strong.situation import BROUGHT_IN, CALLED, CHECKED, FOLD, RAISED, BatchHand, Records
from razz.odds.arrays import Ints, Reals
from razz.odds.compiling import inlined, leaf


class Networks(NamedTuple):
    """What chooses for some seats: for each street, a function from inputs to choices' scores."""

    policies: Sequence[Callable[[Reals], Reals]]
    sharpness: Sharpness


def play_out(
    hands: Records, street: int, betting: BettingTable, ours: Networks, rivals: Networks
) -> Reals:
    """Play hands from a point in one street's betting to their ends, for each seat's net chips."""
    while len(rows := np.flatnonzero(hands["point"] != OVER)):
        is_rival = is_rivals_turn(hands, rows) & (rivals is not ours)
        take_turns(hands, rows[~is_rival], street, betting, ours)
        take_turns(hands, rows[is_rival], street, betting, rivals)
    payoffs = payoffs_of(hands)
    if street < 7 and len(rows := going_on(hands)):
        later = copies(hands, rows)
        start_street(later, street + 1, betting)
        payoffs[rows] = play_out(later, street + 1, betting, ours, rivals)
    return payoffs


def start_street(hands: Records, street: int, betting: BettingTable) -> None:
    """Deal a street to every hand, and open its betting."""
    keys = np.empty(len(hands), int)
    deal(hands, street, board_scores(), keys)
    hands["point"] = betting.starts(hands, keys)


def payoffs_of(hands: Records) -> Reals:
    """Each seat's net chips, (hands, 8), in those hands that are over."""
    payoffs = np.zeros((len(hands), 8), np.float32)
    settle(hands, finish_tables().scores, payoffs)
    return payoffs


def is_rivals_turn(hands: Records, rows: Ints) -> np.ndarray:
    """For some rows of `hands`, whether a rival is to act."""
    return np.asarray(hands["is_rival"][rows, hands["actor"][rows]] > 0)


def take_turns(
    hands: Records, rows: Ints, street: int, betting: BettingTable, nets: Networks
) -> None:
    """Have the actor in each of those `rows` of `hands` make a choice."""
    if len(rows):
        inputs, chosen = np.empty((len(rows), FEATURES), np.float32), np.empty(len(rows), int)
        describe_turns(hands, rows, betting.costs, tuple(finish_tables()), inputs)
        _choose(hands, rows, nets.policies[street - 3](inputs), nets.sharpness, chosen)
        make_choices(hands, rows, chosen, betting)


def make_choices(hands: Records, rows: Ints, chosen: Ints, betting: BettingTable) -> None:
    """Make the `chosen` choice in each of those `rows` of `hands`, and move their betting on."""
    after = betting.steps(hands["point"][rows], chosen)
    _move_on(hands, rows, chosen, betting.costs, after)


@leaf
def describe_turns(
    hands: Records, rows: Ints, costs: Ints, tables: PlainTables, inputs: Reals
) -> None:
    """Fill `inputs` (rows, inputs) for the actor in each of those `rows` of `hands`.

    `costs` (points, 3) is the betting table's.
    """
    for number in range(len(rows)):
        hand: BatchHand = hands[rows[number]]
        offer(hand, costs[hand.point])
        describe(hand, FinishTables(*tables), inputs[number])


@leaf
def _choose(hands: Records, rows: Ints, scores: Reals, sharpness: Sharpness, chosen: Ints) -> None:
    """Fill `chosen` (rows) with a draw for each of those `rows`, by its `scores` (rows, 3)."""
    for number in range(len(rows)):
        hand: BatchHand = hands[rows[number]]
        to_played_chances(scores[number], hand, sharpness)
        chosen[number] = draw_choice(hand, scores[number])


@inlined
def draw_choice(hand: BatchHand, chances: Reals) -> int:
    """Draw by `chances` (3). A seat's nth turn on a street has one roll, whatever came before."""
    acts = hand.acts[hand.actor, hand.street - 3]
    turn = acts[CHECKED] + acts[CALLED] + acts[RAISED] + acts[BROUGHT_IN]
    left, chosen = luck_of(hand, -1 - hand.actor - 8 * hand.street - 64 * turn), 0
    for choice in range(3):
        if chances[choice] > 0 and left >= 0:
            left, chosen = left - chances[choice], choice
    return chosen


@leaf
def _move_on(hands: Records, rows: Ints, chosen: Ints, costs: Ints, after: Ints) -> None:
    """Act by `chosen` (rows) and go to the points `after` (rows). Stop if only rivals are in."""
    for number in range(len(rows)):
        hand: BatchHand = hands[rows[number]]
        act(hand, chosen[number], costs[hand.point, chosen[number]])
        matters = chosen[number] != FOLD
        for seat in range(hand.seats):
            matters |= not hand.folded[seat] and not hand.is_rival[seat]
        hand.point = after[number] if matters else OVER
