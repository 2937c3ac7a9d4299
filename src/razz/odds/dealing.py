"""The sampling kernel: deals batches of hands at random, and tallies each batch."""

from typing import NamedTuple

import numpy as np
from numpy import uint64 as u64

from razz.odds.arrays import Floats, Ints, Masks, Scores
from razz.odds.compiling import inlined, kernel
from razz.odds.scoring import score
from razz.odds.tally import LOWS, PAIRED, TIE, TIE_SHARE, TOP_CARD, WIN

RANDOM_STEP = u64(0x9E3779B97F4A7C15)
_LOW_58 = u64(2**58 - 1)


class Plan(NamedTuple):
    """What the sampling kernel deals from, as arrays.

    Seats are as in `Seating`. `roots`, `children` and `draw_weights` are as in `Lattice`.
    """

    players: int
    cards: Masks
    """For each kind, the cards that are not in `fixed`, and then zeros."""
    left: Ints
    fixed: Masks
    """Each seat's cards that are the same in every deal."""
    suitless: Ints
    """A row of seat and kind for each certain card whose suit must be dealt."""
    order: Ints
    """The seats that draw from a range, tightest first."""
    roots: Ints
    children: Ints
    draw_weights: Floats
    to_come: Ints
    run_outs: int
    """How many deals share one draw from the ranges, which is the slow part."""
    table: Scores
    flushes: bool


@kernel
def deal_batches(plan: Plan, seeds: Masks, sizes: Ints, tallies: Floats) -> None:
    """Deal batches at random: draw from the ranges by their lattice, then run the hands out.

    `seeds` and `sizes` are (batches), and `tallies` is (batches, players, `COLUMNS`). A batch
    depends only on its seed, so any thread can deal it.
    """
    starts, deck = plan.fixed.copy(), np.zeros(56, u64)
    left, live, shares = plan.left.copy(), plan.left.copy(), np.zeros(len(plan.left))
    scores = np.zeros(plan.players, u64)
    for batch in range(len(seeds)):
        state, cards, tally = seeds[batch], plan.cards.copy(), tallies[batch]
        for done in range(0, sizes[batch], plan.run_outs):
            state, weight = _draw_starts(plan, state, cards, left, live, shares, starts)
            if weight:
                count = _gather(cards, live, deck)
                deals = min(plan.run_outs, sizes[batch] - done)
                state = _run_out(plan, state, starts, deck, count, deals, weight, scores, tally)


@inlined
def random_bits(state: u64) -> u64:
    """SplitMix64, for a state that the caller has moved on by `RANDOM_STEP`."""
    bits = (state ^ state >> u64(30)) * u64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> u64(27)) * u64(0x94D049BB133111EB)
    return bits ^ bits >> u64(31)


@inlined
def _draw_starts(
    plan: Plan, state: u64, cards: Masks, left: Ints, live: Ints, shares: Floats, starts: Masks
) -> tuple[u64, float]:
    """Fill `starts` from the ranges, and return the draw's weight, which is 0 at a dead end."""
    for kind in range(len(left)):
        left[kind] = live[kind] = plan.left[kind]
    for seat in range(len(starts)):
        starts[seat] = plan.fixed[seat]
    for i in range(len(plan.suitless)):
        live[plan.suitless[i, 1]] += 1
    for i in range(len(plan.suitless)):
        state += RANDOM_STEP
        starts[plan.suitless[i, 0]] |= _take(
            cards, live, u64(plan.suitless[i, 1]), random_bits(state)
        )
    weight = 1.0
    for seat in plan.order:
        node = u64(plan.roots[seat])
        while node and weight:
            state += RANDOM_STEP
            bits, total = random_bits(state), 0.0
            for kind in range(len(left)):
                total += left[kind] * plan.draw_weights[node, kind]
                shares[kind] = total
            weight *= total
            if total:
                point, chosen = total * (bits >> u64(16)) * 2.0**-48, u64(0)
                for kind in range(len(left)):
                    chosen += u64(shares[kind] <= point)
                left[chosen] -= 1
                starts[seat] |= _take(cards, live, chosen, bits << u64(40))
                node = u64(plan.children[node, chosen])
    return state, weight


@inlined
def _take(cards: Masks, live: Ints, kind: u64, bits: u64) -> u64:
    """Take a random live card of a kind, by moving it behind the others."""
    count = u64(live[kind])
    place, last = (bits >> u64(32)) * count >> u64(32), count - u64(1)
    card: u64 = cards[kind, place]
    cards[kind, place], cards[kind, last], live[kind] = cards[kind, last], card, last
    return card


@inlined
def _gather(cards: Masks, live: Ints, deck: Masks) -> u64:
    count = u64(0)
    for kind in range(len(live)):
        for place in range(4):
            deck[count + u64(place)] = cards[kind, place]
        count += u64(live[kind])
    return count


@inlined
def _run_out(
    plan: Plan,
    state: u64,
    starts: Masks,
    deck: Masks,
    count: u64,
    deals: int,
    weight: float,
    scores: Masks,
    tally: Floats,
) -> u64:
    players, to_come, table, flushes = plan.players, plan.to_come, plan.table, plan.flushes
    for _ in range(deals):
        common, rest = starts[players], count
        if to_come[players]:
            state += RANDOM_STEP
            common, rest = _draw(deck, rest, 1, random_bits(state))
        best = second = u64(1 << 60)  # Each is a score times 8, plus its seat.
        for seat in range(players):
            state += RANDOM_STEP
            drawn, rest = _draw(deck, rest, to_come[seat], random_bits(state))
            scores[seat] = points = u64(score(starts[seat] | common | drawn, table, flushes))
            tally[seat, u64(LOWS) + min(points >> u64(TOP_CARD), u64(PAIRED))] += weight
            entry = points << u64(3) | u64(seat)
            best, second = min(best, entry), min(second, max(best, entry))
        if (best ^ second) >> u64(3):
            tally[best & u64(7), WIN] += weight
        else:
            _tally_tie(scores, best >> u64(3), weight, tally)
    return state


@inlined
def _draw(deck: Masks, rest: u64, cards: int, bits: u64) -> tuple[u64, u64]:
    """Shuffle some cards to the end of the first `rest`. Each pick's remainder makes the next."""
    drawn = u64(0)
    for _ in range(cards):
        bits = (bits & _LOW_58) * rest
        place, rest = bits >> u64(58), rest - u64(1)
        card = deck[place]
        deck[place], deck[rest] = deck[rest], card
        drawn |= card
    return drawn, rest


@inlined
def _tally_tie(scores: Masks, best: u64, weight: float, tally: Floats) -> None:
    winners = 0
    for seat in range(len(scores)):
        winners += scores[seat] == best
    for seat in range(len(scores)):
        if scores[seat] == best:
            tally[seat, TIE] += weight
            tally[seat, TIE_SHARE] += weight / winners
