"""Stakes as people write them, with decimals, and the whole units that the engine counts in."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import NamedTuple

from razz.game import InvalidRules, RazzError, Rules
from razz.history.check import in_money
from razz.history.record import MOST_DECIMALS
from razz.history.sites.fields import AMOUNT, SIGNS, amount

LARGEST = 10**12
"""The most units that one amount may come to."""
NAMES = {
    "ante": "the ante",
    "bring_in": "the bring-in",
    "small_bet": "the small bet",
    "big_bet": "the big bet",
}
# Three places after other digits are left out, as `1.500` may be a thousand and a half.
_FINE = re.compile(rf"0?\.\d{{1,{MOST_DECIMALS}}}|\d{{1,12}}\.\d{{4,{MOST_DECIMALS}}}")


class Preset(NamedTuple):
    title: str
    amounts: dict[str, str]


def _preset(title: str, *amounts: str) -> Preset:
    return Preset(title, dict(zip(NAMES, amounts, strict=True)))


PRESETS = {
    "usual": _preset("Usual", "1", "3", "10", "20"),
    "online": _preset("Small online ante", "0.15", "0.50", "2.00", "4.00"),
    "tournament": _preset("Large tournament ante", "500", "600", "2000", "4000"),
}


@dataclass(frozen=True, slots=True)
class Stakes:
    """Rules whose amounts are in a smallest unit, such as cents, with how to write that unit."""

    rules: Rules = field(default_factory=Rules)
    decimals: int = 0
    currency: str = ""

    def money(self, units: int) -> str:
        """Write an amount for people to read: `$1,250.50`."""
        return f"{SIGNS.get(self.currency, '')}{Decimal(units).scaleb(-self.decimals):,f}"

    def plain(self, units: int) -> str:
        """Write an amount so that `read_amount` gets it back."""
        return f"{Decimal(units).scaleb(-self.decimals):f}" + "0" * (self.decimals == 3)

    def units(self, value: Decimal) -> int:
        """Count an amount in the smallest unit, or refuse one that doesn't fit."""
        units = value.scaleb(self.decimals)
        if units % 1:
            raise RazzError(f"{value} is not a multiple of {self.money(1)}, the smallest chip")
        return int(units)

    @property
    def amounts(self) -> dict[str, str]:
        """The four stakes as `read_stakes` takes them."""
        return {name: self.plain(getattr(self.rules, name)) for name in NAMES}

    def __str__(self) -> str:
        rules, money = self.rules, self.money
        bets = f" {money(rules.small_bet)}/{money(rules.big_bet)}" * (rules.betting == "limit")
        forced = f"ante {money(rules.ante)}, bring-in {money(rules.bring_in)}"
        return f"{rules.ranking.title}, {rules.betting}{bets}, {forced}"


def read_amount(text: str, name: str) -> Decimal:
    """Read money or chips as people type them. An error calls the amount by `name`.

    >>> [str(read_amount(text, "the ante")) for text in ("$0.25", ".5", "0,10 €", "1,500", "2k")]
    ['0.25', '0.5', '0.10', '1500', '2000']
    """
    text = text.strip()
    if _FINE.fullmatch(text):
        return Decimal(text)
    if not re.fullmatch(AMOUNT, text):
        raise RazzError(f"{name} must be an amount such as 0.25 or 1,500, not {text!r:.40}")
    if (value := amount(text)) > LARGEST:
        raise RazzError(f"{name} can be at most {LARGEST:,}")
    return value


def read_stakes(
    texts: Mapping[str, str], rules: Rules, others: Iterable[Decimal] = (), currency: str = ""
) -> Stakes:
    """Give `rules` the amounts in `texts`, in a unit small enough for `others` too.

    A big bet that is left out is twice the small bet.

    >>> stakes = read_stakes({"ante": ".05", "bring_in": ".10", "small_bet": ".25"}, Rules())
    >>> print(stakes, stakes.rules, sep="\\n")
    Razz, limit 0.25/0.50, ante 0.05, bring-in 0.10
    Razz, limit 25/50, ante 5, bring-in 10
    """
    given = {key: read_amount(texts[key], name) for key, name in NAMES.items() if key in texts}
    if "small_bet" in given:
        given.setdefault("big_bet", 2 * given["small_bet"])
    amounts = {key: Decimal(getattr(rules, key)) for key in NAMES} | given
    if free := [NAMES[key] for key, value in amounts.items() if not value and key != "ante"]:
        raise RazzError(f"{free[0]} must be more than 0")
    every = [*amounts.values(), *others]
    unit = Stakes(rules, _decimals(every, is_money=bool(currency)), currency)
    if unit.units(max(every)) > LARGEST:
        raise RazzError(f"with these decimals, an amount can be at most {unit.money(LARGEST)}")
    ante, bring_in, small_bet, big_bet = map(unit.units, amounts.values())
    try:
        rules = replace(rules, ante=ante, bring_in=bring_in, small_bet=small_bet, big_bet=big_bet)
    except InvalidRules as error:
        raise InvalidRules(in_money(str(error), unit.decimals)) from None
    return replace(unit, rules=rules)


def _decimals(amounts: Iterable[Decimal], is_money: bool) -> int:
    """The places that make every amount whole. Money, and anything with a fraction, has cents."""
    places = max(len(f"{value:f}".partition(".")[2].rstrip("0")) for value in amounts)
    return max(places, 2) if places or is_money else 0
