"""A cash game: players come and go, buy chips as they need them, and leave with what they have."""

# ruff: noqa: ARG002 (each format needs only some of a method's arguments)

from dataclasses import dataclass, field

from razz.table.checks import Refused
from razz.table.formats.base import BuyIn, Format
from razz.table.formats.waiting_list import WaitingList
from razz.table.ledger import Ledger, Row
from razz.table.roster import Player
from razz.table.settings import Settings
from razz.table.shapes import WaitingReport
from razz.table.state import GameState
from razz.table.table import Table


@dataclass(slots=True)
class Account:
    """The chips that one player has put on the table and taken off it."""

    bought: int = 0
    corrected: int = 0
    cashed_out: int = 0
    left_with: int = 0
    """The least that the player may come back with."""
    is_new: bool = True
    """Whether no hand has been dealt to the player since they last sat down."""


@dataclass
class CashGame(Format):
    accounts: dict[int, Account] = field(default_factory=dict)
    """The account of everyone who has bought in, by player id."""
    waiting_list: WaitingList = field(default_factory=WaitingList)

    def has_played(self, player: Player) -> bool:
        return player.id in self.accounts

    def buy_in_range(self, game: GameState, player: Player) -> BuyIn:
        settings, seat = game.settings, game.seat_of(player)
        if seat is None:
            return self._range_to_sit(game, player)
        if seat.leaving:
            raise Refused(f"{player.name} is leaving, and can't add chips")
        has = seat.stack + seat.top_up
        least, most = 1 if has else settings.min_buy_in, settings.max_buy_in - has
        if most < least:
            raise Refused(f"{player.name} already has the largest buy-in, {settings.max_buy_in:,}")
        short = settings.usual_buy_in - has
        return BuyIn(least, most, min(max(short, least), most) if short > 0 else most)

    def buy_in(self, game: GameState, player: Player, chips: int) -> None:
        account = self.accounts.setdefault(player.id, Account())
        account.bought += chips
        account.is_new = True
        self.waiting_list.leave(player.id)
        game.note(f"{player.name} sits down with {chips:,}")

    def adjust_stack(self, game: GameState, table: Table, player: Player) -> None:
        account = self.accounts[player.id]
        account.corrected += self._correct(game, table, player)
        account.bought += _top_up(game, table, player)

    def cash_out(self, game: GameState, table: Table, player: Player) -> None:
        account, stack = self.accounts[player.id], table.seats[player.id].stack
        game.note(f"{player.name} leaves with {stack:,}")
        account.cashed_out += stack
        if not account.is_new:  # Chips that were never at risk set no floor for coming back.
            account.left_with = stack
        if not game.hand_number:
            del self.accounts[player.id]

    def check_may_wait(self, game: GameState, player: Player) -> None:
        """Refuse a place on the waiting list to someone who does not need one."""
        if game.seat_of(player):
            raise Refused("you already have a seat")
        if player.id in self.waiting_list.line:
            raise Refused("you are already on the waiting list")
        if not self.waiting_list.is_ahead_of(player, _free(game)):
            raise Refused("a seat is free, so there is no need to wait")

    def arrange(self, game: GameState) -> None:
        self.waiting_list.follow(game, _free(game))

    def withdraw(self, player: Player) -> bool:
        return self.waiting_list.leave(player.id)

    def bar(self, player: Player) -> None:
        self.withdraw(player)

    def pass_deadlines(self, game: GameState) -> None:
        if self.waiting_list.offers:
            self.arrange(game)

    def deadline_in(self, game: GameState) -> float | None:
        return self.waiting_list.deadline_in(game) if self.waiting_list.offers else None

    def waiting(self, game: GameState) -> list[WaitingReport]:
        return [] if game.status == "ended" else self.waiting_list.report(game)

    def ready(self, game: GameState, table: Table) -> list[Player]:
        seated, seats = game.seated_at(table), table.seats
        ready = [p for p in seated if seats[p.id].stack and not seats[p.id].sitting_out]
        # Bots don't play on while every person seated is away.
        is_left_to_bots = all(p.bot for p in ready) and not all(p.bot for p in seated)
        return [] if is_left_to_bots else ready

    def before_hand(self, game: GameState, table: Table, players: list[Player]) -> None:
        for player in players:
            self.accounts[player.id].is_new = False

    def describe_change(self, old: Settings) -> str:
        return "the tournament to a cash game"

    def ledger(self, game: GameState) -> Ledger:
        rows = []
        for player_id, account in sorted(self.accounts.items()):
            name, seat = game.roster.players[player_id].name, game.seats.get(player_id)
            chips = account.cashed_out + (seat.stack if seat else 0)
            rows.append(Row(name, account.bought, account.corrected, chips))
        return Ledger.of(rows, game.settings.chip_value, has_prizes=False)

    def _range_to_sit(self, game: GameState, player: Player) -> BuyIn:
        if not _free(game):
            raise Refused("the table is full")
        if self.waiting_list.is_ahead_of(player, _free(game)):
            raise Refused("the free seats are being kept for players on the waiting list")
        settings, left_with = game.settings, self.accounts.get(player.id, Account()).left_with
        if left_with <= settings.min_buy_in:
            return BuyIn(settings.min_buy_in, settings.max_buy_in, settings.usual_buy_in)
        # Nobody comes back with less, even if that is above the largest buy-in.
        most, usual = max(settings.max_buy_in, left_with), max(settings.usual_buy_in, left_with)
        return BuyIn(left_with, most, usual, f"as you left with {left_with:,}, the buy-in")


def _free(game: GameState) -> int:
    return game.settings.seats - game.seat_count


def _top_up(game: GameState, table: Table, player: Player) -> int:
    """Add as much of a waiting top-up as still fits under the largest buy-in, and return that."""
    seat = table.seats[player.id]
    wanted, seat.top_up = seat.top_up, 0
    is_staying = not seat.leaving and not game.ending
    if player.bot and is_staying and not seat.stack:
        wanted = game.settings.usual_buy_in
    chips = max(0, min(wanted, game.settings.max_buy_in - seat.stack)) if is_staying else 0
    if chips:
        seat.stack += chips
        game.note(f"{player.name} adds {chips:,} and has {seat.stack:,}")
        game.tell(player, f"You have added {chips:,}, and have {seat.stack:,}.")
    elif wanted:
        game.note(f"{player.name} no longer needs to add {wanted:,}")
        game.tell(player, f"Your top-up of {wanted:,} is no longer needed, and was not added.")
    return chips
