"""A decision as one flat record, which is how compiled code sees it in training and in play."""

from struct import Struct
from typing import Annotated, Protocol, get_type_hints

import numpy as np
from numpy import uint64 as u64
from numpy.typing import NDArray

from razz.game import Action, Legal, Rules, View
from razz.game.cards import RANKS
from razz.odds.arrays import Floats, Reals
from razz.odds.compiling import inlined

Records = NDArray[np.void]
Bytes = NDArray[np.int8]

FOLD, STAY, RAISE = range(3)
"""The choices. To stay is to check, call or bring in."""
CHECKED, CALLED, RAISED, BROUGHT_IN = range(4)
CAP = 4
"""The most bets a street that training meets."""


class Situation(Protocol):
    """The fields of a decision's record, each with its NumPy type and shape. Seats go first."""

    ante: Annotated[float, "f8"]
    bring_in: Annotated[float, "f8"]
    small_bet: Annotated[float, "f8"]
    big_bet: Annotated[float, "f8"]
    to_stay: Annotated[float, "f8"]
    paid: Annotated[Floats, "f8", 8]
    stacks: Annotated[Floats, "f8", 8]
    street: Annotated[int, "i1"]
    seats: Annotated[int, "i1"]
    actor: Annotated[int, "i1"]
    opener: Annotated[int, "i1"]
    allowed: Annotated[Bytes, "i1", 4]
    """Whether each choice is allowed. The spare byte keeps records aligned."""
    never_limps: Annotated[Bytes, "i1", 8]
    """The seats that only complete or fold when first in. Once anyone limps, there are none."""
    folded: Annotated[Bytes, "i1", 8]
    cards: Annotated[Bytes, "i1", (8, 7)]
    """Each seat's ranks in the order dealt: 1 for an ace to 13, and 0 if unknown."""
    acts: Annotated[Bytes, "i1", (8, 5, 4)]
    """How often each seat, on each street, checked, called, raised and brought in."""


class BatchHand(Situation, Protocol):
    """The record of a hand in a batch: a situation in which all cards are known."""

    seed: Annotated[u64, "u8"]
    """It decides every card and mixed choice to come, so that copies can share their luck."""
    dealt: Annotated[u64, "u8"]
    """The cards that have gone, as four bits for each rank from the ace."""
    is_rival: Annotated[Bytes, "i1", 8]
    """The seats whose results don't matter. A hand stops once only they are left."""
    weights: Annotated[Reals, "f4", 8]
    """In training, how much each seat's decisions count."""
    explorer: Annotated[int, "i4"]
    """In training, who makes some choices against the strategy."""
    point: Annotated[int, "i4"]
    """Where the betting stands, in a `BettingTable`."""


def record_type(fields: type) -> np.dtype[np.void]:
    """The NumPy record that a class such as `Situation` describes."""
    hints = get_type_hints(fields, include_extras=True)
    return np.dtype([(name, *hint.__metadata__) for name, hint in hints.items()])


SITUATION = record_type(BatchHand)
"""A lone decision leaves a batch's fields empty. With one record, each kernel compiles once."""
DOWN = (0, 1, 6)
"""Where the down cards stand in `cards`."""

_CHIPS = [Struct(f"=5d{seats}d{64 - 8 * seats}x{seats}d{64 - 8 * seats}x") for seats in range(9)]
_RANKS = bytes(RANKS.find(chr(letter)) + 1 for letter in range(256))
_ACTS = {"check": CHECKED, "call": CALLED, "bring-in": BROUGHT_IN}
_ACTS |= dict.fromkeys(("complete", "bet", "raise"), RAISED)


def choices(legal: Legal) -> tuple[Action | None, Action, Action | None]:
    """Fold, stay and raise, or None for one that is not allowed. Nor is a fold for free."""
    return (
        Action.fold() if legal.fold and legal.call != 0 else None,
        legal.stay,
        Action.raise_to(legal.raise_min) if legal.raise_min else None,
    )


def may_raise(legal: Legal, bet: int, rules: Rules, street: int) -> bool:
    """Whether the networks may raise over a `bet`: never past the `CAP`, whatever the rules say."""
    return legal.raise_min is not None and bet < CAP * rules.bet_size(street)


def was_limped(view: View) -> bool:
    """Whether the first player to come into the pot only called the bring-in."""
    for acted in view.actions:
        if acted.verb not in ("bring-in", "fold"):
            return acted.verb == "call"
    return False


@inlined
def is_first_in(s: Situation) -> bool:
    """Whether the actor faces only the bring-in, which nobody has called."""
    entries = 0
    for seat in range(s.seats):
        entries += s.acts[seat, 0, CALLED] + s.acts[seat, 0, RAISED]
    return bool(s.street == 3 and s.allowed[FOLD] and not entries)


@inlined
def may_choose(s: Situation, choice: int) -> bool:
    """Whether both the rules and the actor's style allow a choice."""
    is_barred = choice == STAY and s.never_limps[s.actor] and s.allowed[RAISE] and is_first_in(s)
    return bool(s.allowed[choice] and not is_barred)


def situation_of(view: View, limps: bool = True) -> Records:
    """The view of the seat to act, as an array of one. `limps` is the style that it plays."""
    rules, legal, street, seats = view.rules, view.legal, view.street, len(view.boards)
    acts, opener = bytearray(160), view.actor
    for act in view.actions[:-250:-1]:  # So that no count can overflow its byte.
        if act.street == street:
            opener = act.seat
        if act.verb != "fold":
            acts[20 * act.seat + 4 * act.street - 12 + _ACTS[act.verb]] += 1
    assert view.seat is not None
    assert opener is not None
    hands = ["    " + "".join(board).ljust(10) for board in view.boards]
    hands[view.seat] = "".join(view.cards).ljust(14)
    stakes = rules.ante, rules.bring_in, rules.small_bet, rules.big_bet
    raises = may_raise(legal, max(view.bets), rules, street)
    fields = (
        _CHIPS[seats].pack(*stakes, legal.call or legal.bring_in or 0, *view.paid, *view.stacks),
        bytes((street, seats, view.seat, opener, legal.fold and legal.call != 0, 1, raises, 0)),
        bytes([not (limps or was_limped(view))]) * 8,
        bytes(view.folded).ljust(8, b"\0"),
        "".join(hands)[::2].ljust(56).encode().translate(_RANKS),
        acts,
    )
    return np.frombuffer(bytearray().join(fields).ljust(SITUATION.itemsize, b"\0"), SITUATION)
