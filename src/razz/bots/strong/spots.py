"""Which streets of a hand the solver is given, and as what spots."""

from collections.abc import Mapping
from itertools import takewhile

from razz.bots.strong.situation import CAP
from razz.game import View
from razz.odds.arrays import Floats
from razz.solver import Spot, WeightedRange
from razz.solver.spot import MOST_CHIPS

BET = 6000
"""The big bet in every spot, whatever the stakes."""
LATER_BETS = 2
"""The bets that both players must be able to make on each later street. More are rare, so a stack
that can't cap them all changes little."""


def is_solvable(start: View) -> bool:
    """Whether two players are left, with the chips to cap this street and to play the rest."""
    rules, street = start.rules, start.street
    if len(start.opponents) != 1 or start.common:
        return False
    later = sum(map(rules.bet_size, range(street + 1, 8)))
    needed = _cap(start) * rules.bet_size(street) + LATER_BETS * later
    return all(start.stacks[seat] + start.bets[seat] >= needed for seat in seats_of(start))


def seats_of(start: View) -> list[int]:
    """The two seats, in the order of the spot's ranges, which breaks ties between boards."""
    seats = [seat for seat, folded in enumerate(start.folded) if not folded]
    return sorted(seats, key=lambda seat: start.street == 3 and seat != start.actor)


def spot_of(start: View, ranges: Mapping[int, Floats]) -> Spot:
    """The spot at a street's first heads-up decision. `ranges` has each seat's reach."""
    rules, seats = start.rules, seats_of(start)
    small_bet = max(BET * rules.small_bet // rules.big_bet, 2)
    bring_in = max(small_bet * rules.bring_in // rules.small_bet, 1)

    def scaled(bet: int) -> int:
        bets, rest = divmod(bet, rules.bet_size(start.street))
        return bring_in if rest else bets * (small_bet if start.street < 5 else BET)

    pot = start.pot - sum(start.bets[seat] for seat in seats)
    boards = {seat: "".join(card.rank for card in start.boards[seat]) for seat in seats}
    return Spot(
        ranges=[WeightedRange.of_reach(boards[seat], ranges[seat]) for seat in seats],
        pot=min(max(BET * pot // rules.big_bet, 1), MOST_CHIPS),
        bet=BET,
        dead="".join(card.rank for card in start.dead),
        cap=_cap(start),
        small_bet=small_bet if start.street < 5 else None,
        bring_in=bring_in if start.street == 3 else None,
        bets=[scaled(start.bets[seat]) for seat in seats],
    )


def is_limped(view: View) -> bool:
    """Whether someone called the bring-in."""
    unraised = takewhile(lambda acted: acted.verb != "complete", view.actions)
    return any(acted.verb == "call" and acted.street == 3 for acted in unraised)


def _cap(view: View) -> int:
    return min(view.rules.cap or CAP, CAP)
