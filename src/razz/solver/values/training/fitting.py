"""Fitting one network to its examples, with JAX and Optax."""

from collections.abc import Callable
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.random import Generator

from razz.odds.arrays import Reals
from razz.solver.values.inputs import Inputs
from razz.solver.values.network import Weights, forward, shapes
from razz.solver.values.training.example_arrays import ExampleArrays

BATCH, RATE, _NEAR = 32, 0.008, 0.004
"""Errors count by their square until they are about `_NEAR` of the pot, and then by their size."""
_Batch = tuple[Inputs, Reals, Reals]


class Errors(NamedTuple):
    """A network's mean misses, as shares of the pot."""

    hand: float
    range: float


def new_network(random: Generator) -> Weights:
    """Random weights that keep each layer's output about as large as its input."""
    return {
        name: (random.normal(size=shape) * (len(shape) - 1) / np.sqrt(shape[0])).astype(np.float32)
        for name, shape in shapes().items()
    }


def fit(
    net: Weights,
    table: ExampleArrays,
    steps: int,
    random: Generator,
    progress: Callable[[int, int], object],
) -> Weights:
    """Carry on from `net`. Muon gets much closer than Adam does in the same time."""
    schedule = optax.warmup_cosine_decay_schedule(0, RATE, steps // 40 + 1, steps + 2)
    optimizer = optax.contrib.muon(schedule, weight_decay=0.01, ns_steps=3)

    def step(net: Weights, state: optax.OptState, batch: _Batch) -> tuple[Weights, optax.OptState]:
        changes, state = optimizer.update(jax.grad(_loss)(net, batch), state, net)
        return optax.apply_updates(net, changes), state

    state, compiled = optimizer.init(net), jax.jit(step)
    for done in range(steps):
        net, state = compiled(
            net, state, table.batch(random.integers(len(table.gains), size=BATCH))
        )
        progress(done + 1, steps)
    return {name: np.asarray(array) for name, array in net.items()}


def errors(net: Weights, table: ExampleArrays) -> Errors:
    """How far a network misses each hand of a range, and the range as a whole."""
    inputs, gains, importance = table.batch(slice(None))
    inputs = Inputs(*(array.astype(np.float32) for array in inputs))
    misses = (forward(net, inputs) - gains) * inputs.weights * (importance > 0)
    return Errors(float(abs(misses).sum(axis=2).mean()), float(abs(misses.sum(axis=2)).mean()))


def _loss(net: Weights, batch: _Batch) -> jax.Array:
    inputs, gains, importance = jax.tree.map(jnp.float32, batch)
    misses = forward(net, inputs, jnp) - gains
    return (importance * jnp.sqrt(misses**2 + _NEAR**2)).sum(axis=2).mean()
