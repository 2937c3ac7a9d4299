import random
from dataclasses import fields, replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from razz.game import GAMES, Hand, Rules
from razz.history import Heading, Record, record_of
from razz.history.files import Tally
from razz.history.stats import Filters
from razz.storage import StorageError
from razz.storage.library import Library
from razz.storage.library.records import dump, load
from tests.storage.hands import NAMES, add, stolen


def random_record(seed):
    chance = random.Random(seed)
    rules = Rules(game=chance.choice(list(GAMES)), betting=chance.choice(["limit", "pot-limit"]))
    stacks = [chance.choice([1, 3, 30, 500]) for _ in range(chance.randint(2, 8))]
    hand = Hand(rules, stacks, seed=seed)
    while not hand.is_over:
        hand.act(chance.choice(hand.legal.actions))
    zone = chance.choice([None, UTC, ZoneInfo("America/New_York")])
    heading = Heading(id=str(seed), table="É", time=datetime(2024, 7, 1, 12, tzinfo=zone))
    return record_of(hand.events_for(0), NAMES[: len(stacks)], heading, hero=0)


def test_any_hand_comes_back_as_it_went_in_and_the_results_add_up(library):
    records = [random_record(seed) for seed in range(300)]
    assert add(library, *records) == 300
    assert repr(list(library.records("me"))) == repr(records)
    players = library.stats("me", by="player", seconds=0)["groups"]
    assert int(players[0]["money"][0]["net"]) == sum(record.net[0] for record in records)
    assert sum(int(player["money"][0]["net"]) for player in players) == 0


def test_the_stored_form_has_every_field_and_a_version():
    text = dump(stolen())
    assert all(f'"{field.name}":' in text for field in fields(Record) if field.init)
    with pytest.raises(StorageError, match="newer release"):
        load(text.replace('"version":2', '"version":3'))


def test_importing_twice_adds_nothing(library):
    first, second, tally = stolen(), stolen(), Tally()
    add(library, first)
    tally.hands = 3
    assert add(library, first, second, second, tally=tally) == 1
    assert (tally.hands, tally.duplicates, library.count("me")) == (1, 2, 2)
    assert library.stats("me")["hands"] == 2


def test_a_copy_that_knows_more_takes_the_place_of_one_that_knows_less(library):
    anns, bens, full = (stolen(id="1", seen_by=who, hero=1) for who in (0, 1, "all"))
    add(library, replace(anns, hero=0))
    (row,) = library.hands("me")
    assert add(library, bens) == 0
    assert library.record("me", row["id"]).cards == anns.cards
    assert add(library, full, anns) == 0
    assert library.record("me", row["id"]) == replace(full, hero=0)
    assert library.stats("me", Filters(player="Ben"))["starting_hands"][0]["hands"] == 1
    assert library.choices("me")["players"] == [
        {"name": "Ann", "hands": 1, "hero": True},
        {"name": "Ben", "hands": 1, "hero": False},
    ]


def test_owners_never_reach_each_others_hands(library):
    record = stolen()
    add(library, record)
    (row,) = library.hands("me")
    assert library.record("you", row["id"]) is None
    assert library.hands("you") == list(library.records("you")) == []
    assert library.stats("you", Filters(player="Ann"), "player")["hands"] == 0
    assert not any(library.choices("you").values())
    assert add(library, record, owner="you") == 1
    library.delete_all("you")
    assert not any(library.choices("you").values())
    assert (library.count("you"), library.stats("me")["hands"]) == (0, 1)


def test_hands_are_listed_a_page_at_a_time(library):
    add(library, *(stolen(id=name) for name in "abc"))
    page = library.hands("me", limit=2)
    page += library.hands("me", before=page[-1]["id"])
    assert [row["hand"] for row in page] == ["c", "b", "a"]
    assert (page[0]["cards"], page[0]["net"]) == (["As", "2s", "3s"], "4")
    assert library.record("me", 10**30) is None


def test_it_has_its_own_file_and_says_when_that_is_damaged(tmp_path):
    Library(tmp_path).close()
    assert [path.name for path in tmp_path.iterdir()] == ["library.db"]
    (tmp_path / "library.db").write_text("not a database" * 20)
    with pytest.raises(StorageError, match="not a database"):
        Library(tmp_path)
