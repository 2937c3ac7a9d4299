"""How each up card that might come changes a range's value, once a street's betting is over."""

from __future__ import annotations

from concurrent.futures import Executor
from dataclasses import dataclass

import numpy as np

from razz.game.cards import RANKS
from razz.odds.arrays import Floats
from razz.solver.game_tree import GameTree
from razz.solver.lines import Place, next_steps
from razz.solver.street_game import StreetGame
from razz.solver.streets import next_deals
from razz.solver.values.estimates import Estimator
from razz.solver.values.inputs import Showing
from razz.solver.values.network import Moment


@dataclass(frozen=True, slots=True)
class NextCard:
    """A rank that one player might catch, whatever the other catches."""

    rank: str
    chance: float
    value: float
    """The chips that the player's range then takes from the pot, less what it puts in later."""
    change: float
    """`value`, less the range's value before the cards come."""


@dataclass(frozen=True, slots=True)
class NextCards:
    pot: int
    value: tuple[float, float]
    """What each range is worth before the cards come. The two add up to the pot."""
    players: tuple[tuple[NextCard, ...], ...]
    """For each player, the ranks that can come, from the ace."""
    deals: dict[str, float]
    """The first player's value after each pair of up cards, such as `K4`."""
    exact: bool
    """False if a network gave the values."""


def next_cards(game: GameTree, place: Place, pot: int, pool: Executor) -> NextCards:
    """The table for a place where up cards are to come, with `pot` chips in the middle."""
    steps = next_steps(game, place)
    if isinstance(game, StreetGame):
        weights, ahead = _estimated(game, next(iter(steps.values())).at, pool)
    else:
        weights, ahead = np.array([_solved(game, after) for after in steps.values()]).T
    values = pot / 2 + game.spot.bet * ahead
    chances = weights / weights.sum()
    first = float(chances @ values)
    players = (
        _by_rank([ups[0] for ups in steps], chances, values),
        _by_rank([ups[1] for ups in steps], chances, pot - values),
    )
    deals = dict(zip(steps, values.tolist(), strict=True))
    return NextCards(pot, (first, pot - first), players, deals, game.is_exact)


def _estimated(game: StreetGame, call: int, pool: Executor) -> Floats:
    """By pair of up cards: its weight, and the big bets that the first range makes above half."""
    spot, pots = game.spot, game.end_pots[[call]]
    reach = game.reached[:, [call]]
    reach /= reach.max(axis=2, keepdims=True)
    boards, left, chance = next_deals(spot.boards, spot.left)
    network = game.networks[Moment(spot.street + 1, "start")]

    def estimate(deal: int) -> tuple[float, float]:
        estimator = Estimator(Showing(boards[deal], left[deal]), game.stakes, network)
        values = estimator.values(reach, pots, estimator.gains(reach, pots))
        weight = float(reach[0, 0] @ estimator.showing.opposition(reach)[0, 0])
        return weight * chance[deal], float(reach[0, 0] @ values[0, 0]) / weight

    return np.array(list(pool.map(estimate, game.up_cards.values()))).T


def _solved(game: GameTree, place: Place) -> tuple[float, float]:
    """An exact round's weight, and the big bets that the first range makes above half the pot."""
    depth, at, *_ = place
    rounds = game.streets[depth].rounds
    first, second = (game.inspect(depth, at, player) for player in (0, 1))
    reach = second.reach[0].astype(float)
    weight = reach @ game.opposition(depth, rounds.board[at], first.reach[0])
    # Each player's reach carries the chance of the cards, which is to count only once.
    return weight / rounds.chance[at], reach @ first.value[0] / weight if weight > 0 else 0.0


def _by_rank(ranks: list[str], chances: Floats, values: Floats) -> tuple[NextCard, ...]:
    cards, mean = [], float(chances @ values)
    for rank in RANKS:
        is_caught = np.array(ranks) == rank
        if (chance := float(chances[is_caught].sum())) > 0:
            value = float(chances[is_caught] @ values[is_caught]) / chance
            cards.append(NextCard(rank, chance, value, value - mean))
    return tuple(cards)
