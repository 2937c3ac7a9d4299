"""A spot laid out as arrays, a street at a time.

A street has a *round* of betting for each way to reach it: each earlier line, with each pair of
up cards.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from razz.game.cards import RANKS
from razz.odds.arrays import Floats, Ints, Reals
from razz.odds.holdings import Holdings, pack
from razz.solver.hands import Boards, Cards, cards_of, sources_of, subsets_of
from razz.solver.spot import Spot
from razz.solver.tree import Tree, street_tree


class Rounds(NamedTuple):
    """A street's rounds of betting. Each array has an entry for each round."""

    board: Ints
    """Which of the street's pairs of boards it is played on."""
    parent: Ints
    """Which of the last street's `exits` leads here."""
    chance: Reals
    """The chance of the cards that lead here from that exit."""
    stake: Reals
    """What each player stands to lose, in big bets: half of the pot as the round begins."""


@dataclass(frozen=True, slots=True)
class Street:
    number: int
    boards: list[Boards]
    left: Ints
    """For each pair of boards, how many of each rank are unseen."""
    hands: Ints
    cards: Cards
    rounds: Rounds
    tree: Tree
    actions: list[str]
    """The name of the action in each of the tree's rows."""


class Deals(NamedTuple):
    """The pairs of up cards that can come next. Each field has an entry for each pair."""

    boards: list[Boards]
    left: Ints
    chance: Floats
    """Given any two hands that leave all its cards live."""


def lay_out(spot: Spot) -> list[Street]:
    """Every street from the spot's to seventh, with the hands that either range holds."""
    hands = _unique(np.concatenate([held.kinds for held in spot.down_cards]))
    streets = [first_street(spot, hands)]
    while streets[-1].number < 7:
        streets.append(_next_street(streets[-1], street_tree(spot.rules, 7)))
    return streets


def first_street(spot: Spot, hands: Ints) -> Street:
    """The spot's own street, laid out for these hands."""
    rounds = _rounds([0], [0], [1], [spot.pot / spot.bet / 2])
    street = _street(spot.street, [spot.boards], spot.left[None], hands, hands, rounds, spot.tree)
    street.cards.opener[0] = spot.first_to_act
    return street


def next_deals(boards: Boards, left: Ints) -> Deals:
    (first, second), one, unseen = boards, np.eye(len(RANKS), dtype=int), left.sum() - 4
    ways = left[:, None] * (left - one)
    ups = np.argwhere(ways > 0)
    dealt = [(first + RANKS[a], second + RANKS[b]) for a, b in ups]
    return Deals(dealt, left - one[ups].sum(axis=1), ways[ways > 0] / unseen / (unseen - 1))


def starting_reach(spot: Spot, hands: Ints) -> Reals:
    """Each player's range over the first street's hands, with a spare zero at the end."""
    reach = np.zeros((2, 1, len(hands) + 1), np.float32)
    for player, held in enumerate(spot.down_cards):
        reach[player, 0, np.searchsorted(pack(hands), pack(held.kinds))] = held.weights
    return reach


def _next_street(last: Street, betting: tuple[Tree, list[str]]) -> Street:
    hands, tree = last.hands, last.tree
    stakes = (last.rounds.stake[:, None] + tree.put_in[tree.calls, 0]).reshape(-1)
    exits = np.arange(len(stakes))
    if last.number == 6:
        unseen = last.left[0].sum() - 4
        board, chance = last.rounds.board.repeat(len(tree.calls)), np.ones(len(exits))
        rounds = _rounds(board, exits, chance / unseen / (unseen - 1), stakes)
        triples = _unique(Holdings(hands, np.ones(len(hands))).draw(last.left.max(axis=0)).kinds)
        return _street(7, last.boards, last.left, triples, hands, rounds, betting)
    boards, left, chance = next_deals(last.boards[0], last.left[0])
    board, parent = np.tile(np.arange(len(boards)), len(exits)), exits.repeat(len(boards))
    rounds = _rounds(board, parent, chance[board], stakes[parent])
    return _street(6, boards, left, hands, hands, rounds, betting)


def _street(
    number: int,
    boards: list[Boards],
    left: Ints,
    hands: Ints,
    earlier: Ints,
    rounds: Rounds,
    betting: tuple[Tree, list[str]],
) -> Street:
    cards = cards_of(boards, left, hands, subsets_of(hands), sources_of(hands, earlier))
    return Street(number, boards, left, hands, cards, rounds, *betting)


def _rounds(board: ArrayLike, parent: ArrayLike, chance: ArrayLike, stake: ArrayLike) -> Rounds:
    return Rounds(
        np.asarray(board, np.int64),
        np.asarray(parent, np.int64),
        np.asarray(chance, np.float32),
        np.asarray(stake, np.float32),
    )


def _unique(hands: Ints) -> Ints:
    return hands[np.unique(pack(hands), return_index=True)[1]]
