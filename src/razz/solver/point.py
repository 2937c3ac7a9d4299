"""What a solution says about one point in the hand."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from razz.game import GAMES, Low
from razz.game.cards import RANKS
from razz.odds.arrays import Floats, Ints, Reals
from razz.solver.game_tree import GameTree
from razz.solver.groups import group_of
from razz.solver.hands import real_cards
from razz.solver.kernels.walking import UNLOCKED
from razz.solver.lines import Place, actor_at, next_steps
from razz.solver.tree import NOBODY

_RAZZ = GAMES["razz"]
UNTAKEN = 0.003
"""A solution hardly learns how a hand goes on after an action that it takes less often than this.
Such an action is valued with the best play after it."""


@dataclass(frozen=True, slots=True)
class HandPlay:
    """How the player to act plays one set of down cards."""

    down: str
    """The down cards' ranks, highest first."""
    low: Low
    """The hand that they make with the board."""
    group: str
    """What a player would call it: `made seven`, `draw to an eight` and so on."""
    weight: float
    """The hand's share of the player's range here, which is 0 if it never gets here."""
    frequencies: tuple[float, ...]
    """How often the hand takes each of the point's actions."""
    values: tuple[float, ...]
    """For each action, the chips that it gets back from here on, less what it puts in.

    One that the hand never takes is valued with the best play after it.
    """
    value: float
    locked: bool


@dataclass(frozen=True, slots=True)
class Point:
    line: tuple[str, ...]
    street: int
    boards: tuple[str, str]
    pot: int
    to_call: int
    actor: int | None
    """0 or 1, or None when cards are to come or the hand is over."""
    actions: tuple[str, ...]
    next_cards: tuple[str, ...]
    """After the betting on third, fourth or fifth street: each pair of up cards that can come."""
    chance: float
    """How often play gets here, given the up cards."""
    exact: bool
    """False if a network valued the end of this street."""
    hands: tuple[HandPlay, ...]
    """The actor's hands, best first."""
    unmet: dict[str, tuple[float, ...]]
    """The frequencies of the rest. No opposing hand meets them here, so they have no values."""

    @property
    def frequencies(self) -> tuple[float, ...]:
        """How often the whole range takes each action."""
        actions = range(len(self.actions))
        return tuple(sum(hand.weight * hand.frequencies[a] for hand in self.hands) for a in actions)


def describe_point(game: GameTree, place: Place) -> Point:
    street, bet = game.streets[place.depth], game.spot.bet
    tree = street.tree
    board, steps = street.rounds.board[place.at], tuple(next_steps(game, place))
    put_in = tree.put_in[place.node]
    is_decision = tree.actor[place.node] != NOBODY
    actor = actor_at(game, place) if is_decision else None
    chance, hands = _play(game, place, actor or 0)
    unmet = _unmet(game, place, actor, hands) if actor is not None else {}
    earlier = round(float(street.rounds.stake[place.at] - game.streets[0].rounds.stake[0]))
    return Point(
        line=place.line,
        street=street.number,
        boards=street.boards[board],
        pot=game.spot.pot + round(bet * (2 * earlier + put_in.sum())),
        to_call=round(bet * np.ptp(put_in)) if is_decision else 0,
        actor=actor,
        actions=steps if is_decision else (),
        next_cards=() if is_decision else steps,
        chance=chance,
        exact=game.is_exact,
        hands=hands if is_decision else (),
        unmet=unmet,
    )


class _Reading(NamedTuple):
    """The arrays that describe a point, indexed by hand, or by action and hand."""

    weights: Floats
    is_met: NDArray[np.bool_]
    policy: Reals
    values: Floats


def _read(game: GameTree, place: Place, player: int, untaken: float = 0) -> _Reading:
    depth, at, node, _ = place
    street, tree = game.streets[depth], game.streets[depth].tree
    board = street.rounds.board[at]
    ours, theirs = (game.inspect(depth, at, seat) for seat in (player, 1 - player))
    opposition = game.opposition(depth, board, ours.reach[node]).astype(float)
    is_met = opposition > 1e-5 * street.cards.ways[board] * (
        ours.reach[node] @ street.cards.ways[board]
    )
    rows = slice(tree.first_row[node], tree.first_row[node + 1])
    sunk = street.rounds.stake[at] + tree.put_in[node, player ^ street.cards.opener[board]]
    gains = ours.value[tree.child[rows]]
    if (is_untaken := ours.policy[rows] < untaken).any():
        gains = np.where(is_untaken, game.best_values(depth, at, player)[tree.child[rows]], gains)
    values = game.spot.bet * (gains / np.where(is_met, opposition, 1) + sunk)
    return _Reading(theirs.reach[node] * opposition * is_met, is_met, ours.policy[rows], values)


def choices_at(game: GameTree, place: Place) -> tuple[Floats, Floats]:
    """By action and hand, the actor's frequencies and values. An unmet hand's values are NaN."""
    _, is_met, policy, values = _read(game, place, actor_at(game, place))
    return policy / policy.sum(axis=0, dtype=float), np.where(is_met, values, np.nan)


def _play(game: GameTree, place: Place, player: int) -> tuple[float, tuple[HandPlay, ...]]:
    depth, at, node, _ = place
    street, strategy = game.streets[depth], game.strategies[depth]
    board = street.rounds.board[at]
    weights, is_met, policy, values = _read(game, place, player, UNTAKEN)
    lock, plays = strategy.lock_at[at, node], []
    for hand in np.flatnonzero(is_met & game.in_range(depth, player)):
        down = _written(street.hands[hand])
        low = Low(_RAZZ.bits(real_cards(down + street.boards[board][player])), _RAZZ)
        shares = policy[:, hand]
        plays.append(
            HandPlay(
                down=down,
                low=low,
                group=group_of(low, street.number).name,
                weight=float(weights[hand] / (weights.sum() or 1)),
                frequencies=tuple(shares.tolist()),
                values=tuple((values[:, hand].round(4) + 0.0).tolist()),
                value=round(float(shares @ values[:, hand]), 4) + 0.0,
                locked=bool(lock != UNLOCKED and strategy.locks[lock, hand] != UNLOCKED),
            )
        )
    plays.sort(key=lambda play: (group_of(play.low, street.number), play.low.score))
    return float(weights.sum() / _dealt_weight(game, place)), tuple(plays)


def _unmet(
    game: GameTree, place: Place, player: int, met: tuple[HandPlay, ...]
) -> dict[str, tuple[float, ...]]:
    (depth, at, node, _), street = place, game.streets[place.depth]
    can_hold = game.in_range(depth, player) & (street.cards.ways[street.rounds.board[at]] > 0)
    if can_hold.sum() == len(met):
        return {}
    policy = game.inspect(depth, at, player).policy[slice(*street.tree.first_row[node : node + 2])]
    plays = zip(map(_written, street.hands[can_hold]), policy.T[can_hold].tolist(), strict=True)
    listed = {hand.down for hand in met}
    return {down: tuple(shares) for down, shares in plays if down not in listed}


def _written(hand: Ints) -> str:
    return "".join(RANKS[rank] for rank in hand[::-1])


def _dealt_weight(game: GameTree, place: Place) -> float:
    """The weight of a place if both players always took the line to it.

    Both players' reach carries the chance of the cards, so it is counted twice here too.
    """
    reach, chances, at = game.ranges[:, 0].astype(float), 1.0, place.at
    for depth in range(place.depth, 0, -1):
        rounds = game.streets[depth].rounds
        chances *= rounds.chance[at] ** 2
        at = rounds.parent[at] // len(game.streets[depth - 1].tree.calls)
    for street in game.streets[: place.depth + 1]:
        reach = np.pad(reach[:, street.cards.sources].sum(axis=2), ((0, 0), (0, 1)))
    board = game.streets[place.depth].rounds.board[place.at]
    weight = reach[0, :-1] @ game.opposition(place.depth, board, reach[1, :-1].astype(np.float32))
    return float(chances * weight) or 1.0
