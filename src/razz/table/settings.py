"""The settings that a host chooses for a table."""

from dataclasses import dataclass, field, replace
from decimal import Decimal

from razz.game import RazzError, Rules
from razz.game.rules import MAX_PLAYERS, MIN_PLAYERS
from razz.table.checks import Refused, check_between, clean_text

MOST_LEVELS = 50


@dataclass(frozen=True, slots=True)
class Level:
    ante: int
    bring_in: int
    small_bet: int
    big_bet: int
    minutes: int

    def applied_to(self, rules: Rules) -> Rules:
        return replace(
            rules,
            ante=self.ante,
            bring_in=self.bring_in,
            small_bet=self.small_bet,
            big_bet=self.big_bet,
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentSettings:
    buy_in: int = 20
    """What an entry or a rebuy adds to the prize pool."""
    stack: int = 1500
    levels: tuple[Level, ...]
    payouts: tuple[int, ...] = (100,)
    """Percentages of the pool, from first place down."""
    rebuy_levels: int = 0
    late_levels: int = 0

    def __post_init__(self) -> None:
        check_between("the tournament's buy-in", self.buy_in, 0, field="buy_in")
        check_between("the starting stack", self.stack, 1, field="stack")
        check_between("the number of levels", len(self.levels), 1, MOST_LEVELS, field="levels")
        for index, level in enumerate(self.levels):
            name = f"in level {index + 1}, the minutes"
            check_between(name, level.minutes, 1, 600, field=f"levels.{index}")
        # The last level never ends, so entries that stayed open in it would never close.
        most = len(self.levels) - 1
        check_between("the levels with rebuys", self.rebuy_levels, 0, most, field="rebuy_levels")
        check_between("the levels with late entry", self.late_levels, 0, most, field="late_levels")
        _check_payouts(self.payouts)

    def describe(self, term: str) -> str:
        """Put the field called `term` into words for the log."""
        return {
            "buy_in": f"buy-in {self.buy_in:,}",
            "stack": f"stack {self.stack:,}",
            "levels": f"a new list of levels ({len(self.levels)})",
            "payouts": f"payouts {'/'.join(map(str, self.payouts))}%",
            "rebuy_levels": _through("rebuys", self.rebuy_levels),
            "late_levels": _through("late entry", self.late_levels),
        }[term]

    def seconds_in(self, level: int) -> int:
        """The length of a level, counting from 1."""
        return 60 * self.levels[level - 1].minutes


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    title: str = "Razz table"
    rules: Rules = field(default_factory=Rules)
    seats: int = MAX_PLAYERS
    min_buy_in: int = 200
    max_buy_in: int = 1000
    clock: int | None = 30
    time_bank: int = 60
    approve_buy_ins: bool = False
    tracker: bool = True
    chip_value: Decimal | None = None
    currency: str = "$"
    tournament: TournamentSettings | None = None

    def __post_init__(self) -> None:
        title = clean_text("the table's name", self.title, 40, field="title")
        currency = clean_text("the currency", self.currency, 4, field="currency")
        object.__setattr__(self, "title", title)
        object.__setattr__(self, "currency", currency)
        check_between("the number of seats", self.seats, MIN_PLAYERS, MAX_PLAYERS, field="seats")
        check_between("the least buy-in", self.min_buy_in, 1, field="min_buy_in")
        check_between("the largest buy-in", self.max_buy_in, self.min_buy_in, field="max_buy_in")
        check_between("the time bank's seconds", self.time_bank, 0, 600, field="time_bank")
        if self.clock is not None:
            check_between("the clock's seconds", self.clock, 5, 600, field="clock")
        value = self.chip_value
        if value is not None and not (value.is_finite() and Decimal("0.000001") <= value <= 10**6):
            raise Refused("a chip's cash value must be from 0.000001 to 1,000,000", "chip_value")
        check_stakes(self.rules)
        for index, level in enumerate(self.tournament.levels if self.tournament else ()):
            try:
                check_stakes(level.applied_to(self.rules))
            except RazzError as error:
                raise Refused(f"in level {index + 1}, {error}", f"levels.{index}") from None

    @property
    def usual_buy_in(self) -> int:
        return min(max(self.rules.usual_stack, self.min_buy_in), self.max_buy_in)


def check_stakes(rules: Rules) -> None:
    for stake in rules.ante, rules.bring_in, rules.small_bet, rules.big_bet:
        check_between("a stake", stake, 0, field="rules")


def _through(what: str, level: int) -> str:
    return f"{what} through level {level}" if level else f"no {what}"


def _check_payouts(payouts: tuple[int, ...]) -> None:
    check_between("the number of places paid", len(payouts), 1, MAX_PLAYERS, field="payouts")
    if sum(payouts) != 100:
        raise Refused(f"the payouts must add up to 100%, not {sum(payouts)}%", "payouts")
    if min(payouts) < 1 or list(payouts) != sorted(payouts, reverse=True):
        why = "each paid place must get at least 1%, and no more than the one above"
        raise Refused(why, "payouts")
