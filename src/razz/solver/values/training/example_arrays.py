"""Examples as the arrays that a network is fitted to."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

import numpy as np

from razz.odds.arrays import Reals
from razz.solver.values.inputs import Inputs, Showing
from razz.solver.values.network import Moment, unit
from razz.solver.values.training.examples import Example, stakes_of

OUT_OF_RANGE = 0.35
"""The share of the error that is spread over all hands alike, as CFR asks about them all."""


class ExampleArrays(NamedTuple):
    """Each array's first axes are the example and the player. Half precision keeps them small."""

    measures: Reals
    hand_facts: Reals
    table_facts: Reals
    weights: Reals
    gains: Reals
    """What the network should answer, for each hand."""
    importance: Reals
    """Each hand's share of the error."""

    def rows(self, chosen: slice) -> ExampleArrays:
        return ExampleArrays(*(column[chosen] for column in self))

    def batch(self, rows: np.ndarray | slice) -> tuple[Inputs, Reals, Reals]:
        """Some examples' inputs, gains and importance, with the player as the first axis."""
        *inputs, gains, importance = (column[rows].swapaxes(0, 1) for column in self)
        return Inputs(*inputs), gains, importance


def tabulate(examples: Iterable[Example], moment: Moment) -> ExampleArrays:
    parts = [
        _on_one_deal(list(same), moment) for _, same in groupby(examples, lambda e: id(e.deal))
    ]
    return joined(parts)


def joined(tables: Iterable[ExampleArrays]) -> ExampleArrays:
    return ExampleArrays(*(np.concatenate(column) for column in zip(*tables, strict=True)))


def _on_one_deal(examples: list[Example], moment: Moment) -> ExampleArrays:
    deals, pots, reach, gains = zip(*examples, strict=True)
    showing = Showing(deals[0].boards, deals[0].left)
    inputs = showing.inputs(np.stack(reach, axis=1), np.array(pots), stakes_of(deals[0], moment))
    wanted = np.stack(gains, axis=1) / unit(np.array(pots))[:, None]
    # A hand that blocks nearly all of the other range has a value that is mostly rounding error.
    met = showing.opposition(np.stack(reach, axis=1)) / np.maximum(showing.ways, 1)
    is_known = np.isfinite(wanted) & (met > 0.02 * met.max(axis=2, keepdims=True))
    evenly = is_known / is_known.sum(axis=2, keepdims=True)
    importance = OUT_OF_RANGE * evenly + (1 - OUT_OF_RANGE) * inputs.weights * is_known
    hand_facts = inputs.hand_facts.repeat(len(pots), axis=1)
    columns = *inputs._replace(hand_facts=hand_facts), np.where(is_known, wanted, 0), importance
    return ExampleArrays._make(np.ascontiguousarray(c.swapaxes(0, 1), np.float16) for c in columns)
