"""The game, the stakes and the house rules."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, SupportsIndex, get_args

from razz.game.errors import InvalidRules
from razz.game.games import GAMES, Game, GameName, Structure, game_named

OddChip = Literal["roberts", "tda"]
MIN_PLAYERS, MAX_PLAYERS = 2, 8


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """What is agreed before a hand. Pot-limit ignores the two bets and the cap.

    >>> print(Rules(ante=1, bring_in=3, small_bet=10, big_bet=20))
    Razz, limit 10/20, ante 1, bring-in 3
    """

    ante: int = 1
    bring_in: int = 3
    small_bet: int = 10
    big_bet: int = 20
    game: GameName = "razz"
    betting: Structure = "limit"
    cap: int | None = 4
    """Bets a street, in all, or None for no cap."""
    uncap_heads_up: bool = False
    odd_chip: OddChip = "roberts"

    def __post_init__(self) -> None:
        game_named(self.game)
        _check_choice("betting", self.betting, get_args(Structure))
        _check_choice("odd_chip", self.odd_chip, get_args(OddChip))
        _check_choice("uncap_heads_up", self.uncap_heads_up, (False, True))
        self._check_number("ante", "the ante", least=0)
        self._check_number("bring_in", "the bring-in")
        self._check_number("small_bet", "the small bet")
        self._check_number("big_bet", "the big bet")
        if self.cap is not None:
            self._check_number("cap", "the cap")
        if self.betting == "limit":
            self._check_limits()

    def _check_limits(self) -> None:
        if self.bring_in >= self.small_bet:
            raise InvalidRules(
                f"the bring-in ({self.bring_in}) must be less than the small bet ({self.small_bet})"
            )
        if self.big_bet < self.small_bet:
            raise InvalidRules(
                f"the big bet ({self.big_bet}) must be at least the small bet ({self.small_bet})"
            )

    def _check_number(self, field: str, name: str, least: int = 1) -> None:
        object.__setattr__(self, field, whole_number(getattr(self, field), name, least))

    @property
    def ranking(self) -> Game:
        """How this game ranks cards."""
        return GAMES[self.game]

    @property
    def unit(self) -> int:
        """What win rates count in: the big bet, or in pot-limit the bring-in."""
        return self.big_bet if self.betting == "limit" else self.bring_in

    @property
    def usual_stack(self) -> int:
        """A comfortable buy-in: 25 big bets, or in pot-limit 150 bring-ins."""
        return self.unit * (25 if self.betting == "limit" else 150)

    def bet_size(self, street: int) -> int:
        """The fixed bet on a street, or in pot-limit the least bet."""
        if self.betting == "pot-limit":
            return self.bring_in
        return self.small_bet if street <= 4 else self.big_bet

    def __str__(self) -> str:
        bets = f" {self.small_bet:,}/{self.big_bet:,}" if self.betting == "limit" else ""
        forced = f"ante {self.ante:,}, bring-in {self.bring_in:,}"
        return f"{self.ranking.title}, {self.betting}{bets}, {forced}"


def whole_number(value: object, name: str, least: int = 1) -> int:
    """Return `value` as a plain int, or say why `name` can't be that."""
    if type(value) is not int and not isinstance(value, bool) and isinstance(value, SupportsIndex):
        value = value.__index__()
    if type(value) is not int or value < least:
        raise InvalidRules(f"{name} must be a whole number, {least} or more, not {value!r}")
    return value


def check_stacks(stacks: Iterable[int], least: int = 1) -> tuple[int, ...]:
    if isinstance(stacks, (dict, set)) or not hasattr(stacks, "__iter__"):
        raise InvalidRules(f"stacks must be a list with a number for each seat, not {stacks!r}")
    checked = tuple([whole_number(stack, "a stack", least) for stack in stacks])
    if not MIN_PLAYERS <= len(checked) <= MAX_PLAYERS:
        raise InvalidRules(
            f"a hand needs {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(checked)}"
        )
    return checked


def _check_choice(name: str, value: object, choices: tuple[object, ...]) -> None:
    if value not in choices:
        raise InvalidRules(f"{name} must be {' or '.join(map(repr, choices))}, not {value!r}")
