"""A network that says what betting adds to each hand's share of the pot, and the file of them.

Each hand goes through the same three small layers. After the first two, each range's hands are
averaged, and a larger network reads both averages and steers the next layer. So it sees whole
ranges, but its cost for each hand is small.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Literal, NamedTuple

import numpy as np

from razz.archives import read_arrays, write_arrays
from razz.game import RazzError
from razz.odds.arrays import Floats, Reals
from razz.solver.values.inputs import HAND_FACTS, NAMES, TABLE_FACTS, Inputs
from razz.solver.values.strengths import MEASURES

Weights = Mapping[str, Reals]
SHIPPED = Path(__file__).with_name("networks.npz")
VERSION = 1
HAND_WIDTH, RANGE_WIDTH = 64, 128


class Moment(NamedTuple):
    """What a network values: a street just after its cards are dealt, or just after its betting."""

    street: int
    part: Literal["start", "end"]

    def __str__(self) -> str:
        return f"{self.part} of street {self.street}"


Networks = Mapping[Moment, Weights]
MOMENTS = (
    *(Moment(6, "start"), Moment(5, "end"), Moment(5, "start")),
    *(Moment(4, "end"), Moment(4, "start"), Moment(3, "end")),
)
"""In the order of training, as each is taught by the one before."""


def shapes() -> dict[str, tuple[int, ...]]:
    """The name and shape of each array in a network."""
    hand, wide, table = HAND_WIDTH, RANGE_WIDTH, len(TABLE_FACTS)
    return {
        "measures": (len(MEASURES), hand),
        "hand_facts": (len(HAND_FACTS), hand),
        "table_facts": (table, hand),
        "bias_1": (hand,),
        "ranges_1": (2 * hand + table, wide),
        "ranges_bias_1": (wide,),
        "steer_2": (wide, hand),
        "hands_2": (hand, hand),
        "bias_2": (hand,),
        "ranges_2": (2 * hand + wide, wide),
        "ranges_bias_2": (wide,),
        "steer_3": (wide, hand),
        "hands_3": (hand, hand),
        "bias_3": (hand,),
        "steer_out": (wide, hand),
        "bias_out": (hand,),
    }


def forward(net: Weights, inputs: Inputs, arrays: ModuleType = np) -> Reals:
    """Each hand's gain from the betting to come, in `unit`s: (2, pairs of ranges, 91).

    `arrays` is NumPy, or in training `jax.numpy`. The two ranges' gains add up to nothing.
    """
    measures, hand_facts, table, weights = inputs

    def layer(hands: Reals, name: str, bias: Reals) -> Reals:
        flat = hands.reshape(-1, hands.shape[-1]) @ net[name]  # One large product is the fastest.
        active: Reals = arrays.maximum(flat.reshape(*hands.shape[:-1], -1) + bias, 0)
        return active

    def read_ranges(hands: Reals, known: Reals, n: int) -> Reals:
        means = (weights[:, :, None] @ hands)[:, :, 0]
        both = arrays.concatenate([means, means[::-1], known], axis=-1)
        return layer(both, f"ranges_{n}", net[f"ranges_bias_{n}"])

    def steer(ranges: Reals, name: int | str) -> Reals:
        return (ranges @ net[f"steer_{name}"] + net[f"bias_{name}"])[:, :, None]

    facts = (table @ net["table_facts"] + net["bias_1"])[:, :, None] + hand_facts @ net[
        "hand_facts"
    ]
    hands = layer(measures, "measures", facts)
    ranges = read_ranges(hands, table, 1)
    hands = layer(hands, "hands_2", steer(ranges, 2))
    ranges = read_ranges(hands, ranges, 2)
    hands = layer(hands, "hands_3", steer(ranges, 3))
    gains: Reals = (hands @ steer(ranges, "out").swapaxes(2, 3))[..., 0] / HAND_WIDTH
    excess: Reals = (weights * gains).sum(axis=(0, 2))[:, None] / 2
    return gains - excess


def unit(pots: Floats) -> Reals:
    """The big bets in which gains are measured at each pot: about the pot, and at least two."""
    return np.sqrt(pots**2 + 4, dtype=np.float32)


def save(networks: Networks, path: Path) -> None:
    arrays = {f"{at}/{name}": array for at, net in networks.items() for name, array in net.items()}
    write_arrays(path, VERSION, inputs=np.array(NAMES), **arrays)


@cache
def shipped() -> Networks:
    return load(SHIPPED)


def load(path: Path) -> Networks:
    """Read networks that `razz train-solver` wrote."""
    with read_arrays(path, "a file of networks", VERSION) as saved:
        if tuple(saved["inputs"]) != NAMES:
            raise RazzError(f"{path} was trained on other inputs than this release gives")
        return {
            at: {name: saved[f"{at}/{name}"].reshape(shape) for name, shape in shapes().items()}
            for at in MOMENTS
            if f"{at}/measures" in saved
        }
