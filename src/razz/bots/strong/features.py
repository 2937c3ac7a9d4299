"""What the networks are told: the price, the hand, the live cards, the boards and the betting.

Two opponents are described in full, and the rest as a crowd. Only the actor's down cards are read.
Each block in `inputs` has a kernel here, which looks its figures up in the `FinishTables`, scales
them to about 1, and writes them to a row `out` that starts where the block does.
"""

import numpy as np

from razz.bots.strong import inputs
from razz.bots.strong.finish_tables import ANY, GOOD, RANGES, FinishTables
from razz.bots.strong.inputs import places
from razz.bots.strong.situation import BROUGHT_IN, CALLED, CHECKED, FOLD, RAISE, RAISED, Situation
from razz.odds.arrays import Reals
from razz.odds.compiling import bit_count, inlined, leaf, summing, trailing_zeros

NOBODY = -1
AT, PRICE, HAND = places(inputs.Inputs), places(inputs.Price), places(inputs.OwnHand)
HISTORY, CATCH, OUTLINE = places(inputs.History), places(inputs.Catch), places(inputs.Outline)
RIVAL, CROWD = places(inputs.Rival), places(inputs.Crowd)
_CATCH_SIZE = len(inputs.names(inputs.Catch))


@leaf
def describe(s: Situation, tables: FinishTables, out: Reals) -> None:
    """Write a situation's `INPUTS` at the start of the row `out`, and zero the rest of it."""
    out.fill(0)
    first = main_rival(s, tables, NOBODY)
    second, seen = main_rival(s, tables, first), _seen(s)
    out[AT.never_limps] = s.never_limps[s.actor]
    _price(s, out[AT.price :])
    _hand(s, tables, seen, out[AT.hand :])
    _history(s, tables, s.actor, out[AT.history :])
    _rival(s, tables, seen, first, out[AT.first_rival :])
    _history(s, tables, first, out[AT.first_history :])
    if second != NOBODY:
        _rival(s, tables, seen, second, out[AT.second_rival :])
        _outline(s, tables, second, out[AT.second_history :])
        _crowd(s, tables, out[AT.crowd :])


@leaf
def main_rival(s: Situation, tables: FinishTables, besides: int) -> int:
    """The opponent to fear most: the latest raiser, or one who has come in, or the best board."""
    rival, most = NOBODY, -1.0
    for seat in range(s.seats):
        if is_rival(s, seat) and seat != besides:
            threat = float(tables.board_equity[board_row(s, tables, seat, s.street), GOOD])
            threat += (s.acts[seat, 0, CALLED] > 0) + (s.acts[seat, 0, RAISED] > 0)
            for street in range(5):
                threat += (s.acts[seat, street, RAISED] > 0) * (2 << street)
            if threat > most:
                rival, most = seat, threat
    return rival


@inlined
def is_rival(s: Situation, seat: int) -> bool:
    return bool(seat != s.actor and not s.folded[seat])


@inlined
def rank_set(s: Situation, seat: int, start: int, stop: int) -> int:
    """The ranks at some places in a seat's cards, as a bit for each from the ace."""
    ranks = 0
    for place in range(start, stop):
        ranks |= 1 << s.cards[seat, place]
    return ranks >> 1


@inlined
def board_row(s: Situation, tables: FinishTables, seat: int, street: int) -> np.int16:
    """The row in the tables of a seat's board, as it stood on a street."""
    board = rank_set(s, seat, 2, min(street, 6))
    row: np.int16 = tables.rows[7 - street, s.cards[seat, 2] - 1, board]
    return row


@inlined
def draw_of(s: Situation, seat: int) -> tuple[int, int]:
    """A seat's place in `FinishTables.finishes`."""
    return 7 - s.street, rank_set(s, seat, 0, 7)


@summing
def dot(first: Reals, second: Reals) -> np.float32:
    """The dot product of two rows of one length."""
    total = np.float32(0)
    for place in range(len(first)):
        total += first[place] * second[place]
    return total


@leaf
def against(hand: Reals, tables: FinishTables, row: np.int16, out: Reals) -> None:
    """Write to `out` (5) the equity of `hand` (grades) against each stock range behind a board."""
    for stock in range(RANGES):
        out[stock] = 4 * dot(hand, tables.beats[row, stock]) - 2


@leaf
def best_ranks(ranks: int, out: Reals) -> None:
    """Write to `out` (5) the lowest ranks of a set, each as how much better it is than none."""
    for nth in range(min(5, int(bit_count(ranks)))):
        out[nth] = (14 - trailing_zeros(ranks)) / 5
        ranks &= ranks - 1


@leaf
def _seen(s: Situation) -> int:
    """How many of each rank the actor has seen, in four bits each."""
    counts = 0
    for seat in range(s.seats):
        for place in range(7):
            if seat == s.actor or 2 <= place <= 5:
                counts += 1 << 4 * s.cards[seat, place]
    return counts >> 4


@inlined
def _unseen(seen: int, rank: int) -> int:
    return 4 - (seen >> 4 * rank & 15)


@leaf
def _price(s: Situation, out: Reals) -> None:
    """Write the `Price` block."""
    me, bet = s.actor, s.small_bet if s.street < 5 else s.big_bet
    pot = deepest = 0.0
    rivals = raises = all_in = waiting = 0
    for seat in range(s.seats):
        pot += min(s.paid[seat], s.paid[me] + s.stacks[me])
        raises += s.acts[seat, s.street - 3, RAISED]
        if is_rival(s, seat):
            rivals += 1
            all_in += s.stacks[seat] == 0
            waiting += _is_waiting(s, seat)
            deepest = max(deepest, s.stacks[seat] + s.paid[seat] - s.paid[me])
    behind = max(0.0, min(s.stacks[me], deepest) - s.to_stay) / s.big_bet
    out[PRICE.log_pot] = min(np.log(max(pot / bet, 0.1)), 4)
    out[PRICE.pot] = min(pot / s.big_bet / 4, 6)
    out[PRICE.to_stay] = s.to_stay / bet
    out[PRICE.pot_odds] = 4 * s.to_stay / (pot + s.to_stay)
    out[PRICE.may_fold], out[PRICE.may_raise] = s.allowed[FOLD], s.allowed[RAISE]
    out[PRICE.faces_all_in] = all_in > 0
    for count in range(3):
        out[PRICE.raises_over + count] = raises > count
    out[PRICE.is_multiway], out[PRICE.rivals] = rivals > 1, (rivals - 1) / 3
    out[PRICE.rivals_to_act] = min(waiting, 2) / 2
    out[PRICE.antes] = min(s.ante * s.seats / s.small_bet, 3)
    out[PRICE.bring_in] = 4 * s.bring_in / s.small_bet - 1.4
    out[PRICE.has_over_two_seats], out[PRICE.seats] = s.seats > 2, (s.seats - 2) / 4
    for nth, bets in enumerate((0.5, 2.0, 6.0)):
        out[PRICE.chips_short_of + nth] = max(0, 1 - behind / bets)


@inlined
def _is_waiting(s: Situation, seat: int) -> bool:
    """Whether an opponent will have a turn on this street, even if the actor only stays."""
    acts = s.acts[seat, s.street - 3]
    has_acted = acts[CHECKED] + acts[CALLED] + acts[RAISED] + acts[BROUGHT_IN] > 0
    owes = s.paid[seat] < s.paid[s.actor] + s.to_stay
    return bool(s.stacks[seat] > 0 and (owes or not has_acted))


@leaf
def _hand(s: Situation, tables: FinishTables, seen: int, out: Reals) -> None:
    """Write the `OwnHand` block. `seen` is as `_seen` gives it."""
    ranks, hand = rank_set(s, s.actor, 0, 7), tables.finishes[draw_of(s, s.actor)]
    best_ranks(ranks, out[HAND.best_ranks :])
    board = board_row(s, tables, s.actor, s.street)
    against(hand, tables, board, out[HAND.equity_against_own_board :])
    chance, grade = 0.0, 0
    for top in range(9):
        while grade <= tables.tops[top]:
            chance, grade = chance + hand[grade], grade + 1
        out[HAND.chance_of_making + top] = 2 * chance
    unseen = outs = usual = 0.0
    for rank in range(13):
        unseen += _unseen(seen, rank)
    for rank in range(11):  # How many more or fewer outs are live than usual, up to each rank.
        is_needed = not ranks >> rank & 1
        outs, usual = outs + is_needed * _unseen(seen, rank), usual + 4 * is_needed
        out[HAND.holds + rank] = not is_needed
        if rank >= 3:
            out[HAND.live_outs_up_to + rank - 3] = (outs * (52 - s.street) / unseen - usual) / 2.5
    out[HAND.pairs] = s.street - bit_count(ranks)
    out[HAND.lowest_pair] = _lowest_pair(s) / 6 * (bit_count(ranks) < 5)


@inlined
def _lowest_pair(s: Situation) -> int:
    held = paired = 0
    for place in range(s.street):
        rank = 1 << s.cards[s.actor, place]
        held, paired = held | rank, paired | held & rank
    return trailing_zeros(paired) if paired else 0


@leaf
def _history(s: Situation, tables: FinishTables, seat: int, out: Reals) -> None:
    """Write a seat's `History` block."""
    for street in range(3, min(s.street, 6) + 1):
        at, rank = HISTORY.catches + _CATCH_SIZE * (street - 3), s.cards[seat, street - 1]
        out[at + CATCH.rank] = (rank - 6.0) / 4
        out[at + CATCH.is_low] = min(max(9.0 - rank, 0), 2) / 2
        out[at + CATCH.pairs_board] = rank_set(s, seat, 2, street - 1) >> rank - 1 & 1
        _board_equity(tables, board_row(s, tables, seat, street), out[at + CATCH.board_equity :])
    for street in range(s.street - 2):
        for act in range(3):
            out[HISTORY.acts + 3 * street + act] = min(s.acts[seat, street, act], 2)
    out[HISTORY.brought_in] = s.acts[seat, 0, BROUGHT_IN]


@inlined
def _board_equity(tables: FinishTables, row: np.int16, out: Reals) -> None:
    """Write a board's equity against random cards: with a good start, and then with any."""
    out[0], out[1] = 6 * tables.board_equity[row, GOOD] - 4, 6 * tables.board_equity[row, ANY] - 3


@leaf
def _outline(s: Situation, tables: FinishTables, seat: int, out: Reals) -> None:
    """Write a seat's `Outline` block."""
    out[OUTLINE.door] = (s.cards[seat, 2] - 6.0) / 4
    _board_equity(tables, board_row(s, tables, seat, s.street), out[OUTLINE.board_equity :])
    out[OUTLINE.brought_in] = s.acts[seat, 0, BROUGHT_IN]
    out[OUTLINE.third_street_calls] = min(s.acts[seat, 0, CALLED], 2)
    for street in range(5):
        out[OUTLINE.raises + street] = min(s.acts[seat, street, RAISED], 2)


@leaf
def _rival(s: Situation, tables: FinishTables, seen: int, seat: int, out: Reals) -> None:
    """Write an opponent's `Rival` block. `seen` is as `_seen` gives it."""
    ours, theirs = board_row(s, tables, s.actor, s.street), board_row(s, tables, seat, s.street)
    against(tables.finishes[draw_of(s, s.actor)], tables, theirs, out[RIVAL.our_equity :])
    # Small chances of losing matter, and a square root spreads them out.
    out[RIVAL.our_risk] = 3 * np.sqrt(max(0, 0.5 - out[RIVAL.our_equity + GOOD] / 4))
    for nth, stock in enumerate((GOOD, ANY)):
        equity = dot(tables.ranges[ours, stock], tables.beats[theirs, stock])
        out[RIVAL.our_board_equity + nth] = 4 * equity - 2
    board, door = rank_set(s, seat, 2, 6), s.cards[seat, 2] - 1
    for rank in range(8):
        gone = 4 - _unseen(seen, rank)
        if not board >> rank & 1:
            out[RIVAL.dead_outs + (rank >= 5)] += gone / 3
        elif rank != door:
            out[RIVAL.live_pairs] += _unseen(seen, rank) / 4  # Down cards that pair the board.
    best_ranks(board, out[RIVAL.best_ranks :])
    out[RIVAL.is_locked_out] = s.street == 7 and _is_lock(rank_set(s, s.actor, 0, 7), board)
    turn = (seat + s.seats - s.opener) % s.seats
    out[RIVAL.acts_after_us] = turn > (s.actor + s.seats - s.opener) % s.seats
    out[RIVAL.is_to_act] = _is_waiting(s, seat)
    out[RIVAL.is_short] = max(0, 1 - s.stacks[seat] / s.big_bet / 3)
    out[RIVAL.paid_beyond_us] = min(max((s.paid[seat] - s.paid[s.actor]) / s.big_bet, -4), 4)
    out[RIVAL.has_lower_board] = rank_set(s, seat, 2, 6) < rank_set(s, s.actor, 2, 6)
    out[RIVAL.checked] = s.acts[seat, s.street - 3, CHECKED]


@inlined
def _is_lock(ranks: int, board: int) -> bool:
    """Whether five ranks are as low as any hand behind a board. Lower sets are smaller numbers."""
    for _ in range(3):
        board |= board + 1
    return bool(bit_count(ranks) >= 5 and _lowest_five(ranks) <= _lowest_five(board))


@inlined
def _lowest_five(ranks: int) -> int:
    rest = ranks
    for _ in range(5):
        rest &= rest - 1
    return ranks - rest if bit_count(ranks) >= 5 else 8192


@leaf
def _crowd(s: Situation, tables: FinishTables, out: Reals) -> None:
    """Write the `Crowd` block."""
    hand = tables.finishes[draw_of(s, s.actor)]
    out[CROWD.our_equity : CROWD.our_least_equity + 2] = 3
    for seat in range(s.seats):
        if is_rival(s, seat):
            is_in = s.acts[seat, 0, CALLED] + s.acts[seat, 0, RAISED] > 0
            for nth, top in enumerate((3, 5, 6, 7, 8, 9, 11, 13)):
                out[CROWD.doors_up_to + 8 * is_in + nth] += (s.cards[seat, 2] <= top) / 2
            beats = tables.beats[board_row(s, tables, seat, s.street)]
            for nth, stock in enumerate((GOOD, ANY)):
                equity = dot(hand, beats[stock])
                out[CROWD.our_equity + 2 * is_in + nth] *= equity
                least = CROWD.our_least_equity + nth
                out[least] = min(out[least], 3 * equity)


@inlined
def value_unit(s: Situation) -> float:
    """What the networks count values in: the pot and two big bets."""
    unit = 2.0 * s.big_bet
    for seat in range(s.seats):
        unit += min(s.paid[seat], s.paid[s.actor] + s.stacks[s.actor])
    return float(unit)
