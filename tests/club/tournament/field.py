"""Scripting a tournament on many tables. The players are P1, P2 and so on. The host has no seat."""

from razz.club import games
from razz.game import Hand
from razz.game.cards import DECK
from razz.table import Settings, TournamentSettings, hosting, seating
from tests.table.evening import LEVELS

WINNER, TIES = "As 2s 3s 4s 5s Ks Kh", "Ah 2h 3h 4h 5h Kd Kc"
LOSERS = "8s 8h 8d 8c 9s 9h 9d", "Ts Th Td Tc Js Jh Jd", "Qs Qh Qd Qc 7s 7h 7d"


def field(players, seats=4, start=True, seed="a seed", **terms):
    terms = {"buy_in": 100, "stack": 100, "levels": LEVELS, "most_entrants": 200} | terms
    settings = Settings(seats=seats, clock=None, tournament=TournamentSettings(**terms))
    game = games.open_game(settings, "host", "Host", seed)
    for number in range(1, players + 1):
        enter(game, f"P{number}")
    if start:
        hosting.start(game)
    return game


def enter(game, name):
    seating.sit(game, name, name, None, None)
    return game.player_with(name)


def sizes(game):
    return [len(table.seats) for table in game.open_tables]


def log(game):
    return [note.text for note in game.notes]


def report(game):
    return game.format.report(game)


def deal(game, *tables, hands=(WINNER, *LOSERS)):
    """Deal at these tables of up to four, or at all. The first seat gets the best hand."""
    for table in tables or game.open_tables:
        if not table.in_hand:  # Hand for hand, it was dealt with the first.
            game.advance(game.due_in_at(table) + 1e-6)
            game.tick(table, lambda: DECK)
        stacks = table.hand.starting_stacks
        table.hand = Hand(table.hand.rules, stacks, cards=hands[: len(stacks)])


def finish(game, table, *all_in):
    """These positions bet all that they have, and the others fold."""
    while table.in_hand:
        legal, is_in = table.hand.legal, table.hand.actor in all_in
        folds = [action for action in legal.actions if action.kind == "fold"]
        action = legal.actions[-1] if is_in else folds[0] if folds else legal.passive
        game.act(game.actor_at(table), action)


def bust(game, table, *positions):
    """Finish a table's hand, in which the first seat takes these players' chips. Return them."""
    losers = [game.roster.players[table.dealt_in[position].player] for position in positions]
    finish(game, table, 0, *positions)
    assert not any(map(game.seat_of, losers))
    return losers


def set_stacks(game, table, *stacks):
    for player, stack in zip(game.seated_at(table), stacks, strict=False):
        table.seats[player.id].stack = stack


def places(game, *players):
    placings = game.format.placings(game)
    return [(placings[player.id].place, placings[player.id].prize) for player in players]
