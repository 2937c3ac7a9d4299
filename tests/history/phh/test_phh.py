import warnings
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pokerkit import HandHistory

from razz import Hand, Rules
from razz.history import Heading, phh, record_of
from razz.history.files import Tally, read_bytes, read_paths
from razz.history.phh.fields import VARIANTS
from tests.game.random_hands import finished, random_action
from tests.game.test_against_pokerkit import comparable_hand
from tests.strategies import any_rules, finished_hands, mangled

SAMPLES = Path(__file__).parents[4] / "shared" / "hands" / "phh"
HAND = """\
variant = 'FR'
antes = [0.01, 0.01]
bring_in = 0.03
small_bet = 0.10
big_bet = 0.20
starting_stacks = [5, 5]
finishing_stacks = [4.96, 5.03]
players = ['Al', 'Al 2']
actions = [
  'd dh p1 ????Ks', 'd dh p2 As2d3c',
  'p1 pb  # a comment',
  'p2 cbr 0.10',
  'p1 f',
]
"""


def read(text):
    tally = Tally()
    return [record for record, _ in read_bytes("a.phh", text.encode(), tally)], tally


def written(hand, seat=0, **heading):
    names = [f'"P{n}": [Ks] é' for n in range(len(hand.stacks))]
    return record_of(hand.events_for(seat), names, Heading(**heading), hero=seat)


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the real hand histories are not beside this copy")
def test_real_hands_end_with_their_stated_stacks():
    tally = Tally()
    hands = list(read_paths([SAMPLES], tally))
    assert (tally.hands, tally.problems) == (7, [])
    assert all(record.net == hand.payoffs and not record.rake for record, hand in hands)


def test_amounts_are_exact_and_what_is_missing_is_rake():
    (record,), _ = read(HAND)
    assert (record.net, record.money(record.rake)) == ((-4, 3), Decimal("0.01"))


def test_any_engine_hand_survives_writing_and_reading():
    time, records = datetime(2026, 5, 4, 3, 2, 1, tzinfo=UTC), []

    @settings(max_examples=200)
    @given(finished_hands(any_rules()), st.sampled_from([None, 1]))
    def survives(hand, seat):
        records.append(written(hand, seat, id=str(len(records)), time=time, tournament="9"))
        assert phh.parse_one("".join(phh.write(records[-1:]))) == records[-1]

    survives()
    assert {(r.rules.game, r.rules.betting) for r in records} == set(VARIANTS.values())
    assert any(record.common for record in records)
    back, tally = read("".join(phh.write(records[-30:])))
    assert (back, tally.problems) == (records[-30:], [])


def test_a_hand_may_stop_at_any_point():
    hand, rng = Hand(Rules(), [60, 200, 200], seed=1), Random(1)
    while not hand.is_over:
        (record,), _ = read("".join(phh.write([written(hand)])))
        assert (record.net, record.play().view(0)) == (None, hand.view(0))
        hand.act(random_action(rng, hand.legal, 0, raises=0.3))


def in_pokerkit(record):
    with warnings.catch_warnings(action="ignore"):
        *_, end = HandHistory.loads("".join(phh.write([record])))
    assert not end.status
    return end.stacks


def test_pokerkit_replays_what_we_write_to_the_same_stacks():
    hands = [comparable_hand(seed)[0] for seed in range(100)]
    for seed, hand in enumerate(hands):
        assert tuple(in_pokerkit(written(hand, seed % 2 or None))) == hand.stacks, seed
    assert sum(0 in hand.stacks for hand in hands) > 20


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the real hand histories are not beside this copy")
def test_every_real_hand_survives_writing_and_pokerkit_pays_it_the_same_before_rake():
    tally = Tally()
    for record, hand in read_paths([SAMPLES.parent], tally):
        assert phh.parse_one("".join(phh.write([record]))) == record
        assert in_pokerkit(record) == list(map(record.money, hand.stacks))
    assert (tally.hands, tally.damaged) == (75, 0)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("4.96, 5.03", "5.04, 4.96", 1, "Al was paid 0.08, but wins 0.00"),
        ("4.96, 5.03", "4.96, 5.05", 1, "the pot is 0.08"),
        ("cbr 0.10", "cbr 0.15", 13, "complete to 0.10"),
        ("p2 cbr", "p1 cbr", 13, "it is Al 2's turn"),
        ("p1 f", "p3 f", 14, "no p3"),
        ("p1 f", "p1 dances", 14, "not an action"),
        ("As2d3c", "AsKs3c", 1, "Ks appears twice"),
        ("bring_in = 0.03", "bring_in = nan", 4, "bring_in must hold"),
        ("'FR'", "'\uff26\uff32'", 2, "variant must be a code"),
        ("big_bet = 0.20", "big_bet = 0.2000001", 1, "decimal places"),
        ("bring_in = 0.03", "", 1, "bring_in is missing"),
        ("big_bet = 0.20", "big_bet = ", 6, "not valid TOML"),
        ("[0.01, 0.01]", "[0.01, 0.02]", 3, "antes differ"),
    ],
)
def test_a_damaged_hand_is_reported_and_the_rest_still_load(old, new, line, cause):
    records, tally = read(
        f"[1]\n{HAND.replace(old, new)}[2]\n{HAND}[3]\nvariant = 'NT'\n[4]\n{HAND}"
    )
    (problem,) = tally.problems
    assert cause in problem.cause
    assert problem.line == line
    assert (len(records), tally.damaged, tally.other_games, tally.duplicates) == (1, 1, 1, 1)


def test_unknown_stacks_survive():
    text = HAND.replace("[5, 5]", "[inf, inf]").replace(
        "finishing_stacks = [4.96, 5.03]", "winnings = [0, 0.07]"
    )
    records, _ = read(text)
    assert records[0].net == (-4, 3)
    assert read("".join(phh.write(records)))[0] == records


def test_mangled_text_gives_a_report_and_nothing_worse():
    texts = [HAND, *("".join(phh.write([written(finished(seed), id="1")])) for seed in range(20))]
    odd = "0 -1 1e400 nan inf true [ ] [[ ]] ' = ?? sm db 1.1234567 {} p8"
    scraps = [*odd.split(), '"', "\0", "\n", "9" * 5000, ""]

    @settings(max_examples=600)
    @given(st.one_of([mangled(text.replace(",", " , ").split(" "), scraps) for text in texts]))
    def is_read_or_reported(words):
        records, tally = read(" ".join(words))
        assert records or tally.problems
        assert all(sum(record.net) == -record.rake for record in records if record.net)

    is_read_or_reported()


@pytest.mark.parametrize(
    "text",
    [
        HAND + HAND.replace("Ks", "Kd"),
        f"[1]\n{HAND}[2\n{HAND.replace('Ks', 'Kd')}",
        f"[1]\n{HAND}[1._notes]\na = 1\n[1]\n{HAND.replace('Ks', 'Kd')}",
        f"[1]\n{HAND}[2]\nvariant = 'FR'\nactions = [\n[3]\n{HAND.replace('Ks', 'Kd')}",
        f"[1]\n{HAND}[2]\n{HAND}{'# long' * 9999}\n[3]\n{HAND.replace('Ks', 'Kd')}",
    ],
    ids=["joined", "lost bracket", "own table", "cut short", "long line"],
)
def test_hands_are_told_apart(text):
    assert [record.cards[0][2] for record in read(text)[0]] == ["Ks", "Kd"]


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        ("# note\n" * 30_000, "over 200,000 characters"),
        ("a." * 9000 + "a = 1", "dots"),
        ("_a = " + "[" * 9000, "nested too deeply"),
        ("_cap = [1]", "_cap must be"),
        ("_hero = 3", "from 1 to 2"),
    ],
    ids=range(5),
)
def test_a_hand_past_a_limit_is_damaged(extra, cause):
    (problem,) = read(HAND + extra)[1].problems
    assert cause in problem.cause


def test_noise_from_floats_is_dropped_and_repeated_names_are_told_apart():
    record = phh.parse_one(HAND.replace("4.96", "4.9600000000000004").replace("Al 2", "Al"))
    assert (record.net, record.names) == ((-4, 3), ("Al", "Al (p2)"))
