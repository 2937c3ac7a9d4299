"""PokerStars: cash games, Zoom, tournaments, home games, and trackers' exports of them."""

from __future__ import annotations

import re
from dataclasses import replace

from razz.game import RazzError
from razz.history.sites.fields import AMOUNT, is_razz
from razz.history.sites.site import Header, Site

_NUMBER_SIGN = r"(?:#|№|n\.?[°º]|nr?\.) ?"
_CLUB = re.compile(r"\{.*\}")
_TOURNAMENT = re.compile(
    rf"(?:Zoom )?(?:Tournament|Tournoi|Torneo|Torneio|Turnier) {_NUMBER_SIGN}(\d+),? *(?:- )?"
    r"(?:Freeroll|\S*\d\S*(?: ?\+ ?\S+)*(?: (?-i:[A-Z]{3}|SC)\b)?)? *(?:- )?",
    re.I,
)
_STAKES = re.compile(rf"({AMOUNT}) ?/ ?({AMOUNT})(?: ([A-Z]{{3}}))? ?\)")
_GAME = re.compile(r"(?:[^()]*\((?=[^()/]*[A-Za-z]{4}))?(.+?) *(?:[(),]| - )")
_TABLE = re.compile(r"Table '(.*)'(?: (\d\d?)-max)?", re.I)
_DAY_MONTH_YEAR = re.compile(r"\b(\d\d?)[/.-](\d\d?)[/.-](\d{4})\b")


def _header(first: str, second: str) -> Header | str:
    text = _CLUB.sub("", first).lstrip()
    if tournament := _TOURNAMENT.match(text):
        text = text[tournament.end() :]
    stakes = _STAKES.search(text)
    if not is_razz(text[: stakes.start()] if stakes else text):
        if game := _GAME.match(text):
            return game[1]
        raise RazzError("the first line names no game")
    if not stakes:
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


def _translated_header(first: str, second: str) -> Header | str:
    """Read a header that is not in English, where the day comes before the month."""
    return _header(_DAY_MONTH_YEAR.sub(r"\3/\2/\1", first), second)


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
# Such as "Main PokerStars n°1 :", "PokerStars Hand Nr. 1:" and "Mano n.º 1 de PokerStars:".
TRANSLATED_POKERSTARS = replace(
    POKERSTARS,
    start=re.compile(
        r"(?:(?:Main|Partie|Mano|Partita|Mão|Раздача)(?: \w+)? PokerStars(?: Zoom)?"
        r"|PokerStars[ -](?:Hand(?! #)|Spiel)|Mano(?=.{1,30} de PokerStars))"
        rf" {_NUMBER_SIGN}(\d+)(?: de PokerStars)? ?:",
        re.I,
    ),
    header=_translated_header,
)
