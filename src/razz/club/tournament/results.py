"""What a tournament makes known: its places, prizes, ledger and clock."""

from razz.club.tournament import deals, registration, schedule
from razz.club.tournament.entries import Standing, prizes, standings
from razz.club.tournament.state import TournamentState
from razz.table.formats import Placing
from razz.table.ledger import Ledger, Row
from razz.table.shapes import TournamentReport
from razz.table.state import GameState


def if_stopped_now(game: GameState, tournament: TournamentState) -> dict[int, Standing]:
    stacks = {player_id: seat.stack for player_id, seat in game.seats.items()}
    return standings(tournament.terms, tournament.entries, stacks)


def announced(game: GameState, tournament: TournamentState) -> dict[int, Standing]:
    """The places and prizes that nothing can change any more, by player id."""
    if not game.hand_number or registration.is_open(game, tournament):
        return {}
    entries, joint_hand, deal = tournament.entries, tournament.joint_hand, tournament.deal
    places = if_stopped_now(game, tournament)
    if game.status == "ended":
        agreed = deal.prizes if deal and deal.is_agreed else {}
        return {n: Standing(place, agreed.get(n, prize)) for n, (place, prize) in places.items()}
    # Hand for hand, another table may yet have a bust that ties with or beats this one's.
    out = [(n, entry.lasted[0]) for n, entry in entries.items() if entry.lasted]
    return {n: places[n] for n, count in out if joint_hand is None or count < joint_hand}


def placings(game: GameState, tournament: TournamentState) -> dict[int, Placing]:
    results, found = announced(game, tournament), {}
    keeps_bounty = game.status == "ended" and game.hand_number > 0
    for player_id, entry in tournament.entries.items():
        place, prize = results.get(player_id, (None, None))
        if entry.lasted:
            player = game.roster.players[player_id]
            seconds = registration.seconds_to_rebuy(game, tournament, player)
            found[player_id] = Placing(True, seconds, place, prize, entry.bounties)
        else:
            bounties = entry.bounties + keeps_bounty * tournament.terms.bounty
            found[player_id] = Placing(False, None, place, prize, bounties)
    return found


def ledger(game: GameState, tournament: TournamentState) -> Ledger:
    rows = []
    for player_id, (*_, prize, bounties) in sorted(placings(game, tournament).items()):
        cost = tournament.entries[player_id].cost(tournament.terms)
        # Until the tournament ends, nobody has won or lost anything.
        back = prize + bounties if game.status == "ended" and prize is not None else cost
        rows.append(Row(game.roster.players[player_id].name, cost, 0, back, prize, bounties))
    return Ledger.of(rows, game.settings.chip_value, has_prizes=True)


def report(game: GameState, tournament: TournamentState, is_stopped: bool) -> TournamentReport:
    terms, paid = tournament.terms, prizes(tournament.terms, tournament.entries)
    stacks = [seat.stack for seat in game.seats.values()]
    is_on = game.status != "ended"
    rest, deal = (tournament.on_break, tournament.deal) if is_on else (None, None)

    def through(level: int) -> float | None:
        return registration.within_game(game, registration.seconds_through(game, tournament, level))

    return {
        "level": tournament.clock.level,
        "seconds_left": tournament.clock.seconds_left(terms, game.now),
        "rebuy_seconds": through(terms.rebuy_levels),
        "entry_seconds": through(terms.late_levels),
        "stopped": is_stopped,
        "open": registration.is_open(game, tournament),
        "pool": sum(paid),
        "prizes": paid,
        "entrants": len(tournament.entries),
        "left": len(stacks),
        "tables": len(game.open_tables),
        "average": round(sum(stacks) / len(stacks)) if stacks else 0,
        "hand_for_hand": is_on and tournament.is_hand_for_hand,
        "next_break": schedule.next_break_in(game, tournament) if is_on else None,
        "on_break": {"seconds": rest.seconds_left(game.now), "running": rest.ends is not None}
        if rest
        else None,
        "deal": deals.report(game, deal) if deal else None,
    }
