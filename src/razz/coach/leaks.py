"""A player's most expensive habits, over many hands."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from heapq import nlargest

from razz import bots
from razz.coach.costs import cost_of, unit_name
from razz.coach.patterns import pattern
from razz.coach.reviews import Turn, is_known, turns
from razz.game import UNKNOWN
from razz.history import Record

EXAMPLES = 3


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


def habits(
    records: Iterable[Record],
    player: str | None = None,
    *,
    progress: Callable[[int], None] | None = None,
) -> Habits:
    """Add up what a player's decisions cost, by kind. The default is each record's hero.

    Records are read one at a time, and `progress` is told how many have been.
    """
    counter = _HabitCounter()
    for done, record in enumerate(records, 1):
        seat = record.names.index(player) if player in record.names else None
        seat = record.hero if player is None else seat
        if seat is not None and is_known(record, seat):
            counter.add(record, seat)
        if progress:
            progress(done)
    return counter.result()


@dataclass
class _Total:
    times: int = 0
    big_bets: float = 0.0
    examples: list[Example] = field(default_factory=list)

    def add(self, record: Record, event: int, big_bets: float) -> None:
        self.times += 1
        self.big_bets += big_bets
        example = Example(record.heading.id, record.key, event, big_bets)
        if all(other.key != example.key for other in self.examples):
            self.examples = nlargest(EXAMPLES, [*self.examples, example], lambda e: e.big_bets)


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
        if cost := cost_of(view, turn.action, bots.assess(view, quick=True)):
            self.totals[pattern(view, turn.action)].add(record, turn.event, cost / view.rules.unit)

    def result(self) -> Habits:
        hands = self.names.total()
        found = [
            Habit(
                name,
                total.times,
                self.chances[name],
                total.big_bets,
                100 * total.big_bets / hands,
                tuple(total.examples),
            )
            for name, total in self.totals.items()
        ]
        found.sort(key=lambda habit: -habit.big_bets)
        players = tuple(name for name, _ in self.names.most_common())
        unit = " and ".join(sorted(self.units)) or "big bets"
        return Habits(players, hands, self.decisions, tuple(found), unit)
