"""A tournament: equal stacks and rising stakes, until one player has all the chips."""

# ruff: noqa: ARG002 (each format needs only some of a method's arguments)

from dataclasses import dataclass, fields
from typing import ClassVar

from razz.club.tournament import balancing, busts, changes, deals, registration, results, schedule
from razz.club.tournament.entries import Entry
from razz.club.tournament.state import TournamentState
from razz.game import Hand, Rules
from razz.table import Player, Settings, Table
from razz.table.between_hands import ordinal
from razz.table.formats import BuyIn, Format, Placing
from razz.table.ledger import Ledger
from razz.table.shapes import DealMethod, Hold, TournamentReport
from razz.table.state import GameState


@dataclass
class Tournament(TournamentState, Format):
    fewest_to_start: ClassVar[int] = 2
    least_stack: ClassVar[int] = 1  # Only the cards may end a player's tournament.
    patience: ClassVar[float | None] = registration.REBUY_SECONDS
    has_clock: ClassVar[bool] = True

    # Chips

    def has_played(self, player: Player) -> bool:
        return player.id in self.entries

    def buy_in_range(self, game: GameState, player: Player) -> BuyIn:
        registration.check_may_buy_in(game, self, player)
        return BuyIn(self.terms.stack, self.terms.stack, self.terms.stack)

    def buy_in(self, game: GameState, player: Player, chips: int) -> None:
        entry = self.entries.setdefault(player.id, Entry(buy_ins=0))
        game.note(f"{player.name} {'rebuys' if entry.buy_ins else 'enters'} with {chips:,}")
        entry.buy_ins, entry.lasted = entry.buy_ins + 1, None
        self.graces.pop(player.id, None)
        schedule.leave_time_to_add_on(game, self)

    def adjust_stack(self, game: GameState, table: Table, player: Player) -> None:
        if table.seats[player.id].stack:
            self._correct(game, table, player)
        elif table.seats[player.id].correction:
            game.note(f"{player.name}'s stack is not corrected, as it has been lost")

    def cash_out(self, game: GameState, table: Table, player: Player) -> None:
        stack = table.seats[player.id].stack
        if not stack:
            standing = results.announced(game, self).get(player.id)
            place = f", in {ordinal(standing.place)} place" if standing else ""
            game.note(f"{player.name} is out of chips{place}")
        elif game.status == "waiting":
            game.note(f"{player.name} leaves the tournament and gets the buy-in back")
            del self.entries[player.id]
        else:
            game.note(f"{player.name} is out, and {stack:,} chips leave play")
            busts.take_out(game, self, player)

    # Seats

    def seat(self, game: GameState, player: Player, chips: int, number: int | None) -> None:
        if self.terms.most_entrants:
            balancing.seat_entrant(game, player, chips)
        else:
            super().seat(game, player, chips, number)

    def start(self, game: GameState) -> None:
        if self.terms.most_entrants:
            balancing.draw_all_seats(game)
            for table in game.open_tables:
                for player in game.seated_at(table):
                    place = f"table {table.number}, seat {table.seats[player.id].number + 1}"
                    game.tell(player, f"The tournament has started. You have drawn {place}.")

    def arrange(self, game: GameState) -> None:
        deals.follow(game, self)
        busts.follow_joint_hand(game, self)
        if game.ending:
            return
        schedule.follow_break(game, self)
        if self.joint_hand is None:
            balancing.balance(game)
        busts.follow_bubble(game, self)

    def may_leave(self, game: GameState) -> bool:
        return game.status == "waiting"

    def bar(self, player: Player) -> None:
        self.graces.pop(player.id, None)

    # Hands

    def rules(self, game: GameState) -> Rules:
        return self.terms.levels[self.clock.level - 1].applied_to(game.settings.rules)

    def ready(self, game: GameState, table: Table) -> list[Player]:
        return game.seated_at(table)  # Absent players are dealt in until their chips are gone.

    def hold(self, game: GameState, table: Table) -> Hold | None:
        if self.deal:
            return "deal"
        if self.on_break:
            return "break"
        if balancing.awaits_final_table(game):
            return "final-table"
        if self.joint_hand is not None:
            return "hand-for-hand"
        return "players" if balancing.awaits_players(game, table) else None

    def dealing_with(self, game: GameState, table: Table) -> list[Table]:
        if self.hold(game, table):
            return []
        return game.open_tables if self.is_hand_for_hand else [table]

    def before_hand(self, game: GameState, table: Table, players: list[Player]) -> None:
        rules, table.level, self.offers = self.rules(game), self.clock.level, []
        if self.is_hand_for_hand and self.joint_hand is None:
            self.joint_hand = busts.next_count(self)
        if table.hand is None or table.hand.rules != rules:
            game.note(f"Level {table.level}: {rules}", table)

    def after_hand(self, game: GameState, table: Table, hand: Hand) -> None:
        busts.knock_out(game, self, table, hand)

    def is_won(self, game: GameState) -> bool:
        if game.status == "waiting" or game.seat_count > 1:
            return False
        return not registration.rebuyers(game, self) and not game.roster.buy_in_requests

    # Time

    def pass_deadlines(self, game: GameState) -> None:
        if self.deadline_in(game) == 0:
            schedule.pass_deadlines(game, self)
            self.arrange(game)

    def deadline_in(self, game: GameState) -> float | None:
        return schedule.deadline_in(game, self)

    def awaits_answer(self, game: GameState) -> bool:
        if self.deal and self.deal.prizes:
            return True
        return bool(game.roster.buy_in_requests) and game.seat_count < 2

    # Settings

    def check_change(self, game: GameState, new: Settings) -> None:
        assert new.tournament
        if game.status != "waiting" or not new.most_entrants:  # Or else the seats are drawn again.
            super().check_change(game, new)
        changes.check(game, self, new.tournament)

    def change(self, game: GameState, old: Settings) -> None:
        new = game.settings
        assert new.tournament
        changes.adopt(game, self, new.tournament)
        if game.status == "waiting" and new.most_entrants and new.seats != old.seats:
            balancing.draw_all_seats(game)

    def describe_change(self, old: Settings) -> str:
        if old.tournament is None:
            return "the cash game to a tournament"
        keys = [term.name for term in fields(self.terms)]
        changed = [key for key in keys if getattr(old.tournament, key) != getattr(self.terms, key)]
        return f"the tournament: {', '.join(map(self.terms.describe, changed))}"

    # Results

    def ledger(self, game: GameState) -> Ledger:
        return results.ledger(game, self)

    def placings(self, game: GameState) -> dict[int, Placing]:
        return results.placings(game, self)

    def ranking(self, game: GameState) -> list[int]:
        return list(results.if_stopped_now(game, self))

    def report(self, game: GameState) -> TournamentReport:
        return results.report(game, self, game.status != "running" or self.awaits_answer(game))

    def may_add_on(self, game: GameState, player: Player) -> bool:
        return schedule.may_add_on(game, self, player)

    def deal_methods(self, game: GameState, player: Player) -> list[DealMethod]:
        return deals.methods(game, self, player)
