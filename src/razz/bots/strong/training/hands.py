"""Many hands at once, as records. Their betting and rankings are tables made by the engine.

Unlike the samplers of run-outs, this deals a street at a time, as betting comes between.
"""

import warnings
from collections.abc import Mapping
from functools import cache
from itertools import product
from typing import Annotated, Protocol

import numpy as np
from numpy.random import Generator

from razz.bots.strong.situation import (
    BROUGHT_IN,
    CALLED,
    CHECKED,
    FOLD,
    RAISE,
    RAISED,
    Bytes,
    Records,
    Situation,
    record_type,
)
from razz.bots.strong.training.betting import BIG_BET, DEEP, SMALL_BET, START_KEY
from razz.game import DECK, GAMES, Rules, ranking
from razz.odds.arrays import Floats, Ints, Reals, Scores
from razz.odds.compiling import bit_count, inlined, leaf
from razz.odds.scoring import score


class TrainingHand(Situation, Protocol):
    """The record of a hand in training: a situation in which all cards are known."""

    deck: Annotated[Bytes, "i1", 52]
    """The cards by their `Game.card_order`, with those that have been dealt first."""
    dealt: Annotated[int, "i4"]
    is_partner: Annotated[Bytes, "i1", 8]
    """Which seats the sparring partner plays."""
    explorer: Annotated[int, "i4"]
    """The seat that makes some choices at random, if any does."""
    weights: Annotated[Reals, "f4", 8]
    """How much each seat's decisions count in the gradients."""


HAND = record_type(TrainingHand)

# Code that was compiled for a situation is meant to take these too, as they begin with one.
warnings.filterwarnings("ignore", r"Record\(ante.* considered a subtype")

SEATS = {2: 0.46, 3: 0.07, 4: 0.06, 5: 0.06, 6: 0.15, 7: 0.06, 8: 0.14}
ANTES = {0: 0.02, 1: 0.06, 2: 0.32, 3: 0.1, 4: 0.16, 5: 0.24, 6: 0.04, 8: 0.04, 10: 0.02}
BRING_INS = {4: 0.08, 5: 0.14, 6: 0.4, 8: 0.1, 10: 0.28}
SHORT_HANDS = 0.12
"""In this share of hands, one player has less than seven big bets."""


def new_hands(count: int, rng: Generator, sparring: Mapping[int, float] | None = None) -> Records:
    """Hands with the antes in and no cards yet."""
    hands = np.zeros(count, HAND)
    for field, odds in ("seats", SEATS), ("ante", ANTES), ("bring_in", BRING_INS):
        hands[field] = rng.choice(list(odds), count, p=list(odds.values()))
    hands["small_bet"], hands["big_bet"] = SMALL_BET, BIG_BET
    hands["deck"] = [GAMES["razz"].card_order[card] for card in DECK]
    hands["paid"] = hands["ante"][:, None] * (np.arange(8) < hands["seats"][:, None])
    hands["stacks"], hands["weights"] = 5 * DEEP, 1
    short = np.flatnonzero(rng.random(count) < SHORT_HANDS)
    chips = 10 * rng.integers(1, 7 * BIG_BET // 10, len(short))
    hands["stacks"][short, rng.integers(hands["seats"][short])] = chips
    shares = np.array([(sparring or {}).get(seats, 0) for seats in range(9)])
    spars = np.flatnonzero(rng.random(count) < shares[hands["seats"]])
    hands["is_partner"][spars] = np.arange(8) != rng.integers(hands["seats"][spars])[:, None]
    return hands


def stakes_of(hand: np.void) -> tuple[Rules, list[int]]:
    """A hand's rules and starting stacks, for the engine."""
    ante, bring_in = int(hand["ante"]), int(hand["bring_in"])
    rules = Rules(ante=ante, bring_in=bring_in, small_bet=SMALL_BET, big_bet=BIG_BET)
    stacks = (hand["stacks"] + hand["paid"])[: hand["seats"]]
    return rules, stacks.astype(int).tolist()


@cache
def board_scores() -> Scores:
    """The score of every board, (14, 14, 14, 14), by its ranks from 1, or 0 if not yet dealt."""
    boards = (tuple(sorted(filter(None, ranks))) for ranks in product(range(14), repeat=4))
    scores = [ranking.score_values(board, False) if board else 0 for board in boards]
    return np.array(scores, np.uint32).reshape((14,) * 4)


@leaf
def deal(hands: Records, street: int, luck: Floats, boards: Scores, keys: Ints) -> None:
    """Deal a street to each of `hands`, and find its opener by the door cards or `board_scores`.

    `luck` (hands, cards) has a random number for each card. `keys` (hands) gets the `START_KEY` of
    each hand's betting.
    """
    for number in range(len(hands)):
        hand: TrainingHand = hands[number]
        start = hand.dealt
        hand.street, opener, best = street, 0, np.inf
        for seat in range(hand.seats):
            if not hand.folded[seat]:
                for place in range(street - 1 if street > 3 else 0, street):
                    card = _draw(hand, luck[number, hand.dealt - start])
                    hand.cards[seat, place] = card // 4
                up = hand.cards[seat, 2:6]
                claim = -float(card) if street == 3 else float(boards[up[0], up[1], up[2], up[3]])
                if claim < best:
                    opener, best = seat, claim
        hand.opener = hand.actor = _next_with_chips(hand, opener)
        keys[number] = _start_key(hand)


@inlined
def _draw(hand: TrainingHand, luck: float) -> np.int8:
    """Shuffle as we go, so that copies of a hand get different cards. A short deck repeats."""
    top = min(hand.dealt, 51)
    place = top + int(luck * (52 - top))
    card: np.int8 = hand.deck[place]
    hand.deck[place], hand.deck[top] = hand.deck[top], card
    hand.dealt += 1
    return card


@inlined
def _next_with_chips(hand: Situation, first: int) -> int:
    for turn in range(hand.seats):
        seat: int = (first + turn) % hand.seats
        if not hand.folded[seat] and hand.stacks[seat] > 0:
            return seat
    return 0


@inlined
def _start_key(hand: Situation) -> int:
    players, place, chips = 0, 0, DEEP
    for turn in range(hand.seats):
        seat = (hand.opener + turn) % hand.seats
        if not hand.folded[seat] and hand.stacks[seat] > 0:
            if hand.stacks[seat] < chips:
                place, chips = players, int(hand.stacks[seat])
            players += 1
    bring_in = int(hand.bring_in) if hand.street == 3 else 0
    return ((bring_in * START_KEY[1] + players) * START_KEY[2] + place) * START_KEY[3] + chips


@inlined
def offer(hand: Situation, costs: Ints) -> None:
    """Give the actor the choices at a point of the betting, given their `costs` (3)."""
    hand.to_stay = costs[1]
    for choice in range(3):
        hand.allowed[choice] = costs[choice] >= 0


@inlined
def act(hand: Situation, choice: int, cost: int) -> None:
    """Record the actor's choice, and pass the turn on."""
    seat, acts = hand.actor, hand.acts[hand.actor, hand.street - 3]
    if choice == FOLD:
        hand.folded[seat] = True
    elif choice == RAISE:
        acts[RAISED] += 1
    else:
        acts[CHECKED if not cost else CALLED if hand.allowed[FOLD] else BROUGHT_IN] += 1
    hand.paid[seat] += cost
    hand.stacks[seat] -= cost
    hand.actor = _next_with_chips(hand, seat + 1)


@inlined
def showdown_score(hand: Situation, seat: int, scores: Scores) -> np.uint32:
    mask = np.uint64(0)
    for place in range(7):
        mask = _with_rank(mask, hand.cards[seat, place] - 1)
    return score(mask, scores, False)


@inlined
def _with_rank(mask: np.uint64, rank: int) -> np.uint64:
    """Add a card of a rank, in any suit that is free."""
    card = np.uint64(1) << np.uint64(rank)
    while mask & card and card < 1 << 48:
        card <<= np.uint64(16)
    return mask | card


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
