"""Stats as CSV: a row for the total, each group and each class of starting hand."""

import csv
import io
from collections.abc import Iterator, Mapping
from typing import Any

from razz.history.spreadsheet import as_text
from razz.history.stats.shapes import Stats, Summary

SHARES = {
    "voluntary": "Entered voluntarily",
    "completions": "Completed",
    "steals": "Stole from the lowest door",
    "steals_won": "Won at once by stealing",
    "bring_in_defence": "Defended the bring-in",
    "steal_defence": "Defended it against a steal",
    "after_bad_catch": "Continued after a bad catch",
    "showdowns_seen": "Went to showdown",
    "showdowns_won": "Won at showdown",
}
STREET_SHARES = {
    "seen": "Seen",
    "aggression": "Aggression",
    "folds": "Folded",
    "after_bad_catch": "On after a bad catch",
}


def to_csv(stats: Stats) -> str:
    currencies = [money["currency"] for money in stats["money"]]
    currencies += [money["currency"] for group in stats["groups"] for money in group["money"]]
    parts: list[tuple[str, str, Summary]] = [("total", stats["player"] or "", stats)]
    parts += [(stats["by"] or "", group["name"], group) for group in stats["groups"]]
    parts += [("starting hand", group["name"], group) for group in stats["starting_hands"]]
    rows = [
        {"group": kind, "name": as_text(name), **dict(_cells(summary, sorted(set(currencies))))}
        for kind, name, summary in parts
    ]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(as_text, rows[0]))
    writer.writerows(row.values() for row in rows)
    return text.getvalue()


def _cells(summary: Mapping[str, Any], currencies: list[str]) -> Iterator[tuple[str, object]]:
    yield "hands", summary["hands"]
    yield "unit", summary["unit"]
    for rate in "win_rate", "adjusted_win_rate":
        yield f"{rate}_per_100", _rounded(summary[rate]["per_100"])
        yield f"{rate}_margin", _rounded(summary[rate]["margin"])
    money = {money["currency"]: money for money in summary["money"]}
    for currency in currencies:
        for column in "net", "adjusted":
            yield f"{column}_{currency}", money.get(currency, {}).get(column)
    shares = {name: summary[name] for name in SHARES}
    for street in summary["streets"]:
        shares |= {f"{name}_{street['street']}": street[name] for name in STREET_SHARES}
    for name, share in shares.items():
        yield name, _rounded(share["share"])
        yield f"{name}_chances", share["chances"]


def _rounded(figure: float | None) -> float | None:
    return None if figure is None else round(figure, 4)
