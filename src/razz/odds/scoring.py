"""Scoring hands in compiled code, from a table of the scores that `razz.game` gives."""

from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np
from numpy import uint16 as u16
from numpy import uint64 as u64
from numpy.typing import ArrayLike

from razz.game import GAMES, ImpossibleCards, ranking
from razz.game.cards import RANKS
from razz.game.games import game_named
from razz.odds.arrays import Masks, Scores
from razz.odds.compiling import bit_count, inlined, kernel, leaf, trailing_zeros

BIT = GAMES["razz"].bit
"""Each card's bit in a mask. In every game, masks have the ace lowest."""

# The table's sections. The first two come from the game, and the others are worked out from them.
_FLUSHES = 0  # Five of a suit, by the set of ranks.
_FIVES = _FLUSHES + 8192  # Any other five cards, by `_PLACES`.
_BY_RANKS = _FIVES + comb(17, 5)  # By the set of ranks, or 0 if that doesn't settle it.
_BY_PAIRS = _BY_RANKS + 8192  # Three or four ranks, by their set and those held twice.
_SIZE = _BY_PAIRS + 8192 * 16
# Summed over five ascending ranks, these number them from 0 with no gaps.
_PLACES = np.array([[comb(rank + nth, nth + 1) for rank in range(13)] for nth in range(5)], u64)
# Each five of seven bytes as shifts, highest first. Those that need only five or six come first.
_CHOICES = 8 * np.array(sorted(five[::-1] for five in combinations(range(7), 5)), u64)
_CHOICES_OF = np.array([comb(count, 5) for count in range(8)])

_BLOCK = 64
_SUIT = u64(0x1FFF)
_EACH_SUIT = 0x0001_0001_0001_0001
_NOT_CARDS = u64(0xE000 * _EACH_SUIT)


def evaluate_many(masks: ArrayLike, game: str = "razz") -> Scores:
    """Score hands of five to seven cards. Each score equals `evaluate(...).score`.

    A mask has bit `16 * suit + rank` for each card, with c d h s as 0 to 3 and A to K as 0 to 12.

    >>> wheel, six = evaluate_many([0b11111, 0b101111])
    >>> bool(wheel < six)
    True
    """
    given = np.asarray(masks)
    if given.dtype.kind not in "iu" and given.size:
        raise ImpossibleCards(f"masks must be 64-bit whole numbers, not {given.dtype}")
    flat = np.ascontiguousarray(given, dtype=u64).reshape(-1)
    scores = np.empty(len(flat), np.uint32)
    flushes = game_named(game).straights_and_flushes
    if not _score_all(flat, score_table(game), flushes, np.empty(_BLOCK, u16), scores):
        wrong = np.argmax((flat & _NOT_CARDS > 0) | ~np.isin(np.bitwise_count(flat), (5, 6, 7)))
        raise ImpossibleCards(
            f"mask {wrong} ({flat[wrong]:#x}) must have 5 to 7 cards, each as bit 16 * suit + rank"
        )
    return scores.reshape(given.shape)


@cache
def score_table(name: str) -> Scores:
    """The flat table in which `score` looks up a game's hands."""
    game, table = game_named(name), np.zeros(_SIZE, np.uint32)
    values = [game.ranks.index(rank) + 1 for rank in RANKS]
    fives = list(combinations_with_replacement(range(13), 5))
    table[_FIVES + _PLACES[range(5), fives].sum(axis=1)] = [
        ranking.score_values(tuple(sorted([values[r] for r in five])), game.straights_and_flushes)
        if five[0] != five[4]
        else 0
        for five in fives
    ]
    for five in combinations(range(13), 5) if game.straights_and_flushes else ():
        flush = game.bits(RANKS[rank] + "c" for rank in five)
        table[_FLUSHES + sum(1 << rank for rank in five)] = ranking.score(flush, game)
    _fill_shortcuts(table)
    return table


@inlined
def score(mask: u64, table: Scores, flushes: bool) -> np.uint32:
    """Score five to seven cards."""
    if flushes and (_suit_counts(mask) + u64(3 * _EACH_SUIT)) & u64(8 * _EACH_SUIT):
        return _search(mask, table, True)
    found: np.uint32 = table[u64(_BY_RANKS) + _ranks(mask)]
    return found or _score_paired(mask, table)


@leaf
def _score_all(masks: Masks, table: Scores, flushes: bool, ranks: np.ndarray, out: Scores) -> bool:
    """Score `masks` (hands) into `out` (hands), and return False if some mask is no hand.

    It finds the ranks of a block of hands in `ranks` (`_BLOCK`), and then looks each up in `table`.
    """
    suits, by_ranks = masks.view(u16), table[_BY_RANKS:]
    whole = len(masks) // _BLOCK * _BLOCK
    for start in range(u64(0), u64(whole), u64(_BLOCK)):
        if not _find_ranks(suits, u64(start), _BLOCK, ranks):
            return False
        for i in range(u64(0 if flushes else _BLOCK)):
            out[start + i] = by_ranks[ranks[i]] or _score_paired(masks[start + i], table)
    if not _find_ranks(suits, u64(whole), len(masks) - whole, ranks):
        return False
    for i in range(0 if flushes else whole, len(masks)):
        out[i] = score(masks[i], table, flushes)
    return True


@inlined
def _find_ranks(suits: np.ndarray, start: u64, hands: int, found: np.ndarray) -> bool:
    """Find each hand's ranks, and whether all are hands. In 16 bits, eight are done at once."""
    faults = u16(0)
    for i in range(hands):
        at = u64(4) * (start + u64(i))
        c, d, h, s = suits[at], suits[at + u64(1)], suits[at + u64(2)], suits[at + u64(3)]
        found[i] = ranks = u16(c | d | h | s)
        count = u16(bit_count(c) + bit_count(d) + bit_count(h) + bit_count(s))
        faults = u16(faults | ranks & u16(0xE000) | u16(u16(count - 5) | count) & u16(0xFFF8))
    return not faults


@inlined
def _score_paired(mask: u64, table: Scores) -> np.uint32:
    found: np.uint32 = table[_paired_place(mask)]
    return found or _search(mask, table, False)


@inlined
def _ranks(mask: u64) -> u64:
    two_suits = mask | mask >> u64(32)
    return (two_suits | two_suits >> u64(16)) & _SUIT


@inlined
def _suit_counts(mask: u64) -> u64:
    """How many cards each suit has, in its 16 bits."""
    twos = mask - (mask >> u64(1) & u64(0x5555 * _EACH_SUIT))
    fours = (twos & u64(0x3333 * _EACH_SUIT)) + (twos >> u64(2) & u64(0x3333 * _EACH_SUIT))
    eights = (fours + (fours >> u64(4))) & u64(0x0F0F * _EACH_SUIT)
    return (eights + (eights >> u64(8))) & u64(0xFF * _EACH_SUIT)


@inlined
def _paired_place(mask: u64) -> u64:
    """Where three or four ranks stand in the table, given which of them are held at least twice."""
    either, both = mask | mask >> u64(32), mask & mask >> u64(32)
    paired = (both | both >> u64(16) | either & either >> u64(16)) & _SUIT
    ranks = _ranks(mask)
    which, rest = u64(0), ranks
    for _ in range(4):
        lowest = rest & -rest
        which, rest = which + which + u64(paired & lowest != 0), rest ^ lowest
    return u64(_BY_PAIRS) + ranks * u64(16) + which


@leaf
def _search(mask: u64, table: Scores, flushes: bool) -> np.uint32:
    """Score a hand by looking up every five of its cards."""
    cards, count = u64(0), 0  # A byte for each card, in order of rank: rank plus 16 times suit.
    by_rank = _ranks(mask)
    while by_rank:
        lowest = by_rank & -by_rank
        same = mask & lowest * u64(_EACH_SUIT)
        while same:
            cards = cards << u64(8) | u64(trailing_zeros(same))
            same, count = same & same - u64(1), count + 1
        by_rank ^= lowest
    best = np.uint32(0xFFFF_FFFF)
    for choice in range(_CHOICES_OF[count]):
        place, ranks, suits = u64(_FIVES), u64(_FLUSHES), u64(0)
        for nth in range(5):
            card = cards >> _CHOICES[choice, nth]
            rank, suit = card & u64(15), card >> u64(4) & u64(3)
            place += _PLACES[nth, rank]
            ranks, suits = ranks | u64(1) << rank, suits | u64(1) << suit
        best = min(best, table[ranks if flushes and not suits & suits - u64(1) else place])
    return best


@kernel
def _fill_shortcuts(table: Scores) -> None:
    """Fill the table's last two sections, by a search for each set of ranks and choice of pairs."""
    for ranks in range(8192):
        count = bit_count(u64(ranks))
        if 5 <= count <= 7:
            best = _search(u64(ranks), table, False)
            table[_BY_RANKS + ranks] = best if best >> 20 == 0 else 0  # A pair beats a straight.
        paired = ranks if 3 <= count <= 4 else 0
        while paired:  # Each subset in turn.
            mask = u64(ranks | paired << 16)
            if bit_count(mask) == 4:
                mask |= u64(paired << 32)
            if bit_count(mask) <= 7:
                table[_paired_place(mask)] = _search(mask, table, False)
            paired = (paired - 1) & ranks
