"""What a tournament's lobby shows: its tables, its standings and its clock."""

from collections.abc import Container
from typing import TypedDict

from razz.server.protocol.reports import GameReport
from razz.server.protocol.table_ids import id_of
from razz.table import HostedGame, Settings
from razz.table.shapes import PlayerReport, Status, TournamentReport


class LobbyTable(TypedDict):
    id: str
    number: int
    players: int


class StandingReport(PlayerReport):
    chips: int
    """The same as `stack`: as of the last finished hand at the player's table."""


class LobbyReport(TypedDict):
    id: str
    settings: Settings
    status: Status
    tournament: TournamentReport | None
    tables: list[LobbyTable]
    standings: list[StandingReport]
    """The entrants, from the biggest stack down to whoever went out first."""
    others: list[PlayerReport]
    """Those who have a name, and have not entered."""


def describe_lobby(game_id: str, game: HostedGame, present: Container[str]) -> LobbyReport:
    report, ranked = GameReport(game_id, game, present), game.format.ranking(game)
    players = {n: report.player(player) for n, player in game.roster.players.items()}
    entrants = [players.pop(player_id) for player_id in ranked]
    return {
        "id": game_id,
        "settings": game.settings,
        "status": game.status,
        "tournament": report.tournament,
        "tables": [
            {"id": id_of(game_id, game, table), "number": table.number, "players": len(table.seats)}
            for table in game.open_tables
        ],
        "standings": [{**player, "chips": player["stack"]} for player in entrants],
        "others": list(players.values()),
    }
