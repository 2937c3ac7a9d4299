import json
import re

import pytest

from razz.bots.strong import whole_range
from tests.cli.running import razz
from tests.coach.spots import judge


def test_a_chart_is_a_triangle_that_reads_without_colour(monkeypatch):
    figures = judge({"call": 0.3, "raise": 0.7}, {"call": 5, "raise": 5.4})
    monkeypatch.setattr(whole_range, "assess", figures)
    args = "chart", "K", 5, 5, 5, "--seat", 1, "--raise", 3, "--call", 4
    code, out, _ = razz(*args)
    rows = [line.split()[1:] for line in out.splitlines() if re.match(r" \w ", line)]
    assert (code, list(map(len, rows))) == (0, list(range(1, 14)) * 3)
    assert rows[4::13] == [[text] * 4 + ["-"] for text in ("R70", "+.25", "+.27")]
    assert "Seat 3 (5) completes to 10." in out
    assert "raise to 20: 70% of hands" in out
    assert json.loads(razz(*args, "--json")[1])["price"]["call"] == 7


def test_a_chart_takes_a_preset_decimals_a_depth_and_the_style_that_limps():
    args = "chart", "K572", "--seat", 2, "--preset", "online", "--small-bet", "1.5", "--stack", 8
    simple, limping = razz(*args)[1], razz(*args, "--limps")[1]
    assert "limit 1.50/3.00, ante 0.15, bring-in 0.50\nStacks of 8 big bets" in simple
    assert ["worth to call 0.50" in out for out in (simple, limping)] == [False, True]


@pytest.mark.parametrize(
    ("option", "text", "cause"),
    [("--ante", "some", "must be an amount"), ("--stack", "-1", "must be more than 0")],
)
def test_a_bad_amount_is_refused(option, text, cause):
    code, _, error = razz("chart", "K572", option, text)
    assert code
    assert cause in error
