"""Each stat of docs/stats.md, on hands built for it."""

import csv
import json
from dataclasses import replace
from datetime import date, datetime
from statistics import stdev

import pytest

from razz.history.stats import Filters
from razz.history.stats.starts import start_class
from tests.storage.hands import NAMES, add, built, in_cents, stolen, surrendered

# Ann brings in, and then come Ben with a seven, Cy with a four and Di with a six.
DOORS = ["2c 3c Ks", "As 2s 7s", "Ah 2h 4h", "Ad 2d 6d"]
NO, YES, NO_CHANCE = (0, 1), (1, 1), (0, 0)


@pytest.fixture
def each(library):
    """Add one hand, and give each player's (count, chances) for a stat."""

    def find(cards, script, stat, street=None, **options):
        library.delete_all("me")
        add(library, built(cards, script, **options))
        found = [library.stats("me", Filters(player=n), seconds=0) for n in NAMES[: len(cards)]]
        shares = [(stats["streets"][street - 3] if street else stats)[stat] for stats in found]
        return [(share["count"], share["chances"]) for share in shares]

    return find


def test_a_bring_in_is_not_voluntary_but_a_call_or_completion_is(each):
    assert each(DOORS, "bring-in call fold call", "voluntary") == [NO, YES, NO, YES]
    assert each(DOORS, "10 fold fold fold", "voluntary") == [YES, NO, NO, NO]
    assert each(DOORS, "bring-in 10 fold fold call", "voluntary") == [YES, YES, NO, NO]


def test_completing_is_possible_until_someone_has(each):
    script = "bring-in call 10 20 fold fold fold"
    assert each(DOORS, script, "completions") == [NO_CHANCE, NO, YES, NO_CHANCE]
    short = each(DOORS, script.removesuffix(" fold"), "completions", stacks=[200, 3, 200, 200])
    assert short[1] == NO_CHANCE


def test_a_steal_is_first_in_with_the_lowest_door_card_left(each):
    none = [NO_CHANCE] * 4
    assert each(DOORS, "bring-in fold 10 fold fold", "steals") == [*none[:2], YES, NO_CHANCE]
    assert each(DOORS, "bring-in fold fold 10 fold", "steals") == [*none[:2], NO, YES]
    assert each(DOORS, "bring-in 10 fold fold fold", "steals") == none
    assert each(DOORS, "bring-in call 10 fold fold fold", "steals") == none


def test_the_lowest_door_card_depends_on_the_game(each):
    cards, rules = ["2c 3c As", "4s 5s 2s", "4h 5h 3h"], {"game": "deuce-to-seven"}
    assert each(cards, "bring-in 10 fold fold", "steals", rules=rules)[1] == YES


def test_a_steal_wins_at_once_only_if_everyone_folds(each):
    assert each(DOORS, "bring-in fold 10 fold fold", "steals_won")[2] == YES
    assert each(DOORS, "bring-in fold 10 fold call", "steals_won")[2] == NO
    assert each(DOORS, "bring-in fold 10 20 fold 30 fold", "steals_won")[2] == NO


@pytest.mark.parametrize(
    ("script", "any_completion", "steal"),
    [
        ("bring-in fold 10 fold fold", NO, NO),
        ("bring-in fold 10 fold call", YES, YES),
        ("bring-in fold 10 fold 20 30 fold", YES, YES),
        ("bring-in fold 10 call fold", NO, NO_CHANCE),
        ("bring-in 10 fold fold call", YES, NO_CHANCE),
        ("bring-in call fold fold", NO_CHANCE, NO_CHANCE),
        ("10 20 fold fold call", NO_CHANCE, NO_CHANCE),
    ],
)
def test_defending_the_bring_in(each, script, any_completion, steal):
    assert each(DOORS, script, "bring_in_defence") == [any_completion, *[NO_CHANCE] * 3]
    assert each(DOORS, script, "steal_defence")[0] == steal


def test_aggression_and_folds_by_street(each):
    cards = ["2c 3c Ks Qs", "As 2s 7s 3s", "Ah 2h 8h 9h"]
    script = "bring-in call call  check 10 call 20 fold call"
    assert each(cards, script, "aggression", 3) == [NO_CHANCE, NO, NO]
    assert each(cards, script, "aggression", 4) == [(0, 2), YES, (1, 2)]
    assert each(cards, script, "folds", 4) == [NO, NO, YES]
    assert each(cards, script, "folds", 5) == [NO, NO, NO_CHANCE]
    assert each(cards, script, "seen", 5) == [YES, YES, NO]


@pytest.mark.parametrize(
    ("ann", "ben", "script", "expected"),
    [
        ("9c", "3s", "10 call", YES),
        ("9c", "3s", "10 fold", NO),
        ("9c", "3s", "10 20 30 fold", YES),
        ("8d", "3s", "10 fold", NO),  # It pairs her board.
        ("2d", "3s", "10 fold", NO_CHANCE),  # Nobody can see that it pairs her.
        ("Kc", "9s", "10 fold", NO_CHANCE),  # Both caught badly.
        ("9c", "3s", "check check", NO_CHANCE),
        ("9c", "3s", "check 10 20 fold", NO),
    ],
)
def test_continuing_after_a_bad_catch(each, ann, ben, script, expected):
    cards, script = [f"2c 3c 8c {ann}", f"As 2s 7s {ben}"], f"bring-in call {script}"
    assert each(cards, script, "after_bad_catch", 4) == [expected, NO_CHANCE]
    assert each(cards, script, "after_bad_catch") == [expected, NO_CHANCE]


def test_showdowns_seen_and_won(each):
    cards = ["Kc Kd Ks Qs Qc Qd Jc", "As 2s 3s 4s 5s", "Ah 2h 8h 9h", "Ad 2d 6d"]
    script = "bring-in call call fold  10 fold call"
    assert each(cards, script, "showdowns_seen") == [YES, YES, NO, NO_CHANCE]
    assert each(cards, script, "showdowns_won") == [NO, YES, NO_CHANCE, NO_CHANCE]


def test_the_win_rate_and_its_margin(library):
    add(library, stolen(), stolen(), surrendered(), stolen(rules={"big_bet": 40}))
    stats, won = library.stats("me"), [0.2, 0.2, -0.2, 0.1]
    assert stats["win_rate"] == pytest.approx({"per_100": 7.5, "margin": 196 * stdev(won) / 2})
    assert (stats["hands"], stats["unit"], stats["player"]) == (4, "big bets", "Ann")
    assert json.loads(json.dumps(stats, allow_nan=False)) == stats


def test_pot_limit_counts_in_bring_ins_and_one_hand_has_no_margin(library):
    add(library, built(["As 2s 3s", "Qh Jh Kh"], "bring-in 6 fold", rules={"betting": "pot-limit"}))
    stats = library.stats("me")
    assert stats["win_rate"] == {"per_100": pytest.approx(400 / 3), "margin": None}
    assert stats["unit"] == "bring-ins"


def test_currencies_and_chips_are_never_added_together(library):
    euros = replace(stolen(currency="EUR"), decimals=2)
    finer = replace(stolen(currency="USD"), decimals=3)
    add(library, in_cents(stolen()), finer, euros, surrendered())
    add(library, stolen(tournament="7", currency="USD"))
    stats = library.stats("me")
    money = {money["currency"]: money["net"] for money in stats["money"]}
    assert money == {"USD": "0.044", "EUR": "0.04", "chips": "-4", "tournament chips": "4"}
    assert stats["graph"]["unit"] == "big bets"
    graph = library.stats("me", Filters(stakes="usd"))["graph"]
    assert (graph["unit"], graph["points"][-1]["won"]) == ("USD", 0.044)


def test_the_graph_is_in_order_of_time_and_keeps_its_peak_when_thinned(library):
    late = [surrendered(time=datetime(2024, 2, 1)) for _ in range(400)]
    add(library, *late, *[stolen(time=datetime(2024, 1, 1)) for _ in range(503)])
    points = library.stats("me")["graph"]["points"]
    assert len(points) <= 302
    assert max(points, key=lambda point: point["won"])["hand"] == 503
    assert [(p["hand"], p["won"]) for p in (points[0], points[-1])] == [(0, 0), (903, 412)]


@pytest.mark.parametrize(
    ("start", "name"),
    [
        ("A23", "Three to a five"),
        ("A62", "Three to a six"),
        ("238", "Three to an eight"),
        ("789", "Three to a nine"),
        ("AT2", "Two low, high card down"),
        ("A2K", "Two low, high card up"),
        ("A2A", "Two low, paired"),
        ("AAK", "One low or none"),
        ("9T2", "One low or none"),
    ],
)
def test_classes_of_starting_hand(start, name):
    assert start_class(start, "razz") == name


def test_results_by_starting_hand_need_the_cards(library):
    add(library, surrendered(seen_by=0), stolen(seen_by=0), stolen(seen_by=0))
    stats = library.stats("me", by="start")
    rows = [(row["name"], row["money"][0]["net"]) for row in stats["starting_hands"]]
    assert rows == [("Three to a five", "8"), ("One low or none", "-4")]
    assert [row["name"] for row in stats["groups"]] == ["(A2)3", "(JQ)K"]
    assert library.stats("me", Filters(player="Ben"))["starting_hands"] == []


@pytest.mark.parametrize(
    ("filters", "hands"),
    [
        ({}, 4),
        ({"stakes": "$0.1 / $0.2"}, 1),
        ({"stakes": "10/20"}, 3),
        ({"stakes": "10/20 USD"}, 0),
        ({"players": 4}, 1),
        ({"since": date(2024, 3, 1)}, 1),
        ({"until": date(2024, 2, 29)}, 1),
        ({"game": "ace-to-six"}, 1),
        ({"site": "away"}, 1),
        ({"player": "Di"}, 1),
        ({"player": "Nobody"}, 0),
    ],
)
def test_filters_choose_the_same_hands_everywhere(library, filters, hands):
    add(
        library,
        in_cents(stolen(time=datetime(2024, 2, 29, 23, 59, 59))),
        stolen(time=datetime(2024, 3, 1), site="Away"),
        stolen(rules={"game": "ace-to-six"}),
        built(DOORS),
    )
    filters = Filters(**filters)
    assert library.stats("me", filters)["hands"] == hands
    assert len(library.hands("me", filters)) == len(list(library.records("me", filters))) == hands


def test_the_default_player_is_the_hero_or_else_the_regular(library):
    add(library, stolen(hero=None))
    assert library.stats("me")["player"] == "Ann"
    add(library, stolen(hero=1), stolen(hero=1), stolen(hero=0))
    stats = library.stats("me", by="player")
    assert (stats["player"], stats["hands"], stats["money"][0]["net"]) == ("Ben, Ann", 3, "-4")
    assert [(row["name"], row["hands"]) for row in stats["groups"]] == [("Ann", 4), ("Ben", 4)]


def test_the_heros_stats_say_how_many_hands_have_no_hero(library):
    add(library, stolen(hero=None), stolen(hero=None, site="Away"))
    stats = library.stats("me")
    assert (stats["whose"], stats["hands"], stats["without_hero"]) == ("most hands", 2, 0)
    assert "the one with most hands" in stats["notes"][0]
    add(library, stolen(), stolen(hero=1), replace(stolen(), actions=(), net=None))
    for filters, counts in ({}, (2, 2)), ({"site": "Away"}, (0, 1)), ({"player": "Ann"}, (4, 0)):
        stats = library.stats("me", Filters(**filters))
        assert (stats["hands"], stats["without_hero"]) == counts
        assert any("Left out" in note for note in stats["notes"]) == bool(counts[1])


def test_an_unknown_player_is_told_from_one_whose_hands_do_not_match(library):
    add(library, stolen())
    unknown = library.stats("me", Filters(player="Zed"))
    assert (unknown["whose"], unknown["hands"]) == ("unknown", 0)
    assert unknown["notes"] == ["This library has no player called Zed."]
    assert library.stats("me", Filters(player="Ben", site="Away"))["whose"] == "named"


def test_an_unfinished_hand_is_listed_but_not_counted(library):
    record = stolen()
    add(library, replace(record, actions=record.actions[:1], net=None))
    stats = library.stats("me")
    assert (stats["hands"], stats["unfinished"], library.hands("me")[0]["net"]) == (0, 1, None)


def test_names_stay_text_in_a_spreadsheet(library):
    add(library, replace(stolen(), names=("=1+1", "a;@b")))
    rows = list(csv.DictReader(library.stats_csv("me", by="player").splitlines()))
    assert [row["name"] for row in rows] == ["'=1+1", "'=1+1", "a;'@b", "Three to a five"]
    assert [rows[2][cell] for cell in ("net_chips", "bring_in_defence_chances")] == ["-4", "1"]
