"""What the club's routes answer. An amount is text: cents as "12.50", or chips as "40"."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypedDict

from razz.club import balances, seasons
from razz.club.members import BOTS, Account, Standing
from razz.club.nights import ClubGame, Outcome
from razz.club.state import Club, Season
from razz.table import HostedGame, Settings
from razz.table.money import Payment, settle
from razz.table.shapes import Status

GAMES_IN_PAGE, ENTRIES_IN_PAGE = 20, 20


class Who(TypedDict):
    id: int
    name: str


class InvitationReport(TypedDict):
    club: str
    name: str
    returning: bool
    """Whether it lets a member back in."""
    moves: bool
    """Whether they have played in another browser, whose down cards they would not get."""


class DoorReport(TypedDict):
    """What anyone may know: how they themselves stand with the club."""

    exists: bool
    owner: bool
    member: Who | None
    signed_in: bool
    """True for a former member too, who keeps their seats until they sign out."""
    guest: str | None
    """The name under which this browser has played in club games, if not as a member."""
    invitation: InvitationReport | None


class ClubLink(TypedDict):
    path: str


class ClubPerson(Who):
    standing: Standing
    invited: bool
    owner: bool


class OpenGame(TypedDict):
    id: str
    title: str
    description: str
    tournament: bool
    status: Status
    ending: bool
    starts_at: int | None
    host: str
    seated: list[str]
    yours: bool
    may_end: bool


class ClubReport(TypedDict):
    name: str
    games: list[OpenGame]
    people: list[ClubPerson]
    saved_settings: list[Settings]


class NightResult(Who):
    amount: str
    place: int | None


class PastGame(TypedDict):
    id: str
    began: float
    title: str
    description: str
    tournament: bool
    currency: str
    hands: int
    counts: bool
    results: list[NightResult]


class PastGames(TypedDict):
    games: list[PastGame]
    older: int | None
    """The `before` that gives the next page."""


class OwnBalance(Who):
    amount: str


class Debt(TypedDict):
    payer: Who
    payee: Who
    amount: str


class CurrencyBalance(TypedDict):
    currency: str
    balances: list[OwnBalance]
    payments: list[Debt]
    fewest: bool


class BalanceReport(TypedDict):
    currencies: list[CurrencyBalance]
    seen: int


class ClubEntry(TypedDict):
    number: int
    time: float
    by: str
    text: str
    may_undo: bool


class ClubLog(TypedDict):
    entries: list[ClubEntry]
    older: int | None


class Rank(Who):
    rank: int
    score: str
    games: int
    wins: int


class ResultsBoard(TypedDict):
    currency: str
    ranks: list[Rank]


class SeasonReport(TypedDict):
    id: int
    name: str
    starts: float


class Leaderboard(TypedDict):
    seasons: list[SeasonReport]
    season: int | None
    results: list[ResultsBoard]
    points: list[Rank]


def who(account: Account) -> Who:
    return {"id": account.id, "name": account.name}


def describe_invitation(club: Club, account: Account, person_id: str) -> InvitationReport:
    return {
        "club": club.name,
        "name": account.name,
        "returning": account.is_member,
        "moves": account.person not in (None, person_id),
    }


def describe_person(account: Account, is_owner: bool, now: float) -> ClubPerson:
    invited = account.is_invited(now)
    return {**who(account), "standing": account.standing, "invited": invited, "owner": is_owner}


def describe_game(game_id: str, game: HostedGame, person_id: str, is_owner: bool) -> OpenGame:
    host, player = game.roster.players[game.roster.host], game.player_with(person_id)
    return {
        "id": game_id,
        "title": game.settings.title,
        "description": str(game.rules),
        "tournament": game.settings.tournament is not None,
        "status": game.status,
        "ending": game.ending,
        "starts_at": game.settings.starts_at,
        "host": host.name,
        "seated": [each.name for each in game.seated],
        "yours": player is not None and game.seat_of(player) is not None,
        "may_end": is_owner or host is player,
    }


def describe_past(club: Club, before: int | None) -> PastGames:
    finished = club.finished()[::-1]
    numbers = _page(len(finished), before, GAMES_IN_PAGE)
    games = [_past_game(club, *finished[number - 1]) for number in numbers]
    return {"games": games, "older": _older(numbers)}


def describe_log(
    club: Club, before: int | None, account: Account | None, is_owner: bool
) -> ClubLog:
    numbers, standing = _page(len(club.log), before, ENTRIES_IN_PAGE), balances.undoable(club)
    entries: list[ClubEntry] = []
    for number in numbers:
        entry, transfer = club.log[number - 1], standing.get(number)
        may = transfer is not None and (is_owner or balances.is_party(club, account, transfer))
        entries.append(
            {
                "number": number,
                "time": entry.time,
                "by": entry.by,
                "text": entry.text,
                "may_undo": may,
            }
        )
    return {"entries": entries, "older": _older(numbers)}


def owed(club: Club) -> dict[str, list[tuple[Who, int]]]:
    """A copy of the balances, which a thread can settle while the club goes on changing."""
    return {
        currency: [(who(club.members.current(n)), amount) for n, amount in amounts.items()]
        for currency, amounts in balances.balances(club).items()
    }


def describe_balances(amounts: dict[str, list[tuple[Who, int]]], seen: int) -> BalanceReport:
    return {"currencies": [_currency(*each) for each in amounts.items()], "seen": seen}


def describe_leaderboard(club: Club, season: Season | None) -> Leaderboard:
    def ranks(rows: Iterable[seasons.Ranked], currency: str = "") -> list[Rank]:
        return [
            {
                **who(club.members.current(row.account)),
                "rank": row.rank,
                "score": balances.spell(row.score, currency),
                "games": row.games,
                "wins": row.wins,
            }
            for row in rows
        ]

    return {
        "seasons": [{"id": s.id, "name": s.name, "starts": s.starts} for s in club.seasons],
        "season": season.id if season else None,
        "results": [
            {"currency": currency, "ranks": ranks(rows, currency)}
            for currency, rows in seasons.by_results(club, season).items()
            if rows
        ],
        "points": ranks(seasons.by_points(club, season)),
    }


def _past_game(club: Club, game: ClubGame, outcome: Outcome) -> PastGame:
    results: list[NightResult] = []
    for result in outcome.results:
        account = club.members.current(result.account)
        name = f"{result.name} (bot)" if account.id == BOTS else account.name
        amount = balances.spell(result.amount, outcome.currency)
        results.append({"id": account.id, "name": name, "amount": amount, "place": result.place})
    return {
        "id": game.id,
        "began": game.began or game.added,
        "title": outcome.title,
        "description": outcome.description,
        "tournament": outcome.is_tournament,
        "currency": outcome.currency,
        "hands": outcome.hands,
        "counts": game.counts,
        "results": results,
    }


def _currency(currency: str, amounts: list[tuple[Who, int]]) -> CurrencyBalance:
    people = {each["name"]: each for each, _ in amounts}
    payments, fewest = _settle(tuple((each["name"], amount) for each, amount in amounts))
    return {
        "currency": currency,
        "balances": [{**each, "amount": balances.spell(net, currency)} for each, net in amounts],
        "payments": [
            {"payer": people[payer], "payee": people[payee], "amount": balances.spell(n, currency)}
            for payer, payee, n in payments
        ],
        "fewest": fewest,
    }


@lru_cache(32)  # Every open page asks again and again, and the search can be slow.
def _settle(nets: tuple[tuple[str, int], ...]) -> tuple[list[Payment], bool]:
    return settle(dict(nets))


def _page(count: int, before: int | None, size: int) -> range:
    """The latest numbers, from 1 to `count`, that are below `before`."""
    last = min(count, before - 1) if before else count
    return range(last, max(0, last - size), -1)


def _older(numbers: range) -> int | None:
    return numbers[-1] if numbers and numbers[-1] > 1 else None
