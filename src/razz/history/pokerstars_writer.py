"""Writes hands as PokerStars text, which most trackers import."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC
from zoneinfo import ZoneInfo

from razz.game import UNKNOWN, RazzError
from razz.game import events as e
from razz.game.dealer import up_cards
from razz.history.clocks import EASTERN
from razz.history.record import UNLIMITED, Record, as_number
from razz.history.sites.fields import NO_TIME, SIGNS
from razz.history.sites.reading import UNORDERED
from razz.history.sites.seating import MOST_SEATS

_STREETS = {3: "3rd Street", 4: "4th Street", 5: "5th Street", 6: "6th Street", 7: "River"}
# What could pass for the start of another line, or for the end of another player's.
_MISLEADING = re.compile(
    r"^(?:Seat \d|Dealt to|Uncalled bet|\*\*\*|Total pot)|Poker ?Stars.*#", re.I
)
_LONGEST_NAME = 100


def write(records: Iterable[Record]) -> Iterator[str]:
    """Yield the text of each hand, or raise `RazzError` for one that the format can't express."""
    for record in records:
        plain = _plain(record)
        if reason := _refusal(record, plain):
            hand = f"hand {_one_line(record.heading.id)}" if record.heading.id else "this hand"
            raise RazzError(f"PokerStars text can't express {hand}, as {reason}: use PHH")
        yield "\n".join(_Writer(plain).lines()) + "\n\n\n"


def _plain(record: Record) -> Record:
    """The hand as the site would have it: antes are trimmed, and part of a hand is not shown."""
    partial = {seat for seat, _ in record.showdown if UNKNOWN in record.held(seat)}
    showdown = tuple((s, "muck" if s in partial else choice) for s, choice in record.showdown)
    if showdown == record.showdown and not record.whole_antes:
        return record
    return replace(record, showdown=showdown, whole_antes=False)


def _refusal(record: Record, plain: Record) -> str | None:
    rules = record.rules
    if rules.game != "razz" or rules.betting != "limit":
        return f"it is {rules.betting} {rules.ranking.title}, not limit Razz"
    if record.net is None:
        return "it is unfinished"
    if UNLIMITED in record.stacks:
        return "a player's stack is not known"
    if record.suitless:
        return "a card's suit is not known"
    if plain is not record and plain.play().payoffs != record.play().payoffs:
        return "a short ante wins whole antes" if record.whole_antes else "part of a hand wins"
    return None


def _one_line(text: str) -> str:
    printable = "".join(char if char.isprintable() else " " for char in text)
    return printable[:_LONGEST_NAME].strip()


def _safe_names(names: Sequence[str]) -> list[str]:
    """Names as they are, but for any that would make the text say something else."""
    safe: list[str] = []
    lines = [_one_line(name) or "Player" for name in names]
    for line in lines:
        extends = any(line.startswith((f"{other}: shows", f"{other} [")) for other in lines)
        base = re.sub(r"\W", "_", line) if extends or _MISLEADING.search(line) else line
        name, copies = base, 1
        while name in safe:
            copies += 1
            name = f"{base}_{copies}"
        safe.append(name)
    return safe


class _Writer:
    def __init__(self, record: Record) -> None:
        self.record, self.hand = record, record.play()
        self.names = _safe_names(record.names)
        seats = record.seats
        in_order = list(seats) == sorted(set(seats)) and 1 <= seats[0] <= seats[-1] <= MOST_SEATS
        self.seats = seats if in_order else range(1, len(seats) + 1)
        self.sign = SIGNS.get(record.heading.currency, "")
        self.won = [net + paid for net, paid in zip(record.net or (), self.hand.paid, strict=True)]
        self.street = self.price = 0
        self.folded: dict[int, int] = {}
        self.showdown: dict[int, e.Showed | e.Mucked] = {}

    def money(self, chips: int) -> str:
        places = self.record.decimals + (self.record.decimals == 3)  # 1.500 would be thousands.
        return f"{self.sign}{self.record.money(chips):.{places}f}"

    def lines(self) -> Iterator[str]:
        yield from self._header()
        for seat, name, stack in zip(self.seats, self.names, self.record.stacks, strict=True):
            yield f"Seat {seat}: {name} ({self.money(stack)} in chips)"
        for event in self.hand.events:
            yield from self._event(event)
        yield from self._show_down()
        pots = self._pots()
        for pot, shares in reversed(list(enumerate(pots))):
            for seat, chips in shares.items():
                source = _pot_name(pot, len(pots))
                yield f"{self.names[seat]} collected {self.money(chips)} from {source}"
        yield from self._summary(pots)

    def _header(self) -> Iterator[str]:
        record, heading = self.record, self.record.heading
        code = f" {heading.currency}" if re.fullmatch("[A-Z]{3}", heading.currency) else ""
        stakes = f"({self.money(record.rules.small_bet)}/{self.money(record.rules.big_bet)}{code})"
        game = f" Razz Limit {stakes}"
        if heading.tournament:
            game = f"Tournament #{as_number(heading.tournament)}, 0+0 Razz Limit - Level I {stakes}"
        time = heading.time or NO_TIME
        time = time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
        eastern = time.astimezone(ZoneInfo(EASTERN))
        when = f"{time:%Y/%m/%d %H:%M:%S} UTC [{eastern:%Y/%m/%d %H:%M:%S} ET]"
        yield f"PokerStars Hand #{record.number}: {game} - {when}"
        size = max(heading.table_size or 8, self.seats[-1])
        yield f"Table '{_one_line(heading.table) or 'Razz'}' {size}-max"

    def _event(self, event: e.Event) -> Iterator[str]:
        match event:
            case e.Anted(seat, chips):
                all_in = " and is all-in" * (chips == self.record.stacks[seat])
                yield f"{self.names[seat]}: posts the ante {self.money(chips)}{all_in}"
            case e.StreetStarted(street):
                self.street, self.price = street, 0
                yield from self._deal(street)
            case e.Acted():
                all_in = " and is all-in" * (event.all_in and event.amount > 0)
                yield f"{self.names[event.seat]}: {self._action(event)}{all_in}"
                self.price = max(self.price, event.total)
            case e.Returned(seat, chips):
                yield f"Uncalled bet ({self.money(chips)}) returned to {self.names[seat]}"
            case e.Showed(seat) | e.Mucked(seat):
                self.showdown.pop(seat, None)
                self.showdown[seat] = event

    def _deal(self, street: int) -> Iterator[str]:
        record = self.record
        common = f" [{record.common}]" if street == 7 and record.common else ""
        yield f"*** {_marker(street)} ***{common}"
        for seat, name in enumerate(self.names):
            cards = record.cards[seat][:street]
            if seat in self.folded or common:
                continue
            if seat != record.hero or UNKNOWN in cards:
                if street == 7:
                    continue
                cards = up_cards(cards)
            groups = [cards] if street == 3 else [cards[:-1], cards[-1:]]
            yield f"Dealt to {name} " + " ".join(map(_bracketed, groups))

    def _action(self, event: e.Acted) -> str:
        if event.verb == "fold":
            self.folded[event.seat] = self.street
            cards = self.record.held(event.seat)[: self.street]
            is_known = event.seat != self.record.hero and UNKNOWN not in cards
            return f"folds {_bracketed(cards)}" if is_known else "folds"
        if event.verb == "check":
            return "checks"
        if event.is_raise and self.price:
            return f"raises {self.money(event.total - self.price)} to {self.money(event.total)}"
        verb = {"call": "calls", "bring-in": "brings in for"}.get(event.verb, "bets")
        return f"{verb} {self.money(event.amount)}"

    def _show_down(self) -> Iterator[str]:
        if len(self.names) - len(self.folded) > 1:
            yield "*** SHOW DOWN ***"
        for seat, event in self.showdown.items():
            if isinstance(event, e.Showed):
                yield f"{self.names[seat]}: shows {_bracketed(event.cards)} ({_low(event)})"
            else:
                yield f"{self.names[seat]}: mucks hand"

    def _pots(self) -> list[dict[int, int]]:
        """Who took what from each pot. A player's rake and odd chips fall on the earliest."""
        pots: list[dict[int, int]] = [{} for _ in self.hand.pots]
        left, earliest = self.won.copy(), {}
        for award in self.hand.events:
            if isinstance(award, e.Awarded):
                pots[award.pot][award.seat] = min(award.amount, left[award.seat])
                left[award.seat] -= pots[award.pot][award.seat]
                earliest[award.seat] = award.pot
        for seat, chips in enumerate(left):
            shares = pots[earliest.get(seat, 0)]
            shares[seat] = shares.get(seat, 0) + chips
        return [{seat: chips for seat, chips in shares.items() if chips} for shares in pots]

    def _summary(self, pots: list[dict[int, int]]) -> Iterator[str]:
        yield "*** SUMMARY ***"
        parts = "".join(
            f" {_pot_name(pot, len(pots)).capitalize()} {self.money(sum(shares.values()))}."
            for pot, shares in enumerate(pots if len(pots) > 1 else [])
        )
        yield f"Total pot {self.money(self.hand.pot)}{parts} | Rake {self.money(self.record.rake)}"
        if self.record.common and self.street == 7:
            yield f"Board [{self.record.common}]"
        for seat, name in enumerate(self.names):
            doubt = UNORDERED * (seat in dict(self.record.unordered))
            yield f"Seat {self.seats[seat]}: {name} {self._outcome(seat)}{doubt}"

    def _outcome(self, seat: int) -> str:
        event, won = self.showdown.get(seat), self.won[seat]
        cards = self.record.held(seat)[: 6 if self.record.common else 7]
        if seat in self.folded:
            return f"folded on the {_STREETS[self.folded[seat]]}"
        if isinstance(event, e.Showed):
            result = f"won ({self.money(won)})" if won else "lost"
            return f"showed {_bracketed(event.cards)} and {result} with {_low(event)}"
        if won or not event:
            return f"collected ({self.money(won)})"
        return "mucked" if UNKNOWN in cards else f"mucked {_bracketed(cards)}"


def _marker(street: int) -> str:
    return _STREETS[street].replace("Street", "STREET").replace("River", "RIVER")


def _bracketed(cards: Sequence[str]) -> str:
    return f"[{' '.join(cards)}]"


def _low(shown: e.Showed) -> str:
    return "Lo: " + str(shown.low).replace("-", ",")


def _pot_name(pot: int, pots: int) -> str:
    if pots == 1:
        return "pot"
    return "main pot" if pot == 0 else "side pot" if pots == 2 else f"side pot-{pot}"
