"""Hands built by hand for the library. The stakes are ante 1, bring-in 3, bets 10 and 20."""

from dataclasses import replace
from itertools import count

from razz.history import Heading, record_of
from tests.game.script import check_down, deal, play

NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
_numbers = count(1)


def built(cards, script="", *, stacks=None, hero=0, seen_by="all", rules=None, **heading):
    """Play a script, check the rest down, and return the record."""
    hand = check_down(play(deal(*cards, stacks=stacks, **rules or {}), script))
    events = hand.events if seen_by == "all" else hand.events_for(seen_by)
    heading = Heading(**{"id": str(next(_numbers)), "site": "Home"} | heading)
    return record_of(events, NAMES[: len(cards)], heading, hero=hero)


def stolen(**options):
    """Ann wins 4 from Ben's bring-in."""
    return built(["As 2s 3s", "Qh Jh Kh"], "bring-in 10 fold", **options)


def surrendered(**options):
    """Ann loses 4 to Ben."""
    return built(["Qh Jh Kh", "As 2s 3s"], "bring-in 10 fold", **options)


def in_cents(record):
    return replace(record, decimals=2, heading=replace(record.heading, currency="USD"))


def add(library, *records, owner="me", tally=None):
    return library.add(owner, [(record, record.play()) for record in records], tally)
