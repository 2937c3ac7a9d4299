"""A street of a played hand as a spot, from what everyone could see."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from razz.game import Event, RazzError, RecordedHand, View
from razz.game.cards import UNKNOWN, Card
from razz.game.events import Acted, CommonDealt, Dealt, HandStarted, StreetStarted
from razz.odds.arrays import Floats
from razz.solver.hands import any_hand
from razz.solver.ranges import WeightedRange
from razz.solver.spot import MOST_BETS, Spot
from razz.solver.values.limits import CAPS

ReadRanges = Callable[[View, Sequence[int]], Sequence[Floats]]
"""For a view and some seats, each seat's reach over `any_hand` of as many down cards as it has."""


@dataclass(frozen=True, slots=True)
class PlayedSpot:
    spot: Spot
    seats: tuple[int, ...]
    """The seat that holds each of the spot's ranges."""
    caveats: tuple[str, ...]
    """Where the spot differs from the hand."""


def any_cards(view: View, seats: Sequence[int]) -> list[Floats]:
    """The ranges of players about whom nothing is known."""
    return [any_hand(len(view.down)).weights for _ in seats]


def spot_from(events: Sequence[Event], street: int, ranges: ReadRanges = any_cards) -> PlayedSpot:
    """The spot from the first of a street's decisions that was heads-up.

    Down cards are ignored, even if they are known.
    """
    rules = next(event for event in events if isinstance(event, HandStarted)).rules
    if (rules.game, rules.betting) != ("razz", "limit"):
        raise RazzError(f"the solver does limit Razz only, not {rules.betting} {rules.game}")
    if StreetStarted(street) not in events:
        raise RazzError("the hand did not reach that street")
    views = [view for view in _decisions(events) if view.street == street]
    if not views:
        raise RazzError("a player is all-in, so there is no betting left to solve")
    return spot_at(next((view for view in views if len(view.opponents) == 1), views[-1]), ranges)


def spot_at(view: View, ranges: ReadRanges = any_cards) -> PlayedSpot:
    """The spot at the actor's view of a heads-up decision, in limit Razz."""
    seats = tuple(seat for seat, folded in enumerate(view.folded) if not folded)
    _check(view, seats)
    rules, bets = view.rules, [view.bets[seat] for seat in seats]
    boards = ("".join(card.rank for card in view.boards[seat]) for seat in seats)
    cap, caveats = _cap(view, seats)
    spot = Spot(
        ranges=list(map(WeightedRange.of_reach, boards, ranges(view, seats))),
        pot=view.pot - sum(bets),
        bet=rules.big_bet,
        dead="".join(card.rank for card in view.dead),
        cap=cap,
        small_bet=rules.small_bet if view.street < 5 else None,
        bring_in=rules.bring_in if view.street == 3 else None,
        bets=bets,
    )
    if seats[spot.first_to_act] != view.actor:
        caveats += ("The other player was first to act in the hand.",)
    return PlayedSpot(spot, seats, caveats)


def _decisions(events: Sequence[Event]) -> Iterator[View]:
    """The actor's view at each decision, with its down cards unknown."""
    started = next(event for event in events if isinstance(event, HandStarted))
    cards: list[list[Card]] = [[] for _ in started.stacks]
    for event in events:
        if isinstance(event, Dealt):
            cards[event.seat].append(event.card if event.up else UNKNOWN)
    common = next((event.card for event in events if isinstance(event, CommonDealt)), None)
    hand = RecordedHand(started.rules, started.stacks, cards, common=common)
    for event in events:
        if isinstance(event, Acted):
            yield hand.view(hand.actor)
            hand.act(event.action)
    if hand.actor is not None:
        yield hand.view(hand.actor)


def _check(view: View, seats: Sequence[int]) -> None:
    if view.common:
        raise RazzError("this hand has a common card, which is not solved")
    if len(seats) != 2:
        raise RazzError(f"the solver is for two players, and {len(seats)} were in on this street")
    if not all(view.stacks[seat] for seat in seats):
        raise RazzError("a player is all-in, so there is no betting left to solve")


def _cap(view: View, seats: Sequence[int]) -> tuple[int, tuple[str, ...]]:
    rules, caveats = view.rules, []
    cap, most = rules.cap, MOST_BETS if view.street > 5 else CAPS[-1]
    if cap is None or cap > most or rules.uncap_heads_up:
        cap = Spot.cap
        caveats.append(f"The hand allowed more raises, but the spot has a cap of {cap} bets.")
    to_come = cap * sum(map(rules.bet_size, range(view.street, 8)))
    if min(view.stacks[seat] + view.bets[seat] for seat in seats) < to_come:
        caveats.append("A player could run out of chips, but in the spot both have enough.")
    return cap, tuple(caveats)
