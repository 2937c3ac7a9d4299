from math import comb

import pytest

from razz import Rules, bots, coach
from razz.coach import report
from razz.game import RazzError
from tests.coach.spots import judge


@pytest.fixture
def any_judge(monkeypatch):
    monkeypatch.setattr(bots, "assess", judge({"call": 0.5, "raise": 0.5}, {}))


def test_a_chart_covers_every_hand_and_plays_good_ones_more():
    chart = coach.chart(Rules(), "K 5 7 2 6", 2)
    cells = {cell.ranks: cell for cell in chart.cells}
    assert list(map(str, chart.actions)) == ["fold", "call", "raise to 10"]
    assert (len(cells), sum(cell.combinations for cell in chart.cells)) == (91, comb(47, 2))
    assert [cells[ranks].combinations for ranks in ("AA", "A2", "25", "77")] == [6, 12, 9, 3]
    assert all(sum(cell.frequencies) == pytest.approx(1) for cell in chart.cells)
    assert cells["A3"].frequencies[0] < 0.5 < cells["KK"].frequencies[0]


@pytest.mark.usefixtures("any_judge")
@pytest.mark.parametrize(
    ("seat", "options", "verbs", "choices"),
    [
        (None, {}, "bring-in fold fold", "fold, call 3 or complete to 10"),
        (0, {}, "", "bring in 3 or complete to 10"),
        (0, {"raisers": [2]}, "bring-in fold complete fold", "fold, call 7 or raise to 20"),
        (3, {"callers": [1]}, "bring-in call fold", "fold, call 3 or complete to 10"),
        (3, {"raisers": [1, 2]}, "bring-in complete raise", "fold, call 20 or raise to 30"),
        (
            1,
            {"callers": [0, 1], "raisers": [3]},
            "bring-in call fold complete call",
            "fold, call 7 or raise to 20",
        ),
        (
            0,
            {"callers": [0], "raisers": [2]},
            "bring-in fold complete fold",
            "fold, call 7 or raise to 20",
        ),
        (
            1,
            {"raisers": [1, 3]},
            "bring-in complete fold raise fold",
            "fold, call 10 or raise to 30",
        ),
    ],
)
def test_the_engine_plays_up_to_the_seat(seat, options, verbs, choices):
    view = coach.chart(Rules(), "K 5 7 2", seat, **options).view
    assert (" ".join(act.verb for act in view.actions), str(view.legal)) == (verbs, choices)


@pytest.mark.usefixtures("any_judge")
@pytest.mark.parametrize(
    "doors", ["T 5 t", "10,5,10", "T5T", "10-5-10", "10♣\ufe0f 5 T", ["Tc", "5♣", "T"]]
)
def test_door_cards_as_people_write_them(doors):
    found = report.chart(coach.chart(Rules(), doors, 0))
    assert (found["doors"], found["bring_in"]) == (["Tc", "5c", "Td"], 2)


@pytest.mark.usefixtures("any_judge")
def test_a_hand_that_cannot_be_dealt_has_no_frequencies():
    cells = {cell.ranks: cell for cell in coach.chart(Rules(), "K 5 5 5").cells}
    assert (cells["55"].combinations, cells["55"].frequencies) == (0, (0, 0, 0))


@pytest.mark.parametrize(
    ("doors", "seat", "options", "cause"),
    [
        ("K", 0, {}, "2 to 8 seats, not 1"),
        ("K X", 0, {}, "'X' is not a door card"),
        ("Ks Ks", 0, {}, "Ks appears twice"),
        ("6 6 6 6 6", 0, {}, "only four sixes"),
        ("K 5", 2, {}, "no seat 3"),
        ("K 5 7", 2, {"callers": [1], "raisers": [1]}, "not both"),
        ("K 5 7", 2, {"callers": [0]}, "seat 1 has the bring-in"),
        ("K 5 7", 1, {"raisers": [2]}, "seat 3 acts after seat 2"),
        ("K 5 7", 0, {"callers": [1]}, "nobody raises after it"),
        ("K 5 7 2 3 4 6", 6, {"raisers": range(1, 6)}, "seat 6 can't raise"),
    ],
)
def test_a_spot_that_cannot_happen_is_refused(doors, seat, options, cause):
    with pytest.raises(RazzError, match=cause):
        coach.chart(Rules(), doors, seat, **options)
