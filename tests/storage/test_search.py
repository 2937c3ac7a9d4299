"""Searching and sorting the library, stars and notes, and the hands behind each stat."""

import random
from dataclasses import replace
from datetime import date, datetime
from typing import get_args

import pytest

from razz.game import RazzError
from razz.history.stats import By, Filters, Search
from razz.history.stats.search import SORTS
from razz.history.stats.sheet import SHARES, STREET_SHARES
from razz.storage.library import Library, columns, listing, seats
from tests.storage.hands import add, built, stolen, surrendered
from tests.storage.test_library import random_record


def found(library, filters=None, **search):
    rows = library.search("me", Filters(**filters or {}), Search(**search))["rows"]
    return " ".join(row["hand"] for row in rows)


@pytest.fixture
def four(library):
    showdown = ["As 2s 7s 3c 4c Kc Qc", "Qh Jh Kh 9h 9d 9c Td", "5d 6d 8d"]
    add(
        library,
        stolen(id="30", time=datetime(2024, 3, 1)),
        replace(surrendered(id="4", time=datetime(2024, 1, 1)), names=("Al", "Zoë")),
        built(showdown, "bring-in fold 10 call", id="200", rules={"big_bet": 40}),
        replace(stolen(id="a-1", hero=None, time=datetime(2024, 2, 1)), names=("Ann", "Benny")),
    )
    return library


@pytest.mark.parametrize(
    ("search", "hands"),
    [
        ({}, "a-1 200 4 30"),
        *[({"text": text}, "30") for text in ("30", "#30", " # 30 ")],
        ({"text": "a-1"}, "a-1"),
        ({"text": "ben"}, "200 30"),
        ({"text": "be"}, "a-1 200 30"),
        ({"text": "ZOE"}, "4"),
        *[({"text": text}, "") for text in ("%", "'", "#", "9" * 200)],
        *[({"cards": cards}, "30") for cards in ("A23", "2 a 3", "(A♠2♦)3", "{[5-][5-][5-]}")],
        ({"cards": "A32"}, ""),
        ({"cards": "Axx, xxK"}, "200 4 30"),
        ({"cards": "Axx, A23@0"}, "200"),
        ({"street": 4}, "200"),
        ({"street": 8}, "200"),
        ({"least_pot": 0.5}, "200"),
        ({"least_pot": 0.4, "most_pot": 0.4}, "a-1 4 30"),
        ({"result": "won"}, "200 30"),
        ({"result": "lost"}, "4"),
        ({"counted": True}, "200 4 30"),
        ({"filters": {"player": "Cy"}, "street": 4}, ""),
        ({"filters": {"player": "Ben"}, "result": "lost", "cards": "QJK"}, "200 30"),
        ({"filters": {"since": date(2024, 2, 1)}, "text": "ann"}, "a-1 30"),
        ({"filters": {"stakes": "10/40"}}, "200"),
        ({"sort": "added"}, "30 4 200 a-1"),
        ({"sort": "number"}, "4 30 200 a-1"),
        ({"sort": "date"}, "4 a-1 30 200"),
        ({"sort": "-date"}, "30 a-1 4 200"),
        ({"sort": "player"}, "4 30 200 a-1"),
        ({"sort": "cards"}, "30 200 4 a-1"),
        ({"sort": "-result"}, "200 30 4 a-1"),
        ({"sort": "result"}, "4 30 200 a-1"),
        *[({"sort": sort}, "30 4 a-1 200") for sort in ("pot", "street", "stakes")],
    ],
)
def test_a_search_finds_its_hands_in_order(four, search, hands):
    assert found(four, **search) == hands


@pytest.mark.parametrize(
    ("search", "cause"),
    [
        ({"cards": "A2"}, "starting cards: "),
        ({"cards": "A234"}, "only the first three"),
        ({"sort": "luck"}, "can't be sorted by 'luck'"),
        ({"stat": "bluffs"}, "not a stat"),
        ({"by": "day"}, "needs both"),
        ({"least_pot": 5, "most_pot": 2}, "no pot is from 5 to 2"),
    ],
)
def test_a_bad_search_says_why(four, search, cause):
    with pytest.raises(RazzError, match=cause):
        found(four, **search)


def test_a_search_says_when_a_name_is_unknown_or_fits_too_many(four, monkeypatch):
    monkeypatch.setattr(listing, "MOST_NAMES", 1)
    matches = four.search("me", search=Search(text="be"))
    assert (matches["hands"], matches["notes"][0][:12]) == (2, "2 names hold")
    assert "no player called Di" in four.search("me", Filters(player="Di"))["notes"][0]


def test_stars_and_notes_are_found_and_outlast_a_better_copy(library):
    add(library, stolen(id="1", seen_by=0), stolen(id="2"))
    library.change_remark("me", 1, starred=True)
    remark = library.change_remark("me", 1, note=" Too tight at the café? ")
    assert remark == {"starred": True, "note": "Too tight at the café?"}
    add(library, stolen(id="1", seen_by=0), whole := stolen(id="1"))
    assert (library.record("me", 1), library.remark("me", 1)) == (whole, remark)
    for search in {"starred": True}, {"noted": True}, {"text": "CAFE tight"}:
        assert found(library, **search) == "1"
    library.change_remark("me", 1, starred=False)
    assert (found(library, starred=True), found(library, noted=True)) == ("", "1")
    with pytest.raises(RazzError, match="2,000 characters, not 2,001"):
        library.change_remark("me", 1, note="x" * 2001)
    assert library.remark("you", 1) is library.change_remark("you", 1, note="Mine") is None


@pytest.fixture(scope="module")
def varied(tmp_path_factory):
    """Random hands in many small blocks, some of which better copies have replaced."""
    chance, records = random.Random(0), []
    for seed in range(120):
        record = random_record(seed)
        time = chance.choice([None, record.heading.time.replace(month=chance.randint(1, 3))])
        heading = replace(record.heading, time=time, site=chance.choice(["", "Home"]))
        records.append(replace(record, heading=heading, hero=chance.choice([0, 0, 1, None])))
    with pytest.MonkeyPatch.context() as patch, Library(tmp_path_factory.mktemp("v")) as library:
        patch.setattr(seats, "BLOCK_HANDS", 16)
        patch.setattr(columns, "_ROWS_AT_ONCE", 20)
        add(library, *(replace(r, net=None) if chance.random() < 0.3 else r for r in records))
        assert add(library, *chance.sample(records, 100)) == 0
        assert library.stats("me", seconds=0)["unfinished"]
        yield library


@pytest.mark.parametrize("sort", [sign + sort for sort in SORTS for sign in ("", "-")])
def test_pages_and_neighbours_follow_the_whole_list(varied, sort):
    asked = Filters(), Search(sort=sort, least_pot=1)
    whole = [row["id"] for row in varied.search("me", *asked, limit=200)["rows"]]
    paged = [None]
    while rows := varied.search("me", *asked, after=paged[-1], limit=17)["rows"]:
        paged += [row["id"] for row in rows]
    assert paged[1:] == whole
    assert len(set(whole)) == varied.search("me", *asked, limit=0)["hands"] > 50
    ends = [None, *whole, None]
    for place in 1, 2, 30, len(whole):
        assert varied.neighbours("me", ends[place], *asked) == (ends[place + 1], ends[place - 1])


def test_each_figure_has_just_its_hands_behind_it(varied):
    filters = Filters(zone="Pacific/Kiritimati")

    def count(filters=filters, **search):
        return varied.search("me", filters, Search(counted=True, **search), limit=0)["hands"]

    stats = varied.stats("me", filters, seconds=0)
    assert (count(), count(result="unfinished")) == (stats["hands"], stats["unfinished"])
    assert count(result="all-in") == stats["all_ins"]["remaining"]
    shares = {name: stats[name] for name in SHARES if name != "after_bad_catch"}
    for street in stats["streets"]:  # Aggression can count several times in one hand.
        names = STREET_SHARES.keys() - {"aggression"}
        shares |= {f"{name}_{street['street']}": street[name] for name in names}
    for stat, share in shares.items():
        counts = [count(stat=stat, taken=taken) for taken in (True, False, None)]
        assert counts == [share["count"], share["chances"] - share["count"], share["chances"]]
    groups = [("class", group) for group in stats["starting_hands"]]
    groups += [("currency", money | {"name": money["currency"]}) for money in stats["money"]]
    for by in get_args(By):
        groups += [(by, group) for group in varied.stats("me", filters, by, seconds=0)["groups"]]
    for by, group in groups:
        name = group["name"]
        hands = count(Filters(player=name)) if by == "player" else count(by=by, group=name)
        assert hands == group["hands"]


def test_the_regulars_are_those_with_most_of_the_hands_asked_about(library, monkeypatch):
    monkeypatch.setattr("razz.storage.library.stats.MOST_GROUPED_PLAYERS", 2)
    away = [replace(stolen(site="Away"), names=("Yan", name)) for name in ("Zed", "Zed", "Ann")]
    add(library, *(stolen() for _ in range(4)), *away)
    for site, names in (None, ["Ann", "Ben"]), ("Away", ["Yan", "Zed"]):
        groups = library.stats("me", Filters(site=site), "player")["groups"]
        assert [group["name"] for group in groups] == names
