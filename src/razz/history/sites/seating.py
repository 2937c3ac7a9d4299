"""The players that a hand lists: who is named on a line, and what cards each one holds."""

from __future__ import annotations

import re
from decimal import Decimal

from razz.game import UNKNOWN, Card, RazzError
from razz.history.draft import Entrant
from razz.history.showing import fill_in
from razz.history.sites import fields
from razz.history.sites.fields import AMOUNT
from razz.history.sites.site import PhraseKind, read_phrase

MOST_SEATS = 10
_NOTHING = Decimal()
_SEAT = re.compile(
    rf"Seat (\d\d?) ?: +(.+) \(({AMOUNT})(?: in chips)?(?:, [^()]*)?\)(?:,? [a-z].*)?"
)


class SeatList:
    """A hand's listed players. A line is a player's only if it fits their name exactly."""

    def __init__(self, after_name: str) -> None:
        self.after_name = after_name
        self.players: list[Entrant] = []
        self.positions: dict[str, int] = {}
        self.actors: dict[str, int] = {}
        """`positions`, keyed by the text before `after_name`, which in French ends in a space."""
        self.awkward: list[str] = []
        """Names that can't be cut from the front of a line at the first `after_name`."""

    def add(self, line: str) -> bool:
        """Seat the player that a line lists, if it lists one."""
        if not (found := _SEAT.fullmatch(line)):
            return False
        number, name, stack = found.groups()
        players, seat = self.players, int(number)
        if name in self.positions:
            raise RazzError(f"{name} is listed twice")
        if not (players[-1].seat if players else 0) < seat <= MOST_SEATS:
            raise RazzError(f"seat {seat} is out of order: seats run from 1 to {MOST_SEATS}")
        self.positions[name] = self.actors[name] = len(players)
        self.actors.setdefault(f"{name} ", len(players))
        players.append(Entrant(name, seat, fields.amount(stack), [], _NOTHING))
        if self.after_name in name:
            self.awkward = sorted([*self.awkward, name], key=len, reverse=True)
        return True

    def awkward_phrase(self, line: str) -> tuple[int, tuple[PhraseKind, Decimal, str]] | None:
        for name in self.awkward:
            for prefix in name + self.after_name, f"{name} {self.after_name}":
                if line.startswith(prefix) and (done := read_phrase(line[len(prefix) :])):
                    return self.positions[name], done
        return None

    def deal(self, text: str, street: int) -> None:
        """Follow `Al [Ks] [2d`: a line after its `Dealt to`, less the last bracket."""
        head, _, new = text.rpartition(" [")
        name, _, old = head.rpartition(" [")
        # A name may end in brackets too. Only after third street are there usually two pairs.
        if name not in self.positions or (street == 3 and head in self.positions):
            name, old = head, ""
        if name not in self.positions:
            raise RazzError("a card is dealt to a player who is not listed")
        held = self.players[self.positions[name]].cards
        if street == 3:
            dealt = fields.cards(f"{old[:-1]} {new}" if old else new)
            if held or len(dealt) not in (1, 3):
                raise RazzError(f"{name} is not dealt two cards down and one up")
            held += dealt if len(dealt) == 3 else (UNKNOWN, UNKNOWN, *dealt)
        elif len(held) == street - 1 and (dealt := fields.cards(new)):
            board = held[2:]
            if old and " ".join(board) not in old and not {*board} <= {*fields.cards(old[:-1])}:
                raise RazzError(f"{name}'s up cards are not those that were dealt")
            held.append(dealt[-1])
        else:
            raise RazzError(f"{name} is dealt a card out of turn")


def reveal(player: Entrant, text: str, common: Card | None, is_sorted: bool) -> None:
    """Fill in down cards from a showing, if it gives them all."""
    held, shown = player.cards, [card for card in fields.cards(text) if card != common]
    if not (new := len({*shown} - {*held, UNKNOWN})):
        return
    # Two of three are the first two if they were shown before the last was dealt.
    is_whole = new >= held.count(UNKNOWN) or (new == 2 and len(shown) < len(held))
    if is_whole and not fill_in(player, shown, is_sorted=is_sorted):
        raise RazzError(f"{player.name} shows cards that differ from those dealt")
