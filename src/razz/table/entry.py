"""Who may still buy into a tournament, and so when its places and prizes become certain."""

from __future__ import annotations

from typing import TYPE_CHECKING

from razz.table.player import Player
from razz.table.standings import Standing, standings

if TYPE_CHECKING:
    from razz.table.table import Table


def has_asked(table: Table, player: Player) -> bool:
    """Whether a request for chips awaits the host. It was made in time, so it stays good."""
    return any(r.kind == "buy-in" and r.player == player.id for r in table.requests)


def may_enter(table: Table, player: Player) -> bool:
    """Whether someone who has not yet played may still enter."""
    terms = table.settings.tournament
    is_late = terms is not None and table.status != "waiting" and table.level > terms.late_levels
    return not is_late or has_asked(table, player)


def may_rebuy(table: Table, player: Player) -> bool:
    terms = table.settings.tournament
    if terms is None or player.lasted is None or player.bot or player.was_removed:
        return False
    return table.level <= terms.rebuy_levels or is_owed_a_seat(table, player)


def is_owed_a_seat(table: Table, player: Player) -> bool:
    """Whether a player who is out has only just bust, or has asked to rebuy."""
    return player.lasted is not None and (table.now < player.rebuy_by or has_asked(table, player))


def hand_allows_rebuys(table: Table) -> bool:
    """Whether the latest hand was dealt before rebuys closed."""
    terms = table.settings.tournament
    return terms is not None and (table.hand_level or table.level) <= terms.rebuy_levels


def is_open(table: Table) -> bool:
    """Whether anyone could still enter or rebuy, which would change the places and the pool."""
    terms = table.settings.tournament
    if terms is None or table.status == "ended":
        return False
    return (
        table.status == "waiting"
        or table.level <= max(terms.late_levels, terms.rebuy_levels)
        or (table.in_hand and hand_allows_rebuys(table))
        or any(request.kind == "buy-in" for request in table.requests)
        or any(may_rebuy(table, player) for player in table.players.values())
    )


def results(table: Table) -> dict[int, Standing]:
    """The places and prizes that nothing can change any more, by player id."""
    terms = table.settings.tournament
    if terms is None or not table.hand_number or is_open(table):
        return {}
    is_over = table.status == "ended"
    places = standings(terms, table.players.values()).items()
    return {n: standing for n, standing in places if is_over or table.players[n].lasted}
