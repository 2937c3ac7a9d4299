"""Many hands at once, as records. Their betting and rankings are tables made by the engine.

Unlike the samplers of run-outs, this deals a street at a time, as betting comes between.
"""

from functools import cache
from itertools import product

import numpy as np
from numpy import uint64 as u64
from numpy.random import Generator

from razz.bots.strong.situation import (
    BROUGHT_IN,
    CALLED,
    CAP,
    CHECKED,
    FOLD,
    RAISE,
    RAISED,
    STAY,
    BatchHand,
    Records,
    Situation,
    is_first_in,
)
from razz.game import ranking
from razz.odds.arrays import Ints, Reals, Scores
from razz.odds.compiling import bit_count, inlined, leaf
from razz.odds.dealing import RANDOM_STEP, random_bits
from razz.odds.scoring import score


def copies(hands: Records, rows: Ints) -> Records:
    """`hands[rows]`, which would copy a field at a time."""
    return hands.view(f"V{hands.itemsize}")[rows].view(hands.dtype)


def seed_hands(hands: Records, rng: Generator) -> None:
    """Give each hand luck of its own from here on."""
    hands["seed"] = rng.integers(2**64, size=len(hands), dtype=u64)


def going_on(hands: Records) -> Ints:
    """The rows of the hands in which two or more are left, and not only rivals."""
    is_live = (hands["folded"] == 0) & (np.arange(8) < hands["seats"][:, None])
    matters = (is_live & (hands["is_rival"] == 0)).any(axis=1)
    return np.flatnonzero((is_live.sum(axis=1) > 1) & matters)


@cache
def board_scores() -> Scores:
    """The score of every board, (14, 14, 14, 14), by its ranks from 1, or 0 if not yet dealt."""
    score_of = cache(lambda board: ranking.score_values(board, False) if board else 0)
    boards = (tuple(sorted(filter(None, ranks))) for ranks in product(range(14), repeat=4))
    return np.array(list(map(score_of, boards)), np.uint32).reshape((14,) * 4)


@leaf
def deal(hands: Records, street: int, boards: Scores, keys: Ints) -> None:
    """Deal a street to each of `hands`, and find its opener by the door cards or `board_scores`.

    `keys` (hands) gets a hash of all that each hand's betting depends on.
    """
    for number in range(len(hands)):
        hand: BatchHand = hands[number]
        hand.street, opener, best = street, 0, np.inf
        for seat in range(hand.seats):
            if not hand.folded[seat]:
                for place in range(street - 1 if street > 3 else 0, street):
                    card = _draw(hand, 8 * seat + place)
                    hand.cards[seat, place] = card // 4 + 1
                up = hand.cards[seat, 2:6]
                claim = -float(card) if street == 3 else float(boards[up[0], up[1], up[2], up[3]])
                if claim < best:
                    opener, best = seat, claim
        hand.opener = hand.actor = _next_with_chips(hand, opener)
        keys[number] = _start_key(hand)


@inlined
def luck_of(hand: BatchHand, event: int) -> float:
    """A number from 0 to 1 that depends only on the hand's seed and the number of an event."""
    return float(random_bits(hand.seed + u64(event) * RANDOM_STEP) >> u64(11)) / 2**53


@inlined
def _draw(hand: BatchHand, event: int) -> int:
    """Draw until a card has not gone. There is no common card: an empty deck repeats."""
    while True:
        card = int(52 * luck_of(hand, event))
        if not hand.dealt >> u64(card) & u64(1) or bit_count(hand.dealt) == 52:
            hand.dealt |= u64(1) << u64(card)
            return card
        event += 64


@inlined
def _next_with_chips(hand: Situation, first: int) -> int:
    for turn in range(hand.seats):
        seat: int = (first + turn) % hand.seats
        if not hand.folded[seat] and hand.stacks[seat] > 0:
            return seat
    return 0


@inlined
def _start_key(hand: Situation) -> np.int64:
    bet = hand.small_bet if hand.street < 5 else hand.big_bet
    key = random_bits(random_bits(u64(bet)) + u64(hand.bring_in if hand.street == 3 else 0))
    for turn in range(hand.seats):
        seat = (hand.opener + turn) % hand.seats
        if not hand.folded[seat] and hand.stacks[seat] > 0:
            key = random_bits(key + u64(min(hand.stacks[seat], CAP * bet + 1)))
    return np.int64(key)


@inlined
def offer(hand: Situation, costs: Ints) -> None:
    """Give the actor the choices at a point of the betting, given their `costs` (3)."""
    hand.to_stay = costs[STAY]
    for choice in range(3):
        hand.allowed[choice] = costs[choice] >= 0


@leaf
def act(hand: Situation, choice: int, cost: int) -> None:
    """Record the actor's choice, and pass the turn on."""
    seat, acts = hand.actor, hand.acts[hand.actor, hand.street - 3]
    if choice == FOLD:
        hand.folded[seat] = True
    elif choice == RAISE:
        acts[RAISED] += 1
    else:
        if is_first_in(hand):
            hand.never_limps.fill(0)
        acts[CHECKED if not cost else CALLED if hand.allowed[FOLD] else BROUGHT_IN] += 1
    hand.paid[seat] += cost
    hand.stacks[seat] -= cost
    hand.actor = _next_with_chips(hand, seat + 1)


@leaf
def showdown_score(hand: Situation, seat: int, scores: Scores) -> np.uint32:
    """The score of a seat's seven cards, from the `score_table`."""
    mask = u64(0)
    for place in range(7):
        card = u64(1) << u64(hand.cards[seat, place] - 1)
        while mask & card and card < 1 << 48:  # Any suit that is free will do.
            card <<= u64(16)
        mask |= card
    return score(mask, scores, False)


@leaf
def settle(hands: Records, scores: Scores, payoffs: Reals) -> None:
    """Add each seat's net chips to `payoffs` (hands, 8), with odd chips split.

    Each layer of chips goes to the best hand that has paid for it.
    """
    for number in range(len(hands)):
        hand: Situation = hands[number]
        net, taken = payoffs[number], 0.0
        while True:
            level, pot, best, winners = np.inf, 0.0, np.inf, 0
            for seat in range(hand.seats):
                if not hand.folded[seat] and hand.paid[seat] > taken:
                    level = min(level, hand.paid[seat])
                    low = float(showdown_score(hand, seat, scores)) if hand.street == 7 else 0.0
                    winners = (winners if low >= best else 0) | (low <= best) << seat
                    best = min(best, low)
            if not winners:
                break
            for seat in range(hand.seats):
                share = max(0, min(hand.paid[seat], level) - taken)
                pot, net[seat] = pot + share, net[seat] - share
            for seat in range(hand.seats):
                net[seat] += (winners >> seat & 1) * pot / bit_count(winners)
            taken = level
