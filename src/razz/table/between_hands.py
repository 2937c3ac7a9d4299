"""Everything that moves chips or seats waits for the hand to end, and happens here."""

from razz.game import Hand
from razz.table.formats import Format
from razz.table.roster import Player
from razz.table.state import TableState


def settle_hand(table: TableState, format: Format, hand: Hand) -> None:
    """Pay out a finished hand, and make the changes that waited for it."""
    results = list(zip(table.dealt_in, hand.payoffs, strict=True))
    for dealt, net in results:
        table.seats[dealt.player].stack += net
    results.sort(key=lambda result: -result[1])
    changes = ", ".join(f"{dealt.name} {net:+,}" for dealt, net in results if net)
    table.notes.append(f"Hand {table.hand_number}: {changes or 'nobody wins or loses'}")
    format.after_hand(table, hand)
    catch_up(table, format)


def catch_up(table: TableState, format: Format) -> None:
    """Make the waiting changes for everyone who is not in a hand."""
    for player in list(table.roster.players.values()):
        if table.is_playing(player):
            continue
        seat = table.seat_of(player)
        if seat:
            format.adjust_stack(table, player)
        _reseat(table, format, player)
        if seat and seat.leaving:
            format.cash_out(table, player)
            del table.seats[player.id]
    if not table.in_hand and table.status != "ended" and (table.ending or format.is_won(table)):
        end_game(table, format)


def end_game(table: TableState, format: Format) -> None:
    """End the game now, and log the places and prizes if it has any."""
    table.status, table.ending, table.roster.requests = "ended", False, []
    results = [(p.place, p.prize, n) for n, p in format.placings(table).items() if p.place]
    for place, prize, player_id in sorted(results):
        name, won = table.roster.players[player_id].name, f" and wins {prize:,}" if prize else ""
        table.notes.append(f"{name} finishes {ordinal(place)}{won}")
    table.notes.append("The game is over")


def ordinal(place: int) -> str:
    suffixes = {} if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{suffixes.get(place % 10, 'th')}"


def _reseat(table: TableState, format: Format, player: Player) -> None:
    person, player.next_person, player.next_code = player.next_person, None, None
    if person is None or person == player.person:
        return
    if (other := table.player_with(person)) and format.has_played(other):
        table.notes.append(f"{player.name} is not reseated: that device now plays as {other.name}")
        table.tell(other, f"You were not reseated, as you now play as {other.name}.")
    else:
        table.tell(player, "Your seat has been moved to another device.")
        table.roster.move(player, person)
        table.tell(player, "You have your seat back.")
        player.private_from = table.hand_number + 1
        table.notes.append(f"The host reseats {player.name} on a new device")
