"""A Razz hand's share of the pot against given down cards."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np

from razz.bots.ranges.tracking import any_holding, unseen, with_seventh
from razz.game import View
from razz.game.actions import NOTHING
from razz.odds.arrays import Floats, Ints, Masks, Scores
from razz.odds.compiling import inlined, kernel
from razz.odds.scoring import score, score_table
from razz.solver.hands import real_cards, showdown_scores

RUN_OUTS = 100
"""For each opposing holding."""
_NO_BETTING: dict[str, Any] = {"actor": None, "legal": NOTHING, "pot": 0}
_NO_BETTING |= dict.fromkeys(("stacks", "bets", "paid", "actions"), ())


class Meetings(NamedTuple):
    """By our holding and a single opponent's."""

    ways: Floats
    """The weight of their being dealt together."""
    edges: Floats
    """That weight, times our chance of winning less our chance of losing."""


def every_meeting(view: View) -> dict[int, Meetings]:
    """On sixth or seventh street, by the number of holdings. Down cards are not looked at."""
    held, left, game = any_holding(3), unseen(view.exposed), view.rules.ranking
    counts = np.eye(13, dtype=int)[held.kinds].sum(axis=1)
    ours = held.ways(left)
    ways = ours[:, None] * np.ones(len(ours))
    for ranks, repeats in zip(held.kinds.T, held.repeats().T, strict=True):
        ways *= (left[ranks] - repeats - counts[:, ranks]).clip(0)
    seats = view.seat or 0, *view.opponents
    boards = [game.bits(real_cards("".join(card.rank for card in view.boards[s]))) for s in seats]
    scores = showdown_scores(np.array([boards], np.uint64), held.kinds, ours[None] > 0)[0].astype(
        int
    )
    ways /= (left.sum() - 4) * (left.sum() - 5)  # The ways to deal two seventh cards.
    seventh = Meetings(ways, ways * np.sign(scores[1] - scores[0][:, None]))
    return {455: seventh, 91: Meetings(*(with_seventh() @ m @ with_seventh().T for m in seventh))}


def edge(view: View, reach: Floats) -> float:
    """Our chance of beating a single opponent's range, less our chance of losing to it."""
    ways, edges = our_meetings(view)
    return float(edges[0] @ reach / (ways[0] @ reach))


def our_meetings(view: View) -> Meetings:
    """For our real holding alone, with the cards to come sampled."""
    return _our_meetings(replace(view, **_NO_BETTING))


@lru_cache(maxsize=16)
def _our_meetings(view: View) -> Meetings:
    held, seed = any_holding(len(view.down)), crc32(repr((view.down, view.boards)).encode())
    ways = held.ways(unseen([*view.down, *view.exposed]))
    won = shares(view, view.opponents, [held.kinds], seed, RUN_OUTS if view.street < 7 else 1)
    return Meetings(ways[None], np.nan_to_num(ways * (2 * won - 1))[None])


def shares(
    view: View, seats: Sequence[int], downs: Sequence[Ints], seed: int, runs: int = 1
) -> Floats:
    """Our share of a showdown for each row of the other seats' down ranks, over random run-outs.

    It is NaN for a row that the deck can't supply.
    """
    common = [view.common] if view.common else []
    known = [view.cards, *([*view.boards[seat], *common] for seat in seats)]
    counts = 4 - np.array([unseen(cards) for cards in known])
    found = np.zeros(len(downs[0]))
    left = unseen([*view.down, *sum(view.boards, ()), *common])
    _run_out(counts, np.stack(downs, axis=1), left, score_table("razz"), seed, runs, found)
    return found


@kernel
def _run_out(
    known: Ints, downs: Ints, left: Ints, table: Scores, seed: int, runs: int, found: Floats
) -> None:
    np.random.seed(seed)
    to_come = 7 - known[0].sum()
    for row in range(len(found)):
        counts, spare = known.copy(), left.copy()
        for seat in range(downs.shape[1]):
            for rank in downs[row, seat]:
                counts[seat + 1, rank] += 1
                spare[rank] -= 1
        if spare.min() < 0:
            found[row] = np.nan
            continue
        deck, masks = np.repeat(np.arange(13), spare), np.zeros(len(counts), np.uint64)
        for seat in range(len(counts)):
            for rank in range(13):
                for _ in range(counts[seat, rank]):
                    masks[seat] = with_rank(masks[seat], rank)
        for _ in range(runs):
            found[row] += _share(masks, deck, to_come, table) / runs


@inlined
def _share(masks: Masks, deck: Ints, to_come: int, table: Scores) -> float:
    ours, ties, dealt = np.uint32(0), 0, 0
    for seat in range(len(masks)):
        mask = masks[seat]
        for _ in range(to_come):
            top = min(dealt, len(deck) - 1)  # If the deck runs short, its last card is shared.
            place = top + int(np.random.random() * (len(deck) - top))
            deck[top], deck[place] = deck[place], deck[top]
            mask, dealt = with_rank(mask, deck[top]), dealt + 1
        low = score(mask, table, False)
        ours = ours if seat else low
        if low < ours:
            return 0.0
        ties += low == ours
    return 1 / ties


@inlined
def with_rank(mask: np.uint64, rank: int) -> np.uint64:
    """Add a card of a rank, in any suit that is free."""
    card = np.uint64(1) << np.uint64(rank)
    while mask & card and card < 1 << 48:
        card <<= np.uint64(16)
    return mask | card
