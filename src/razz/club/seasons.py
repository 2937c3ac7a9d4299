"""Seasons, and their leaderboards. Payments and corrections are not results, and count in none."""

from collections import Counter, defaultdict
from math import inf
from typing import NamedTuple

from razz.club.balances import in_order
from razz.club.members import BOTS
from razz.club.nights import Outcome
from razz.club.state import LONGEST_TITLE, Club, Season
from razz.table.checks import Refused, clean_text, looks_like

MOST_SEASONS = 200


class Ranked(NamedTuple):
    rank: int
    """Equal scores share a rank."""
    account: int
    score: int
    games: int
    wins: int
    """The cash games that ended ahead, and the tournaments that ended in first place."""


class _Score(NamedTuple):
    score: int
    is_win: bool


def start(club: Club, name: str, now: float) -> Season:
    """End the present season, and start another."""
    if len(club.seasons) >= MOST_SEASONS:
        raise Refused(f"the club has its limit of {MOST_SEASONS} seasons")
    last = club.seasons[-1]
    club.seasons.append(Season(last.id + 1, _unused(club, name), max(now, last.starts)))
    return club.seasons[-1]


def rename(club: Club, season: Season, name: str) -> None:
    season.name = _unused(club, name, season)


def join_to_previous(club: Club, season: Season) -> None:
    """Drop a season, and so give its games to the one before."""
    if season is club.seasons[0]:
        raise Refused("no season comes before that one")
    club.seasons.remove(season)


def find(club: Club, season_id: int) -> Season:
    season = next((season for season in club.seasons if season.id == season_id), None)
    if season is None:
        raise Refused("the club has no such season")
    return season


def outcomes(club: Club, season: Season | None) -> list[Outcome]:
    """The games that count in a season, or with None in all of them."""
    later = club.seasons[club.seasons.index(season) + 1 :] if season else []
    starts, ends = season.starts if season else 0, later[0].starts if later else inf
    games = club.finished()
    return [
        outcome for game, outcome in games if game.counts and starts <= (game.began or 0) < ends
    ]


def by_results(club: Club, season: Season | None) -> dict[str, list[Ranked]]:
    """For each currency, everyone by what they have won in cash games and tournaments."""
    games: defaultdict[str, list[dict[int, _Score]]] = defaultdict(list)
    for outcome in outcomes(club, season):
        nets: Counter[int] = Counter()
        for result in outcome.results:
            nets[club.members.current(result.account).id] += result.amount
        places = _places(club, outcome)
        games[outcome.currency].append(
            {n: _Score(net, places[n] == 1 if n in places else net > 0) for n, net in nets.items()}
        )
    return {currency: _ranked(games[currency]) for currency in in_order(games)}


def by_points(club: Club, season: Season | None) -> list[Ranked]:
    """Everyone by tournament points: one for entering, and one for each person who placed lower.

    Bots don't count, or a field of easy ones would be worth more than a night with friends.
    """
    tournaments = []
    for outcome in outcomes(club, season):
        places = _places(club, outcome)
        tournaments.append(
            {
                account: _Score(1 + sum(other > place for other in places.values()), place == 1)
                for account, place in places.items()
            }
        )
    return _ranked(tournaments)


def _places(club: Club, outcome: Outcome) -> dict[int, int]:
    """Each person's place. Someone who entered under two names has the better."""
    placed = [(r.account, r.place) for r in outcome.results if r.place and r.account != BOTS]
    return {club.members.current(account).id: place for account, place in reversed(placed)}


def _ranked(games: list[dict[int, _Score]]) -> list[Ranked]:
    played: defaultdict[int, list[_Score]] = defaultdict(list)
    for scores in games:
        for account in sorted(scores.keys() - {BOTS}):
            played[account].append(scores[account])
    totals = Counter({account: sum(s.score for s in own) for account, own in played.items()})
    rows: list[Ranked] = []
    for place, (account, total) in enumerate(totals.most_common(), 1):
        rank = rows[-1].rank if rows and rows[-1].score == total else place
        own = played[account]
        rows.append(Ranked(rank, account, total, len(own), sum(s.is_win for s in own)))
    return rows


def _unused(club: Club, name: str, holder: Season | None = None) -> str:
    name = clean_text("a season's name", name, LONGEST_TITLE, field="name")
    if any(looks_like(s.name) == looks_like(name) and s is not holder for s in club.seasons):
        raise Refused(f"the club already has a season called {name}", "name")
    return name
