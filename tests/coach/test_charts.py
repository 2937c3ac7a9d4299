from math import comb

import pytest

from razz import Action, Rules, coach
from razz.bots.strong import whole_range
from razz.coach import report
from razz.game import RazzError
from tests.coach.spots import judge, view_of


@pytest.fixture
def any_judge(monkeypatch):
    monkeypatch.setattr(whole_range, "assess", judge({"call": 0.5, "raise": 0.5}, {}))
    monkeypatch.setattr(whole_range, "solved", lambda *_: None)


@pytest.mark.usefixtures("any_judge")
def test_only_a_later_streets_estimate_has_a_caution_and_three_players_get_the_figure():
    def caution(moves):
        view = view_of(["As 2s 8s 4s", "?? ?? Kd 5d", "?? ?? 3d 4d"], moves)
        return report.chart(coach.chart_at(view))["caution"]

    assert caution("c") == ""
    assert "0.3 big bets off" in caution("c c c")
    assert caution("c f c").startswith("These values are rough.")


def test_a_chart_covers_every_hand_and_plays_good_ones_more():
    chart = coach.chart(Rules(), "K 5 7 2 6", 2)
    cells = {cell.ranks: cell for cell in chart.cells}
    assert list(map(str, chart.actions)) == ["fold", "call", "raise to 10"]
    assert (len(cells), sum(cell.combinations for cell in chart.cells)) == (91, comb(47, 2))
    assert [cells[ranks].combinations for ranks in ("AA", "A2", "25", "77")] == [6, 12, 9, 3]
    assert all(sum(cell.frequencies) == pytest.approx(1) for cell in chart.cells)
    assert cells["A3"].frequencies[0] < 0.5 < cells["KK"].frequencies[0]
    assert cells["A3"].values[2] > cells["A3"].values[0] == 0 > cells["KK"].values[2]


def test_first_in_a_chart_completes_or_folds_unless_it_may_limp():
    simple, limping = (coach.chart(Rules(), "K 5 7 2 6", 2, limps=limps) for limps in (False, True))
    assert (simple.left_out, simple.frequencies[1], limping.left_out) == (Action.call(), 0, None)
    assert simple.cells != limping.cells
    assert coach.chart(Rules(), "K 5 7 2 6", 2, callers=[1]).left_out is None


@pytest.mark.parametrize("rules", [Rules(), Rules(game="ace-to-six", betting="pot-limit")], ids=str)
def test_no_cell_advises_what_its_own_values_show_to_be_worse(rules):
    view = view_of(["As 2s 3d 8c", "Qh Jh Kd 5c", "4c 6c 8d 4d"], "c r c c r", rules)
    for cell in coach.chart_at(view).cells:
        taken = [value for share, value in zip(cell.frequencies, cell.values, strict=True) if share]
        assert all(max(cell.values) - value <= 0.1 * rules.unit for value in taken)


def test_heads_up_a_chart_is_solved_and_agrees_with_the_hint():
    view = view_of(["As 2s 3d 8c", "Qh Jh Kd 5c"], "c r c")
    chart, hint = coach.chart_at(view), coach.hint(view)
    cells = {cell.ranks: cell for cell in chart.cells}
    assert (chart.solved, hint.solved) == (True, True)
    options = list(map(hint.option, chart.actions))
    assert cells["A2"].values == pytest.approx([option.value for option in options])
    assert cells["A2"].frequencies == pytest.approx([o.frequency for o in options], abs=0.1)


def test_hands_that_would_not_have_played_so_far_count_for_little():
    chart = coach.chart(Rules(), "K 5 7 2 6", 1, raisers=[1, 3], callers=[4])
    cells = {cell.ranks: cell for cell in chart.cells}
    assert cells["KK"].reach < 0.2 < 0.8 < cells["A3"].reach
    by_deals = sum(cell.combinations * cell.frequencies[0] for cell in chart.cells) / comb(47, 2)
    assert chart.frequencies[0] < by_deals


@pytest.mark.usefixtures("any_judge")
def test_on_seventh_street_a_chart_is_for_one_last_card():
    cards = ["As 2s 3d 3c 3h 3s 9c", "Qh Jh Kd 5c 6c 7c 8c"]
    view = view_of(cards, "c c c c c c c c c")
    own, other = coach.chart_at(view), coach.chart_at(view, last="10")
    assert (own.last, other.last, own.view.down) == ("9", "T", ("??",) * 3)
    assert sum(cell.combinations for cell in own.cells) == comb(52 - 9, 2)
    for last, cause in ("3", "all four threes"), ("Z", "must be a rank"):
        with pytest.raises(RazzError, match=cause):
            coach.chart_at(view, last=last)


@pytest.mark.usefixtures("any_judge")
def test_a_short_stack_changes_what_can_be_bet():
    chart = coach.chart(Rules(), "K 5 7", raisers=[1], depth=0.75)
    assert (chart.actions[-1], report.chart(chart)["depth"]) == (Action.raise_to(15), 0.75)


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
        ("K 5", 1, {"depth": 0}, "depth must be more than 0"),
        ("K 5", 1, {"depth": float("nan")}, "depth must be more than 0"),
        ("K 5 7 2", 3, {"raisers": [1, 2], "depth": 0.5}, "stacks are too short"),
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
