"""Everything that moves chips or seats waits for the hand to end, and happens here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from razz.game import Hand
from razz.table import clock, entry
from razz.table.checks import MOST_CHIPS
from razz.table.player import Player
from razz.table.standings import ordinal, standings

if TYPE_CHECKING:
    from razz.table.table import Table

_ABOVE_ANY_STACK = MOST_CHIPS**2
"""Places someone who is removed from a tournament above those who bust on the same hand."""


def settle_hand(table: Table, hand: Hand) -> None:
    """Pay out a finished hand, and make the changes that waited for it."""
    results = []
    for dealt, began, net in zip(table.dealt_in, hand.starting_stacks, hand.payoffs, strict=True):
        player = table.players[dealt.player]
        player.stack += net
        results.append((net, player))
        if table.settings.tournament and not player.stack:
            player.lasted = (table.hand_number, began)
            if entry.hand_allows_rebuys(table):
                player.rebuy_by = table.now + clock.REBUY_SECONDS
    results.sort(key=lambda result: -result[0])
    changes = ", ".join(f"{player.name} {net:+}" for net, player in results if net)
    table.notes.append(f"Hand {table.hand_number}: {changes or 'nobody wins or loses'}")
    catch_up(table)


def catch_up(table: Table) -> None:
    """Make the waiting changes for everyone who is not in a hand."""
    for player in list(table.players.values()):
        if not table.is_playing(player):
            for change in _correct, _top_up, _reseat, _unseat:
                change(table, player)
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


def move_player(table: Table, player: Player, key: str) -> None:
    """Give a player to a secret that has not played here, dropping any mere name that it held."""
    table.requests = [request for request in table.requests if request.key != key]
    if former := table.player_with(key):
        forget(table, former)
        if table.host == former.id:
            table.host = player.id
    player.key, player.move_code = key, None


def forget(table: Table, player: Player) -> None:
    """Delete someone who has not played, which frees their name."""
    del table.players[player.id]
    table.requests = [request for request in table.requests if request.player != player.id]


def _is_won(table: Table) -> bool:
    if not table.settings.tournament or table.status == "waiting" or len(table.seated) > 1:
        return False
    players = table.players.values()
    return not any(entry.may_rebuy(table, p) or entry.has_asked(table, p) for p in players)


def _correct(table: Table, player: Player) -> None:
    chips, player.correction = player.correction, 0
    if chips and player.lasted:
        table.notes.append(f"{player.name}'s stack is not corrected, as it has been lost")
    elif chips:
        old, new = player.stack, max(player.stack + chips, table.settings.least_stack)
        table.notes.append(f"The host corrects {player.name}'s stack from {old} to {new}")
        table.tell(player, f"The host has changed your stack from {old:,} to {new:,}.")
        player.corrected += new - old
        player.stack = new


def _top_up(table: Table, player: Player) -> None:
    """Add what still fits under the largest buy-in, as the hand may have been won meanwhile."""
    wanted, player.top_up = player.top_up, 0
    is_staying = player.seat is not None and not player.leaving and not table.ending
    if player.bot and is_staying and not player.stack and not table.settings.tournament:
        wanted = table.settings.usual_buy_in
    chips = min(wanted, table.settings.max_buy_in - player.stack) if is_staying else 0
    if chips > 0:
        player.stack += chips
        player.bought += chips
        table.notes.append(f"{player.name} adds {chips} and has {player.stack}")
        table.tell(player, f"You have added {chips:,}, and have {player.stack:,}.")
    elif wanted:
        table.notes.append(f"{player.name} no longer needs to add {wanted}")
        table.tell(player, f"Your top-up of {wanted:,} is no longer needed, and was not added.")


def _reseat(table: Table, player: Player) -> None:
    key, player.next_key, player.next_code = player.next_key, None, None
    if key is None or key == player.key:
        return
    if (other := table.player_with(key)) and other.has_played:
        table.notes.append(f"{player.name} is not reseated: that device now plays as {other.name}")
        table.notices.append((key, f"You were not reseated, as you now play as {other.name}."))
    else:
        table.tell(player, "Your seat has been moved to another device.")
        move_player(table, player, key)
        table.tell(player, "You have your seat back.")
        player.private_from = table.hand_number + 1
        table.notes.append(f"The host reseats {player.name} on a new device")


def _cash_out(table: Table, player: Player) -> None:
    """Chips that were never at risk set no floor for coming back."""
    if not table.hand_number:
        player.bought = player.corrected = player.cashed_out = player.left_with = 0
        return
    player.cashed_out += player.stack
    if not player.is_new:
        player.left_with = player.stack


def _unseat(table: Table, player: Player) -> None:
    if player.seat is None or not (player.leaving or player.lasted):
        return
    if player.lasted:
        table.notes.append(f"{player.name} is out of chips")
    elif table.settings.tournament is None:
        table.notes.append(f"{player.name} leaves with {player.stack}")
        _cash_out(table, player)
    elif table.status == "waiting":
        table.notes.append(f"{player.name} leaves the tournament and gets the buy-in back")
        player.entries = player.corrected = 0
    else:
        table.notes.append(f"{player.name} is out, and {player.stack} chips leave play")
        player.lasted = table.hand_number, _ABOVE_ANY_STACK + player.stack
    player.seat, player.stack = None, 0
    player.leaving = player.playing_out = player.sitting_out = player.absent = False
