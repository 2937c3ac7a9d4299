"""Fixing how a player acts at one point, to see how the other can exploit it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Real

import numpy as np

from razz.game import RazzError
from razz.odds.arrays import Reals
from razz.odds.holdings import pack
from razz.odds.notation import read_question
from razz.solver.game_tree import GameTree
from razz.solver.kernels.walking import UNLOCKED
from razz.solver.lines import Place, actor_at, find, is_beyond, next_steps
from razz.solver.ranges import board_of, down_cards_of

MOST_LOCKS = 500


@dataclass(frozen=True, slots=True)
class Lock:
    """At the end of `line`, the player to act takes each action this often.

    It holds for the `hands` of a range, written with that point's board, or else for all. Where
    locks overlap, the last one counts. The boards decide who acts, so a lock that names its
    `player`, 0 or 1, is refused in a spot where it would bind the other.

    >>> never_bluff_catches = Lock("bet", {"fold": 1}, hands="[9+][9+]74KQ")
    """

    line: str
    frequencies: Mapping[str, float]
    hands: str | None = None
    player: int | None = None


def apply_locks(game: GameTree, locks: Sequence[Lock]) -> None:
    if len(locks) > MOST_LOCKS:
        raise RazzError(f"there can be at most {MOST_LOCKS} locks")
    for lock in locks:
        place = find(game, lock.line, game.earlier)
        if is_beyond(game, place):
            continue  # It binds a later street's solve.
        _check_player(game, place, lock)
        shares, hands = _shares(game, place, lock), _hands(game, place, lock)
        locked_rows(game, place)[:, hands] = np.array(shares)[:, None]


def locked_rows(game: GameTree, place: Place) -> Reals:
    """The locked frequencies at a place, by action and hand, to be written to."""
    learned, actions = game.strategies[place.depth], len(next_steps(game, place))
    if learned.lock_at[place.at, place.node] == UNLOCKED:
        learned.lock_at[place.at, place.node] = len(learned.locks)
        rows = np.full((actions, learned.locks.shape[1]), UNLOCKED, np.float32)
        learned = learned._replace(locks=np.concatenate([learned.locks, rows]))
        game.strategies[place.depth] = learned
    start = learned.lock_at[place.at, place.node]
    return learned.locks[start : start + actions]


def _check_player(game: GameTree, place: Place, lock: Lock) -> None:
    if lock.player not in (None, 0, 1):
        raise RazzError(f"a lock's player is 0 or 1, not {lock.player!r}")
    if game.streets[place.depth].tree.actor[place.node] < 0:
        raise RazzError(f"nobody is to act after {lock.line!r}, so there is nothing to lock")
    if lock.player not in (None, actor := actor_at(game, place)):
        where = f"after {lock.line!r}" if lock.line else "at the start"
        owner, other = ("first", "second") if actor else ("second", "first")
        raise RazzError(
            f"the lock {where} is the {owner} player's, but with these boards the {other} player "
            "acts there: remove the lock, or change the boards"
        )


def _shares(game: GameTree, place: Place, lock: Lock) -> list[float]:
    names, given = list(next_steps(game, place)), lock.frequencies
    if unknown := set(given) - set(names):
        raise RazzError(f"a lock there can use {', '.join(names)}, but not {min(unknown)!r}")
    shares = [given.get(name, 0.0) for name in names]
    are_shares = all(isinstance(share, Real) and 0 <= float(share) <= 1 for share in shares)
    if not are_shares or abs(sum(shares) - 1) > 0.005:
        raise RazzError("a lock's frequencies must each be from 0 to 100%, and add up to 100%")
    return [share / sum(shares) for share in shares]


def _hands(game: GameTree, place: Place, lock: Lock) -> slice | np.ndarray:
    if lock.hands is None:
        return slice(None)
    street = game.streets[place.depth]
    board = street.rounds.board[place.at]
    actor = actor_at(game, place)
    boards = street.boards[board]
    any_hands = [f"xx{up}" + "x" * (street.number == 7) for up in boards]
    wrong_board = f"write the locked hands with that player's board, like {any_hands[actor]}"
    (range_, _), _ = read_question((lock.hands, any_hands[1 - actor]), "", game.spot.game)
    if range_.size != street.number:
        raise RazzError(wrong_board)
    if "@" in lock.hands:
        raise RazzError("a hand is locked or it is not, so give the locked hands no weights")
    if sorted(board_of(range_)) != sorted(boards[actor]):
        raise RazzError(wrong_board)
    named = np.isin(pack(street.hands), pack(down_cards_of(range_).kinds))
    if not (named & game.in_range(place.depth, actor)).any():
        raise RazzError(f"none of the locked hands, {lock.hands}, is in that player's range")
    return named
