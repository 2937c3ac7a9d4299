"""A spot laid out as arrays, a street at a time.

A street has a *round* of betting for each way to reach it: each earlier line, with each pair of
up cards. A *hand* is a multiset of down ranks. Its reach leaves out the number of ways to deal
it, which is counted together with the opponent's where the two meet, so card removal is exact.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement, compress, product
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from razz.game import GAMES
from razz.game.cards import RANKS, SUITS
from razz.game.dealer import lowest_board
from razz.odds.arrays import Ints, Scores
from razz.odds.holdings import Holdings, pack
from razz.odds.scoring import evaluate_many
from razz.solver.spot import Spot
from razz.solver.tree import Tree

Reals = NDArray[np.float32]
Boards = tuple[str, str]


class Cards(NamedTuple):
    """A street's cards. All but `subsets` and `sources` go by its pair of boards."""

    subsets: Ints
    """For each hand, a number for each subset of its cards."""
    sources: Ints
    """For each hand, the last street's hands that lead to it, filled out with the spare one."""
    opener: Ints
    ways: Reals
    """The ways to deal each hand."""
    signs: Reals
    """For each hand and subset, its factor in inclusion and exclusion."""
    order: Ints
    """On seventh street, each player's hands from best to worst."""
    scores: Scores
    """In that order."""


class Rounds(NamedTuple):
    board: Ints
    parent: Ints
    """Which of the last street's `exits` leads here."""
    chance: Reals
    stake: Reals
    """What each player stands to lose, in bets: half of the pot as the round begins."""


@dataclass(frozen=True, slots=True)
class Street:
    number: int
    boards: list[Boards]
    left: Ints
    """For each pair of boards, how many of each rank are unseen."""
    hands: Ints
    cards: Cards
    rounds: Rounds


def lay_out(spot: Spot, tree: Tree) -> list[Street]:
    hands = _unique(np.concatenate([held.kinds for held in spot.down_cards]))
    half_pot = _reals([spot.pot / spot.bet / 2])
    rounds = Rounds(np.zeros(1, int), np.zeros(1, int), np.ones(1, np.float32), half_pot)
    streets = [_street(spot.street, [spot.boards], spot.left[None], hands, hands, rounds)]
    while streets[-1].number < 7:
        streets.append(_next_street(streets[-1], tree))
    return streets


def starting_reach(spot: Spot, hands: Ints) -> Reals:
    """Each player's range over the first street's hands, with a spare zero at the end."""
    reach = np.zeros((2, 1, len(hands) + 1), np.float32)
    for player, held in enumerate(spot.down_cards):
        reach[player, 0, np.searchsorted(pack(hands), pack(held.kinds))] = held.weights
    return reach


def real_cards(ranks: str) -> list[str]:
    """Suits don't matter, so any will do."""
    return [rank + SUITS[ranks[:place].count(rank)] for place, rank in enumerate(ranks)]


def _next_street(last: Street, tree: Tree) -> Street:
    (left, *_), hands = last.left, last.hands
    unseen = left.sum() - 4
    stakes = (last.rounds.stake[:, None] + tree.put_in[tree.calls, 0]).reshape(-1)
    exits = np.arange(len(stakes))
    if last.number == 6:
        board, chance = last.rounds.board.repeat(len(tree.calls)), np.ones(len(exits))
        rounds = Rounds(board, exits, _reals(chance / unseen / (unseen - 1)), _reals(stakes))
        triples = _unique(Holdings(hands, np.ones(len(hands))).draw(last.left.max(axis=0)).kinds)
        return _street(7, last.boards, last.left, triples, hands, rounds)
    ((first, second),), one = last.boards, np.eye(len(RANKS), dtype=int)
    ways = left[:, None] * (left - one)
    ups = np.argwhere(ways > 0)
    boards = [(first + RANKS[a], second + RANKS[b]) for a, b in ups]
    board, parent = np.tile(np.arange(len(ups)), len(exits)), exits.repeat(len(ups))
    chance = ways[ways > 0][board] / unseen / (unseen - 1)
    rounds = Rounds(board, parent, _reals(chance), _reals(stakes[parent]))
    return _street(6, boards, left - one[ups].sum(axis=1), hands, hands, rounds)


def _street(
    number: int, boards: list[Boards], left: Ints, hands: Ints, earlier: Ints, rounds: Rounds
) -> Street:
    game, size = GAMES["razz"], hands.shape[1]
    bits = np.array(
        [[game.bits(real_cards(board)) for board in pair] for pair in boards], np.uint64
    )
    opener = [lowest_board(pair, game) for pair in bits.tolist()]
    choices = list(product((False, True), repeat=size))
    numbers = _subset_numbers(size)
    subsets = [
        [numbers[tuple(compress(hand, kept))] for kept in choices] for hand in hands.tolist()
    ]
    ways = _ways(hands, left)
    signs = np.stack([_sign(hands[:, list(kept)], left) * ways for kept in choices], axis=-1)
    scores = (
        showdown_scores(bits, hands, ways > 0) if number == 7 else np.zeros((1, 2, 1), np.uint32)
    )
    cards = Cards(
        np.array(subsets),
        _sources(hands, earlier),
        np.array(opener),
        _reals(ways),
        _reals(signs),
        np.argsort(scores),
        np.sort(scores),
    )
    return Street(number, boards, left, hands, cards, rounds)


def _reals(numbers: ArrayLike) -> Reals:
    return np.ascontiguousarray(numbers, np.float32)


def _unique(hands: Ints) -> Ints:
    return hands[np.unique(pack(hands), return_index=True)[1]]


@cache
def _subset_numbers(size: int) -> dict[tuple[int, ...], int]:
    sets = (s for n in range(size + 1) for s in combinations_with_replacement(range(len(RANKS)), n))
    return {subset: number for number, subset in enumerate(sets)}


def _repeats(hands: Ints) -> Ints:
    return Holdings(hands, np.ones(len(hands))).repeats()


def _ways(hands: Ints, left: Ints) -> Ints:
    """For each board and hand, the ways to deal its cards in order."""
    ways: Ints = (left[:, hands] - _repeats(hands)).clip(0).prod(axis=-1)
    return ways


def _sign(subsets: Ints, left: Ints) -> NDArray[np.float64]:
    """Plus or minus one, over the number of sets of real cards that are of these ranks."""
    orders = (_repeats(subsets) + 1).prod(axis=-1)
    sign: NDArray[np.float64] = (-1) ** subsets.shape[1] * orders / _ways(subsets, left).clip(1)
    return sign


def _sources(hands: Ints, earlier: Ints) -> Ints:
    if hands is earlier:
        return np.arange(len(hands))[:, None]
    keys, sources = pack(earlier), []
    for dropped, is_repeat in enumerate(_repeats(hands).T):
        shorter = pack(np.delete(hands, dropped, axis=1))
        is_source = np.isin(shorter, keys) & (is_repeat == 0)
        sources.append(np.where(is_source, np.searchsorted(keys, shorter), len(keys)))
    return np.column_stack(sources)


def showdown_scores(
    boards: NDArray[np.uint64], hands: Ints, is_possible: NDArray[np.bool_]
) -> Scores:
    """Boards take the lowest suits and down cards the highest, so they never collide."""
    down = (np.uint64(1) << (16 * (3 - _repeats(hands)) + hands).astype(np.uint64)).sum(axis=1)
    any_hand = np.uint64(0b11111)
    return evaluate_many(np.where(is_possible[:, None], boards[..., None] | down, any_hand))
