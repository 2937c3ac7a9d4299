import random

import pytest

from razz.solver import Spot, solve
from tests.solver.naive_game import Game, deal
from tests.solver.naive_play import Play, linear_program


@pytest.mark.parametrize("seed", range(10))
def test_seventh_street_has_the_value_of_a_linear_program(seed):
    rng = random.Random(seed)
    ranks = rng.choice(["A23456789TJQK", "A234567", "A2348K"])  # Few ranks make many clashes.
    game = deal(rng, 7, 12, ranks, pot=rng.randrange(20, 200), cap=seed % 5 + 1)
    solution, value = solve(game.spot, target=2e-5), linear_program(game)
    assert solution.exploitability <= 2e-5
    assert solution.value == pytest.approx((value, game.pot - value), abs=4e-5 * game.pot)


def test_a_tall_cap_has_the_value_of_a_linear_program():
    game = deal(random.Random(1), 7, 8, "A234567", cap=12)
    assert solve(game.spot, target=2e-5).value[0] == pytest.approx(linear_program(game), abs=0.004)


@pytest.mark.parametrize(
    ("seed", "hands", "cap", "ranks", "iterations"),
    [
        (1, 2, 1, "A23456789TJQK", 5),
        (2, 2, 2, "A234568K", 40),
        (3, 2, 4, "A23456", 20),
        (4, 4, 1, "A234579", 12),
    ],
)
def test_open_spiel_finds_the_same_exploitability_on_sixth_street(
    seed, hands, cap, ranks, iterations
):
    pyspiel = pytest.importorskip("pyspiel")
    from tests.solver.open_spiel_game import OpenSpielGame

    game = deal(random.Random(seed), 6, hands, ranks, cap=cap)
    solution, peer = solve(game.spot, target=0, iterations=iterations), OpenSpielGame(game)
    theirs = pyspiel.exploitability(peer.game, peer.policy(Play(game, solution))) / game.pot
    assert theirs > 1e-5
    assert solution.exploitability == pytest.approx(theirs, rel=1e-3, abs=3e-7)


@pytest.mark.parametrize(
    ("street", "hands", "cap", "ranks"),
    [(7, 40, 4, "A2345678K"), (6, 12, 3, "A23456789TJQK"), (5, 3, 1, "A2347K")],
)
def test_a_naive_best_response_gains_what_is_stated(street, hands, cap, ranks):
    game = deal(random.Random(street), street, hands, ranks, pot=70, cap=cap)
    solution = solve(game.spot)
    play = Play(game, solution)
    assert 0 < play.exploitability <= 0.003
    assert solution.exploitability == pytest.approx(play.exploitability, abs=1e-6)
    assert solution.value == pytest.approx((play.value(0), play.value(1)), abs=1e-3)


@pytest.mark.parametrize(("pot", "bet"), [(20, 20), (80, 20), (130, 10)])
def test_a_polarised_range_bluffs_and_is_called_as_the_textbook_says(pot, bet):
    """The first player has a six or a queen, and the second a nine."""
    game = Game(({"56Q": 25, "KKQ": 100}, {"789": 100}), ("A234", "A2JJ"), pot, bet, cap=1)
    solution = solve(game.spot, target=0, iterations=1500)
    nuts, air = solution.at().hands
    assert nuts.frequencies == pytest.approx((0, 1), abs=0.002)
    bluffs, bets = air.weight * air.frequencies[1], solution.at().frequencies[1]
    assert bluffs / bets == pytest.approx(bet / (pot + 2 * bet), abs=0.002)
    assert solution.at("bet").frequencies[1] == pytest.approx(pot / (pot + bet), abs=0.002)
    assert solution.value[0] == pytest.approx(nuts.weight * pot * (1 + bet / (pot + bet)), abs=0.01)


@pytest.mark.parametrize("ranges", [("xx74KQx", "xx85J2x"), ("xx7744", "{[8-][8-]5}8J2")])
def test_seats_matter_only_between_equal_boards(ranges):
    one, other = (solve(Spot(ranges=r, pot=80, bet=20)) for r in (ranges, ranges[::-1]))
    assert one.at().actor == 1 - other.at().actor
    assert one.value == pytest.approx(other.value[::-1], abs=2 * 0.003 * 80)
    assert solve(Spot(ranges=["xx247Kx", "xxK742x"], pot=80, bet=20)).at().actor == 0
