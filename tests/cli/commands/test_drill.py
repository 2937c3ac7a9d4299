"""`razz drill`, typed at through a pipe."""

import json

import pytest

from razz import bots
from tests.cli.running import razz
from tests.coach.spots import judge
from tests.server.histories import folding_a_wheel


@pytest.fixture(autouse=True)
def _calling_is_right(monkeypatch):
    monkeypatch.setattr(bots, "assess", judge({"call": 1}, {"call": 8, "raise": 2}))


def progress(*options):
    return json.loads(razz("drill", "--progress", "--json", *options)[1])


def test_answers_are_kept_in_their_data_folder_and_a_seed_deals_the_same(tmp_path):
    options = "--pack", "starting", "--count", 2, "--seed", 4, "--data", tmp_path
    code, out, _ = razz("drill", *options, typed="t\nx\nc\nf\n")
    assert code == 0
    for words in "your highest card", "not a move", "✓ Right", "costs about 0.40", "1 of 2 right":
        assert words in out
    found = progress("--data", tmp_path)
    assert (found["answered"], found["big_bets_per_100"]) == (2, 20)
    assert progress()["answered"] == 0
    again = razz("drill", *options, typed="t\nx\nc\nf\n")[1]
    assert again.partition("Next:")[0] == out.partition("Next:")[0]


def test_the_end_of_input_leaves_the_drill_for_next_time():
    first, second = (razz("drill", "--pack", "opens", typed=typed) for typed in ("", "9\na\n"))
    assert first[0] == second[0] == 0
    assert first[1].partition(">")[0] == second[1].partition(">")[0]
    assert "Type one of a, b" in second[1]
    assert progress()["answered"] == 1


def test_a_mistake_in_an_imported_hand_is_asked_until_none_is_due(tmp_path):
    (tmp_path / "hands.txt").write_text(folding_a_wheel(77))
    razz("import", tmp_path / "hands.txt")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bots, "assess", judge({"call": 1, "raise": 1}, {"call": 90, "raise": 90}))
        out = razz("drill", "--pack", "mistakes", typed="c\n")[1]
    assert "In hand 77, you chose to fold here." in out
    assert "No mistakes are due" in out


def test_progress_has_a_table_a_graph_and_what_to_do_next():
    assert "no drills yet" in razz("drill", "--progress")[1]
    razz("drill", "--pack", "starting", "--seed", 1, typed="f\n" * 10 + "c\n" * 10)
    lines = [" ".join(line.split()) for line in razz("drill", "--progress")[1].splitlines()]
    assert "Starting hands 20 50% 20.0 20.0" in lines
    assert any(line.startswith("40.0 ⠉") for line in lines)
    assert lines[-1] == "razz drill --pack stealing"


@pytest.mark.parametrize(
    ("options", "words"), [(["--pack", "river"], "choose mixed"), (["--json"], "add --progress")]
)
def test_bad_options_say_what_is_wrong(options, words):
    code, _, errors = razz("drill", *options)
    assert code
    assert words in errors
