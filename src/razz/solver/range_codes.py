"""A weighted range as text, short enough for an address or a command line, and in words.

A code is the board, a full stop, and the weights: a byte each, through zlib, in URL-safe Base64.
A byte holds the square root of a weight, so that small weights are kept more finely than large.
"""

from __future__ import annotations

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import defaultdict

import numpy as np

from razz.game import GAMES, Low, RazzError
from razz.odds.arrays import Ints
from razz.odds.holdings import pack
from razz.odds.notation import read_range
from razz.solver.groups import group_of
from razz.solver.hands import any_hand, real_cards
from razz.solver.ranges import WeightedRange, board_of, down_cards_of, down_ranks

_CODE = re.compile(r"\s*([A2-9TJQK]{1,4})\.(eN[\w\s-]*)", re.ASCII)  # zlib's header gives the eN.
_HEAVIEST, _MOST_HANDS = 255, 455
_GROUPS_NAMED = 3


def range_text(range_: str | WeightedRange) -> str:
    """A written range as it is, or the code for weights.

    A code keeps each weight to within 0.4% of the largest, and leaves no hand out.

    >>> code = range_text(weights_of("A274K, A374K@50"))
    >>> code[:4], round(read_code(code).weights[down_ranks().index("3A")], 2)
    ('74K.', 0.5)
    """
    if isinstance(range_, str):
        return range_
    weights = np.array(range_.weights)
    steps = np.maximum(np.rint(_HEAVIEST * np.sqrt(weights / weights.max())), weights > 0)
    packed = zlib.compress(steps.astype(np.uint8).tobytes(), level=9)
    return f"{range_.board}.{urlsafe_b64encode(packed).decode().rstrip('=')}"


def read_code(text: str) -> str | WeightedRange:
    """The weights that a code stands for. Any other text comes back as it is."""
    if not (match := _CODE.fullmatch(text)):
        return text
    damaged = f"the code for the range behind {match[1]} is cut short or damaged: copy it again"
    reader = zlib.decompressobj()
    try:
        steps = reader.decompress(urlsafe_b64decode(match[2] + "=="), _MOST_HANDS + 1)
    except (ValueError, zlib.error):
        raise RazzError(damaged) from None
    if not reader.eof or reader.unused_data:
        raise RazzError(damaged)
    return WeightedRange(match[1], (np.frombuffer(steps, np.uint8) / _HEAVIEST) ** 2)


def weights_of(text: str) -> WeightedRange:
    """A code or a written range, as a weight for each set of down ranks."""
    if isinstance(range_ := read_code(text), WeightedRange):
        return range_
    written = read_range(text)
    board, held = board_of(written), down_cards_of(written)
    hands = pack(any_hand(held.size).kinds)
    reach = np.zeros(len(hands))
    reach[np.searchsorted(hands, pack(held.kinds))] = held.weights
    return WeightedRange.of_reach(board, reach)


def in_words(range_: WeightedRange, left: Ints) -> str:
    """A range's commonest kinds of hand, where `left` of each rank are unseen.

    >>> in_words(weights_of("A27, A87@50"), np.full(13, 4))
    'three-card seven 67%, three-card eight 33%'
    """
    held, razz = range_.holdings, GAMES["razz"]
    downs = np.array(down_ranks(held.size))[np.array(range_.weights) > 0]
    groups = defaultdict[str, float](float)
    for down, weight in zip(downs, held.weights * held.ways(left), strict=True):
        if weight:
            low = Low(razz.bits(real_cards(down + range_.board)), razz)
            groups[group_of(low, held.size + len(range_.board)).name] += weight
    total, names = sum(groups.values()), sorted(groups, key=lambda name: -groups[name])
    words = [f"{name} {groups[name] / total:.0%}" for name in names[:_GROUPS_NAMED]]
    if rest := sum(groups[name] for name in names[_GROUPS_NAMED:]):
        words.append(f"others {rest / total:.0%}")
    return ", ".join(words)
