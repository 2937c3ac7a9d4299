from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from razz.game import RazzError, Rules
from razz.history import Heading, record_of
from razz.history.pokerstars_writer import write
from razz.history.record import UNLIMITED
from tests.history.site_hands import POKERSTARS, WINAMAX, one
from tests.strategies import finished_hands, joined

AWKWARD_NAMES = ("Al (host)", "a.b: folds", "[Ks]", "Al", "Al 2", "a.b")
SCRAPS = [
    *("Al", "Al", " ", " 2", ": ", "folds", ": shows [As] ", " [Ks]", "[", "]", " (5 in chips)"),
    *("\n", "\u2028", "\ufeff", "Seat 1: ", "Dealt to ", "*** SUMMARY ***", "*** RIVER ***"),
    *("PokerStars Hand #1:", " collected 5 from pot", ' said, "', "é", "Hand cancelled"),
]


@st.composite
def records(draw, names=()):
    """Hands of limit Razz as one player, or an onlooker, saw them."""
    hand = draw(finished_hands(seats=[len(names)]) if names else finished_hands())
    seats = range(len(hand.stacks))
    hero = draw(st.sampled_from([None, *seats]))
    names = names or [f"P{seat}" for seat in seats]
    return record_of(hand.events_for(hero), names, Heading(id="1"), hero=hero)


def test_engine_hands_survive_writing_and_reading_back():
    texts = []

    @settings(max_examples=400)
    @given(records())
    def survives(record):
        texts.extend(write([record]))
        back = one(texts[-1])
        for part in ("names", "stacks", "cards", "common", "actions", "showdown", "hero", "net"):
            assert getattr(back, part) == getattr(record, part), part

    survives()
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


@settings(max_examples=30)
@given(records(AWKWARD_NAMES))
def test_awkward_names_are_kept(record):
    assert one(*write([record])).names == AWKWARD_NAMES


@settings(max_examples=200)
@given(st.lists(joined(SCRAPS, most=3), min_size=5, max_size=5).flatmap(records))
def test_no_name_changes_the_hand(record):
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
