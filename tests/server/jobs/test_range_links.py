"""Odds and the Solver lead to the other study pages, with the spot carried along."""

from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import numpy as np
import pytest

from razz.history.builder import follow, read_link
from razz.odds.notation import read_question
from razz.server.jobs.range_links import from_odds, from_solver
from razz.server.protocol.odds import OddsQuestion
from razz.solver import Spot, WeightedRange
from razz.solver.range_codes import range_text, weights_of


def ways(hands, dead="", game="razz"):
    ranges, dead_cards = read_question(hands, dead, game)
    question = OddsQuestion(hands=tuple(hands), dead=dead, game=game)
    return from_odds(question, SimpleNamespace(ranges=ranges, dead=dead_cards))


def keys(address):
    return parse_qs(urlsplit(address).query)


@pytest.mark.parametrize(
    ("hands", "dead", "cards"),
    [
        (["As 2 3 7", "{[8-][8-]5}8"], "K x 9d", "As237,xx58,xxK,xx9d"),
        (["A274, A374", "xx5[9+]2"], "", "Ax74,xx5"),
        (["(A2K)3456", "xx789Tx"], "", "A23456K,xx789Tx"),
        (["A2x", "456"], "", None),
        (["A23", "456"], "789TJQK", None),
    ],
)
def test_the_builder_gets_the_cards_that_are_known(hands, dead, cards):
    address = ways(hands, dead)["builder"]
    assert (address and keys(address)["cards"][0]) == cards
    assert not address or follow(read_link(urlsplit(address).query)).view


def test_the_solver_is_offered_only_what_it_can_solve():
    sent = keys(ways(["[8-][8-]74", "xx58"], "K9")["solver"])
    spot = Spot(ranges=sent["range"], dead=sent["dead"][0], pot=int(sent["pot"][0]), bet=20)
    assert (spot.boards, spot.dead) == (("74", "58"), "K9")
    for hands in ["A23", "4567"], ["A23", "456", "789"], ["A23", "45[8-]"]:
        assert ways(hands)["solver"] is None
    assert ways(["A23", "456"], game="ace-to-six")["solver"] is None


def test_a_solved_spot_leads_to_odds_and_the_builder():
    weighted = weights_of("A274, A374@50")
    found = from_solver(Spot(ranges=[weighted, "xx58"], dead="K", pot=30, bet=20))
    assert keys(found["odds"]) == {"hand": [range_text(weighted), "xx58"], "dead": ["K"]}
    assert keys(found["builder"]) == {"cards": ["xx74,xx58,xxK"]}


@pytest.mark.parametrize(("board", "hands"), [("74", 91), ("74K2", 455)])
def test_weights_are_the_same_when_written_out_for_odds(board, hands):
    weights = np.random.default_rng(0).random(hands)
    back = weights_of(WeightedRange(board, weights).written).weights
    assert back == pytest.approx(weights / weights.max(), abs=1e-5)
