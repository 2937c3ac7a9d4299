"""The names of the networks' inputs, and where each stands.

Each class is a block of inputs, in order. A plain field is one input. An annotated field is a run
of them: one for each label, or a whole inner block, or each combination of the two. `places` makes
an instance that holds where each field starts, which `features` indexes by.
"""

from itertools import accumulate, product
from pathlib import Path
from typing import Annotated, NamedTuple, TypeVar, get_type_hints

from razz.game import RazzError

Block = TypeVar("Block", bound=tuple[int, ...])

STOCK_RANGES = ("smooth", "good", "unpaired", "one_low", "any")
STREETS = ("third", "fourth", "fifth", "sixth", "seventh")
FIVE_BEST = ("first", "second", "third", "fourth", "fifth")
_GOOD_AND_ANY, _WAITING_AND_IN = ("good", "any"), ("not_in", "in")


class Price(NamedTuple):
    """The pot, the price of staying, the table and the stacks."""

    log_pot: int
    pot: int
    to_stay: int
    pot_odds: int
    may_fold: int
    may_raise: int
    faces_all_in: int
    raises_over: Annotated[int, ("0", "1", "2")]
    is_multiway: int
    rivals: int
    rivals_to_act: int
    antes: int
    bring_in: int
    has_over_two_seats: int
    seats: int
    chips_short_of: Annotated[int, ("half_a_bet", "two_bets", "six_bets")]


class OwnHand(NamedTuple):
    """The actor's cards, and how live its outs are."""

    best_ranks: Annotated[int, FIVE_BEST]
    equity_against_own_board: Annotated[int, STOCK_RANGES]
    chance_of_making: Annotated[int, tuple("56789TJQK")]
    holds: Annotated[int, tuple("A23456789TJ")]
    live_outs_up_to: Annotated[int, tuple("456789TJ")]
    pairs: int
    lowest_pair: int


class Catch(NamedTuple):
    """One up card, and the board that it made."""

    rank: int
    is_low: int
    pairs_board: int
    board_equity: Annotated[int, _GOOD_AND_ANY]


class History(NamedTuple):
    """What one player caught and did on each street."""

    catches: Annotated[int, STREETS[:4], Catch]
    acts: Annotated[int, STREETS, ("checks", "calls", "raises")]
    brought_in: int


class Outline(NamedTuple):
    """A short form of a player's `History`."""

    door: int
    board_equity: Annotated[int, _GOOD_AND_ANY]
    brought_in: int
    third_street_calls: int
    raises: Annotated[int, STREETS]


class Rival(NamedTuple):
    """How one opponent stands against the actor."""

    our_equity: Annotated[int, STOCK_RANGES]
    our_risk: int
    our_board_equity: Annotated[int, _GOOD_AND_ANY]
    dead_outs: Annotated[int, ("wheel", "six_to_eight")]
    live_pairs: int
    best_ranks: Annotated[int, FIVE_BEST[:4]]
    is_locked_out: int
    acts_after_us: int
    is_to_act: int
    is_short: int
    paid_beyond_us: int
    has_lower_board: int
    checked: int


class Crowd(NamedTuple):
    """All the opponents together, by whether they have come in on third street."""

    doors_up_to: Annotated[int, _WAITING_AND_IN, tuple("356789JK")]
    our_equity: Annotated[int, _WAITING_AND_IN, _GOOD_AND_ANY]
    our_least_equity: Annotated[int, _GOOD_AND_ANY]


class Inputs(NamedTuple):
    """All that a policy or value network is told."""

    price: Annotated[int, Price]
    hand: Annotated[int, OwnHand]
    history: Annotated[int, History]
    first_rival: Annotated[int, Rival]
    first_history: Annotated[int, History]
    second_rival: Annotated[int, Rival]
    second_history: Annotated[int, Outline]
    crowd: Annotated[int, Crowd]
    never_limps: int


def names(block: type) -> list[str]:
    """The name of each input in a block.

    >>> names(Catch)
    ['rank', 'is_low', 'pairs_board', 'board_equity.good', 'board_equity.any']
    """
    return [name for run in _runs(block) for name in run]


def places(block: type[Block]) -> Block:
    """Where each of a block's fields starts, counted from the start of the block.

    >>> places(Outline)
    Outline(door=0, board_equity=1, brought_in=3, third_street_calls=4, raises=5)
    """
    *starts, _ = accumulate(map(len, _runs(block)), initial=0)
    return block(*starts)  # type: ignore[arg-type]


def _runs(block: type) -> list[list[str]]:
    runs = []
    for field, hint in get_type_hints(block, include_extras=True).items():
        axes = (names(a) if isinstance(a, type) else a for a in getattr(hint, "__metadata__", ()))
        runs.append([".".join(parts) for parts in product([field], *axes)])
    return runs


INPUTS = names(Inputs)
FEATURES = len(INPUTS)


def check_inputs(saved: list[str], inputs: list[str], path: Path | str) -> None:
    """Refuse a file whose networks were trained on other inputs than these."""
    if saved != inputs:
        raise RazzError(
            f"{path} was trained on other inputs than this version of razz gives its networks: "
            "train it again, or use the version that wrote it"
        )
