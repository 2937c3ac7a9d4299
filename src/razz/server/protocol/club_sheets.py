"""The club's figures as spreadsheets. A cell with anyone's words goes through `as_text`."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime

from razz.club.balances import spell
from razz.club.nights import Outcome
from razz.club.state import Club
from razz.history.spreadsheet import as_text
from razz.server.protocol.club import BalanceReport, Leaderboard

Row = Sequence[object]


def to_csv(rows: Iterable[Row]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def balance_rows(report: BalanceReport) -> Iterator[Row]:
    yield "currency", "name", "balance", "pays"
    for sheet in report["currencies"]:
        for row in sheet["balances"]:
            debts = (pay for pay in sheet["payments"] if pay["payer"]["id"] == row["id"])
            pays = " and ".join(f"{pay['amount']} to {pay['payee']['name']}" for pay in debts)
            yield _unit(sheet["currency"]), as_text(row["name"]), row["amount"], as_text(pays)


def history_rows(club: Club) -> Iterator[Row]:
    """Every change to anyone's balance, the earliest first. A person's rows add up to theirs."""
    changes: list[tuple[float, str, str, str, int, int]] = []
    for game, outcome in club.finished():
        about = game.began or game.added, "game", outcome.title, outcome.currency
        changes += [(*about, *net) for net in _nets(outcome).items() if game.counts]
    for entry in club.log:
        if moved := entry.transfer:
            about = entry.time, moved.kind, f"{entry.by}: {entry.text}", moved.currency
            changes += (*about, moved.gains, moved.amount), (*about, moved.loses, -moved.amount)
    yield "time_utc", "kind", "what", "currency", "name", "change"
    for time, kind, what, currency, account, amount in sorted(changes, key=lambda row: row[0]):
        when, name = datetime.fromtimestamp(time, UTC), club.members.current(account).name
        words = as_text(what), _unit(currency), as_text(name)
        yield f"{when:%Y-%m-%d %H:%M:%S}", kind, *words, spell(amount, currency)


def leaderboard_rows(report: Leaderboard) -> Iterator[Row]:
    names = {season["id"]: season["name"] for season in report["seasons"]}
    season = as_text("All time" if report["season"] is None else names[report["season"]])
    boards = [("results", _unit(each["currency"]), each["ranks"]) for each in report["results"]]
    yield "season", "board", "unit", "rank", "name", "score", "games", "wins"
    for board, unit, ranks in [*boards, ("tournaments", "points", report["points"])]:
        for row in ranks:
            figures = row["score"], row["games"], row["wins"]
            yield season, board, unit, row["rank"], as_text(row["name"]), *figures


def _nets(outcome: Outcome) -> Counter[int]:
    """What each account won. All of a game's bots share one."""
    nets: Counter[int] = Counter()
    for result in outcome.results:
        nets[result.account] += result.amount
    return nets


def _unit(currency: str) -> str:
    return as_text(currency) or "chips"
