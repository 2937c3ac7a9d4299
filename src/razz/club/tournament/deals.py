"""Offering, accepting and declining a deal on the prizes that are left."""

from typing import get_args

from razz.club.tournament import deal_shares, registration
from razz.club.tournament.entries import prizes
from razz.club.tournament.state import Deal, TournamentState, tournament_of
from razz.table import HostedGame, Player, Refused
from razz.table.shapes import DealMethod, DealReport, DealShare
from razz.table.state import GameState

_WORDS = {"chips": "by chips", "icm": "by ICM"}


def offer(game: HostedGame, player: Player, method: DealMethod) -> None:
    """Stop play once the hands are over, and put a deal to all who are left."""
    tournament = tournament_of(game)
    if why := _why_not(game, tournament, player, method):
        raise Refused(why)
    tournament.deal = Deal(game.roster.new_id(), method, player.id)
    tournament.offers.append((player.id, method))
    game.note(f"{player.name} offers a deal {_WORDS[method]}")
    game.catch_up()


def answer(game: HostedGame, player: Player, deal_id: int, accept: bool) -> None:
    """Accept or decline. The host may decline too, as an absent player would never answer."""
    tournament = tournament_of(game)
    deal = tournament.deal
    if deal is None or deal.id != deal_id:
        raise Refused("that deal is no longer on offer")
    if not game.seat_of(player) and (accept or player.id != game.roster.host):
        raise Refused("only those still in can answer a deal")
    if not accept:
        does = "withdraws" if player.id == deal.by else "declines"
        _call_off(game, tournament, f"{player.name} {does} the deal")
    elif not deal.prizes:
        raise Refused("the deal has no figures until every hand is over")
    elif player.id not in deal.accepted:
        deal.accepted.append(player.id)
        game.note(f"{player.name} accepts the deal")
        game.ending = deal.is_agreed
    game.catch_up()


def follow(game: GameState, tournament: TournamentState) -> None:
    """Work a deal out once all tables have stopped, and call it off if its grounds change."""
    deal = tournament.deal
    if deal is None or deal.is_agreed:
        return
    has_lapsed = game.ending or game.seat_count < 2 or deal.by not in game.seats
    if has_lapsed or registration.is_open(game, tournament):
        _call_off(game, tournament, "The deal is off")
    elif not game.in_hand:
        shares = _shares(game, tournament, deal.method)
        if not deal.prizes:
            deal.prizes = shares
            deal.accepted = [player.id for player in game.seated if player.bot]
        elif shares != deal.prizes:
            _call_off(game, tournament, "The deal is off, as its figures have changed")


def methods(game: GameState, tournament: TournamentState, player: Player) -> list[DealMethod]:
    """The kinds of deal that a player may offer now."""
    return [m for m in get_args(DealMethod) if not _why_not(game, tournament, player, m)]


def report(game: GameState, deal: Deal) -> DealReport:
    players, seats = game.roster.players, game.seats
    shares: list[DealShare] = [
        {
            "player": n,
            "name": players[n].name,
            "stack": seats[n].stack,
            "prize": prize,
            "accepted": n in deal.accepted,
        }
        for n, prize in deal.prizes.items()
    ]
    return {"id": deal.id, "method": deal.method, "by": players[deal.by].name, "shares": shares}


def _why_not(
    game: GameState, tournament: TournamentState, player: Player, method: DealMethod
) -> str | None:
    entry = tournament.entries.get(player.id)
    if game.status == "ended" or game.ending:
        return "the game is over"
    if entry is None or entry.lasted:
        return "only those still in can offer a deal"
    if tournament.deal:
        return "a deal is already on offer"
    if method == "icm" and game.seat_count > deal_shares.MOST_FOR_ICM:
        return f"a deal by ICM is for at most {deal_shares.MOST_FOR_ICM} players"
    if not game.hand_number or registration.is_open(game, tournament):
        return "a deal must wait until play has begun, and nobody can enter, rebuy or add on"
    if (player.id, method) in tournament.offers:
        return "you can offer that deal again after the next hand"
    return None


def _shares(game: GameState, tournament: TournamentState, method: DealMethod) -> dict[int, int]:
    seats = game.seats
    left = sorted(seats, key=lambda n: (-seats[n].stack, n))
    paid = [*prizes(tournament.terms, tournament.entries), *[0] * len(left)][: len(left)]
    share = deal_shares.by_icm if method == "icm" else deal_shares.by_chips
    shares = share([seats[n].stack for n in left], sorted(paid, reverse=True))
    return dict(zip(left, shares, strict=True))


def _call_off(game: GameState, tournament: TournamentState, why: str) -> None:
    tournament.deal = None
    game.note(why)
    for player in game.seated:
        game.tell(player, f"{why}.")
