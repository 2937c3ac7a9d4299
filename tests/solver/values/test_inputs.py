"""The exact equities and the measures that the networks are given."""

from pathlib import Path
from random import Random

import numpy as np
import pytest

from razz import RazzError
from razz.archives import write_arrays
from razz.odds import equity
from razz.solver import Spot, down_ranks
from razz.solver.values import network
from razz.solver.values.inputs import Showing, Stakes
from razz.solver.values.matchups import matchups
from razz.solver.values.strengths import BANDS, LEAD, OWN, SHOWDOWN
from razz.solver.values.training.situations import random_deal, random_ranges


@pytest.mark.parametrize("street", [3, 4, 5, 6])
def test_every_pair_of_hands_has_its_exact_equity(street):
    random, boards = Random(street), ("74K4"[: street - 2], "58J2"[: street - 2])
    spot = Spot(ranges=[f"xx{board}" for board in boards], pot=8, bet=20, dead="A399")
    found = matchups(spot.boards, spot.left)
    for _ in range(4):
        ours, theirs = random.choice(np.argwhere(found.deals[0] > 0).tolist())
        hands = [down_ranks()[n] + board for n, board in zip((ours, theirs), boards, strict=True)]
        lead = found.leads[0, theirs, ours] / found.deals[0, theirs, ours]
        assert (1 + lead) / 2 == pytest.approx(equity(hands, dead="A399").equity[0], abs=1e-4)


@pytest.mark.parametrize("seed", range(8))
def test_measures_agree_and_gains_cancel_for_any_ranges(seed):
    random = np.random.default_rng(seed)
    deal = random_deal(5 + seed % 2, random)
    showing, reach = Showing(deal.boards, deal.left), random_ranges(deal, random)[:, None]
    inputs = showing.inputs(reach, np.array([4.0]), Stakes(4, 0.5))
    measures = inputs.measures[inputs.weights > 1e-7]
    leads = showing.leads(showing.doubted(reach))[inputs.weights > 1e-7]
    assert measures[:, LEAD] == pytest.approx(leads, abs=1e-4)
    assert (measures[:, BANDS:SHOWDOWN].min(axis=1) <= leads + 1e-3).all()
    assert (measures[:, BANDS:SHOWDOWN].max(axis=1) >= leads - 1e-3).all()
    assert measures[:, SHOWDOWN:OWN].sum(axis=1) == pytest.approx(2, abs=1e-3)
    gains = network.forward(network.shipped()[network.MOMENTS[0]], inputs)
    assert abs(gains).max() > 0
    assert (gains * inputs.weights).sum() == pytest.approx(0, abs=1e-5)


def test_the_shipped_file_is_whole_and_small():
    assert tuple(network.shipped()) == network.MOMENTS
    assert network.SHIPPED.stat().st_size < 10_000_000


def test_networks_for_other_inputs_are_refused(tmp_path: Path):
    write_arrays(path := tmp_path / "other.npz", 1, inputs=np.array(["lead"]))
    with pytest.raises(RazzError, match="other inputs"):
        network.load(path)
