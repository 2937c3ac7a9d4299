"""A player's most expensive habits, over many hands."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from heapq import nlargest

from razz import bots
from razz.coach.costs import cost_and_verdict, unit_name
from razz.coach.patterns import pattern
from razz.coach.reviews import Turn, is_known, judge, turns
from razz.game import UNKNOWN
from razz.history import Record

EXAMPLES = 3
REVIEWED = 30
"""How many suspects are judged as a review would, which takes up to a second for each."""


@dataclass(frozen=True, slots=True)
class Example:
    """One time that a habit cost chips."""

    id: str
    """The hand's id, which is empty if its history gives none."""
    key: str
    """The hand's `Record.key`."""
    event: int
    """The place of the action's `Acted` in the hand's events."""
    big_bets: float


@dataclass(frozen=True, slots=True)
class Habit:
    """One kind of costly decision, and what it has added up to."""

    name: str
    times: int
    """How often it was done at a cost."""
    chances: int
    """How often the player was in that kind of spot."""
    big_bets: float
    """The estimated cost in all. Pot-limit hands count in bring-ins."""
    per_100: float
    """The estimated cost for each 100 hands."""
    examples: tuple[Example, ...]
    """The hands in which it cost most, the dearest first."""


@dataclass(frozen=True, slots=True)
class Habits:
    """What `habits` finds in a player's hands."""

    players: tuple[str, ...]
    """The names that the player went by, the most used first."""
    hands: int
    """The hands that give the player's cards."""
    decisions: int
    habits: tuple[Habit, ...]
    """Every habit that cost something, the dearest first."""
    unit: str
    """What the costs count in: `big bets`, `bring-ins`, or both."""
    suspects: int
    """How many decisions a quick look found costly."""
    reviewed: int
    """How many of those, every example included, were then given the cost that a review gives."""


def habits(
    records: Iterable[Record],
    player: str | None = None,
    *,
    progress: Callable[[int], None] | None = None,
) -> Habits:
    """Add up what a player's decisions cost, by kind. The default is each record's hero.

    A quick look goes over every decision, and the dearest that it finds are judged as in a review.
    Records are read one at a time. `progress` is told how many have been, and is told that again
    before each of those reviews.
    """
    counter, done = _HabitCounter(), 0
    for done, record in enumerate(records, 1):
        seat = record.names.index(player) if player in record.names else None
        seat = record.hero if player is None else seat
        if seat is not None and is_known(record, seat):
            counter.add(record, seat)
        if progress:
            progress(done)
    suspects, chosen = sum(total.times for total in counter.totals.values()), counter.to_review()
    for total, suspect in chosen:
        if progress:
            progress(done)
        total.review(suspect)
    return counter.result(suspects, len(chosen))


@dataclass
class _Suspect:
    """A decision that a quick look finds costly."""

    example: Example
    turn: Turn
    is_reviewed: bool = False


@dataclass
class _Total:
    times: int = 0
    big_bets: float = 0.0
    dearest: list[_Suspect] = field(default_factory=list)

    def add(self, suspect: _Suspect) -> None:
        self.times += 1
        self.big_bets += suspect.example.big_bets
        self.dearest = nlargest(REVIEWED, [*self.dearest, suspect], lambda s: s.example.big_bets)

    def review(self, suspect: _Suspect) -> None:
        """Put a review's cost in place of the quick look's."""
        big_bets = judge(suspect.turn).big_bets
        self.times -= not big_bets
        self.big_bets += big_bets - suspect.example.big_bets
        suspect.example, suspect.is_reviewed = replace(suspect.example, big_bets=big_bets), True

    def examples(self) -> tuple[Example, ...]:
        """The dearest decisions that a review agrees with, each from another hand."""
        found = [s.example for s in self.dearest if s.is_reviewed and s.example.big_bets]
        by_hand: dict[str, Example] = {}
        for example in sorted(found, key=lambda example: -example.big_bets):
            by_hand.setdefault(example.key, example)
        return tuple(by_hand.values())[:EXAMPLES]


class _HabitCounter:
    def __init__(self) -> None:
        self.names: Counter[str] = Counter()
        self.units: set[str] = set()
        self.decisions = 0
        self.chances: Counter[str] = Counter()
        self.totals: defaultdict[str, _Total] = defaultdict(_Total)

    def add(self, record: Record, seat: int) -> None:
        self.names[record.names[seat]] += 1
        self.units.add(unit_name(record.rules))
        for turn in turns(record, (seat,)):
            if UNKNOWN not in turn.view.down:
                self._weigh(record, turn)

    def _weigh(self, record: Record, turn: Turn) -> None:
        view = turn.view
        self.decisions += 1
        self.chances.update({pattern(view, action) for action in view.legal.actions})
        if cost := cost_and_verdict(view, turn.action, bots.assess(view, quick=True))[0]:
            example = Example(record.heading.id, record.key, turn.event, cost / view.rules.unit)
            self.totals[pattern(view, turn.action)].add(_Suspect(example, turn))

    def to_review(self) -> list[tuple[_Total, _Suspect]]:
        """The examples of the dearest habits, and then each habit's next dearest in turn."""
        totals = sorted(self.totals.values(), key=lambda total: -total.big_bets)
        order = sorted(
            (nth >= EXAMPLES or place >= REVIEWED // EXAMPLES, nth, place)
            for place, total in enumerate(totals)
            for nth in range(len(total.dearest))
        )
        return [(totals[place], totals[place].dearest[nth]) for _, nth, place in order[:REVIEWED]]

    def result(self, suspects: int, reviewed: int) -> Habits:
        hands = self.names.total()
        found = [
            Habit(
                name,
                total.times,
                self.chances[name],
                total.big_bets,
                100 * total.big_bets / hands,
                total.examples(),
            )
            for name, total in self.totals.items()
            if total.times
        ]
        found.sort(key=lambda habit: -habit.big_bets)
        players = tuple(name for name, _ in self.names.most_common())
        unit = " and ".join(sorted(self.units)) or "big bets"
        return Habits(players, hands, self.decisions, tuple(found), unit, suspects, reviewed)
