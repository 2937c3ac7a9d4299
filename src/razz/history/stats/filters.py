"""Which hands a question is about."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from razz.game import RazzError
from razz.game.games import game_named
from razz.history.record import Record

_CURRENCIES = {"$": "USD", "€": "EUR", "£": "GBP"}
_NUMBER = re.compile(r"\d*\.?\d+")


class Setting(NamedTuple):
    """The site, game, stakes and table size of a hand, which many hands share."""

    site: str
    game: str
    betting: str
    stakes: str
    players: int
    currency: str
    decimals: int
    unit: int
    """The big bet, or in pot-limit the bring-in."""


def setting_of(record: Record) -> Setting:
    heading, rules, money = record.heading, record.rules, record.money
    currency = heading.currency or "chips"
    if heading.tournament is not None:
        currency, stakes = "tournament chips", "tournament"
    elif rules.betting == "limit":
        stakes = f"{money(rules.small_bet)}/{money(rules.big_bet)} {currency}"
    else:
        stakes = f"pot-limit {money(rules.bring_in)} {currency}"
    table = heading.site, rules.game, rules.betting, stakes, len(record.names)
    return Setting(*table, currency, record.decimals, rules.unit)


def stakes_order(setting: Setting) -> tuple[str, str, float]:
    return setting.currency, setting.betting, setting.unit / 10**setting.decimals


@dataclass(frozen=True, slots=True, kw_only=True)
class Filters:
    """Which hands to count. None lets all through, but stats with no `player` are the hero's."""

    player: str | None = None
    stakes: str | None = None
    """As the library lists them, such as "0.50/1.00 USD", or as people do: "$0.5/$1"."""
    players: int | None = None
    """How many were dealt in."""
    since: date | None = None
    until: date | None = None
    """Like `since`, a day that is included."""
    zone: str | None = None
    """Whose days those are, such as "Europe/Paris". None is this computer's time zone."""
    game: str | None = None
    site: str | None = None

    def __post_init__(self) -> None:
        if self.game is not None:
            game_named(self.game)
        if self.since and self.until and self.since > self.until:
            raise RazzError(f"no day is both since {self.since} and until {self.until}")

    def allow(self, setting: Setting) -> bool:
        return (
            self.game in (None, setting.game)
            and self.players in (None, setting.players)
            and (self.site is None or self.site.casefold() == setting.site.casefold())
            and (self.stakes is None or _are_stakes(self.stakes, setting.stakes))
        )


def _are_stakes(asked: str, stakes: str) -> bool:
    (numbers, words), (its_numbers, its_words) = _parts(asked), _parts(stakes)
    return numbers in ([], its_numbers) and words <= its_words and bool(numbers or words)


def _parts(stakes: str) -> tuple[list[Decimal], set[str]]:
    words = re.findall(r"[^\W\d]+|[$€£]", stakes.upper())
    numbers = _NUMBER.findall(stakes.replace(",", ""))
    return list(map(Decimal, numbers)), {_CURRENCIES.get(word, word) for word in words}
