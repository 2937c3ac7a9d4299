"""Small neural networks, and the file that holds them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from razz.archives import read_arrays, write_arrays
from razz.bots.strong.inputs import FEATURES, INPUTS, check_inputs
from razz.odds.arrays import Ints, Reals
from razz.odds.compiling import leaf, summing

POLICY_LAYERS = (FEATURES, 192, 128, 128, 3)
VALUE_LAYERS = (FEATURES, 128, 64, 3)
SHIPPED = Path(__file__).with_name("strategy.npz")
VERSION = 2
_VERSION_1_INPUTS = 0x19AB304C
"""The checksum of the inputs that files of version 1 were trained on, for `check_inputs`."""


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
        return self.activations(inputs)[-1]

    def activations(self, inputs: Reals) -> list[Reals]:
        """Some rows of inputs, and what each layer makes of them."""
        found = [inputs[:, : self.sizes[0]]]
        for layer in self.layers:
            found.append(found[-1] @ layer[:-1])
            _add_bias(found[-1], layer[-1], layer is not self.layers[-1])
        return found


@leaf
def _add_bias(sums: Reals, bias: Reals, rectify: bool) -> None:
    """Add `bias` (units) to each row of `sums` (rows, units), and if asked, zero negatives."""
    floor = np.float32(0 if rectify else -np.inf)
    for row in range(len(sums)):
        for unit in range(len(bias)):
            sums[row, unit] = max(sums[row, unit] + bias[unit], floor)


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
def to_chances(scores: Reals, allowed: np.ndarray) -> None:
    """Turn `scores` (3) into chances in place, by a softmax over the `allowed` choices."""
    best, total = np.float32(-np.inf), np.float32(0)
    for choice in range(3):
        best = max(best, scores[choice]) if allowed[choice] else best
    for choice in range(3):
        scores[choice] = np.exp(max(scores[choice] - best, -30)) if allowed[choice] else 0
        total += scores[choice]
    for choice in range(3):
        scores[choice] /= total


@dataclass(frozen=True, slots=True)
class Strategy:
    """For each street, a network that scores the choices and one that estimates their values."""

    policies: Sequence[Network]
    values: Sequence[Network]

    def save(self, path: Path | str) -> None:
        """Write the weights, at half precision, with the names of their inputs."""
        policies, values = ([net.weights for net in nets] for nets in (self.policies, self.values))
        write_arrays(
            path,
            VERSION,
            inputs=INPUTS,
            policies=np.array(policies, np.float16),
            values=np.array(values, np.float16),
        )

    @classmethod
    def load(cls, path: Path | str) -> "Strategy":
        """Read a file that `save` wrote, unless its networks take other inputs."""
        with read_arrays(path, "a strategy", VERSION) as saved:
            check_inputs(saved, path, INPUTS, _VERSION_1_INPUTS)
            return cls(
                _by_street(POLICY_LAYERS, saved["policies"]),
                _by_street(VALUE_LAYERS, saved["values"]),
            )


def _by_street(sizes: Sequence[int], weights: Reals) -> list[Network]:
    weights = np.asarray_chkfinite(weights)
    return [Network(sizes, row) for row in weights.astype(np.float32).reshape(5, -1)]
