"""A range as the user would have it: tighter, looser, or written out. All are over `any_hand`."""

import re

import numpy as np

from razz.bots.assessment import OpponentRange, Reading
from razz.bots.ranges.finishes import GRADES, finishes_in
from razz.bots.ranges.holdings import dealt, unseen
from razz.game import RazzError, View
from razz.game.cards import RANKS
from razz.odds.arrays import Floats
from razz.odds.holdings import Holdings, pack
from razz.odds.notation import NotationError, read_range
from razz.odds.ranges import Range
from razz.solver.hands import any_hand
from razz.solver.ranges import board_of, down_cards_of, down_ranks

KEPT, DROPPED = 0.4, 0.8
"""A tight range keeps this best share of the hands whole, and fades to none by the second."""
ADDED = 0.4
"""This share of a loose range is any cards as weak as those that a tight one drops."""
_EXAMPLE = "write two down cards for each hand, such as A2, A3, [8-][8-]@50"


def reread(view: View, seat: int, reach: Floats, reading: Reading) -> Floats:
    """An opponent's reach under a reading. It is `reach` itself if the reading changes nothing."""
    if (written := _written(view, seat, reading)) is not None:
        return written
    has_paid = any(
        act.seat == seat and act.amount and act.verb != "bring-in" for act in view.actions
    )
    if reading.style == "ordinary" or not has_paid:  # Nobody is dealt better cards for being tight.
        return reach
    held = any_hand(len(view.down))
    ways = held.ways(unseen(view.down + view.exposed))
    fading = (DROPPED - _share_ahead(view, seat, reach * ways)) / (DROPPED - KEPT)
    kept: Floats = fading.clip(0, 1)
    if reading.style == "tight":
        return reach * kept
    weak = held.weights * (1 - kept)
    looser: Floats = (1 - ADDED) * reach + ADDED * weak * (reach @ ways) / (weak @ ways)
    return looser


def shown(view: View, seat: int, reach: Floats, reading: Reading) -> OpponentRange:
    """A reach as plain numbers, for the holdings that can still be dealt."""
    held = any_hand(len(view.down))
    can_be = held.ways(unseen(view.down + view.exposed)) > 0
    weights = reach / held.weights
    weights /= weights[can_be].max()
    each = zip(down_ranks(held.size), weights.tolist(), can_be, strict=True)
    is_written = _written(view, seat, reading) is not None
    return OpponentRange(seat, {ranks: weight for ranks, weight, live in each if live}, is_written)


def _share_ahead(view: View, seat: int, chances: Floats) -> Floats:
    """For each holding, the share of the range that is likely to finish better than it."""
    board = view.boards[seat] + ((view.common,) if view.common else ())
    sets = np.bitwise_or.reduce(1 << any_hand(len(view.down)).kinds, axis=1)
    sets |= sum({1 << RANKS.index(card.rank) for card in board})
    grades = finishes_in(view.rules.game)[7 - view.street][sets] @ np.arange(GRADES)
    _, level = np.unique(grades, return_inverse=True)
    shares = np.bincount(level, chances) / chances.sum()
    ahead: Floats = (shares.cumsum() - shares / 2)[level]
    return ahead


def _written(view: View, seat: int, reading: Reading) -> Floats | None:
    if not (text := reading.ranges.get(seat, "").strip()):
        return None
    board = "".join(card.rank for card in view.boards[seat])
    try:
        held = _down_cards(text, board, view.rules.game)
    except RazzError as error:
        problem = error.problem if isinstance(error, NotationError) else error
        raise RazzError(f"in the range for the player showing {board}, {problem}") from None
    if held.size > len(view.down):  # It names a seventh card, which has yet to come.
        return None
    every = any_hand(held.size)
    reach = np.zeros(len(every.weights))
    reach[np.searchsorted(pack(every.kinds), pack(held.kinds))] = held.weights
    reach = dealt(reach, len(view.down))
    if not reach @ any_hand(len(view.down)).ways(unseen(view.down + view.exposed)):
        raise RazzError(f"no hand in the range for the player showing {board} can still be dealt")
    return reach / float(reach.max())


def _down_cards(text: str, board: str, game: str) -> Holdings:
    """Read down cards alone, or whole hands with their up cards, as the odds take them."""
    lengths = {_length(part.partition("@")[0], game) for part in _parts(text)}
    if lengths & {1, 2} and lengths != {2}:
        raise RazzError(_EXAMPLE)
    if lengths == {2}:
        return down_cards_of(_followed_by(text, board[0], game))
    range_ = read_range(text, game)
    up = board_of(range_)
    if not (board.startswith(up) or up.startswith(board)):
        raise RazzError(f"the up cards can't be {up}: {_EXAMPLE}")
    return down_cards_of(range_)


def _length(part: str, game: str) -> int:
    """How many cards one hand of a range has. The notation by itself needs at least three."""
    try:
        return _followed_by(part, "xx", game).size - 2
    except NotationError:  # It is too long to add to, or has a fault that this will name.
        return read_range(part, game).size


def _parts(text: str) -> list[str]:
    return [part for part in re.split(r"[,\n]", text) if part.strip()]


def _followed_by(text: str, cards: str, game: str) -> Range:
    parts = (part.partition("@") for part in _parts(text))
    return read_range(",".join(f"{down} {cards}{at}{weight}" for down, at, weight in parts), game)
