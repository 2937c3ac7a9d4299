import random
import signal
import tracemalloc

import pytest

from razz.game import RazzError
from razz.solver import Spot, check, memory_needed, solve
from razz.solver.game_tree import GameTree
from tests.solver.naive_game import deal
from tests.solver.naive_play import Play

SIXTH = Spot(ranges=["xx74K2", "xx85J2"], pot=80, bet=20)
FIFTH = Spot(ranges=["A2749, 3K749", "[5-]6758"], pot=80, bet=20, cap=1)


def test_threads_change_nothing():
    one, two = (solve(FIFTH, iterations=8, threads=threads) for threads in (1, 2))
    assert (one.exploitability, one.value) == (two.exploitability, two.value)
    for line in "", "bet call K4", "check check A2 bet call check":
        assert one.at(line) == two.at(line)


def test_it_stops_at_the_target_or_the_number_of_iterations():
    rough, fine = solve(SIXTH, target=0.02), solve(SIXTH)
    assert fine.exploitability <= 0.003 < rough.exploitability <= 0.02
    assert solve(SIXTH, target=0, iterations=7).iterations == 7


def test_progress_hears_of_each_iteration():
    steps = []
    solution = solve(SIXTH, progress=steps.append)
    assert [step.iterations for step in steps] == list(range(1, solution.iterations + 1))
    assert (steps[0].exploitability, steps[-1].exploitability) == (None, solution.exploitability)
    assert 0 < steps[0].seconds < steps[-1].seconds


@pytest.mark.parametrize("stop", [lambda: True, lambda: signal.raise_signal(signal.SIGINT)])
def test_stopping_keeps_the_strategies_as_they_stand(stop):
    stopped = solve(SIXTH, progress=lambda step: step.iterations == 12 and stop())
    whole = solve(SIXTH, iterations=12)
    assert (stopped.iterations, stopped.exploitability) == (12, whole.exploitability)
    assert stopped.at("check") == whole.at("check")


@pytest.mark.parametrize("walks", [1, 5, 15, 20, 26, 35])
def test_ctrl_c_at_any_moment_leaves_a_true_report(monkeypatch, walks):
    """Four iterations take 24 walks, and measuring the result takes 12 more."""
    game, walk, calls = deal(random.Random(3), 6, 6, cap=1), GameTree._walk, iter(range(1, 999))

    def interrupted(*arguments):
        if next(calls) == walks:
            raise KeyboardInterrupt
        walk(*arguments)

    monkeypatch.setattr(GameTree, "_walk", interrupted)
    try:
        solution = solve(game.spot, iterations=4)
    except KeyboardInterrupt:
        pytest.fail("the result was lost")
    assert solution.iterations == min(4, (walks - 1) // 6)
    assert solution.exploitability == pytest.approx(Play(game, solution).exploitability, abs=1e-6)


@pytest.mark.parametrize(
    "spot", [FIFTH, Spot(ranges=["xx749", "xx85T"], pot=80, bet=20, cap=2)], ids=["narrow", "full"]
)
def test_the_stated_memory_is_what_solving_takes(spot):
    stated = check(spot)
    assert stated == memory_needed(spot)
    tracemalloc.start()
    try:
        solve(spot, iterations=1, threads=2)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert stated == pytest.approx(peak, rel=0.1)


def test_a_spot_that_will_not_fit_is_refused():
    needed = memory_needed(FIFTH)
    assert solve(FIFTH, memory=needed, iterations=1).iterations == 1
    with pytest.raises(RazzError, match=r"needs \d+ MB, but the limit is \d+ MB: solve it quickly"):
        solve(FIFTH, memory=needed - 1)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"target": 3}, "share of the pot"),
        ({"target": -0.1}, "share of the pot"),
        ({"target": float("nan")}, "share of the pot"),
        ({"iterations": 0}, "iterations"),
        ({"threads": 0}, "threads"),
    ],
)
def test_bad_options_are_refused(options, words):
    with pytest.raises(RazzError, match=words):
        solve(SIXTH, **options)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"game": "deuce-to-seven"}, "limit Razz only"),
        ({"betting": "pot-limit"}, "limit Razz only"),
        ({"ranges": ["xx", "xx"]}, "three"),
        ({"ranges": ["xx74K", "xx85J2"]}, "one street"),
        ({"ranges": ["xx74K"]}, "two players"),
        ({"ranges": "xx"}, "two players"),
        ({"ranges": ["xx74K", "xx85J", "xx963"]}, "two players"),
        ({"ranges": ["xx74x", "xx85J"]}, "up cards are known"),
        ({"ranges": ["A274K, A275K", "xx85J"]}, "up cards are known"),
        ({"ranges": ["As274K, A374K", "xx85J"]}, "suits don't matter"),
        ({"ranges": ["xx777", "xx77J"]}, "five sevens"),
        ({"ranges": ["A274K, 3674K", "A385J, 2685J"], "dead": "AAA222333666"}, "be dealt"),
        ({"dead": "x" * 39}, "common card"),
        ({"pot": 0}, "the pot"),
        ({"pot": 80.5}, "the pot"),
        ({"bet": -20}, "the bet"),
        ({"bet": 10**10}, "the bet can be at most"),
        ({"cap": 0}, "the cap"),
        ({"cap": 13}, "the cap can be at most 12"),
    ],
)
def test_what_is_not_solved_is_refused(changes, words):
    with pytest.raises(RazzError, match=words):
        memory_needed(Spot(**{"ranges": ["xx74K", "xx85J"], "pot": 80, "bet": 20} | changes))
