import pytest

from tests.server.routes.study.test_libraries import FIRST_COMPILE


def chart(club, **spot):
    spot = {"doors": ["K", "3", "7"], "seat": 2} | spot
    return club.request("POST", "/api/coach/chart", json=spot, timeout=FIRST_COMPILE)


def test_a_chart_follows_the_stakes_and_the_action(club):
    rules = {"ante": 1, "bring_in": 2, "small_bet": 4, "big_bet": 8}
    drawn = chart(club, rules=rules, raisers=[1]).json()
    assert [action["label"] for action in drawn["actions"]] == ["fold", "call 4", "raise to 8"]
    folds = {cell["ranks"]: cell["frequencies"][0] for cell in drawn["cells"]}
    assert len(folds) == 91
    assert folds["A2"] < 0.5 < folds["KK"]


def test_each_preset_can_be_charted_and_leads_to_the_builder(club):
    presets = club.request("GET", "/api/coach/presets").json()
    drawn = [chart(club, seat=1, stakes=p["amounts"], stack="7.5").json() for p in presets]
    assert [each["actions"][1]["label"] for each in drawn] == ["call 3", "call 0.50", "call 600"]
    assert [each["depth"] for each in drawn] == [7.5] * 3
    assert "stacks=30.15&cards=xxK,xx3,xx7" in drawn[1]["builder"]


@pytest.mark.parametrize(
    ("spot", "why"),
    [
        ({"doors": ["K"] * 5}, "only four kings"),
        ({"doors": ["K"] * 9}, "at most 8"),
        ({"stack": "deep"}, "depth must be an amount"),
        ({"stakes": {"bring_in": "0"}}, "more than 0"),
        ({"seat": 3}, "no seat 4"),
        ({"rules": {"ante": 10**30}}, "stake must be"),
        ({"rules": {"bring_in": 50}}, "bring-in"),
    ],
)
def test_a_spot_that_cannot_be_is_refused(club, spot, why):
    reply = chart(club, **spot)
    assert reply.status_code == 400
    assert why in reply.json()["error"]
