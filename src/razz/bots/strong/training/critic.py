"""What the critic is told on top of the player's own features: the opponents' real hands.

Knowing them takes much of the luck out of each lesson. The critic is never used in play.
"""

from razz.bots.strong.features import (
    FEATURES,
    NOBODY,
    against,
    best_ranks,
    board_row,
    draw_of,
    is_rival,
    main_rival,
    rank_set,
)
from razz.bots.strong.outlooks import Outlooks
from razz.bots.strong.situation import Situation
from razz.bots.strong.training.hands import showdown_score
from razz.odds.arrays import Reals
from razz.odds.compiling import inlined, leaf

CRITIC_LAYERS = (FEATURES + 24, 64, 64, 3)


@leaf
def peek(hand: Situation, tables: Outlooks, out: Reals) -> None:
    first = main_rival(hand, tables, NOBODY)
    ours, theirs = tables.finishes[draw_of(hand, hand.actor)], tables.finishes[draw_of(hand, first)]
    against(theirs, tables, board_row(hand, tables, hand.actor, hand.street), out)
    against(theirs, tables, board_row(hand, tables, first, hand.street), out[5:])
    best_ranks(rank_set(hand, first, 0, 7), out[10:])
    everyone, toughest = 1.0, 1.0
    for seat in range(hand.seats):
        if is_rival(hand, seat):
            equity = _equity(ours, tables.finishes[draw_of(hand, seat)])
            if hand.street == 7:
                low = showdown_score(hand, hand.actor, tables.scores)
                other = showdown_score(hand, seat, tables.scores)
                equity = (low < other) + (low == other) / 2
            everyone *= equity
            if seat == first:
                out[15] = 6 * equity - 3
            elif equity < toughest:
                toughest = equity
                row = board_row(hand, tables, hand.actor, hand.street)
                against(tables.finishes[draw_of(hand, seat)], tables, row, out[16:])
    out[21], out[22], out[23] = 6 * everyone - 3, 4 - 4 * toughest, 2 * hand.is_partner[first]


@inlined
def _equity(ours: Reals, theirs: Reals) -> float:
    equity, worse = 0.0, 1.0
    for grade in range(len(ours)):
        equity += ours[grade] * (worse - theirs[grade] / 2)
        worse -= theirs[grade]
    return equity
