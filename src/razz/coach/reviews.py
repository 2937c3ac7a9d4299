"""A hand's decisions, each judged on what its player could see at the time."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from razz.bots.assessment import ORDINARY, Reading
from razz.coach.costs import Mark, Verdict
from razz.coach.hints import Hint, hint
from razz.game import UNKNOWN, Action, RazzError, View
from razz.game.actions import Verb
from razz.history import Record


@dataclass(frozen=True, slots=True)
class Decision:
    """One action that a player took, with the advice for it and what it cost."""

    seat: int
    """The player's place in the record, from 0."""
    street: int
    number: int
    """The decision's index in `record.actions`."""
    event: int
    """The place of its `Acted` in the hand's events."""
    action: Action
    verb: Verb
    label: str
    """The action with its price in chips: `call 7`."""
    hint: Hint
    cost: float
    """What the action gave up, in the record's smallest unit, such as cents."""
    big_bets: float
    """The cost in big bets, or in pot-limit in bring-ins."""
    solved: bool
    """Whether the cost comes from the solver. Otherwise it is an estimate."""
    verdict: Verdict

    @property
    def mark(self) -> Mark | None:
        """The verdict, if it is a mistake or a blunder."""
        return self.verdict if self.verdict == "mistake" or self.verdict == "blunder" else None


@dataclass(frozen=True, slots=True)
class Review:
    """The judged decisions of one hand."""

    record: Record
    seats: tuple[int, ...]
    """Whose decisions these are. Empty if the record gives nobody's down cards."""
    decisions: tuple[Decision, ...]
    unknown: int
    """How many more of their decisions could not be judged, as the cards then held are unknown."""

    @property
    def marked(self) -> tuple[Decision, ...]:
        """The decisions that cost most, the dearest first."""
        marked = (decision for decision in self.decisions if decision.mark)
        return tuple(sorted(marked, key=lambda decision: -decision.cost))


class Turn(NamedTuple):
    """A choice that a player had, and the action taken."""

    number: int
    event: int
    view: View
    action: Action


def review(
    record: Record,
    player: str | int | None = None,
    *,
    reading: Reading = ORDINARY,
    progress: Callable[[int, int], None] | None = None,
) -> Review:
    """Judge a player, given by name or by place in the record.

    The default is the hero, or else everyone whose cards are known. `progress` is told how many
    decisions are done, and out of how many.
    """
    seats = _chosen(record, player)
    taken = list(turns(record, seats))
    known = [turn for turn in taken if UNKNOWN not in turn.view.down]
    decisions = []
    for turn in known:
        decisions.append(judge(turn, reading))
        if progress:
            progress(len(decisions), len(known))
    return Review(record, seats, tuple(decisions), len(taken) - len(known))


def turns(record: Record, seats: Container[int]) -> Iterator[Turn]:
    """Each time that one of `seats` had a choice, with the view that it had then."""
    hand, unordered = record.start(), dict(record.unordered)
    for number, action in enumerate(record.actions):
        if hand.actor in seats and len(hand.legal.actions) > 1:
            view = hand.view(hand.actor)
            if view.street == 7 and hand.actor in unordered:  # By now their order doesn't matter.
                view = view.with_down(unordered[hand.actor])
            yield Turn(number, len(hand.events), view, action)
        hand.act(action)


def is_known(record: Record, seat: int) -> bool:
    """Whether the record gives a player's down cards, if not which of them came last."""
    start = record.held(seat)[:2]
    return len(start) == 2 and UNKNOWN not in start


def _chosen(record: Record, player: str | int | None) -> tuple[int, ...]:
    names = record.names
    if player is None:
        known = tuple(seat for seat in range(len(names)) if is_known(record, seat))
        return (record.hero,) if record.hero is not None and record.hero in known else known
    if player not in names and player not in range(len(names)):
        raise RazzError(f"{player!r} is not in this hand: choose {', '.join(map(repr, names))}")
    seat = names.index(player) if isinstance(player, str) else player
    if not is_known(record, seat):
        raise RazzError(f"this hand does not give the down cards of {names[seat]!r}")
    return (seat,)


def judge(turn: Turn, reading: Reading = ORDINARY) -> Decision:
    """Set the action taken beside the hint that the player could have had."""
    view, action = turn.view, turn.action
    assert view.seat is not None
    advice = hint(view, reading)
    option = advice.option(action)
    return Decision(
        seat=view.seat,
        street=view.street,
        number=turn.number,
        event=turn.event,
        action=action,
        verb=view.legal.verb(action),
        label=view.legal.describe(action),
        hint=advice,
        cost=option.cost,
        big_bets=option.big_bets,
        solved=advice.solved and option.action == action,
        verdict=option.verdict,
    )
