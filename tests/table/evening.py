"""Scripting an evening at a table. Each person's id is their name in lower case."""

from dataclasses import fields, replace

import pytest

from razz.club import games
from razz.game import Action, RazzError, shuffled
from razz.game.cards import DECK, parse_cards
from razz.table import HostedGame, Level, Settings, TournamentSettings, hosting, seating

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
LEVELS = (Level(1, 3, 10, 20, 10), Level(2, 6, 20, 40, 10), Level(5, 15, 50, 100, 10))


class OneTable(HostedGame):
    """A game that also answers for its only table."""

    only = property(lambda self: self.tables[0])
    hand = property(lambda self: self.only.hand)
    dealt_in = property(lambda self: self.only.dealt_in)
    position_of = property(lambda self: self.only.position_of)
    actor = property(lambda self: self.actor_at(self.only))
    bot_to_act = property(lambda self: self.bot_at(self.only))
    clock = property(lambda self: self.clock_at(self.only))
    log = property(lambda self: [note.text for note in self.notes])

    @classmethod
    def of(cls, game):
        same = cls(**{part.name: getattr(game, part.name) for part in fields(game)})
        same.notes = game.notes
        return same


def cash(*stacks, start=True, **settings):
    """Ann hosts, and the first few of `NAMES` sit with these stacks."""
    table = OneTable.of(games.open_game(Settings(**settings), "ann", "Ann", "a seed"))
    for name, chips in zip(NAMES, stacks, strict=False):
        sit(table, name, chips)
    if start:
        hosting.start(table)
    return table


def tournament(players, start=True, **terms):
    terms = {"buy_in": 100, "stack": 100, "levels": LEVELS} | terms
    return cash(*[None] * players, start=start, tournament=TournamentSettings(**terms))


def sit(table, name, chips=None, seat=None):
    seating.sit(table, name.lower(), name, chips, seat)
    return table.player_with(name.lower())


def change(table, **settings):
    games.configure(table, replace(table.settings, **settings))


def change_terms(table, **terms):
    change(table, tournament=replace(table.settings.tournament, **terms))


def answer(table, approve=True):
    hosting.answer(table, table.roster.requests[0].id, approve)


def wait(table, shuffle=lambda: shuffled(0)):
    """Let the next thing that is due happen."""
    table.advance(table.due_in() + 1e-6)
    table.tick(table.only, shuffle)


def deal(table):
    """Deal a hand that the lowest seat wins if two to four stay, and the highest brings in."""
    count = len(table.format.ready(table, table.only))
    hands = ["As 2s 3s 4s 5s 6s 7s", "8s 8h 8d 8c 9s 9h 9d", "Ts Th Td Tc Js Jh Jd"]
    hands = [*hands, "Qs Qh Qd Qc Ks Kh Kd"][:count]
    top = [card for street in zip(*map(parse_cards, hands), strict=True) for card in street]
    wait(table, lambda: (*top, *(card for card in DECK if card not in top)))
    return table


def play(table, script):
    """Act out words such as `bring-in call 10 fold`. A number is a total to raise to."""
    for word in script.split():
        table.act(table.actor, Action.raise_to(int(word)) if word.isdigit() else Action(word))


def fold_out(table):
    while table.in_hand:
        play(table, "fold" if table.hand.legal.fold else "bring-in")


def bet_out(table):
    """Everyone raises whenever they can, and otherwise calls."""
    while table.in_hand:
        table.act(table.actor, table.hand.legal.actions[-1])


def seat_number(table, player):
    seat = table.seat_of(player)
    return seat and seat.number


def stacks(table):
    return [table.seat_of(player).stack for player in table.seated]


def nets(table):
    return {row.name: row.net for row in table.ledger.rows}


def state(table):
    hands = [each.hand and each.hand.events for each in table.tables]
    return repr(table), hands, (*table.notes, *table.notices)


def refused(table, why, operation, *arguments, **keywords):
    """Check that an operation on the table is refused for this reason, and changes nothing."""
    before = state(table)
    with pytest.raises(RazzError, match=why):
        operation(table, *arguments, **keywords)
    assert state(table) == before
