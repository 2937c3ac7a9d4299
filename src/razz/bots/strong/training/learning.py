"""Networks in training, on JAX and Optax."""

from collections.abc import Sequence

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.random import Generator

from razz.bots.strong.network import Network
from razz.odds.arrays import Reals

Layers = list[jax.Array]
_Parts = tuple[Layers, Layers, Layers, optax.OptState]
FORWARD_ROWS, GRADIENT_ROWS = (64, 256, 1024), 512
"""JAX compiles a function for each shape, so rows go through in a few fixed sizes."""
RECENT_STEPS = 24

_OPTIMIZER = optax.contrib.muon(
    1.0,
    ns_steps=3,
    beta=0.9,
    nesterov=False,
    weight_decay=0.02,
    consistent_rms=0.2,
    eps=1e-12,
    adam_b2=0.99,
    muon_weight_dimension_numbers=lambda layers: [
        *[optax.contrib.MuonDimensionNumbers()] * (len(layers) - 1),
        None,
    ],
)
"""Hidden layers step by Muon (Jordan and others, 2024), and the last by Adam."""


class FastNetwork:
    """A `Network` that multiplies at half precision, which is up to three times as fast."""

    def __init__(self, net: Network) -> None:
        self.sizes: list[int] = net.sizes.tolist()
        self.layers: Layers = list(map(jnp.array, net.layers))

    def __call__(self, inputs: Reals) -> Reals:
        outputs = np.empty((len(inputs), 3), np.float32)
        for start in range(0, len(inputs), FORWARD_ROWS[-1]):
            rows = inputs[start : start + FORWARD_ROWS[-1], : self.sizes[0]]
            size = next(size for size in FORWARD_ROWS if size >= len(rows))
            found = np.asarray(_forward(self.layers, _padded(rows, size)))
            outputs[start : start + len(rows)] = found[: len(rows)]
        return outputs


class Learner(FastNetwork):
    """A network in training, with a long running average of its weights, which is steadier."""

    def __init__(self, net: Network) -> None:
        super().__init__(net)
        self._average, self._moments = self.layers, _OPTIMIZER.init(self.layers)
        self.recent = FastNetwork(net)
        """The weights' average over about the last `RECENT_STEPS`."""

    @property
    def average(self) -> Network:
        return Network(self.sizes, np.concatenate([np.ravel(layer) for layer in self._average]))

    @property
    def state(self) -> Reals:
        """All that a checkpoint needs, as one row of numbers."""
        leaves = jax.tree.leaves(self._parts)
        return np.concatenate([np.ravel(leaf) for leaf in leaves], dtype=np.float32)

    @state.setter
    def state(self, numbers: Reals) -> None:
        leaves, shape = jax.tree.flatten(self._parts)
        parts = np.split(numbers, np.cumsum([leaf.size for leaf in leaves])[:-1])
        found = (
            jnp.array(part.reshape(leaf.shape), leaf.dtype)
            for part, leaf in zip(parts, leaves, strict=True)
        )
        self._parts = jax.tree.unflatten(shape, found)

    @property
    def _parts(self) -> _Parts:
        return self.layers, self.recent.layers, self._average, self._moments

    @_parts.setter
    def _parts(self, parts: _Parts) -> None:
        self.layers, self.recent.layers, self._average, self._moments = parts

    def gradient(self, inputs: Reals, pushes: Reals, rng: Generator) -> Layers:
        """How the weights should move, given how each row's outputs should.

        Most rows teach little. A few of those stand in for the rest, which keeps the mean.
        """
        sizes = np.abs(pushes).sum(axis=1)
        chances = np.minimum(1, sizes / (1.5 * sizes.sum() / max(len(sizes), 1) + 1e-20))
        kept = np.flatnonzero(rng.random(len(sizes)) < chances)
        total: Layers = _zeros(self.layers)
        for start in range(0, len(kept), GRADIENT_ROWS):
            rows = kept[start : start + GRADIENT_ROWS]
            batch = inputs[rows, : self.sizes[0]], pushes[rows] / chances[rows, None]
            total = _add_gradient(total, self.layers, *(_padded(a, GRADIENT_ROWS) for a in batch))
        return total

    def step(self, gradients: Sequence[Layers], rate: float, forgetting: float) -> None:
        """Step up the sum of some gradients. The average moves `forgetting` of the way there."""
        self._parts = _step(self._parts, gradients, rate, forgetting)


def new_network(sizes: Sequence[int], rng: Generator) -> Network:
    """Random hidden layers, and outputs of zero."""
    net = Network(sizes)
    for layer in net.layers[:-1]:
        layer[:-1] = rng.normal(0, (1.5 / len(layer)) ** 0.5, layer[:-1].shape)
    return net


def _padded(rows: Reals, size: int) -> Reals:
    if len(rows) == size:
        return rows
    padded = np.zeros((size, rows.shape[1]), np.float32)
    padded[: len(rows)] = rows
    return padded


def _half_product(left: jax.Array, right: jax.Array) -> jax.Array:
    halves = left.astype(jnp.bfloat16), right.astype(jnp.bfloat16)
    return jnp.dot(*halves, preferred_element_type=jnp.float32)


def _transposed(matrix: jax.Array) -> jax.Array:
    """A real copy. XLA would fold a transpose into the product, and lose its fast kernel."""
    flat = jax.lax.optimization_barrier(matrix.T.astype(jnp.bfloat16).ravel())
    return flat.reshape(matrix.shape[::-1])


def _product_gradients(factors: Layers, push: jax.Array) -> tuple[jax.Array, jax.Array]:
    left, right = map(_transposed, factors)
    return _half_product(push, right), _half_product(left, push)


_product = jax.custom_vjp(_half_product)
_product.defvjp(lambda *factors: (_half_product(*factors), factors), _product_gradients)


def _outputs(layers: Layers, levels: jax.Array) -> jax.Array:
    for layer in layers[:-1]:
        levels = jax.nn.relu(_product(levels, layer[:-1]) + layer[-1])
    return levels @ layers[-1][:-1] + layers[-1][-1]


def _with_gradient(total: Layers, layers: Layers, inputs: Reals, pushes: Reals) -> Layers:
    found = jax.grad(lambda layers: (_outputs(layers, inputs) * pushes).sum())(layers)
    return list(map(jnp.add, total, found))


def _stepped(parts: _Parts, gradients: Sequence[Layers], rate: float, forgetting: float) -> _Parts:
    layers, recent, average, moments = parts
    downhill = [-sum(each) for each in zip(*gradients, strict=True)]
    changes, moments = _OPTIMIZER.update(downhill, moments, layers)
    layers = optax.tree.add_scale(layers, rate, changes)
    recent = optax.incremental_update(layers, recent, 1 / RECENT_STEPS)
    return layers, recent, optax.incremental_update(layers, average, forgetting), moments


_forward, _add_gradient, _step = map(jax.jit, (_outputs, _with_gradient, _stepped))
_zeros = jax.jit(optax.tree.zeros_like)
