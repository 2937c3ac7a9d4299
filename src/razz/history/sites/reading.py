"""Reads one hand of a site's text into a draft."""

from __future__ import annotations

import re
from decimal import Decimal
from functools import lru_cache

from razz.game import UNKNOWN, Card, RazzError, Rules
from razz.history.draft import Damaged, Draft, Found, Move, OtherGame
from razz.history.record import Heading
from razz.history.sites import fields
from razz.history.sites.fields import AMOUNT
from razz.history.sites.seating import SeatList, reveal
from razz.history.sites.site import Header, PhraseKind, Site, read_phrase

SUMMARY = "*** SUMMARY ***"
UNORDERED = " (down cards in unknown order)"
"""Our own ending for a player's line in the summary."""
_LONGEST_HEADER = 500
_USUAL_CAP = Rules().cap or 0
_STREET = re.compile(r"\*\*\* (?:([3-7])\w\w STREET|RIVER) \*\*\*(?:.*\[(\w+)\])?", re.I)
_UNCALLED = re.compile(rf"Uncalled bet (?:of )?\(?({AMOUNT})\)? returned to (.+)")
_CANCELLED = re.compile(r"(?:The )?Hand (?:#\d+ )?(?:has been |was )?cancell?ed\.?", re.I)
_TOTAL = re.compile(rf"Total pot ?:? ({AMOUNT}).*?(?:\| Rake ?:? ({AMOUNT})|\| (No rake)|$)", re.I)
_BOARD = re.compile(r"Board:? \[(\w+)\]")
_REVEALED = re.compile(r" (?:\([^()]*\) )*(showed|mucked) \[([^]]*)\]")
_SPACED_SEAT = re.compile(r"^(Seat \d+) :")
_ANY_SEAT = re.compile(r"(?!Seat )\w+ \d\d? ?: .+ \(.*\d")
_ANY_CARD = re.compile(r"\[[2-9TJQKA][cdhs]\]$")
_NOT_ENGLISH = "the hand is not in English: have the site write its histories in English"


def read_hand(site: Site, top: tuple[str, str], first: int, text: str) -> Found:
    """Read a hand's stripped lines, from line `first`. `top` is its id and what follows that."""
    (hand_id, after_id), lines, reader = top, text.split("\n"), None
    try:
        second = fields.plain(next(filter(None, lines[1:9]), ""))
        header = site.header(after_id[:_LONGEST_HEADER], second[:_LONGEST_HEADER])
        if isinstance(header, str):
            is_foreign = any(map(_ANY_SEAT.match, lines[1:3]))  # So the game's name may be too.
            return Damaged(first, _NOT_ENGLISH) if is_foreign else OtherGame(first, header)
        reader = _Reader(site, _draft(site, hand_id, header, first))
        return reader.read(lines)
    except RazzError as error:
        if _is_translated(lines):
            return Damaged(first, _NOT_ENGLISH)
        return Damaged(reader.line if reader else first, str(error))


def _is_translated(lines: list[str]) -> bool:
    """Whether a hand lists seats or deals cards, but in other words than English."""
    if any(line.startswith("Dealt to ") for line in lines):
        return False
    return any(_ANY_SEAT.match(line) or _ANY_CARD.search(line) for line in lines)


def _draft(site: Site, hand_id: str, header: Header, line: int) -> Draft:
    times = fields.times(header.when)
    heading = Heading(
        id=hand_id,
        site=site.name,
        table=header.table,
        table_size=int(header.table_size) if header.table_size else None,
        tournament=header.tournament,
        time=times[0] if times else None,
        currency=header.currency or fields.currency(header.small_bet),
    )
    return Draft(
        line=line,
        heading=heading,
        ante=fields.amount(header.ante or "0"),
        small_bet=fields.amount(header.small_bet),
        big_bet=fields.amount(header.big_bet),
        collected_includes_uncalled=site.collected_includes_uncalled,
        all_in_gives_chips_added=site.all_in_gives_chips_added,
        later_time=times[1] if len(times) > 1 else None,
        must_finish=True,
    )


@lru_cache(maxsize=256)
def _street(line: str) -> tuple[int, Card | None] | None:
    found = _STREET.match(line)
    return (int(found[1] or 7), Card(found[2]) if found[2] else None) if found else None


class _Reader:
    """Reads one hand. Until `_leave_out_absent`, positions count players not dealt in too."""

    def __init__(self, site: Site, draft: Draft) -> None:
        self.site, self.draft = site, draft
        self.seating = SeatList(site.after_name)
        self.line = draft.line
        self.street = 0
        self.returned = Decimal()
        self.raises = 0
        """On this street."""
        self.folded: dict[int, int] = {}
        """The street on which each position folded."""
        self.showings: list[tuple[int, int, str]] = []
        """The line, the position and the cards."""

    def read(self, lines: list[str]) -> Draft:
        first = self.draft.line
        end = lines.index(SUMMARY) if SUMMARY in lines else len(lines)
        body = self._list_players(lines[:end])
        self._follow(lines[body:end], first + body)
        if not self._summarise(lines[end + 1 :], first + end + 1):
            self.line = first + max(index for index, line in enumerate(lines[: end + 1]) if line)
            raise RazzError("the hand is cut short before its total pot")
        self._settle_cards()
        self.line = first
        self._settle_showdown()
        self._leave_out_absent()
        self._settle_bring_in()
        return self.draft

    def _list_players(self, lines: list[str]) -> int:
        """Read the seats, and return the index of the line after them."""
        seating, first = self.seating, self.draft.line
        for index, line in enumerate(lines):
            self.line = first + index
            if line and not seating.add(line) and seating.players:
                return index
        if not seating.players:
            self.line = first
            raise RazzError("the hand lists no players")
        return len(lines)

    def _follow(self, lines: list[str], first: int) -> None:
        seating = self.seating
        actors, awkward, after_name = seating.actors, seating.awkward, seating.after_name
        for self.line, line in enumerate(lines, first):
            name, _, phrase = line.partition(after_name)
            if awkward and (found := seating.awkward_phrase(line)):
                self._act(found[0], *found[1])
            elif name in actors and (done := read_phrase(phrase)):
                self._act(actors[name], *done)
            elif line[:9] == "Dealt to " and line[-1] == "]":
                seating.deal(line[9:-1], self.street)
            elif line:
                self._note(line)

    def _act(self, position: int, kind: PhraseKind, amount: Decimal, cards: str) -> None:
        draft = self.draft
        if cards:
            self.showings.append((self.line, position, cards))
        if kind == "ante":
            if amount > draft.ante:  # The others were all-in for less.
                draft.ante = amount
        elif kind == "fold":
            self.folded[position] = self.street
            draft.moves.append(Move(self.line, position, kind, None))
        elif kind == "show" or kind == "muck":
            draft.showdown.pop(position, None)  # The last showing sets the order.
            draft.showdown[position] = kind
        else:
            draft.moves.append(Move(self.line, position, kind, amount))
            if kind == "raise":
                self.raises += 1
                if self.raises > _USUAL_CAP:  # Sites lift the cap for two, but never say so.
                    draft.house_rules["cap"] = None

    def _note(self, line: str) -> None:
        """Follow a line that is neither an action nor a card. Chat and the like fit nothing."""
        positions = self.seating.positions
        if line[0] == "*" and (street := _street(line)):
            self.street, self.draft.common = street
            self.raises = 0
        elif (paid := self.site.collected.fullmatch(line)) and paid[1] in positions:
            player = self.seating.players[positions[paid[1]]]
            player.collected = fields.amount(paid[2]) + (player.collected or 0)
        elif (returned := _UNCALLED.fullmatch(line)) and returned[2] in positions:
            self.returned += fields.amount(returned[1])
            self.draft.collected_includes_uncalled = False
            if self.street == 3 and not self.raises:
                self._forget_call(positions[returned[2]])
        elif _CANCELLED.fullmatch(line):
            raise RazzError("the site cancelled the hand")

    def _forget_call(self, position: int) -> None:
        """Drop the amount of a call where the site took the whole bring-in and gave some back."""
        for index, move in enumerate(self.draft.moves):
            if move.position == position and move.kind == "call":
                self.draft.bring_in = move.amount
                self.draft.moves[index] = move._replace(amount=None)

    def _summarise(self, lines: list[str], first: int) -> bool:
        """Take the rake, and cards that came to light. Return whether the pot was totalled."""
        draft, totalled = self.draft, False
        for self.line, line in enumerate(lines, first):
            if not totalled and (total := _TOTAL.match(line)):
                totalled = True
                draft.rake = fields.amount(total[2] or "0") if total[2] or total[3] else None
                self._check_total(fields.amount(total[1]))
            elif line[:4] == "*** ":  # The next hand has lost its header.
                break
            elif "[" not in line and not line.endswith(UNORDERED):
                continue
            elif board := _BOARD.match(line):
                draft.common = Card(board[1])
            else:
                self._read_seat_summary(_SPACED_SEAT.sub(r"\1:", line))
        return totalled

    def _check_total(self, total: Decimal) -> None:
        """Refuse a stated pot that is wrong, with or without the rake and an uncalled bet."""
        paid = sum(player.collected or 0 for player in self.seating.players)
        rake, back = self.draft.rake, self.returned
        if paid and rake is not None and total - paid not in (0, rake, back, back + rake):
            raise RazzError(f"the pot is given as {total}, but {paid} was paid and {rake} raked")

    def _read_seat_summary(self, line: str) -> None:
        for position, player in enumerate(self.seating.players):
            seat = f"Seat {player.seat}: {player.name}"
            if line.startswith(seat):
                player.is_unordered = line.endswith(UNORDERED)
                if found := _REVEALED.match(line, len(seat)):
                    self.showings.append((self.line, position, found[2]))
                    choice = found[1] == "showed"
                    self.draft.showdown.setdefault(position, "show" if choice else "muck")
                return

    def _settle_cards(self) -> None:
        draft, players = self.draft, self.seating.players
        seen = [i for i, p in enumerate(players) if p.cards and p.cards[0] is not UNKNOWN]
        draft.hero = seen[0] if len(seen) == 1 else None
        if self.street == 7:
            for position, player in enumerate(players):
                if draft.common:
                    del player.cards[6:]
                elif len(player.cards) == 6 and self.folded.get(position, 7) == 7:
                    player.cards.append(UNKNOWN)  # Most sites print only the hero's last card.
        for line, position, cards in self.showings:
            self.line = line
            reveal(players[position], cards, draft.common, self.site.sorts_down_cards)

    def _settle_showdown(self) -> None:
        players, showdown = self.seating.players, self.draft.showdown
        live = [i for i, player in enumerate(players) if player.cards and i not in self.folded]
        contested = live if len(live) > 1 else []
        for position, choice in list(showdown.items()):
            is_whole = choice == "show" and UNKNOWN not in players[position].cards
            if position not in contested and not is_whole:
                del showdown[position]
        for position in contested:
            showdown.setdefault(position, "muck")  # Not every site prints a muck.

    def _leave_out_absent(self) -> None:
        draft, listed = self.draft, self.seating.players
        draft.players = [player for player in listed if player.cards]
        # With no antes, an uncalled bring-in leaves no pot to pay.
        if not draft.players or (draft.ante and not any(p.collected for p in draft.players)):
            raise RazzError("nobody is paid, so the hand was cancelled or has lost lines")
        if len(draft.players) == len(listed):
            return
        dealt_in = [position for position, player in enumerate(listed) if player.cards]
        new = {old: position for position, old in enumerate(dealt_in)}
        for move in draft.moves:
            if move.position not in new and move.kind != "fold":
                self.line = move.line
                raise RazzError(f"{listed[move.position].name} acts, but was dealt no cards")
        draft.moves = [
            m._replace(position=new[m.position]) for m in draft.moves if m.position in new
        ]
        draft.showdown = {new[old]: choice for old, choice in draft.showdown.items() if old in new}
        draft.hero = None if draft.hero is None else new[draft.hero]

    def _settle_bring_in(self) -> None:
        """Put the first chips after the antes in our engine's terms."""
        draft, moves = self.draft, self.draft.moves
        for index, move in enumerate(moves):
            if move.kind == "fold":
                continue
            if sum((player.stack or 0) > draft.ante for player in draft.players) < 2:
                if move.kind == "bring-in":  # Nobody could call it, so it came straight back.
                    del moves[index]
            elif move.amount and move.kind != "raise":
                is_full = draft.small_bet is not None and move.amount >= draft.small_bet
                moves[index] = move._replace(kind="raise" if is_full else "bring-in")
            return
