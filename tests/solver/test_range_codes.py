"""Weighted ranges as codes and as words."""

import numpy as np
import pytest

from razz.game import RazzError
from razz.solver import Spot, WeightedRange
from razz.solver.range_codes import in_words, range_text, read_code, weights_of


@pytest.mark.parametrize(("hands", "longest"), [(91, 145), (455, 630)])
@pytest.mark.parametrize("power", [1, 4, 30])
def test_a_code_is_short_and_keeps_every_hand_near_its_weight(hands, longest, power):
    random = np.random.default_rng(power)
    weights = 7 * random.random(hands) ** power * (random.random(hands) < 0.9)
    code = range_text(WeightedRange("74KQ", weights))
    read = read_code(code)
    assert (read.board, len(code) <= longest, range_text(read)) == ("74KQ", True, code)
    assert read.weights == pytest.approx(weights / weights.max(), abs=0.004)
    assert np.array_equal(np.array(read.weights) > 0, weights > 0)
    assert read_code(f" {code[:40]}\n{code[40:]}\n") == read  # As a mail program wraps it.


def test_a_code_that_is_cut_short_or_mistyped_is_refused():
    code = range_text(weights_of("xx74K@30, {[8-][8-]7}4K"))
    for damaged in code[:-1], code[:20], code[:20] + code[21:], code + "AAAA", "74K.eN":
        with pytest.raises(RazzError, match="cut short or damaged"):
            read_code(damaged)


@pytest.mark.parametrize("text", ["xx7", "A27@12.5, 337", "{[8-][8-]7}4KQx", "xx74KQ[5-]"])
def test_a_written_range_and_its_weights_hold_the_same_hands(text):
    assert read_code(text) == range_text(text) == text
    weights = weights_of(text)
    written, weighted = Spot(ranges=(text, weights), pot=1, bet=20).down_cards
    assert np.array_equal(written.kinds, weighted.kinds)
    assert weighted.weights / weighted.weights.sum() == pytest.approx(
        written.weights / written.weights.sum()
    )


def test_words_count_the_cards_that_are_left():
    range_, left = weights_of("A27, A87"), np.full(13, 4)
    left[1] = 1
    assert in_words(range_, left) == "three-card eight 80%, three-card seven 20%"
    assert ", others " in in_words(weights_of("xx7"), left)
