"""What the critic is told on top of the player's own features: the opponents' real hands.

Knowing them takes much of the luck out of each gradient. The critic is never used in play.
"""

from typing import Annotated, NamedTuple

from razz.bots.strong.batch.hands import showdown_score
from razz.bots.strong.features import (
    NOBODY,
    against,
    best_ranks,
    board_row,
    draw_of,
    is_rival,
    main_rival,
    rank_set,
)
from razz.bots.strong.finish_tables import FinishTables
from razz.bots.strong.inputs import FIVE_BEST, INPUTS, STOCK_RANGES, names, places
from razz.bots.strong.situation import BatchHand
from razz.odds.arrays import Reals
from razz.odds.compiling import inlined, leaf


class Hidden(NamedTuple):
    """The block of inputs that only the critic gets. "Their" hand is the main rival's."""

    their_equity_against_our_board: Annotated[int, STOCK_RANGES]
    their_equity_against_own_board: Annotated[int, STOCK_RANGES]
    their_best_ranks: Annotated[int, FIVE_BEST]
    our_equity: int
    toughest_other_against_our_board: Annotated[int, STOCK_RANGES]
    our_equity_against_all: int
    our_risk_against_toughest_other: int


HIDDEN = places(Hidden)
CRITIC_INPUTS = INPUTS + [f"hidden.{name}" for name in names(Hidden)]
CRITIC_LAYERS = (len(CRITIC_INPUTS), 96, 64, 3)


@leaf
def describe_hidden(hand: BatchHand, tables: FinishTables, out: Reals) -> None:
    """Write the `Hidden` block to the row `out`, from how each seat's real cards will finish."""
    first = main_rival(hand, tables, NOBODY)
    ours, theirs = tables.finishes[draw_of(hand, hand.actor)], tables.finishes[draw_of(hand, first)]
    our_board = board_row(hand, tables, hand.actor, hand.street)
    their_board = board_row(hand, tables, first, hand.street)
    against(theirs, tables, our_board, out[HIDDEN.their_equity_against_our_board :])
    against(theirs, tables, their_board, out[HIDDEN.their_equity_against_own_board :])
    best_ranks(rank_set(hand, first, 0, 7), out[HIDDEN.their_best_ranks :])
    everyone, toughest = 1.0, 1.0
    for seat in range(hand.seats):
        if is_rival(hand, seat):
            equity = equity_of(ours, tables.finishes[draw_of(hand, seat)])
            if hand.street == 7:
                low = showdown_score(hand, hand.actor, tables.scores)
                other = showdown_score(hand, seat, tables.scores)
                equity = (low < other) + (low == other) / 2
            everyone *= equity
            if seat == first:
                out[HIDDEN.our_equity] = 6 * equity - 3
            elif equity < toughest:
                toughest, held = equity, tables.finishes[draw_of(hand, seat)]
                against(held, tables, our_board, out[HIDDEN.toughest_other_against_our_board :])
    out[HIDDEN.our_equity_against_all] = 6 * everyone - 3
    out[HIDDEN.our_risk_against_toughest_other] = 4 - 4 * toughest


@inlined
def equity_of(ours: Reals, theirs: Reals) -> float:
    """One hand's equity against another, given the chances (grades) of how each finishes."""
    equity, worse = 0.0, 1.0
    for grade in range(len(ours)):
        equity += ours[grade] * (worse - theirs[grade] / 2)
        worse -= theirs[grade]
    return equity
