"""What sets one site's text apart from another's."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Literal, NamedTuple

from razz.history.sites import fields
from razz.history.sites.fields import AMOUNT

PhraseKind = Literal["fold", "call", "bring-in", "raise", "ante", "show", "muck"]


class Header(NamedTuple):
    """What the top of a Razz hand says, with amounts and times still as text."""

    small_bet: str
    big_bet: str
    when: str
    ante: str | None = None
    currency: str | None = None
    table: str = ""
    table_size: str | None = None
    tournament: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Site:
    name: str
    start: re.Pattern[str]
    """The start of a hand's first line, with `#` or `Stars` in it. Its one group is the id."""
    header: Callable[[str, str], Header | str]
    """Given the rest of that line and the next line. For any other game, it returns the name."""
    after_name: str
    """What stands between a player's name and an action."""
    collected: re.Pattern[str]
    """A line that pays a player. Its groups are the name and the amount."""
    collected_includes_uncalled: bool = False
    all_in_gives_chips_added: bool = False
    sorts_down_cards: bool = False
    """Whether a hand that is shown has lost the order of its down cards."""


_ALL_IN = r"(?:,? and is all[- ]in)?"
_PHRASES: dict[PhraseKind, str] = {
    "fold": r"folds(?: \[(?P<cards>[^]]*)\])?",
    "call": rf"(?:checks|calls (?P<amount>{AMOUNT})){_ALL_IN}",
    "raise": rf"(?:bets|(?:raises|completes)(?: it| -?{AMOUNT})? to) (?P<amount>{AMOUNT}){_ALL_IN}",
    "ante": rf"(?:antes|posts (?:the )?ante) (?P<amount>{AMOUNT}){_ALL_IN}",
    "bring-in": rf"brings[- ]in(?: low| high)?(?: for)? (?P<amount>{AMOUNT}){_ALL_IN}",
    "show": r"shows \[(?P<cards>[^]]*)\](?: .*)?",
    "muck": r"mucks(?: hand)?(?: \[(?P<cards>[^]]*)\])?",
}
_REMARK = r"(?: \([A-Za-z -]+\))?"  # Such as "(disconnect)".
_PATTERNS = [(kind, re.compile(phrase + _REMARK)) for kind, phrase in _PHRASES.items()]


@lru_cache(maxsize=8192)  # With fixed bets, the same few phrases come up again and again.
def read_phrase(phrase: str) -> tuple[PhraseKind, Decimal, str] | None:
    """Read what follows a name, in any site's words: what was done, the amount and any cards.

    >>> read_phrase("raises $0.08 to $0.16"), read_phrase("has timed out")
    (('raise', Decimal('0.16'), ''), None)
    """
    for kind, pattern in _PATTERNS:
        if found := pattern.fullmatch(phrase):
            parts = found.groupdict()
            return kind, fields.amount(parts.get("amount") or "0"), parts.get("cards") or ""
    return None
