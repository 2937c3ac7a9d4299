"""Winamax: cash games and tournaments."""

from __future__ import annotations

import re

from razz.game import RazzError
from razz.history.sites.fields import AMOUNT, is_razz
from razz.history.sites.site import Header, Site

_GAME = re.compile(r" *- (.+?) *\(([^()]*)\)(.*)")
_STAKES = re.compile(rf"(?:({AMOUNT}) ?/ ?)?({AMOUNT}) ?/ ?({AMOUNT})")
_TABLE = re.compile(r"Table: '(.*)'(?: (\d\d?)-max)?")
_TOURNAMENT = re.compile(r"\((\d+)\)#\d+$")  # Its number is only in the table's name.


def _header(first: str, second: str) -> Header | str:
    if not (game := _GAME.match(first)):
        raise RazzError("the first line names no game")
    if not is_razz(game[1]):
        return game[1]
    if not (stakes := _STAKES.fullmatch(game[2].strip())):
        raise RazzError("the first line gives no stakes, such as (0.01€/0.05€/0.10€)")
    table = _TABLE.match(second)
    tournament = table and _TOURNAMENT.search(table[1])
    return Header(
        ante=stakes[1],
        small_bet=stakes[2],
        big_bet=stakes[3],
        when=game[3],
        table=table[1] if table else "",
        table_size=table[2] if table else None,
        tournament=tournament[1] if tournament else None,
    )


WINAMAX = Site(
    name="Winamax",
    start=re.compile(r"Winamax Poker - .{0,200}?HandId: #([\d-]*\d)", re.I),
    header=_header,
    after_name=" ",
    collected=re.compile(rf"(.+) collected ({AMOUNT}) from (?:main |side )?pot(?: \d+)?"),
    collected_includes_uncalled=True,
    all_in_gives_chips_added=True,
)
