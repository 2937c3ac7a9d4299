"""Importing a hand again: the better copy is kept, and an old or damaged one is mended."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from razz.history.copies import deal_of
from razz.history.stats import Filters, Search
from razz.history.stats.search import SORTS
from razz.history.tally import Tally
from razz.storage import StorageError
from razz.storage.library import Library
from razz.storage.library.records import dump, load
from tests.history.phh_hands import SHORT_ANTE, SHOWDOWN, converted, one
from tests.history.site_hands import FULL_TILT, edit
from tests.storage.first_import import CUT, HISTORIES, WHOLE
from tests.storage.hands import add

STOPPED = CUT.split("  'd dh p1 5d'")[0] + "]\nhand = 32\n"


def sql(library, query, *values):
    with closing(sqlite3.connect(library.path, isolation_level=None)) as database:
        return database.execute(query, values).fetchall()


def kept(library):
    return dict(zip(HISTORIES, library.records("me"), strict=True))


def everyones_stats(library):
    names = [player["name"] for player in library.choices("me")["players"]]
    return [library.stats("me", Filters(player=name), "day", seconds=0) for name in names]


@pytest.fixture
def old(tmp_path):
    (folder := tmp_path / "old").mkdir()
    with closing(sqlite3.connect(folder / "library.db")) as database:
        database.executescript(Path(__file__).with_name("library_1.sql").read_text("utf-8"))
    with Library(folder) as library:
        yield library


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("texts", [(CUT, WHOLE), (STOPPED, WHOLE), (STOPPED, CUT, WHOLE)])
def test_the_copy_that_states_the_result_is_kept_in_any_order(library, texts, step):
    assert sum(add(library, one(text)) for text in texts[::step]) == 1
    assert list(library.records("me")) == [one(WHOLE)]
    stats = library.stats("me", Filters(player="Di"))
    assert (stats["hands"], stats["unfinished"], stats["money"][0]["net"]) == (1, 0, "3")


def test_converting_a_cut_copy_does_not_make_it_whole(library):
    add(library, one(converted(one(CUT), "phh")), one(WHOLE))
    assert list(library.records("me")) == [one(WHOLE)]


@pytest.mark.parametrize("step", [1, -1])
def test_one_copys_result_and_anothers_cards_are_both_kept(library, step):
    mucked = edit(edit(edit(WHOLE, "sm Ac2d3h9s8cTdJh", "sm"), "Ac2d", "????"), "Jh", "??")
    add(library, *[one(CUT), one(mucked)][::step])
    (record,) = library.records("me")
    assert (record.net, record.cards) == ((3, -4), one(CUT).cards)


@pytest.mark.parametrize(
    ("was", "now"), [("'Di'", "'Gus'"), ("[90, 70]", "[95, 70]"), ("Qh", "Qd")]
)
def test_another_hand_with_the_same_id_is_not_a_copy(library, was, now):
    assert add(library, one(edit(STOPPED, was, now)), one(WHOLE)) == 2


def test_an_opponents_own_history_settles_the_order_of_its_cards(library):
    anns = one(FULL_TILT)
    known = replace(anns, cards=tuple(map(anns.held, range(3))), unordered=())
    add(library, anns, known, anns)
    assert list(library.records("me")) == [known]


def test_every_field_is_stored(library):
    texts = [
        *HISTORIES.values(),
        edit(SHOWDOWN, "Qh", "Q?"),
        HISTORIES["no id"].replace("ET", "PDT"),
    ]
    for record in map(one, texts):
        assert repr(load(dump(record))) == repr(record)
    add(library, one(SHORT_ANTE))
    assert library.stats("me", Filters(player="Di"), seconds=0)["money"][0]["net"] == "8"


def test_an_old_library_opens_with_its_results_and_without_what_was_made_up(old):
    records = kept(old)
    assert (records["short ante"].net, records["thousands"].net[0]) == ((2, -10, 8), 1350)
    for name in "full tilt", "pokerstars", "day only", "zoned":
        assert records[name] == replace(one(HISTORIES[name]), is_result_implied=False)
    starts = old.stats("me", Filters(player="Bob"), "start")["groups"]
    assert [group["name"] for group in starts] == ["(A3)6", "unknown"]
    deals = [(deal_of(record),) for record in records.values()]
    assert sql(old, "SELECT deal FROM hands ORDER BY id") == deals


def test_an_old_library_is_searched_like_a_new_one(old, library):
    add(library, *kept(old).values())
    for player, sort in product([None, "Di", "Bob"], SORTS):
        asked = "me", Filters(player=player), Search(sort=sort)
        assert old.search(*asked) == library.search(*asked)


def test_importing_again_mends_an_old_library(old, library):
    fresh = [one(text) for text in (HISTORIES | {"cut": WHOLE}).values()]
    assert add(old, *fresh) == 0
    assert list(old.records("me")) == fresh
    add(library, *fresh)
    assert old.choices("me") == library.choices("me")
    assert everyones_stats(old) == everyones_stats(library)


def test_a_cut_copy_or_our_own_export_leaves_an_old_hand_alone(old):
    before = kept(old)
    exported = one(converted(before["day only"], "pokerstars"))
    assert add(old, one(edit(CUT, "hand = 32", "hand = 33")), exported) == 0
    assert kept(old) == before


def test_a_listing_gives_no_time_that_is_unknown_and_tells_hands_apart(old):
    rows = dict(zip(HISTORIES, reversed(old.hands("me")), strict=True))
    times = [rows[name]["time"] for name in ("cut", "day only", "zoned")]
    assert times == [None, "2023-06-22", "2023-06-22T23:30:00-06:00"]
    assert (rows["cut"]["names"], rows["cut"]["doors"]) == (["Di", "Ed"], ["Kc", "3h"])


@pytest.mark.parametrize(
    ("was", "now"),
    [
        *[("{", "["), ('"names"', '"nams"'), ('["Di","Ed"]', '["Di"]'), ('"rake":1', '"rake":"1"')],
        *[('"hero":null', '"hero":7'), ("Kc", "Zz"), ('"actions":"b', '"actions":"?')],
        *[('"zone":null', '"zone":null,"version":[]'), ('"id":"32"', '"id":32')],
    ],
)
def test_a_damaged_record_is_named_and_importing_it_again_mends_it(library, was, now):
    add(library, record := one(WHOLE))
    sql(library, "UPDATE hands SET record = ?", edit(dump(record), was, now))
    for ask in library.hands, lambda me: library.record(me, 1), lambda me: [*library.records(me)]:
        with pytest.raises(StorageError, match=r"hand 1 of .*library\.db is damaged"):
            ask("me")
    assert add(library, record) == 0
    assert (library.record("me", 1), library.stats("me")["hands"]) == (record, 1)


def test_importing_again_mends_a_record_that_cannot_be_played(library):
    add(library, record := one(WHOLE))
    sql(library, "UPDATE hands SET record = ?", edit(dump(record), '"b c', '"f c'))
    assert (add(library, record), library.record("me", 1)) == (0, record)


def test_an_old_library_with_a_damaged_record_still_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / "library.db", isolation_level=None)) as database:
        database.executescript(Path(__file__).with_name("library_1.sql").read_text("utf-8"))
        database.execute("UPDATE hands SET record = substr(record, 1, 99) WHERE id = 5")
    with Library(tmp_path) as library:
        assert library.record("me", 1).names == ("Di", "Ed", "Flo")
        assert add(library, one(FULL_TILT)) == 0
        assert library.record("me", 5) == one(FULL_TILT)


def test_an_import_counts_the_stored_hands_that_it_corrects(library):
    tallies = [Tally(hands=1) for _ in range(3)]
    for record, tally in zip(map(one, [STOPPED, WHOLE, WHOLE]), tallies, strict=True):
        library.add("me", [(record, record.play())], tally)
    assert [(tally.duplicates, tally.corrected) for tally in tallies] == [(0, 0), (1, 1), (1, 0)]
    assert tallies[1].summary().endswith("Corrected 1 stored hand.")
