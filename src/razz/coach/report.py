"""The coach's answers as JSON, for the commands and the web pages."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypedDict, cast

from razz.bots.assessment import Reading, Style
from razz.coach.charts import Cell, Chart
from razz.coach.costs import Mark, Verdict, unit_name
from razz.coach.hints import Hint
from razz.coach.leaks import Example, Habit, Habits
from razz.coach.price import Price
from razz.coach.reviews import Decision, Review
from razz.game import Action, Card, narrate
from razz.game.actions import Kind
from razz.history import Record
from razz.history.caption import spell
from razz.history.stakes import Stakes

Money = Callable[[int], str]


class ActionJson(TypedDict):
    kind: Kind
    amount: int | None
    verb: str
    label: str
    """The action with its price: `complete to 10`."""


class HintOptionJson(ActionJson):
    frequency: float
    value: float
    cost: float
    big_bets: float
    verdict: Verdict


class OpponentJson(TypedDict):
    seat: int
    board: str
    words: str
    grid: dict[str, float]
    written: bool


class WrittenRangeJson(TypedDict):
    seat: int
    text: str


class ReadingJson(TypedDict):
    style: Style
    ranges: list[WrittenRangeJson]
    limps: bool


class PriceJson(TypedDict):
    call: int
    pot: int
    needed: float


class HintJson(TypedDict):
    options: list[HintOptionJson]
    """What is recommended, the most frequent first."""
    others: list[HintOptionJson]
    """What was weighed and is never recommended."""
    equity: float | None
    price: PriceJson
    solved: bool
    why: str
    close: bool
    standard_error: float
    opponents: list[OpponentJson]
    reading: ReadingJson


class CostJson(TypedDict):
    """What was given up: in the record's smallest unit, as its money, and in big bets."""

    cost: float
    cost_text: str
    big_bets: float


class ReviewedPlayerJson(CostJson):
    seat: int
    name: str


class ReviewedActionJson(ReviewedPlayerJson):
    street: int
    number: int
    event: int
    action: ActionJson
    hint: HintJson
    solved: bool
    mark: Mark | None
    verdict: Verdict


class ReviewJson(TypedDict):
    unit: str
    players: list[ReviewedPlayerJson]
    decisions: list[ReviewedActionJson]
    unknown: int


class ExampleJson(TypedDict):
    id: str
    key: str
    event: int
    big_bets: float


class HabitFigures(TypedDict):
    name: str
    times: int
    chances: int
    big_bets: float
    per_100: float


class HabitJson(HabitFigures):
    examples: list[ExampleJson]


class HabitsSample(TypedDict):
    """Whose hands were searched for habits, and how many."""

    players: list[str]
    hands: int
    decisions: int
    unit: str
    solved: bool
    """Always false, as the cost of every habit is an estimate."""
    suspects: int
    reviewed: int


class HabitsJson(HabitsSample):
    habits: list[HabitJson]


class EarlierActionJson(TypedDict):
    seat: int
    verb: str
    text: str


class CellJson(TypedDict):
    ranks: str
    combinations: int
    frequencies: list[float]
    values: list[float]
    reach: float


class ChartUnitJson(TypedDict):
    """What a chart's values are shown in, and how many chips make one."""

    name: str
    chips: int


class ChartJson(TypedDict):
    """Amounts are in the smallest unit. Seats count from 0, except in the words of `before`."""

    rules: str
    ranks: str
    doors: Sequence[Card]
    board: str
    """The ranks of the seat's up cards."""
    last: str
    seat: int
    bring_in: int
    before: list[EarlierActionJson]
    price: PriceJson
    actions: list[ActionJson]
    left_out: int | None
    """Which of the actions the chart's style never takes."""
    frequencies: list[float]
    cells: list[CellJson]
    solved: bool
    caution: str
    """A warning to show with the values, if they need one."""
    unit: ChartUnitJson
    depth: float
    """The seat's stack after the ante, in that unit."""
    decimals: int
    currency: str


def hint(hint: Hint, money: Money = str) -> HintJson:
    options: list[HintOptionJson] = [
        {
            **_action(option.action, option.verb, option.label, money),
            "frequency": option.frequency,
            "value": float(option.value),
            "cost": option.cost,
            "big_bets": option.big_bets,
            "verdict": option.verdict,
        }
        for option in hint.options
    ]
    return {
        "options": [option for option in options if option["frequency"]],
        "others": [option for option in options if not option["frequency"]],
        "equity": hint.equity,
        "price": _price(hint.price),
        "solved": hint.solved,
        "why": hint.why,
        "close": hint.close,
        "standard_error": hint.error,
        "opponents": [
            {
                "seat": o.seat,
                "board": o.board,
                "words": o.words,
                "grid": o.grid,
                "written": o.written,
            }
            for o in hint.opponents
        ],
        "reading": _reading(hint.reading),
    }


def review(review: Review) -> ReviewJson:
    """A review, with its numbers in the record's smallest unit and its texts in its money."""
    record, players = review.record, list[ReviewedPlayerJson]()
    for seat in review.seats:
        cost = sum(decision.cost for decision in review.decisions if decision.seat == seat)
        players.append({"seat": seat, "name": record.names[seat], **_cost(record, cost)})
    return {
        "unit": unit_name(record.rules),
        "players": players,
        "decisions": [_decision(record, decision) for decision in review.decisions],
        "unknown": review.unknown,
    }


def habits(habits: Habits) -> HabitsJson:
    found: list[HabitJson] = [
        {**habit_figures(habit), "examples": list(map(example, habit.examples))}
        for habit in habits.habits
    ]
    return {**habits_sample(habits), "habits": found}


def habits_sample(habits: Habits) -> HabitsSample:
    return {
        "players": list(habits.players),
        "hands": habits.hands,
        "decisions": habits.decisions,
        "unit": habits.unit,
        "solved": False,
        "suspects": habits.suspects,
        "reviewed": habits.reviewed,
    }


def habit_figures(habit: Habit) -> HabitFigures:
    return {
        "name": habit.name,
        "times": habit.times,
        "chances": habit.chances,
        "big_bets": habit.big_bets,
        "per_100": habit.per_100,
    }


def example(found: Example) -> ExampleJson:
    return {"id": found.id, "key": found.key, "event": found.event, "big_bets": found.big_bets}


def chart(chart: Chart, stakes: Stakes | None = None) -> ChartJson:
    """A chart, with its texts in the money of `stakes`."""
    view, legal, rules = chart.view, chart.view.legal, chart.view.rules
    stakes = stakes or Stakes(rules)
    seat = cast(int, view.seat)  # A chart's view is never a spectator's.
    doors, money = [board[0] for board in view.boards], stakes.money
    names = [f"Seat {seat} ({card.rank})" for seat, card in enumerate(doors, 1)]
    return {
        "rules": str(stakes),
        "ranks": rules.ranking.ranks,
        "doors": doors,
        "board": "".join(card.rank for card in view.boards[seat]),
        "last": chart.last,
        "seat": seat,
        "bring_in": view.actions[0].seat if view.actions else seat,
        "before": [
            {"seat": act.seat, "verb": act.verb, "text": narrate(act, names, seat, money) or ""}
            for act in view.actions
        ],
        "price": _price(chart.price),
        "actions": [_action(a, legal.verb(a), legal.describe(a), money) for a in chart.actions],
        "left_out": chart.actions.index(chart.left_out) if chart.left_out else None,
        "frequencies": list(chart.frequencies),
        "cells": list(map(_cell, chart.cells)),
        "solved": chart.solved,
        "caution": chart.caution,
        "unit": {"name": unit_name(rules), "chips": rules.unit},
        "depth": round((view.stacks[seat] + view.paid[seat] - rules.ante) / rules.unit, 2),
        "decimals": stakes.decimals,
        "currency": stakes.currency,
    }


def _cell(cell: Cell) -> CellJson:
    return {
        "ranks": cell.ranks,
        "combinations": cell.combinations,
        "frequencies": list(cell.frequencies),
        "values": list(cell.values),
        "reach": cell.reach,
    }


def _decision(record: Record, decision: Decision) -> ReviewedActionJson:
    money = partial(spell, record)
    return {
        "seat": decision.seat,
        "name": record.names[decision.seat],
        "street": decision.street,
        "number": decision.number,
        "event": decision.event,
        "action": _action(decision.action, decision.verb, decision.label, money),
        "hint": hint(decision.hint, money),
        **_cost(record, decision.cost),
        "solved": decision.solved,
        "mark": decision.mark,
        "verdict": decision.verdict,
    }


def _reading(reading: Reading) -> ReadingJson:
    ranges = [WrittenRangeJson(seat=seat, text=text) for seat, text in reading.ranges.items()]
    return {"style": reading.style, "ranges": ranges, "limps": reading.limps}


def _action(action: Action, verb: str, label: str, money: Money) -> ActionJson:
    label = re.sub(r"\d+", lambda chips: money(int(chips[0])), label)
    return {"kind": action.kind, "amount": action.amount, "verb": verb, "label": label}


def _price(price: Price) -> PriceJson:
    return {"call": price.call, "pot": price.pot, "needed": price.needed}


def _cost(record: Record, cost: float) -> CostJson:
    """A cost in each of its forms. The text keeps two figures, as more would be false precision."""
    text = spell(record, max(round(float(f"{cost:.2g}")), bool(cost)))
    return {"cost": cost, "cost_text": text, "big_bets": cost / record.rules.unit}
