"""A street of a played hand as a spot, with ranges guessed from what everyone could see."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from razz.game import Event, RazzError, Rules
from razz.game.cards import RANKS, UNKNOWN
from razz.game.events import Acted, Anted, CommonDealt, Dealt, HandStarted, Returned, StreetStarted
from razz.solver.spot import MOST_BETS, Spot


@dataclass(frozen=True, slots=True)
class PlayedSpot:
    spot: Spot
    seats: tuple[int, ...]
    """Whose ranges they are."""
    reasons: tuple[str, ...]
    """Why each range was chosen."""
    caveats: tuple[str, ...]
    """Where the spot differs from the hand."""


def spot_from(events: Sequence[Event], street: int) -> PlayedSpot:
    """The spot as a street's betting begins. Down cards are ignored, even if they are known."""
    started = next(event for event in events if isinstance(event, HandStarted))
    rules, before = started.rules, _until_betting(events, street)
    acts = [event for event in before if isinstance(event, Acted)]
    boards = _boards(before)
    folded = {act.seat for act in acts if act.verb == "fold"}
    seats = tuple(sorted(boards.keys() - folded))
    paid = {seat: _paid(before, seat) for seat in boards}
    chips = min(started.stacks[seat] - paid[seat] for seat in seats)
    _check(rules, before, [boards[seat] for seat in seats], chips)

    third = [act for act in acts if act.street == 3]
    doors = {seat: board[0] for seat, board in boards.items()}
    starts = [_start(seat, third, doors) for seat in seats]
    ranges = [
        _range(parts, boards[seat], street) for seat, (parts, _) in zip(seats, starts, strict=True)
    ]
    dead = "".join(boards[seat] for seat in sorted(folded)).replace(UNKNOWN[0], "")
    cap, caveats = _cap(rules, street, chips)
    spot = Spot(ranges=ranges, pot=sum(paid.values()), bet=rules.big_bet, dead=dead, cap=cap)
    return PlayedSpot(spot, seats, tuple(reason for _, reason in starts), caveats)


def _until_betting(events: Sequence[Event], street: int) -> list[Event]:
    if street < 5:
        raise RazzError("the solver starts from fifth, sixth or seventh street")
    if StreetStarted(street) not in events:
        raise RazzError("the hand did not reach that street")
    start = events.index(StreetStarted(street)) + 1
    dealing = takewhile(lambda e: isinstance(e, (Dealt, CommonDealt)), events[start:])
    return [*events[:start], *dealing]


def _boards(events: Sequence[Event]) -> dict[int, str]:
    boards: dict[int, str] = {}
    for event in events:
        if isinstance(event, Dealt) and event.up:
            boards[event.seat] = boards.get(event.seat, "") + event.card[0]
    return boards


def _paid(events: Sequence[Event], seat: int) -> int:
    return sum(
        -event.amount if isinstance(event, Returned) else event.amount
        for event in events
        if isinstance(event, (Anted, Acted, Returned)) and event.seat == seat
    )


def _check(rules: Rules, events: Sequence[Event], boards: Sequence[str], chips: int) -> None:
    if (rules.game, rules.betting) != ("razz", "limit"):
        raise RazzError(f"the solver does limit Razz only, not {rules.betting} {rules.game}")
    if any(isinstance(event, CommonDealt) for event in events):
        raise RazzError("this hand has a common card, which is not solved")
    if len(boards) != 2:
        raise RazzError(f"the solver is for two players, and {len(boards)} began this street")
    if not chips:
        raise RazzError("a player is all-in, so there is no betting left to solve")
    if UNKNOWN[0] in "".join(boards):
        raise RazzError("the history does not give every up card")


def _cap(rules: Rules, street: int, chips: int) -> tuple[int, tuple[str, ...]]:
    cap, caveats = rules.cap, []
    if cap is None or cap > MOST_BETS or rules.uncap_heads_up:
        cap = Spot.cap
        caveats.append(f"The hand allowed more raises, but the spot has a cap of {cap} bets.")
    if chips < (8 - street) * cap * rules.big_bet:
        caveats.append("A player could run out of chips, but in the spot both have enough.")
    return cap, tuple(caveats)


def _start(seat: int, third: Sequence[Acted], doors: dict[int, str]) -> tuple[list[str], str]:
    """A rule of thumb for the first three cards, where `D` is the door card, and its reason."""
    is_low = doors[seat] in RANKS[: RANKS.index("9")]
    best, usual = ("7", "8") if is_low else ("5", "6")
    loose = "9" if is_low else "8"
    strong, sound, fair = (f"{{[{top}-][{top}-]D}}" for top in (best, usual, loose))
    chosen = [n for n, a in enumerate(third) if a.seat == seat and a.verb != "bring-in"]
    last = chosen[-1] if chosen else 0
    raises = sum(act.is_raise for act in third[:last])
    if not chosen or not third[last].amount:
        return ["xxD"], "put in nothing by choice on third street, so could have anything"
    if raises > 1 or (raises and third[last].is_raise):
        what = "raised" if third[last].is_raise else "called a raise"
        return [f"{sound}@50", strong], f"{what} on third street, which takes two good cards"
    if third[last].is_raise and _is_best_door(seat, third[:last], doors):
        return ["xxD@40", fair], "completed with the lowest door card left, so may be stealing"
    what = "completed" if third[last].is_raise else "called"
    return [f"{fair}@50", sound], f"{what} on third street, most likely with two low cards"


def _is_best_door(seat: int, earlier: Sequence[Acted], doors: dict[int, str]) -> bool:
    """Whether a player is first in, with a lower door card than anyone who is left."""
    if any(act.verb == "call" for act in earlier):
        return False
    others = doors.keys() - {seat} - {act.seat for act in earlier if act.verb == "fold"}
    return all(RANKS.find(doors[seat]) < RANKS.find(doors[other]) for other in others)


def _range(parts: Sequence[str], board: str, street: int) -> str:
    later = board[1:] + "x" * (street == 7)
    split = (part.replace("D", board[0]).partition("@") for part in parts)
    return ", ".join(cards + later + at + weight for cards, at, weight in split)
