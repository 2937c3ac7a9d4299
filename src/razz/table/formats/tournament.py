"""A tournament: equal stacks and rising stakes, until one player has all the chips."""

# ruff: noqa: ARG002 (each format needs only some of a method's arguments)

from dataclasses import dataclass, field, fields, replace
from math import inf
from typing import ClassVar, Self

from razz.game import Hand, Rules
from razz.table.checks import Refused
from razz.table.formats.base import BuyIn, Format, Placing
from razz.table.formats.entries import (
    ABOVE_ANY_STACK,
    Entries,
    Entry,
    Standing,
    outlasting,
    prizes,
    standings,
)
from razz.table.formats.level_clock import LevelClock
from razz.table.ledger import Ledger, Row
from razz.table.roster import Player
from razz.table.settings import Settings, TournamentSettings
from razz.table.shapes import TournamentReport
from razz.table.state import TableState

REBUY_SECONDS = 60.0
"""The least time to decide on a rebuy, and so how long the last player left waits for one."""


@dataclass
class Tournament(Format):
    terms: TournamentSettings
    clock: LevelClock = field(default_factory=LevelClock)
    entries: Entries = field(default_factory=dict)
    hand_level: int = 1
    """The level in which the table's latest hand was dealt."""

    fewest_to_start: ClassVar[int] = 2
    least_stack: ClassVar[int] = 1  # Only the cards may end a player's tournament.
    patience: ClassVar[float | None] = REBUY_SECONDS
    has_clock: ClassVar[bool] = True

    # Chips

    def has_played(self, player: Player) -> bool:
        return player.id in self.entries

    def buy_in_range(self, table: TableState, player: Player) -> BuyIn:
        if table.seat_of(player):
            raise Refused("in a tournament you can rebuy only when you are out of chips")
        if not self._seconds_to_get_in(table, player):
            has_played = self.has_played(player)
            raise Refused(
                "rebuys are closed" if has_played else "entry to the tournament is closed"
            )
        if not self._has_room(table, player):
            raise Refused("the free seats are being kept for players who may rebuy")
        return BuyIn(self.terms.stack, self.terms.stack, self.terms.stack)

    def buy_in(self, table: TableState, player: Player, chips: int) -> None:
        former = self.entries.get(player.id)
        self.entries[player.id] = Entry(former.buy_ins + 1 if former else 1)
        table.notes.append(f"{player.name} {'rebuys' if former else 'enters'} with {chips:,}")

    def adjust_stack(self, table: TableState, player: Player) -> None:
        if table.seats[player.id].stack:
            self._correct(table, player)
        elif table.seats[player.id].correction:
            table.notes.append(f"{player.name}'s stack is not corrected, as it has been lost")

    def cash_out(self, table: TableState, player: Player) -> None:
        entry, stack = self.entries[player.id], table.seats[player.id].stack
        if not stack:
            table.notes.append(f"{player.name} is out of chips")
        elif table.status == "waiting":
            table.notes.append(f"{player.name} leaves the tournament and gets the buy-in back")
            del self.entries[player.id]
        else:
            table.notes.append(f"{player.name} is out, and {stack:,} chips leave play")
            finished = table.hand_number - table.in_hand
            entry.lasted = entry.lasted or outlasting(self.entries, finished)

    def may_leave(self, table: TableState) -> bool:
        return table.status == "waiting"

    def bar(self, player: Player) -> None:
        if entry := self.entries.get(player.id):
            entry.grace = 0.0

    # Hands

    def rules(self, table: TableState) -> Rules:
        return self.terms.levels[self.clock.level - 1].applied_to(table.settings.rules)

    def ready(self, table: TableState) -> list[Player]:
        return table.seated  # Absent players are dealt in until their chips are gone.

    def before_hand(self, table: TableState, players: list[Player]) -> None:
        rules, self.hand_level = self.rules(table), self.clock.level
        if table.hand is None or table.hand.rules != rules:
            table.notes.append(f"Level {self.hand_level}: {rules}")

    def after_hand(self, table: TableState, hand: Hand) -> None:
        for dealt, began in zip(table.dealt_in, hand.starting_stacks, strict=True):
            seat, entry = table.seats[dealt.player], self.entries[dealt.player]
            if not seat.stack:
                seat.leaving, entry.lasted = True, (table.hand_number, began)
                if self._hand_allows_rebuys and not table.roster.players[dealt.player].was_removed:
                    entry.grace = REBUY_SECONDS
            elif seat.leaving:  # Removed during the hand.
                entry.lasted = table.hand_number, ABOVE_ANY_STACK + seat.stack

    def is_won(self, table: TableState) -> bool:
        if table.status == "waiting" or len(table.seats) > 1:
            return False
        return not self._rebuyers(table) and not table.roster.buy_in_requests

    # Time

    def advance(self, table: TableState, seconds: float) -> None:
        level, could_rebuy = self.clock.level, self._rebuyers(table)
        self.clock = self.clock.after(seconds, self.terms)
        for entry in self.entries.values():
            if entry.grace:
                entry.grace = max(0.0, entry.grace - seconds)
        if self.clock.level > level:
            table.notes.append(f"Level {level} is over")
        for player in could_rebuy:
            if not self._seconds_to_get_in(table, player):
                table.notes.append(f"{player.name} can no longer rebuy")

    def deadline_in(self, table: TableState) -> float | None:
        graces = (self.entries[player.id].grace for player in self._rebuyers(table))
        return min(filter(None, (self.clock.seconds_left(self.terms), *graces)), default=None)

    def awaits_host(self, table: TableState) -> bool:
        return len(table.seats) < 2 and bool(table.roster.buy_in_requests)

    # Settings

    def check_change(self, table: TableState, new: Self) -> None:
        if table.status == "waiting":
            return
        if len(new.terms.levels) < self.clock.level:
            raise Refused(f"level {self.clock.level} is being played, so it can't be removed")
        if (new.terms.buy_in, new.terms.stack) != (self.terms.buy_in, self.terms.stack):
            why = "the buy-in and starting stack are fixed once a tournament starts"
            raise Refused(why, "buy_in")
        announced = self.results(table)
        if announced and replace(self, terms=new.terms).results(table) != announced:
            raise Refused("that would change the place or prize of someone who has finished")

    def change(self, table: TableState, new: Self) -> None:
        if new.terms.stack != self.terms.stack:
            _restack(table, new.terms.stack)
        had = [(player, self._seconds_to_get_in(table, player)) for player in self._rebuyers(table)]
        self.clock, self.terms = self.clock.edited(self.terms, new.terms), new.terms
        for player, seconds in had:
            if self._seconds_to_get_in(table, player) < min(seconds, REBUY_SECONDS):
                self.entries[player.id].grace = REBUY_SECONDS
                table.tell(player, "The host has cut rebuys short. You have a minute to rebuy.")

    def describe_change(self, old: Settings) -> str:
        keys = [term.name for term in fields(self.terms)]
        changed = [k for k in keys if getattr(old.tournament, k, None) != getattr(self.terms, k)]
        return f"the tournament: {', '.join(map(self.terms.describe, changed))}"

    # Results

    def ledger(self, table: TableState) -> Ledger:
        results, rows = self.results(table), []
        for player_id, entry in sorted(self.entries.items()):
            cost = entry.buy_ins * self.terms.buy_in
            prize = results[player_id].prize if player_id in results else None
            # Until the tournament ends, nobody has won or lost anything.
            back = prize if table.status == "ended" and prize is not None else cost
            rows.append(Row(table.roster.players[player_id].name, cost, 0, back, prize))
        return Ledger.of(rows, table.settings.chip_value, has_prizes=True)

    def placings(self, table: TableState) -> dict[int, Placing]:
        results, placings = self.results(table), {}
        for player_id, entry in self.entries.items():
            if entry.lasted or player_id in results:
                seconds = self._seconds_to_rebuy(table, table.roster.players[player_id])
                place, prize = results.get(player_id, (None, None))
                placings[player_id] = Placing(entry.lasted is not None, seconds, place, prize)
        return placings

    def report(self, table: TableState) -> TournamentReport:
        terms, paid = self.terms, prizes(self.terms, self.entries)
        return {
            "level": self.clock.level,
            "seconds_left": self.clock.seconds_left(terms),
            "rebuy_seconds": self._within_game(
                table, self.clock.seconds_through(terms.rebuy_levels, terms)
            ),
            "entry_seconds": self._within_game(
                table, self.clock.seconds_through(terms.late_levels, terms)
            ),
            "stopped": table.status != "running" or self.awaits_host(table),
            "open": self._is_open(table),
            "pool": sum(paid),
            "prizes": paid,
        }

    def results(self, table: TableState) -> dict[int, Standing]:
        """The places and prizes that nothing can change any more, by player id."""
        if not table.hand_number or self._is_open(table):
            return {}
        stacks = {player_id: seat.stack for player_id, seat in table.seats.items()}
        places = standings(self.terms, self.entries, stacks).items()
        return {
            n: place for n, place in places if table.status == "ended" or self.entries[n].lasted
        }

    # Who may still buy in

    def _seconds_to_get_in(self, table: TableState, player: Player) -> float:
        """How long a player has left to enter or rebuy: 0 if they can't, and `inf` for no limit."""
        entry, terms = self.entries.get(player.id), self.terms
        if entry and (not entry.lasted or player.bot or player.was_removed):
            return 0.0
        # A request that awaits the host was made in time, so it stays good.
        if table.status == "waiting" or table.roster.has_asked_for_chips(player):
            return inf
        last_level = terms.rebuy_levels if entry else terms.late_levels
        seconds = self.clock.seconds_through(last_level, terms) or 0.0
        return max(seconds, entry.grace) if entry else seconds

    def _rebuyers(self, table: TableState) -> list[Player]:
        out = [table.roster.players[n] for n, entry in self.entries.items() if entry.lasted]
        return [player for player in out if self._seconds_to_get_in(table, player)]

    def _has_room(self, table: TableState, player: Player) -> bool:
        """Whether a seat is free, less those kept for players who just bust or asked to rebuy."""
        has_asked = table.roster.has_asked_for_chips
        owed = [p for p in self._rebuyers(table) if self.entries[p.id].grace or has_asked(p)]
        return len(table.free_seats) > (0 if player in owed else len(owed))

    @property
    def _hand_allows_rebuys(self) -> bool:
        return self.hand_level <= self.terms.rebuy_levels

    def _is_open(self, table: TableState) -> bool:
        """Whether anyone could still enter or rebuy, which would change the places and the pool."""
        return table.status != "ended" and (
            table.status == "waiting"
            or self.clock.level <= max(self.terms.late_levels, self.terms.rebuy_levels)
            or (table.in_hand and self._hand_allows_rebuys)
            or bool(table.roster.buy_in_requests or self._rebuyers(table))
        )

    def _seconds_to_rebuy(self, table: TableState, player: Player) -> float | None:
        """The countdown for a player who is out, if they can rebuy and have yet to ask."""
        seconds = self._seconds_to_get_in(table, player)
        is_counting = 0 < seconds < inf and self._has_room(table, player)
        return self._within_game(table, seconds) if is_counting else None

    def _within_game(self, table: TableState, seconds: float | None) -> float | None:
        """Cut a deadline short at the game's end, which is near if only one player is left."""
        if seconds is None or table.status == "ended":
            return None
        is_ending = table.status != "waiting" and len(table.seats) < 2
        return min(seconds, table.pause_left(REBUY_SECONDS)) if is_ending else seconds


def _restack(table: TableState, stack: int) -> None:
    """Give a new starting stack to all who have entered, or have asked to."""
    for player in table.seated:
        table.seats[player.id].stack = stack
        table.notes.append(f"{player.name} will start with {stack:,}")
        table.tell(player, f"You will start with {stack:,} chips.")
    roster = table.roster
    roster.requests = [replace(r, chips=stack) if r.chips else r for r in roster.requests]
