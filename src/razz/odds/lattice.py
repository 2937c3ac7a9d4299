"""Ranges laid out for dealing one card at a time.

Drawing whole hands and rejecting collisions stalls when tight ranges overlap. So each card is
drawn from those still live, in proportion to how well it leads on to the range, and the deal
carries a weight that undoes the difference from its true chance (importance sampling).
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from razz.odds.arrays import Floats, Ints
from razz.odds.holdings import Holdings, pack


class Lattice(NamedTuple):
    """A node for each part of each holding, and a column for each kind of card."""

    roots: Ints
    """Each seat's node with no cards."""
    children: Ints
    draw_weights: Floats
    """For one card of a kind, its share of all that the node leads to from a full deck."""


def lay_out(seats: Sequence[Holdings], left: Ints) -> Lattice:
    """Build the lattice of the seats' ranges, from their whole holdings back to no cards."""
    # Node 0 stands for every finished holding.
    children, draw_weights = [np.zeros((1, len(left)), np.int64)], [np.zeros((1, len(left)))]
    roots, count = [], 1
    for held in seats:
        nodes = np.zeros(len(held.weights), np.int64)
        level = Holdings(held.kinds, held.weights * (held.repeats() + 1).prod(axis=1))
        while level.size:
            level, child, share = _parents(level, nodes, left)
            children.append(child)
            draw_weights.append(share)
            nodes, count = count + np.arange(len(child)), count + len(child)
        roots.append(nodes[0])
    return Lattice(np.array(roots), np.concatenate(children), np.concatenate(draw_weights))


def _parents(level: Holdings, nodes: Ints, left: Ints) -> tuple[Holdings, Ints, Floats]:
    """The nodes with one card fewer, each weighted by all that it leads to."""
    shorter = np.concatenate([np.delete(level.kinds, i, axis=1) for i in range(level.size)])
    _, first, parent = np.unique(pack(shorter), return_index=True, return_inverse=True)
    edges = parent, level.kinds.T.reshape(-1)
    children = np.zeros((len(first), len(left)), np.int64)
    draw_weights = np.zeros(children.shape)
    children[edges], draw_weights[edges] = (
        np.tile(nodes, level.size),
        np.tile(level.weights, level.size),
    )
    held = (shorter[first, :, None] == np.arange(len(left))).sum(axis=1)
    worth = (draw_weights * (left - held)).sum(axis=1)
    return Holdings(shorter[first], worth), children, draw_weights / worth[:, None]
