import random
from dataclasses import replace

import pytest

from razz.game import Hand, RazzError, Rules
from razz.history import Heading, record_of
from razz.history.pokerstars_writer import write
from razz.history.record import UNLIMITED
from tests.history.site_hands import POKERSTARS, WINAMAX, one

SCRAPS = [
    *("Al", "Al", " ", " 2", ": ", "folds", ": shows [As] ", " [Ks]", "[", "]", " (5 in chips)"),
    *("\n", "\u2028", "\ufeff", "Seat 1: ", "Dealt to ", "*** SUMMARY ***", "*** RIVER ***"),
    *("PokerStars Hand #1:", " collected 5 from pot", ' said, "', "é", "Hand cancelled"),
]


def engine_record(seed, names=None):
    rng = random.Random(seed)
    rules = Rules(
        ante=rng.choice([0, 1, 2, 5]),
        bring_in=rng.choice([1, 3, 5]),
        cap=rng.choice([3, 4, None]),
        odd_chip=rng.choice(["roberts", "tda"]),
    )
    seats = len(names) if names else rng.randint(2, 8)
    most = rng.choice([8, 40, 400])
    hand = Hand(rules, [rng.randint(1, most) for _ in range(seats)], seed=seed)
    folds = rng.choice([0, 0.5, 2])
    while not hand.is_over:
        actions = hand.legal.actions
        hand.act(rng.choices(actions, [folds if a.kind == "fold" else 2 for a in actions])[0])
    hero = rng.choice([None, *range(seats)])
    names = names or [f"P{seat}" for seat in range(seats)]
    return record_of(hand.events_for(hero), names, Heading(id=str(seed)), hero=hero)


def test_engine_hands_survive_writing_and_reading_back():
    texts = []
    for seed in range(1200):
        record = engine_record(seed)
        texts += write([record])
        back = one(texts[-1])
        for part in ("names", "stacks", "cards", "common", "actions", "showdown", "hero", "net"):
            assert getattr(back, part) == getattr(record, part), (seed, part)
    for wording in ("*** RIVER *** [", "side pot-2", "mucks hand", "Uncalled bet", "all-in"):
        assert any(wording in text for text in texts)


def test_a_sites_hand_comes_back_the_same():
    assert one(*write([one(POKERSTARS)])) == one(POKERSTARS)


def test_wording():
    lines = next(write([one(WINAMAX)])).splitlines()
    assert lines[0].endswith("(€1.00/€2.00 EUR) - 2021/07/04 00:05:00 UTC [2021/07/03 20:05:00 ET]")
    assert "Ann: raises €0.75 to €1.00" in lines
    assert "Uncalled bet (€1.00) returned to Ann" in lines
    assert "Total pot €2.55 | Rake €0.10" in lines


def test_only_the_heros_down_cards_are_dealt_face_up():
    assert "Dealt to Bob [6s]\n" in next(write([one(POKERSTARS)]))


def test_awkward_names_are_kept():
    names = ("Al (host)", "a.b: folds", "[Ks]", "Al", "Al 2", "a.b")
    for seed in range(30):
        assert one(*write([engine_record(seed, names)])).names == names


def test_no_name_changes_the_hand():
    rng = random.Random(1)
    for seed in range(700):
        names = ["".join(rng.choices(SCRAPS, k=rng.randint(0, 3))) for _ in range(5)]
        record = engine_record(seed, names)
        back = one(*write([record]))
        assert (back.cards, back.actions, back.net) == (record.cards, record.actions, record.net)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rules": Rules(betting="pot-limit")}, "not limit Razz"),
        ({"rules": Rules(game="deuce-to-seven")}, "not limit Razz"),
        ({"net": None}, "unfinished"),
        ({"stacks": (UNLIMITED,) * 3}, "stack is not known"),
    ],
)
def test_what_the_format_cannot_express_is_refused(change, cause):
    with pytest.raises(RazzError, match=cause):
        list(write([replace(one(POKERSTARS), **change)]))
