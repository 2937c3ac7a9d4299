"""Strategy files and checkpoints of version 1, restated as a strategy of the present version."""

from collections.abc import Mapping
from zlib import crc32

import numpy as np

from razz.bots.strong.inputs import INPUTS
from razz.odds.arrays import Reals

Arrays = Mapping[str, np.ndarray]

_CHECKSUM = 0x19AB304C
"""The CRC-32 of the names of version 1's inputs, which its files don't record."""
_INPUTS = 208
_POLICY_WIDTH, _VALUE_WIDTH = 192, 128
_POLICY, _CRITIC, _VALUE = 81_731, 19_267, 35_203
"""How many weights each of a street's networks had."""


def from_version_1(saved: Arrays) -> Arrays:
    """The arrays of a strategy that plays just as this one did.

    Its networks were not told the style, so they give that input no weight. It always cubed its
    chances with more than two dealt in.
    """
    fits = crc32(" ".join(INPUTS[:_INPUTS]).encode()) == _CHECKSUM
    return {
        "inputs": np.array([*INPUTS[:_INPUTS], "never_limps"] if fits else []),
        "policies": _with_style(saved["policies"], _POLICY_WIDTH),
        "values": _with_style(saved["values"], _VALUE_WIDTH),
        "sharpness": np.array([1, 3]),
        "limps": np.array(True),
    }


def from_version_1_checkpoint(saved: Arrays) -> Arrays:
    """The strategy that a run had got to. Its critics were told of sparring, and are dropped."""
    averages = saved["states"][1].reshape(5, _POLICY + _CRITIC + _VALUE)
    return from_version_1({"policies": averages[:, :_POLICY], "values": averages[:, -_VALUE:]})


def _with_style(weights: Reals, width: int) -> Reals:
    """Add a row of zeros for one more input to first layers of this width."""
    return np.insert(weights.reshape(5, -1), [_INPUTS * width] * width, 0, axis=1)
