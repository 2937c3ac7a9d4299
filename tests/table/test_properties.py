"""Drawn operations, legal or not, thrown at cash games and tournaments."""

import re
from collections import namedtuple
from dataclasses import replace
from decimal import Decimal
from functools import partial
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from razz.game import Action, RazzError, Rules, shuffled
from razz.table import TournamentSettings, hosting, presets, seating
from tests.table.evening import LEVELS, NAMES, cash, change, nets, sit, stacks, state, wait

STAKES = Rules(), Rules(ante=0), Rules(ante=30), Rules(betting="pot-limit", game="ace-to-six")
TERMS = st.builds(
    TournamentSettings,
    buy_in=st.sampled_from([0, 7, 100]),
    stack=st.sampled_from([30, 200]),
    levels=st.tuples(
        *(st.builds(partial(replace, at), minutes=st.sampled_from([10, 4, 1])) for at in LEVELS)
    ),
    payouts=st.sampled_from([(100,), (65, 35), (50, 30, 20)]),
    rebuy_levels=st.sampled_from([2, 1, 0]),
    late_levels=st.sampled_from([2, 1, 0]),
)
CHANGES = st.one_of(
    st.fixed_dictionaries({name: values})
    for name, values in {
        "rules": st.sampled_from(STAKES),
        "seats": st.integers(1, 8),
        "max_buy_in": st.sampled_from([10, 100, 400]),
        "clock": st.sampled_from([None, 5, 30]),
        "time_bank": st.sampled_from([0, 10]),
        "approve_buy_ins": st.booleans(),
        "chip_value": st.sampled_from([None, Decimal("0.013")]),
        "tournament": st.none() | TERMS,
    }.items()
)
PLAYER = st.integers(0, 9)
"""A place in the roster, counted round it."""
NAME = st.sampled_from(NAMES)
CHIPS = st.sampled_from([30, 100, 400, 1, 0, -20, -500, 10**12])
MOSTLY = st.sampled_from([True, True, False])


def nth(table, place):
    players = list(table.roster.players.values())
    return players[place % len(players)]


def answer(table, place, approve):
    ids = [*(request.id for request in table.roster.requests), 0]
    hosting.answer(table, ids[place % len(ids)], approve)


def give_link(table, place):
    if not (player := nth(table, place)).bot:
        player.move_code = f"code {player.id}"


def bring_back(table, place):
    """Have one of the people who have a name but no seat buy in, as a rebuy does."""
    players = [p for p in table.roster.players.values() if p.person and not table.seat_of(p)]
    if players:
        seating.sit(table, players[place % len(players)].person, "", None, None)


def remove_two(table):
    """Finish the hand, and remove two players before the next, checking the table after each."""
    while table.in_hand and table.status == "running":
        run_checked(table, partial(table.act, table.actor, table.hand.legal.passive))
    for player in table.seated[-2:]:
        run_checked(table, partial(hosting.remove, table, player))


Operation = namedtuple("Operation", "weight arguments run")
OPERATIONS = {
    "start": Operation(3, (), hosting.start),
    "sit": Operation(8, (NAME,), sit),
    "bring back": Operation(8, (PLAYER,), bring_back),
    "sit with": Operation(4, (NAME, CHIPS, st.none() | st.integers(-1, 8)), sit),
    "join": Operation(1, (NAME, NAME | st.just("")), lambda t, a, b: seating.join(t, a.lower(), b)),
    "wait": Operation(2, (NAME,), lambda t, name: seating.wait(t, name.lower(), name)),
    "withdraw": Operation(1, (PLAYER,), lambda t, p: seating.withdraw(t, nth(t, p))),
    "top up": Operation(4, (PLAYER, CHIPS), lambda t, p, n: seating.top_up(t, nth(t, p), n)),
    "come back": Operation(3, (PLAYER,), lambda t, p: seating.sit_out(t, nth(t, p), False)),
    "sit out": Operation(
        1, (PLAYER, MOSTLY), lambda t, p, yes: seating.sit_out(t, nth(t, p), True, play_out=yes)
    ),
    "leave": Operation(
        2, (PLAYER, MOSTLY), lambda t, p, yes: seating.leave(t, nth(t, p), play_out=yes)
    ),
    "link": Operation(2, (PLAYER,), give_link),
    "claim": Operation(
        2, (NAME, PLAYER), lambda t, name, p: seating.claim(t, name.lower(), f"code {nth(t, p).id}")
    ),
    "ask reseat": Operation(
        3, (NAME, PLAYER), lambda t, name, p: seating.ask_reseat(t, name.lower(), nth(t, p), "1234")
    ),
    "raise": Operation(2, (PLAYER, CHIPS), lambda t, p, n: t.act(nth(t, p), Action.raise_to(n))),
    "show": Operation(1, (PLAYER,), lambda t, p: t.show(t.only, nth(t, p))),
    "pause": Operation(1, (), partial(hosting.pause, paused=True)),
    "resume": Operation(6, (), partial(hosting.pause, paused=False)),
    "answer": Operation(6, (PLAYER, MOSTLY), answer),
    "add bot": Operation(1, (), lambda t: hosting.add_bot(t, "book", ["Robo", "Tin"])),
    "make absent": Operation(1, (PLAYER,), lambda t, p: hosting.sit_out(t, nth(t, p))),
    "remove": Operation(2, (PLAYER,), lambda t, p: hosting.remove(t, nth(t, p))),
    "correct": Operation(3, (PLAYER, CHIPS), lambda t, p, n: hosting.correct(t, nth(t, p), n)),
    "hand over": Operation(1, (PLAYER,), lambda t, p: hosting.hand_over(t, nth(t, p))),
    "change": Operation(4, (CHANGES,), lambda t, setting: change(t, **setting)),
}
CALLS = {name: st.tuples(st.just(name), *it.arguments) for name, it in OPERATIONS.items()}
WEIGHTED = [name for name, operation in OPERATIONS.items() for _ in range(operation.weight)]
STEP = st.tuples(st.sampled_from(WEIGHTED).flatmap(CALLS.get), st.integers(0, 5))
"""An operation with its arguments, and how many turns are played after it."""
# Lists of free length are short, and would seldom get past the first hand.
STEPS = st.sampled_from([2, 8, 30, 50, 50, *[100] * 8]).flatmap(
    lambda length: st.lists(STEP, min_size=length, max_size=length)
)


def carry_on(table, random):
    """Do what the table is waiting for, if that is only a decision or time."""
    if table.actor and (table.bot_to_act or table.due_in() is None or random.random() < 0.85):
        table.advance(random.choice([0, 1, 20]))
        table.act(table.actor, random.choice(table.hand.legal.actions))
    elif table.due_in() is not None:
        before = state(table)[1:]
        wait(table, lambda: shuffled(random.getrandbits(32)))
        assert state(table)[1:] != before, "something was due, and nothing happened"


def stacks_by_name(table):
    return {player.name: table.seat_of(player).stack for player in table.seated}


def attempt(table, operation):
    """Carry out an operation, which may fail only by a refusal that changes nothing."""
    table.notes.clear()
    before, had = state(table), stacks_by_name(table)
    try:
        operation()
    except RazzError:
        assert state(table) == before
    has = stacks_by_name(table)
    for name in had | has:
        if has.get(name, 0) != had.get(name, 0):
            assert any(name in note for note in table.log), "chips moved unlogged"


def logged_change(table):
    """The chips that the log says have come into a tournament, less those that have left it."""
    log = "\n".join(table.log).replace(",", "")
    corrections = re.findall(r"stack from (\d+) to (\d+)", log)
    bought = sum(map(int, re.findall(r"(?:enters|rebuys) with (\d+)", log)))
    gone = sum(map(int, re.findall(r"(\d+) chips leave play", log)))
    return bought - gone + sum(int(new) - int(old) for old, new in corrections)


def check_chips(table, chips_before):
    ledger = table.ledger
    assert sum(row.net for row in ledger.rows) == sum(ledger.amounts.values()) == 0
    assert all(stack >= 0 for stack in stacks(table))
    if table.settings.tournament:
        assert all(stacks(table))
        assert table.seats.keys() == {n for n, it in table.format.entries.items() if not it.lasted}
        # Before the start, a refund or a new starting stack also changes the chips in play.
        if not re.search("buy-in back|will start with", str(table.log)):
            assert sum(stacks(table)) == chips_before + logged_change(table)
    else:
        accounts = table.format.accounts.values()
        assert sum(stacks(table)) == sum(a.bought + a.corrected - a.cashed_out for a in accounts)
    if table.in_hand:
        dealt_in = [table.seats[dealt.player] for dealt in table.dealt_in]
        assert tuple(seat.stack for seat in dealt_in) == table.hand.starting_stacks
    if ledger.chip_value:
        assert not any(p.bot and table.format.has_played(p) for p in table.roster.players.values())


def check_people(table):
    roster = table.roster
    numbers = [seat.number for seat in table.seats.values()]
    people = [player.person for player in roster.players.values() if not player.bot]
    assert len(set(numbers)) == len(numbers)
    assert set(numbers) <= set(range(table.settings.seats))
    assert len(set(people)) == len(people)
    assert not roster.players[roster.host].bot
    assert all(request.player in roster.players for request in roster.requests)
    for player in roster.players.values():
        seat = table.seat_of(player)
        is_waiting = player.next_person or (
            seat and (seat.top_up or seat.correction or seat.leaving)
        )
        assert table.is_playing(player) or not is_waiting


def check_not_stuck(table):
    """A running table may wait for ever only on a person with no clock, players or a rebuy."""
    if table.status != "running" or table.due_in() is not None:
        return
    if actor := table.actor:
        seat = table.seat_of(actor)
        assert table.settings.clock is None
        assert not actor.bot
        assert seat.attendance == "present"
        assert not actor.was_removed
    elif table.settings.tournament:
        assert len(table.seated) < 2
        assert any(request.kind == "buy-in" for request in table.roster.requests)
    else:
        seats = table.seats
        ready = [p for p in table.seated if seats[p.id].stack and not seats[p.id].sitting_out]
        assert not table.ending
        assert len(ready) < 2 or all(player.bot for player in ready)


def progress(table):
    """The level, and the places and prizes that have been announced."""
    report, placings = table.format.report(table), table.format.placings(table)
    results = {(player, it.place, it.prize) for player, it in placings.items() if it.place}
    return report["level"] if report else 0, results


def run_checked(table, operation):
    chips, (level, announced) = sum(stacks(table)), progress(table)
    attempt(table, operation)
    check_chips(table, chips)
    check_people(table)
    check_not_stuck(table)
    new_level, results = progress(table)
    assert announced <= results, "a result was taken back"
    assert new_level >= level or not table.settings.tournament


@pytest.mark.parametrize("formats", [st.none(), TERMS], ids=["cash", "tournament"])
@settings(max_examples=50, suppress_health_check=list(HealthCheck))
@given(data=st.data(), players=st.sampled_from([4, 5, 6, 3, 2, 1, 0]), seed=st.integers(0, 999))
def test_whatever_people_do_the_table_stays_sound(formats, data, players, seed):
    terms, random = data.draw(formats), Random(seed)
    table = cash(*[None] * players, start=False, min_buy_in=20, max_buy_in=100, tournament=terms)
    if data.draw(MOSTLY):
        run_checked(table, partial(hosting.start, table))
    for (name, *arguments), turns in data.draw(STEPS):
        run_checked(table, partial(OPERATIONS[name].run, table, *arguments))
        for _ in range(turns):
            run_checked(table, partial(carry_on, table, random))
        if table.status == "ended":
            return
    remove_two(table)
    run_checked(table, partial(hosting.end, table))
    while table.in_hand:
        run_checked(table, partial(carry_on, table, random))
    assert table.status == "ended"
    assert sum(nets(table).values()) == 0


@pytest.mark.parametrize("seed", range(2))
def test_a_tournament_that_everyone_walks_away_from_still_ends(seed):
    random = Random(seed)
    turbo = next(preset for preset in presets.TOURNAMENTS if preset.title == "Turbo")
    table = cash(*[None] * random.randint(2, 8), tournament=turbo.tournament)
    for _ in range(20_000):
        if table.status == "running":
            wait(table, lambda: shuffled(random.getrandbits(32)))
    assert (table.status, len(table.seated)) == ("ended", 1)
    assert max(nets(table).values()) == nets(table)[table.seated[0].name]


def test_a_tournament_in_which_everyone_rebuys_stays_sound():
    terms, random = TournamentSettings(stack=30, levels=LEVELS, rebuy_levels=2), Random(0)
    table = cash(*[None] * 5, tournament=terms)
    for _ in range(150):
        run_checked(table, partial(carry_on, table, random))
        run_checked(table, partial(bring_back, table, 0))
    assert sum(entry.buy_ins for entry in table.format.entries.values()) > 5
