"""Small neural networks, and the file that holds them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from razz.archives import read_arrays, write_arrays
from razz.bots.strong.inputs import FEATURES, INPUTS, check_inputs
from razz.bots.strong.migrations import from_version_1
from razz.bots.strong.situation import Situation, may_choose
from razz.game import RazzError
from razz.odds.arrays import Ints, Reals
from razz.odds.compiling import leaf, summing

POLICY_LAYERS = (FEATURES, 192, 128, 128, 3)
VALUE_LAYERS = (FEATURES, 128, 64, 3)
SHIPPED = Path(__file__).with_name("strategy.npz")
VERSION = 2
RAREST = 0.02
"""A rarer choice is only what is left of training's exploration, and is dropped."""
Sharpness = tuple[float, float]
"""The power that chances are raised to in play, with two dealt in and with more. Above 1 mixes
less, which suits only an opponent that never adapts. Self-play leaves it at 1."""


class Network:
    """Rectified layers, as views of one flat array. A layer's last row is its bias."""

    def __init__(self, sizes: Sequence[int], weights: Reals | None = None) -> None:
        shapes = [(inputs + 1, outputs) for inputs, outputs in pairwise(sizes)]
        ends = np.cumsum([rows * columns for rows, columns in shapes])
        self.sizes = np.array(sizes)
        self.weights = np.zeros(ends[-1], np.float32) if weights is None else weights
        parts = np.split(self.weights, ends[:-1])
        self.layers = [part.reshape(shape) for part, shape in zip(parts, shapes, strict=True)]

    def __call__(self, inputs: Reals) -> Reals:
        """The outputs for some rows of inputs."""
        levels = inputs
        for layer in self.layers:
            levels = levels @ layer[:-1]
            levels += layer[-1]
            if layer is not self.layers[-1]:
                np.maximum(levels, 0, out=levels)
        return levels


@summing
def run_one(weights: Reals, sizes: Ints, room: Reals) -> None:
    """Run a `Network` on one row, where a matrix library is slow, skipping units that are off.

    `weights` is flat, and `sizes` (layers) gives their widths. `room` is (layers, inputs): its
    first row has the inputs, and layer `n` fills `room[n]`.
    """
    at = 0
    for layer in range(len(sizes) - 1):
        inputs, width = sizes[layer], sizes[layer + 1]
        sums = room[layer + 1, :width]
        sums.fill(0)
        for unit in range(inputs + 1):
            level = room[layer, unit] if unit < inputs else np.float32(1)
            if level > 0 or (level < 0 and layer == 0):
                row = weights[at : at + width]
                for place in range(len(row)):
                    sums[place] += level * row[place]
            at += width


@leaf
def to_chances(scores: Reals, s: Situation) -> None:
    """Turn `scores` (3) into chances in place, by a softmax over what the actor may choose."""
    for choice in range(3):
        scores[choice] = scores[choice] if may_choose(s, choice) else -np.inf
    best, total = max(scores[0], scores[1], scores[2]), np.float32(0)
    for choice in range(3):
        scores[choice] = np.exp(max(scores[choice] - best, -30)) * (scores[choice] > -np.inf)
        total += scores[choice]
    for choice in range(3):
        scores[choice] /= total


@leaf
def to_played_chances(scores: Reals, s: Situation, sharpness: Sharpness) -> None:
    """As `to_chances`, but as they are played outside training: sharper, and with no rare ones."""
    for choice in range(3):
        scores[choice] *= sharpness[1] if s.seats > 2 else sharpness[0]
    to_chances(scores, s)
    for choice in range(3):
        scores[choice] *= scores[choice] >= RAREST
    total = scores[0] + scores[1] + scores[2]
    for choice in range(3):
        scores[choice] /= total


@dataclass(frozen=True, slots=True)
class Strategy:
    """For each street, a network that scores the choices and one that estimates their values."""

    policies: Sequence[Network]
    values: Sequence[Network]
    sharpness: Sharpness = (1.0, 1.0)
    limps: bool = True
    """The style that it plays unless told otherwise: whether it may limp when first in."""

    def save(self, path: Path | str) -> None:
        """Write the weights, at half precision, with the names of their inputs."""
        policies, values = ([net.weights for net in nets] for nets in (self.policies, self.values))
        write_arrays(
            path,
            VERSION,
            inputs=INPUTS,
            policies=np.array(policies, np.float16),
            values=np.array(values, np.float16),
            sharpness=self.sharpness,
            limps=self.limps,
        )

    @classmethod
    def load(cls, path: Path | str) -> "Strategy":
        """Read a file that `save` wrote, unless its networks take other inputs."""
        with read_arrays(path, "a strategy", VERSION) as saved:
            if "states" in saved:
                raise RazzError(
                    f"{path} is a checkpoint: named NAME.checkpoint, "
                    "it is taken up by razz train --out NAME.npz"
                )
            return cls.of(from_version_1(saved) if saved["version"] == 1 else saved, path)

    @classmethod
    def of(cls, saved: Mapping[str, np.ndarray], path: Path | str) -> "Strategy":
        """The strategy in the arrays of a file of the present version."""
        check_inputs(saved["inputs"].tolist(), INPUTS, path)
        heads_up, multiway = np.asarray_chkfinite(saved["sharpness"], float).tolist()
        return cls(
            _by_street(POLICY_LAYERS, saved["policies"]),
            _by_street(VALUE_LAYERS, saved["values"]),
            (heads_up, multiway),
            bool(saved["limps"]),
        )


def _by_street(sizes: Sequence[int], weights: Reals) -> list[Network]:
    weights = np.asarray_chkfinite(weights)
    return [Network(sizes, row) for row in weights.astype(np.float32).reshape(5, -1)]
