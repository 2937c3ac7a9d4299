"""Going out of a tournament: in what order, hand for hand or not, and who gets the bounty."""

from razz.club.tournament import registration
from razz.club.tournament.entries import paid_places
from razz.club.tournament.state import TournamentState
from razz.game import Hand
from razz.game.events import Awarded
from razz.table import Player, Table
from razz.table.checks import MOST_CHIPS
from razz.table.settings import MOST_ENTRANTS
from razz.table.state import GameState

ABOVE_ANY_STACK = MOST_CHIPS**2
"""Ranks someone who is removed from a tournament above those who bust on the same hand."""


def knock_out(game: GameState, tournament: TournamentState, table: Table, hand: Hand) -> None:
    """Rank those whom a finished hand has put out, and pay their bounties."""
    seats = [table.seats[dealt.player] for dealt in table.dealt_in]
    out = [position for position, seat in enumerate(seats) if not seat.stack or seat.leaving]
    if not out:
        return
    count = tournament.joint_hand or next_count(tournament)
    began = sorted({hand.starting_stacks[n] for n in out if not seats[n].stack}, reverse=True)
    for position in out:
        player, seat = game.roster.players[table.dealt_in[position].player], seats[position]
        entry = tournament.entries[player.id]
        if seat.stack:  # Removed during the hand.
            entry.lasted = count, ABOVE_ANY_STACK + seat.stack
            continue
        # By place among this table's busts, so that hand for hand the tables' best ones tie.
        seat.leaving, entry.lasted = True, (count, -began.index(hand.starting_stacks[position]))
        _pay_bounty(game, tournament, table, hand, position)
        may_rebuy = registration.allows_rebuys(tournament, table)
        if may_rebuy and not player.was_removed and not player.bot:
            tournament.graces[player.id] = game.now + registration.REBUY_SECONDS


def take_out(game: GameState, tournament: TournamentState, player: Player) -> None:
    """Place a removed player above all who are out, and give their bounty to the prizes."""
    entry = tournament.entries[player.id]
    entry.lasted = entry.lasted or (next_count(tournament), 0)
    # A prize that has been won stays as it was announced.
    is_settled = not registration.is_open(game, tournament)
    left = sum(not other.lasted for other in tournament.entries.values())
    entry.bounty_to = max(1, left) if is_settled else MOST_ENTRANTS


def next_count(tournament: TournamentState) -> int:
    """The count at which someone who goes out now outlasts all who are out already."""
    counts = [entry.lasted[0] for entry in tournament.entries.values() if entry.lasted]
    return 1 + max([tournament.joint_hand or 0, *counts])


def follow_joint_hand(game: GameState, tournament: TournamentState) -> None:
    """Count the hands that are running on the bubble as one, until all tables have stopped."""
    if not game.in_hand:
        tournament.joint_hand = None
    elif tournament.joint_hand is None and _is_on_bubble(game, tournament):
        tournament.joint_hand = next_count(tournament)


def follow_bubble(game: GameState, tournament: TournamentState) -> None:
    """Start or stop playing hand for hand."""
    is_needed = tournament.joint_hand is not None or _is_on_bubble(game, tournament)
    if is_needed != tournament.is_hand_for_hand:
        tournament.is_hand_for_hand = is_needed
        game.note(
            "One more bust reaches the prizes, so play is hand for hand"
            if is_needed
            else "Play is no longer hand for hand"
        )


def _is_on_bubble(game: GameState, tournament: TournamentState) -> bool:
    return (
        game.seat_count == len(paid_places(tournament.terms, tournament.entries)) + 1
        and len(game.open_tables) > 1
        and not registration.is_open(game, tournament)
    )


def _pay_bounty(
    game: GameState, tournament: TournamentState, table: Table, hand: Hand, position: int
) -> None:
    """Share a player's bounty among the winners of the last pot that they were in."""
    if not tournament.terms.bounty:
        return
    last = max(index for index, pot in enumerate(hand.pots) if position in pot.seats)
    # A pot is awarded in the order in which its winners get odd chips.
    winners = [e.seat for e in hand.events if isinstance(e, Awarded) and e.pot == last]
    share, odd = divmod(tournament.terms.bounty, len(winners))
    for index, winner in enumerate(table.dealt_in[seat] for seat in winners):
        won, loser = share + (index < odd), table.dealt_in[position].name
        tournament.entries[winner.player].bounties += won
        game.note(f"{winner.name} wins a bounty of {won:,} for {loser}", table)
        game.tell(game.roster.players[winner.player], f"You win a bounty of {won:,} for {loser}.")
