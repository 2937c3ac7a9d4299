"""The settings that a host chooses for a game."""

from dataclasses import dataclass, field, replace
from decimal import Decimal

from razz.game import RazzError, Rules
from razz.game.rules import MAX_PLAYERS, MIN_PLAYERS
from razz.table.checks import Refused, check_between, clean_text

MOST_LEVELS = 50
MOST_ENTRANTS = 200
FEWEST_SEATS = 4
"""The smallest tables on which a tournament may spread. Smaller ones could not be balanced."""
_LAST_START = 4_102_444_800  # The year 2100. A time in milliseconds is far beyond it.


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


@dataclass(frozen=True, slots=True)
class AddOn:
    price: int
    chips: int

    def __post_init__(self) -> None:
        check_between("the add-on's price", self.price, 0, field="add_on.price")
        check_between("the add-on's chips", self.chips, 1, field="add_on.chips")


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentSettings:
    buy_in: int = 20
    """The price of an entry or a rebuy."""
    stack: int = 1500
    levels: tuple[Level, ...]
    payouts: tuple[int, ...] | None = (100,)
    """Percentages of the pool, from first place down, or None to go by the size of the field."""
    rebuy_levels: int = 0
    late_levels: int = 0
    most_entrants: int | None = None
    """The largest field, on as many tables as it needs, or None to keep to one table."""
    bounty: int = 0
    """The part of the buy-in that goes to whoever knocks the player out."""
    add_on: AddOn | None = None
    break_every: int = 0
    """The number of levels between breaks, or 0 for no breaks."""
    break_minutes: int = 5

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
        check_between("the bounty", self.bounty, 0, self.buy_in, field="bounty")
        check_between(
            "the levels between breaks", self.break_every, 0, MOST_LEVELS, field="break_every"
        )
        check_between("a break's minutes", self.break_minutes, 1, 120, field="break_minutes")
        if self.most_entrants is not None:
            name = "the most entrants"
            check_between(name, self.most_entrants, 2, MOST_ENTRANTS, field="most_entrants")
        if self.add_on and not self.rebuy_levels:
            why = "an add-on is offered when rebuys close, so it needs a level of rebuys"
            raise Refused(why, "rebuy_levels")
        if self.payouts is not None:
            _check_payouts(self.payouts, self.most_entrants or MAX_PLAYERS)

    def describe(self, term: str) -> str:
        """Put the field called `term` into words for the log."""
        add_on, payouts, most = self.add_on, self.payouts, self.most_entrants
        return {
            "buy_in": f"buy-in {self.buy_in:,}",
            "stack": f"stack {self.stack:,}",
            "levels": f"a new list of levels ({len(self.levels)})",
            "payouts": f"payouts {'/'.join(map(str, payouts))}%" if payouts else "payouts by field",
            "rebuy_levels": _through("rebuys", self.rebuy_levels),
            "late_levels": _through("late entry", self.late_levels),
            "most_entrants": f"up to {most} entrants" if most else "one table",
            "bounty": f"a bounty of {self.bounty:,}" if self.bounty else "no bounty",
            "add_on": f"an add-on of {add_on.chips:,} for {add_on.price:,}"
            if add_on
            else "no add-on",
            "break_every": f"a break every {self.break_every} levels"
            if self.break_every
            else "no breaks",
            "break_minutes": f"breaks of {self.break_minutes} min",
        }[term]

    def break_after(self, level: int) -> int:
        """The seconds of the break that follows a level, or 0 if none does."""
        has_break = self.break_every and not level % self.break_every and level < len(self.levels)
        return 60 * self.break_minutes if has_break else 0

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
    starts_at: int | None = None
    """When the game starts by itself, in Unix seconds."""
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
        if self.starts_at is not None:
            name = "the start, in Unix seconds,"
            check_between(name, self.starts_at, 0, _LAST_START, field="starts_at")
        if self.most_entrants and self.seats < FEWEST_SEATS:
            why = f"a tournament on many tables needs at least {FEWEST_SEATS} seats at each"
            raise Refused(why, "seats")
        check_stakes(self.rules)
        for index, level in enumerate(self.tournament.levels if self.tournament else ()):
            try:
                check_stakes(level.applied_to(self.rules))
            except RazzError as error:
                raise Refused(f"in level {index + 1}, {error}", f"levels.{index}") from None

    @property
    def most_entrants(self) -> int | None:
        """The largest field, if the game may spread over many tables. Its seats are then drawn."""
        return self.tournament.most_entrants if self.tournament else None

    @property
    def usual_buy_in(self) -> int:
        return min(max(self.rules.usual_stack, self.min_buy_in), self.max_buy_in)


def check_stakes(rules: Rules) -> None:
    for stake in rules.ante, rules.bring_in, rules.small_bet, rules.big_bet:
        check_between("a stake", stake, 0, field="rules")


def _through(what: str, level: int) -> str:
    return f"{what} through level {level}" if level else f"no {what}"


def _check_payouts(payouts: tuple[int, ...], most: int) -> None:
    check_between("the number of places paid", len(payouts), 1, most, field="payouts")
    if sum(payouts) != 100:
        raise Refused(f"the payouts must add up to 100%, not {sum(payouts)}%", "payouts")
    if min(payouts) < 1 or list(payouts) != sorted(payouts, reverse=True):
        why = "each paid place must get at least 1%, and no more than the one above"
        raise Refused(why, "payouts")
