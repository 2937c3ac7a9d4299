"""Everything that moves chips or seats waits for the hand to end, and happens here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from razz.game import Hand
from razz.table.checks import MOST_CHIPS
from razz.table.player import Player
from razz.table.standings import ordinal, standings

if TYPE_CHECKING:
    from razz.table.table import Table


def settle_hand(table: Table, hand: Hand) -> None:
    """Pay out a finished hand, and make the changes that waited for it."""
    results = []
    for dealt, began, net in zip(table.dealt_in, hand.starting_stacks, hand.payoffs, strict=True):
        player = table.players[dealt.player]
        player.stack += net
        results.append((net, player))
        if table.settings.tournament and not player.stack:
            player.lasted = (table.hand_number, began)
    results.sort(key=lambda result: -result[0])
    changes = ", ".join(f"{player.name} {net:+}" for net, player in results if net)
    table.notes.append(f"Hand {table.hand_number}: {changes or 'nobody wins or loses'}")
    catch_up(table)


def catch_up(table: Table) -> None:
    """Make the waiting changes for everyone who is not in a hand."""
    for player in list(table.players.values()):
        if not table.is_playing(player):
            _change_chips(table, player)
            _change_seat(table, player)
    if not table.in_hand and table.status != "ended" and (table.ending or _is_won(table)):
        end_game(table)


def end_game(table: Table) -> None:
    table.status, table.ending, table.requests = "ended", False, []
    if (tournament := table.settings.tournament) and table.hand_number:
        results = standings(tournament, table.players.values())
        for player_id, (place, prize) in sorted(results.items(), key=lambda result: result[1]):
            won = f" and wins {prize}" if prize else ""
            table.notes.append(f"{table.players[player_id].name} finishes {ordinal(place)}{won}")
    table.notes.append("The game is over")


def may_rebuy(table: Table, player: Player) -> bool:
    tournament = table.settings.tournament
    is_out = player.lasted is not None and not player.bot and not player.was_removed
    return is_out and tournament is not None and table.level <= tournament.rebuy_levels


def move_player(table: Table, player: Player, key: str) -> None:
    """Give a player to another secret, dropping any mere name that it held here."""
    former = table.player_with(key)
    if former and former is not player:
        if former.has_played:  # It bought in while the move was waiting.
            return
        del table.players[former.id]
        table.requests = [request for request in table.requests if request.player != former.id]
        if table.host == former.id:
            table.host = player.id
    player.key, player.move_code = key, None


def _is_won(table: Table) -> bool:
    if not table.settings.tournament or table.status == "waiting" or len(table.seated) > 1:
        return False
    return not any(may_rebuy(table, player) for player in table.players.values())


def _change_chips(table: Table, player: Player) -> None:
    is_cash = table.settings.tournament is None
    if player.correction and not player.lasted:
        stack = max(player.stack + player.correction, 0 if is_cash else 1)
        table.notes.append(
            f"The host corrects {player.name}'s stack from {player.stack} to {stack}"
        )
        player.corrected += stack - player.stack
        player.stack = stack
    if is_cash and player.bot and player.seat is not None and not player.stack:
        player.top_up = 0 if player.leaving else table.settings.usual_buy_in
    if player.top_up:
        player.stack += player.top_up
        player.bought += player.top_up
        table.notes.append(f"{player.name} adds {player.top_up} and has {player.stack}")
    player.top_up = player.correction = 0


def _change_seat(table: Table, player: Player) -> None:
    if key := player.next_key:
        player.next_key = None
        move_player(table, player, key)
        if player.key == key:
            player.private_from = table.hand_number + 1
            table.notes.append(f"The host reseats {player.name} on a new device")
    if player.seat is None or not (player.leaving or player.lasted):
        return
    if player.lasted:
        table.notes.append(f"{player.name} is out of chips")
    elif table.settings.tournament is None:
        table.notes.append(f"{player.name} leaves with {player.stack}")
        player.cashed_out += player.stack
        player.left_with = player.stack
    elif table.status == "waiting":
        table.notes.append(f"{player.name} leaves the tournament and gets the buy-in back")
        player.entries = 0
    else:
        table.notes.append(f"{player.name} is out, and {player.stack} chips leave play")
        player.lasted = (
            table.hand_number,
            MOST_CHIPS**2 + player.stack,
        )  # Above that hand's busts.
    player.seat, player.stack = None, 0
    player.leaving = player.sitting_out = False
