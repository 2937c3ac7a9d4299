"""PokerStars: cash games, Zoom, tournaments, home games, and trackers' exports of them."""

from __future__ import annotations

import re

from razz.game import RazzError
from razz.history.sites.fields import AMOUNT
from razz.history.sites.site import Header, Site

_CLUB = re.compile(r"\{.*\}")
_TOURNAMENT = re.compile(
    r"(?:Zoom )?Tournament #(\d+),? *"
    r"(?:Freeroll|\S*\d\S*(?: ?\+ ?\S+)*(?: (?-i:[A-Z]{3}|SC)\b)?)? *",
    re.I,
)
_STAKES = re.compile(rf"({AMOUNT}) ?/ ?({AMOUNT})(?: ([A-Z]{{3}}))? ?\)")
_RAZZ = re.compile(
    r"(?:[^()]*\()?(?:Razz(?: Fixed)? Limit|(?:Fixed )?Limit Razz) *(?:[(),]|- )", re.I
)
_GAME = re.compile(r"(?:[^()]*\((?=[^()/]*[A-Za-z]{4}))?(.+?) *(?:[(),]| - )")
_TABLE = re.compile(r"Table '(.*)'(?: (\d\d?)-max)?", re.I)


def _header(first: str, second: str) -> Header | str:
    text = _CLUB.sub("", first).lstrip()
    if tournament := _TOURNAMENT.match(text):
        text = text[tournament.end() :]
    if not _RAZZ.match(text):
        if game := _GAME.match(text):
            return game[1]
        raise RazzError("the first line names no game")
    if not (stakes := _STAKES.search(text)):
        raise RazzError("the first line gives no stakes, such as ($1/$2)")
    table = _TABLE.match(second)
    return Header(
        small_bet=stakes[1],
        big_bet=stakes[2],
        when=text[stakes.end() :],
        currency=stakes[3],
        table=table[1] if table else "",
        table_size=table[2] if table else None,
        tournament=tournament[1] if tournament else None,
    )


POKERSTARS = Site(
    name="PokerStars",
    start=re.compile(
        r"Poker ?Stars(?:\.\w+)? (?:Zoom |Home Game |Home )?(?:Hand|Game) #(\d+):", re.I
    ),
    header=_header,
    after_name=": ",
    collected=re.compile(
        rf"(.+) collected ({AMOUNT}) from (?:the )?(?:main |side )?pot(?:[- ]\d+)?"
    ),
)
