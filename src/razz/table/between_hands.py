"""Everything that moves chips or seats waits for the hand to end, and happens here."""

from collections.abc import Iterable

from razz.game import Hand
from razz.table import clock
from razz.table.formats import Format
from razz.table.roster import Player
from razz.table.state import GameState
from razz.table.table import Table


def settle_hand(game: GameState, format: Format, table: Table, hand: Hand) -> None:
    """Pay out a finished hand, and make the changes that waited for it."""
    table.in_hand, table.pause = False, clock.pause_after(hand)
    results = list(zip(table.dealt_in, hand.payoffs, strict=True))
    for dealt, net in results:
        table.seats[dealt.player].stack += net
    results.sort(key=lambda result: -result[1])
    changes = ", ".join(f"{dealt.name} {net:+,}" for dealt, net in results if net)
    game.note(f"Hand {table.hand_number}: {changes or 'nobody wins or loses'}", table)
    format.after_hand(game, table, hand)
    catch_up(game, format, [table])


def catch_up(game: GameState, format: Format, tables: Iterable[Table]) -> None:
    """Make the waiting changes for everyone at these tables, or at none, who is not in a hand."""
    if game.status == "ended":
        return
    for table in tables:
        for player in game.seated_at(table):
            if not table.is_playing(player):
                format.adjust_stack(game, table, player)
                if table.seats[player.id].leaving:
                    format.cash_out(game, table, player)
                    table.vacate(player.id)
    for player in [player for player in game.roster.players.values() if player.next_person]:
        if player.id in game.roster.players and not game.is_playing(player):
            _reseat(game, format, player)
    format.arrange(game)
    if not game.in_hand and (game.ending or format.is_won(game)):
        end_game(game, format)


def end_game(game: GameState, format: Format) -> None:
    """End the game now, and log the places and prizes if it has any."""
    game.status, game.ending, game.roster.requests = "ended", False, []
    results = [(p.place, p.prize, n) for n, p in format.placings(game).items() if p.place]
    # Last place first, so that a long list leaves the winners in view.
    for place, prize, player_id in sorted(results, reverse=True):
        name, won = game.roster.players[player_id].name, f" and wins {prize:,}" if prize else ""
        game.note(f"{name} finishes {ordinal(place)}{won}")
    game.note("The game is over")


def ordinal(place: int) -> str:
    suffixes = {} if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{suffixes.get(place % 10, 'th')}"


def _reseat(game: GameState, format: Format, player: Player) -> None:
    person, player.next_person, player.next_code = player.next_person, None, None
    if person is None or person == player.person:
        return
    if (other := game.player_with(person)) and format.has_played(other):
        game.note(f"{player.name} is not reseated: that device now plays as {other.name}")
        game.tell(other, f"You were not reseated, as you now play as {other.name}.")
    else:
        game.tell(player, "Your seat has been moved to another device.")
        game.roster.move(player, person)
        game.tell(player, "You have your seat back.")
        player.private_from = game.hand_number + 1
        game.note(f"The host reseats {player.name} on a new device")
