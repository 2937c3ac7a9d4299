"""Gradients, and the steps taken along them."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from razz.bots.strong.network import Network
from razz.odds.arrays import Reals
from razz.odds.compiling import leaf

MOMENTUM = 0.9
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)  # From Jordan and others' Muon (2024).


def gradient(net: Network, activations: Sequence[Reals], pushes: Reals, rng: Generator) -> Reals:
    """How the weights should move, given how each row's outputs should.

    Most rows teach little. A few of those stand in for the rest, which leaves the mean as it is.
    """
    sizes = np.abs(pushes).sum(axis=1)
    chances = np.minimum(1, sizes / (1.5 * sizes.sum() / max(len(sizes), 1) + 1e-20))
    rows = np.flatnonzero(rng.random(len(sizes)) < chances)
    pushes, found = pushes[rows] / chances[rows, None], Network(net.sizes.tolist())
    for depth in reversed(range(len(net.layers))):
        inputs = activations[depth][rows]
        np.matmul(inputs.T, pushes, out=found.layers[depth][:-1])
        pushes.sum(axis=0, out=found.layers[depth][-1])
        if depth:
            pushes = pushes @ net.layers[depth][:-1].T
            _drop_idle(pushes, inputs)
    return found.weights


@leaf
def _drop_idle(pushes: Reals, levels: Reals) -> None:
    """Zero the `pushes` on units that were off. They and the units' `levels` are (rows, units)."""
    for row in range(len(pushes)):
        for unit in range(pushes.shape[1]):
            pushes[row, unit] = pushes[row, unit] if levels[row, unit] > 0 else np.float32(0)


class Learner:
    """A network in training. Hidden layers step by Muon, and the last by Adam."""

    def __init__(self, sizes: Sequence[int], rng: Generator) -> None:
        self.steps = 0
        self.state = np.zeros((4, len(Network(sizes).weights)), np.float32)
        self.net, self.average, self._momentum, self._squares = (
            Network(sizes, row) for row in self.state
        )
        for layer in self.net.layers[:-1]:
            layer[:-1] = rng.normal(0, (1.5 / len(layer)) ** 0.5, layer[:-1].shape)

    def step(self, gradient: Reals, rate: float) -> None:
        """Step uphill. The running average goes back over about the last twentieth of the steps."""
        forgetting, self.steps = 20 / (20 + self.steps), self.steps + 1
        self._momentum.weights += (1 - MOMENTUM) * (gradient - self._momentum.weights)
        squares, last = (
            self._squares.layers[-1],
            Network(self.net.sizes.tolist(), gradient).layers[-1],
        )
        squares += 0.01 * (last**2 - squares)
        self.net.layers[-1] += rate * self._momentum.layers[-1] / (np.sqrt(squares) + 1e-12)
        for layer, momentum in zip(self.net.layers[:-1], self._momentum.layers, strict=False):
            layer[:] *= 1 - rate * 0.02
            layer[:] += rate * 0.2 * max(layer.shape) ** 0.5 * _whiten(momentum)
        self.average.weights += forgetting * (self.net.weights - self.average.weights)


def _whiten(matrix: Reals) -> Reals:
    """Bring a tall matrix's singular values near 1, so that faint directions learn too."""
    a, b, c = _NEWTON_SCHULZ
    matrix = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(4):
        square = matrix.T @ matrix
        matrix = a * matrix + matrix @ (b * square + c * (square @ square))
    return np.asarray(matrix)
