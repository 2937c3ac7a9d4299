"""What the networks are told: the price, the hand, the live cards, the boards and the betting.

Two opponents are described in full, and the rest as a crowd. Only the actor's down cards are read.
"""

from itertools import accumulate

import numpy as np

from razz.bots.strong.outlooks import ANY, GOOD, RANGES, Outlooks
from razz.bots.strong.situation import BROUGHT_IN, CALLED, CHECKED, RAISE, RAISED, Situation
from razz.odds.arrays import Reals
from razz.odds.compiling import bit_count, inlined, leaf, summing, trailing_zeros

NOBODY = -1
_STORY, _RIVAL = 36, 22
_HAND, _OURS, _FIRST, _SECOND, _CROWD, FEATURES = accumulate(
    (20, 40, _STORY, _RIVAL + _STORY, _RIVAL + 10, 22)
)


@leaf
def describe(s: Situation, tables: Outlooks, out: Reals) -> None:
    """Fill the first `FEATURES` places of `out`."""
    out.fill(0)
    first = main_rival(s, tables, NOBODY)
    second, seen = main_rival(s, tables, first), _seen(s)
    _price(s, out)
    _hand(s, tables, seen, out[_HAND:])
    _story(s, tables, s.actor, out[_OURS:])
    _rival(s, tables, seen, first, out[_FIRST:])
    _story(s, tables, first, out[_FIRST + _RIVAL :])
    if second != NOBODY:
        _rival(s, tables, seen, second, out[_SECOND:])
        _outline(s, tables, second, out[_SECOND + _RIVAL :])
        _crowd(s, tables, out[_CROWD:])


@leaf
def main_rival(s: Situation, tables: Outlooks, besides: int) -> int:
    """The latest raiser, or else someone who has come in, or else the best board."""
    rival, most = NOBODY, -1.0
    for seat in range(s.seats):
        if is_rival(s, seat) and seat != besides:
            threat = float(tables.looks[board_row(s, tables, seat, s.street), GOOD])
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
    ranks = 0
    for place in range(start, stop):
        ranks |= 1 << s.cards[seat, place]
    return ranks >> 1


@inlined
def board_row(s: Situation, tables: Outlooks, seat: int, street: int) -> np.int16:
    board = rank_set(s, seat, 2, min(street, 6))
    row: np.int16 = tables.rows[7 - street, s.cards[seat, 2] - 1, board]
    return row


@inlined
def draw_of(s: Situation, seat: int) -> tuple[int, int]:
    """A seat's place in `Outlooks.finishes`."""
    return 7 - s.street, rank_set(s, seat, 0, 7)


@summing
def dot(first: Reals, second: Reals) -> np.float32:
    total = np.float32(0)
    for place in range(len(first)):
        total += first[place] * second[place]
    return total


@leaf
def against(hand: Reals, tables: Outlooks, row: np.int16, out: Reals) -> None:
    """A hand's equity against each stock range behind a board, centred on 0."""
    for stock in range(RANGES):
        out[stock] = 4 * dot(hand, tables.beats[row, stock]) - 2


@leaf
def best_ranks(ranks: int, out: Reals) -> None:
    """The five lowest ranks, each as how much better it is than none at all."""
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
    out[0], out[1] = min(np.log(max(pot / bet, 0.1)), 4), min(pot / s.big_bet / 4, 6)
    out[2], out[3] = s.to_stay / bet, 4 * s.to_stay / (pot + s.to_stay)
    out[4], out[5], out[6] = s.allowed[0], s.allowed[RAISE], all_in > 0
    out[7], out[8], out[9] = raises > 0, raises > 1, raises > 2
    out[10], out[11], out[12] = rivals > 1, (rivals - 1) / 3, min(waiting, 2) / 2
    out[13], out[14] = min(s.ante * s.seats / s.small_bet, 3), 4 * s.bring_in / s.small_bet - 1.4
    out[15], out[16] = s.seats > 2, (s.seats - 2) / 4
    out[17], out[18], out[19] = (
        max(0, 1 - 2 * behind),
        max(0, 1 - behind / 2),
        max(0, 1 - behind / 6),
    )


@inlined
def _is_waiting(s: Situation, seat: int) -> bool:
    """Whether an opponent will have a turn on this street, even if the actor only stays."""
    acts = s.acts[seat, s.street - 3]
    has_acted = acts[CHECKED] + acts[CALLED] + acts[RAISED] + acts[BROUGHT_IN] > 0
    owes = s.paid[seat] < s.paid[s.actor] + s.to_stay
    return bool(s.stacks[seat] > 0 and (owes or not has_acted))


@leaf
def _hand(s: Situation, tables: Outlooks, seen: int, out: Reals) -> None:
    ranks, hand = rank_set(s, s.actor, 0, 7), tables.finishes[draw_of(s, s.actor)]
    best_ranks(ranks, out)
    against(hand, tables, board_row(s, tables, s.actor, s.street), out[5:])
    chance, grade = 0.0, 0
    for top in range(9):
        while grade <= tables.tops[top]:
            chance, grade = chance + hand[grade], grade + 1
        out[10 + top] = 2 * chance
    unseen = outs = usual = 0.0
    for rank in range(13):
        unseen += _unseen(seen, rank)
    for rank in range(11):  # How many more or fewer outs are live than usual, up to each rank.
        is_needed = not ranks >> rank & 1
        outs, usual = outs + is_needed * _unseen(seen, rank), usual + 4 * is_needed
        out[19 + rank] = not is_needed
        if rank >= 3:
            out[27 + rank] = (outs * (52 - s.street) / unseen - usual) / 2.5
    out[38] = s.street - bit_count(ranks)
    out[39] = _lowest_pair(s) / 6 * (bit_count(ranks) < 5)


@inlined
def _lowest_pair(s: Situation) -> int:
    held = paired = 0
    for place in range(s.street):
        rank = 1 << s.cards[s.actor, place]
        held, paired = held | rank, paired | held & rank
    return trailing_zeros(paired) if paired else 0


@leaf
def _story(s: Situation, tables: Outlooks, seat: int, out: Reals) -> None:
    """What a player caught and did on each street."""
    for street in range(3, min(s.street, 6) + 1):
        at, rank = 5 * (street - 3), s.cards[seat, street - 1]
        looks = tables.looks[board_row(s, tables, seat, street)]
        out[at], out[at + 1] = (rank - 6.0) / 4, min(max(9.0 - rank, 0), 2) / 2
        out[at + 2] = rank_set(s, seat, 2, street - 1) >> rank - 1 & 1
        out[at + 3], out[at + 4] = 6 * looks[GOOD] - 4, 6 * looks[ANY] - 3
    for street in range(s.street - 2):
        for act in range(3):
            out[20 + 3 * street + act] = min(s.acts[seat, street, act], 2)
    out[35] = s.acts[seat, 0, BROUGHT_IN]


@leaf
def _outline(s: Situation, tables: Outlooks, seat: int, out: Reals) -> None:
    """A short `_story`."""
    looks = tables.looks[board_row(s, tables, seat, s.street)]
    out[0], out[1], out[2] = (s.cards[seat, 2] - 6.0) / 4, 6 * looks[GOOD] - 4, 6 * looks[ANY] - 3
    out[3], out[4] = s.acts[seat, 0, BROUGHT_IN], min(s.acts[seat, 0, CALLED], 2)
    for street in range(5):
        out[5 + street] = min(s.acts[seat, street, RAISED], 2)


@leaf
def _rival(s: Situation, tables: Outlooks, seen: int, seat: int, out: Reals) -> None:
    """How an opponent's board stands against the actor's hand and board, and how live it is."""
    ours, theirs = board_row(s, tables, s.actor, s.street), board_row(s, tables, seat, s.street)
    against(tables.finishes[draw_of(s, s.actor)], tables, theirs, out)
    out[5] = 3 * np.sqrt(max(0, 0.5 - out[GOOD] / 4))  # Small chances of losing matter.
    out[6] = 4 * dot(tables.ranges[ours, GOOD], tables.beats[theirs, GOOD]) - 2
    out[7] = 4 * dot(tables.ranges[ours, ANY], tables.beats[theirs, ANY]) - 2
    board, door = rank_set(s, seat, 2, 6), s.cards[seat, 2] - 1
    for rank in range(8):
        gone = 4 - _unseen(seen, rank)
        if not board >> rank & 1:
            out[8 + (rank >= 5)] += gone / 3
        elif rank != door:
            out[10] += _unseen(seen, rank) / 4  # These could be pairing a down card.
    best_ranks(board, out[11:])
    out[15] = s.street == 7 and _is_lock(rank_set(s, s.actor, 0, 7), board)
    out[16] = (seat + s.seats - s.opener) % s.seats > (s.actor + s.seats - s.opener) % s.seats
    out[17], out[18] = _is_waiting(s, seat), max(0, 1 - s.stacks[seat] / s.big_bet / 3)
    out[19] = min(max((s.paid[seat] - s.paid[s.actor]) / s.big_bet, -4), 4)
    out[20] = rank_set(s, seat, 2, 6) < rank_set(s, s.actor, 2, 6)
    out[21] = s.acts[seat, s.street - 3, CHECKED]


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
def _crowd(s: Situation, tables: Outlooks, out: Reals) -> None:
    """All the opponents: the door cards of those who have come in, and of those who have not."""
    hand = tables.finishes[draw_of(s, s.actor)]
    out[16:22] = 3
    for seat in range(s.seats):
        if is_rival(s, seat):
            is_in = s.acts[seat, 0, CALLED] + s.acts[seat, 0, RAISED] > 0
            for nth, top in enumerate((3, 5, 6, 7, 8, 9, 11, 13)):
                out[8 * is_in + nth] += (s.cards[seat, 2] <= top) / 2
            beats = tables.beats[board_row(s, tables, seat, s.street)]
            for nth, stock in enumerate((GOOD, ANY)):
                equity = dot(hand, beats[stock])
                out[16 + 2 * is_in + nth] *= equity
                out[20 + nth] = min(out[20 + nth], 3 * equity)


@inlined
def value_unit(s: Situation) -> float:
    """What the networks count values in: the pot and two big bets."""
    unit = 2.0 * s.big_bet
    for seat in range(s.seats):
        unit += min(s.paid[seat], s.paid[s.actor] + s.stacks[s.actor])
    return float(unit)
