"""The coach's answers as JSON, for the commands and the web pages."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

from razz.coach.charts import Chart
from razz.coach.costs import unit_name
from razz.coach.hints import Hint
from razz.coach.leaks import Habits
from razz.coach.price import Price
from razz.coach.reviews import Decision, Review
from razz.game import Action, narrate
from razz.history import Record
from razz.history.caption import spell

Json = dict[str, Any]
Money = Callable[[int], str]


def hint(hint: Hint, money: Money = str) -> Json:
    """`options` holds what is recommended, the most frequent first, and `others` the rest."""
    options = [
        _action(option.action, option.verb, option.label, money)
        | {"frequency": option.frequency, "value": float(option.value)}
        for option in hint.options
    ]
    return {
        "options": [option for option in options if option["frequency"]],
        "others": [option for option in options if not option["frequency"]],
        "equity": hint.equity,
        "price": _price(hint.price),
        "solved": hint.solved,
        "why": hint.why,
    }


def review(review: Review) -> Json:
    """Numbers are in the record's smallest unit, and texts are in its money."""
    record, players = review.record, []
    for seat in review.seats:
        cost = sum(decision.cost for decision in review.decisions if decision.seat == seat)
        players.append({"seat": seat, "name": record.names[seat], **_cost(record, cost)})
    return {
        "unit": unit_name(record.rules),
        "players": players,
        "decisions": [_decision(record, decision) for decision in review.decisions],
        "unknown": review.unknown,
    }


def habits(habits: Habits) -> Json:
    """Every figure is an estimate."""
    found = [asdict(h) | {"examples": list(map(asdict, h.examples))} for h in habits.habits]
    return asdict(habits) | {"players": list(habits.players), "habits": found, "solved": False}


def chart(chart: Chart) -> Json:
    """Seats count from 0, except in the words of `before`."""
    view, legal = chart.view, chart.view.legal
    doors = [board[0] for board in view.boards]
    names = [f"Seat {seat} ({card.rank})" for seat, card in enumerate(doors, 1)]
    return {
        "rules": str(view.rules),
        "ranks": view.rules.ranking.ranks,
        "doors": doors,
        "seat": view.seat,
        "bring_in": view.actions[0].seat if view.actions else view.seat,
        "before": [
            {"seat": act.seat, "verb": act.verb, "text": narrate(act, names, view.seat)}
            for act in view.actions
        ],
        "price": _price(chart.price),
        "actions": [_action(a, legal.verb(a), legal.describe(a), str) for a in chart.actions],
        "frequencies": list(chart.frequencies),
        "cells": [asdict(cell) | {"frequencies": list(cell.frequencies)} for cell in chart.cells],
        "solved": False,
    }


def _decision(record: Record, decision: Decision) -> Json:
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
    }


def _action(action: Action, verb: str, label: str, money: Money) -> Json:
    label = re.sub(r"\d+", lambda chips: money(int(chips[0])), label)
    return {"kind": action.kind, "amount": action.amount, "verb": verb, "label": label}


def _price(price: Price) -> Json:
    return {"call": price.call, "pot": price.pot, "needed": price.needed}


def _cost(record: Record, cost: float) -> Json:
    """The text keeps two figures, as more would claim a precision that is not there."""
    text = spell(record, max(round(float(f"{cost:.2g}")), bool(cost)))
    return {"cost": cost, "cost_text": text, "big_bets": cost / record.rules.unit}
