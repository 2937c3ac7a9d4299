"""Random operations, legal or not, thrown at cash games and tournaments."""

import re
from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from razz.game import Action, RazzError, Rules, shuffled
from razz.table import Tournament, entry, hosting, presets, seating
from razz.table.ledger import Ledger
from tests.table.evening import (
    LEVELS,
    NAMES,
    cash,
    change,
    nets,
    sit,
    stacks,
    state,
    wait,
)

KEYS = [name.lower() for name in NAMES]
STAKES = Rules(), Rules(ante=0), Rules(ante=30), Rules(betting="pot-limit", game="ace-to-six")


def random_terms(random):
    return Tournament(
        buy_in=random.choice([0, 7, 100]),
        stack=random.choice([30, 200]),
        levels=tuple(replace(level, minutes=random.randint(1, 4)) for level in LEVELS),
        payouts=random.choice([(100,), (65, 35), (50, 30, 20)]),
        rebuy_levels=random.randint(0, 2),
        late_levels=random.randint(0, 2),
    )


def random_change(table, random):
    choices = {
        "rules": STAKES,
        "seats": range(1, 9),
        "max_buy_in": (10, 100, 400),
        "clock": (None, 5, 30),
        "time_bank": (0, 10),
        "approve_buy_ins": (False, True),
        "chip_value": (None, Decimal("0.013")),
        "tournament": (None, random_terms(random)),
    }
    name = random.choice(list(choices))
    change(table, **{name: random.choice(choices[name])})


def carry_on(table, random):
    """Do what the table is waiting for, if that is only a decision or time."""
    if table.actor and (table.bot_to_act or table.due_in() is None or random.random() < 0.85):
        table.advance(random.choice([0, 1, 20]))
        table.act(table.actor, random.choice(table.hand.legal.actions))
    elif table.due_in() is not None:
        before = state(table)[1:]
        wait(table, lambda: shuffled(random.getrandbits(32)))
        assert state(table)[1:] != before, "something was due, and nothing happened"


def random_operation(table, random):
    player, key = random.choice(list(table.players.values())), random.choice(KEYS)
    chips, yes = random.choice([-500, -20, 0, 1, 30, 100, 400, 10**12]), random.random() < 0.7
    request = random.choice([0, *(request.id for request in table.requests)])
    if not player.bot and random.random() < 0.1:
        player.move_code = f"code {player.id}"
    return random.choices(
        *zip(
            (lambda: carry_on(table, random), 60),
            (lambda: sit(table, key.title(), None if yes else chips), 10),
            (lambda: sit(table, key.title(), seat=random.randint(-1, 8)), 2),
            (lambda: seating.join(table, key, random.choice([*NAMES, ""])), 1),
            (lambda: seating.top_up(table, player, chips), 4),
            (lambda: seating.sit_out(table, player, out=not yes, play_out=chips > 0), 4),
            (lambda: seating.leave(table, player, play_out=yes), 2),
            (lambda: hosting.sit_out(table, player), 1),
            (lambda: seating.claim(table, key, f"code {player.id}"), 2),
            (lambda: seating.ask_reseat(table, key, player, "1234"), 3),
            (lambda: table.act(player, Action.raise_to(chips)), 2),
            (lambda: table.show(player), 1),
            (lambda: hosting.start(table), 3),
            (lambda: hosting.pause(table, paused=table.status == "running" and not yes), 4),
            (lambda: hosting.end(table), 0.1),
            (lambda: hosting.answer(table, request, yes), 6),
            (lambda: hosting.add_bot(table, "book", ["Robo", "Tin"]), 1),
            (lambda: hosting.remove(table, player), 1),
            (lambda: hosting.correct(table, player, chips), 3),
            (lambda: hosting.hand_over(table, player), 1),
            (lambda: random_change(table, random), 4),
            strict=True,
        )
    )[0]


def attempt(table, operation):
    """Carry out an operation, which may fail only by a refusal that changes nothing."""
    table.notes.clear()
    before, had = state(table), {player.id: player.stack for player in table.seated}
    try:
        operation()
    except RazzError:
        assert state(table) == before
    for player in table.players.values():
        if player.stack != had.get(player.id, 0):
            assert any(player.name in note for note in table.notes), "chips moved unlogged"


def check_chips(table, chips_removed):
    players, ledger = table.players.values(), Ledger.of(table)
    assert sum(row.net for row in ledger.rows) == sum(ledger.amounts.values()) == 0
    assert all(p.stack >= 0 and (p.seat is not None or not p.stack) for p in players)
    if terms := table.settings.tournament:
        issued = sum(p.entries * terms.stack + p.corrected for p in players)
        assert sum(stacks(table)) + chips_removed == issued
        assert all(stacks(table))
    else:
        assert sum(stacks(table)) == sum(p.bought + p.corrected - p.cashed_out for p in players)
    if table.in_hand:
        dealt_in = [table.players[dealt.player] for dealt in table.dealt_in]
        assert tuple(player.stack for player in dealt_in) == table.hand.starting_stacks
    if ledger.chip_value:
        assert not any(player.bot and player.has_played for player in players)


def check_people(table):
    players = table.players.values()
    seats, keys = [p.seat for p in table.seated], [p.key for p in players if not p.bot]
    assert len(set(seats)) == len(seats)
    assert set(seats) <= set(range(table.settings.seats))
    assert len(set(keys)) == len(keys)
    assert not table.players[table.host].bot
    assert all(request.player in table.players for request in table.requests)
    for p in players:
        assert table.is_playing(p) or not (p.top_up or p.correction or p.leaving or p.next_key)


def check_not_stuck(table):
    """A running table may wait for ever only on a person with no clock, players or a rebuy."""
    if table.status != "running" or table.due_in() is not None:
        return
    if actor := table.actor:
        assert table.settings.clock is None
        assert not actor.bot
        assert not actor.absent
        assert not actor.was_removed
        assert actor.playing_out or not actor.leaving
    elif table.settings.tournament:
        assert len(table.seated) < 2
        assert any(request.kind == "buy-in" for request in table.requests)
    else:
        ready = [player for player in table.seated if player.stack and not player.sitting_out]
        assert not table.ending
        assert len(ready) < 2 or all(player.bot for player in ready)


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.parametrize("kind", ["cash", "tournament"])
def test_whatever_people_do_the_table_stays_sound(kind, seed):
    random = Random(f"{kind} {seed}")
    terms = random_terms(random) if kind == "tournament" else None
    players = [None] * random.randint(0, 6)
    table = cash(*players, start=False, min_buy_in=20, max_buy_in=100, tournament=terms)
    chips_removed, announced, level = 0, {}, 0
    for _ in range(400):
        attempt(table, random_operation(table, random))
        chips_removed += sum(map(int, re.findall(r"(\d+) chips leave play", str(table.notes))))
        check_chips(table, chips_removed)
        check_people(table)
        check_not_stuck(table)
        assert announced.items() <= entry.results(table).items(), "a result was taken back"
        assert table.level >= level or not table.settings.tournament
        announced, level = entry.results(table), table.level
        if table.status == "ended":
            return
    hosting.end(table)
    for _ in range(500):
        carry_on(table, random)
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
