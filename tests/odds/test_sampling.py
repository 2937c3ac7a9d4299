import pytest
from pytest import approx  # noqa: PT013

from razz import RazzError
from razz.odds import equity


@pytest.mark.parametrize(
    ("hands", "game"),
    [
        (["A23", "456"], "razz"),
        (["{[6-][6-]4}7", "[A-4][A-4]2K, A35J@20"], "razz"),
        (["A2s3s4s8", "2h3h5c6d7"], "ace-to-six"),
    ],
)
def test_95_in_100_samples_fall_inside_their_margin(hands, game):
    truth = equity(hands, game=game, effort=10)
    assert truth.exact
    runs = [
        equity(hands, game=game, samples=8000, seed=n, threads=1).players[0] for n in range(400)
    ]
    inside = sum(abs(run.equity - truth.equity[0]) <= run.margin for run in runs)
    assert 367 <= inside <= 393  # 380, give or take three standard deviations.


def test_a_large_question_is_sampled_to_the_default_margin():
    odds = equity(["A23", "456", "789", "A2K"], seed=1)
    assert not odds.exact
    assert all(0 < player.margin <= 0.0005 for player in odds.players)


@pytest.mark.parametrize("samples", [None, 1, 1001, 300_000])
def test_a_seed_gives_the_same_result_on_any_number_of_threads(samples):
    def ask(threads, seed=7):
        hands = ["{[8-][8-]7}", "A23", "x45"]
        return equity(hands, samples=samples, seed=seed, threads=threads, margin=0.001)

    assert ask(1) == ask(2) == ask(5) != ask(1, seed=8)
    assert ask(1).samples == samples or samples is None


@pytest.mark.parametrize("hands", [["{[5-][5-][5-]}"] * 6, ["[A2][A2][A-4]"] * 3, ["xxx"] * 8])
def test_tight_overlapping_ranges_favour_no_seat(hands):
    for player in equity(hands, seed=3, margin=0.002).players:
        assert player.margin <= 0.002
        assert player.equity == approx(1 / len(hands), abs=2 * player.margin)


def test_something_that_never_came_up_still_has_a_margin():
    assert equity(["A2345", "KKKQQ"], samples=1000).players[0].margin == approx(0.003)


def test_effort_bounds_the_work_and_the_margin_says_so():
    odds = equity(["A23", "456", "789"], effort=0.001, seed=1)
    assert odds.samples <= 250_000
    assert equity(["{xxxxx}xx"] * 3, effort=0.001, seed=1).samples < odds.samples / 2
    assert odds.players[0].margin > 0.001


@pytest.mark.parametrize(
    "wrong",
    [
        {"samples": 0},
        {"samples": 1.5},
        {"seed": -1},
        {"threads": 0},
        {"margin": 5},
        {"game": "stud"},
    ],
)
def test_bad_options_are_refused(wrong):
    with pytest.raises(RazzError):
        equity(["A23", "456"], **wrong)
