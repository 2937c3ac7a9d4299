"""A game in play: the run of one hand after another, at each of its tables."""

from collections.abc import Callable
from dataclasses import dataclass

from razz.game import Action, Hand, Rules
from razz.game.cards import Cards
from razz.table import between_hands, clock
from razz.table.checks import Refused
from razz.table.clock import Clock
from razz.table.formats import Format
from razz.table.ledger import Ledger
from razz.table.roster import Player
from razz.table.seat import TIME_OUTS_TO_SIT_OUT, DealtIn
from razz.table.state import GameState
from razz.table.table import Table

_TIMED_OUT = {"call": "checked", "fold": "folded", "bring-in": "brought it in"}


@dataclass(kw_only=True)
class HostedGame(GameState):
    """Deals hands and times the turns. `seating` and `hosting` have all else that people can do.

    Its fields and its tables' hands are all that must be stored to carry on after a restart.
    """

    format: Format

    @property
    def rules(self) -> Rules:
        """The rules for the next hand."""
        return self.format.rules(self)

    @property
    def ledger(self) -> Ledger:
        return self.format.ledger(self)

    @property
    def is_stopped(self) -> bool:
        """Whether the time of play stands still."""
        return self.status != "running" or self.format.awaits_answer(self)

    def is_alone_with_bots(self, player: Player | None) -> bool:
        """Whether this is the only person who has a seat."""
        if player is None or player.bot or not self.table_of(player):
            return False
        players = self.roster.players
        return all(n == player.id or players[n].bot for table in self.tables for n in table.seats)

    def actor_at(self, table: Table) -> Player | None:
        player_id = table.actor_id
        return None if player_id is None else self.roster.players[player_id]

    def bot_at(self, table: Table) -> Player | None:
        """The actor, if it is a bot whose decision the table needs."""
        actor = self.actor_at(table)
        return actor if actor and actor.bot and not _is_absent(table, actor) else None

    def clock_at(self, table: Table) -> Clock | None:
        """The time that the actor has left."""
        actor, seconds = self.actor_at(table), self.settings.clock
        if actor is None or actor.bot or seconds is None:
            return None
        return Clock(seconds, table.seats[actor.id].bank).after(self.now - table.waiting_since)

    def advance(self, seconds: float) -> None:
        """Let time pass, unless play is stopped."""
        if not self.is_stopped:
            self.now += seconds
            self.format.pass_deadlines(self)

    def deadline_in(self) -> float | None:
        """Seconds until a level, a break or an offer ends, or None for never."""
        return None if self.is_stopped else self.format.deadline_in(self)

    def due_in(self) -> float | None:
        """Seconds until a bot should act or `tick` has something to do, or None for never."""
        if self.is_stopped:
            return None
        waits = [self._due_in_at(table) for table in self.tables if table.is_open]
        return min([wait for wait in waits if wait is not None], default=None)

    def due_in_at(self, table: Table) -> float | None:
        """The same as `due_in`, for one table."""
        return None if self.is_stopped or not table.is_open else self._due_in_at(table)

    def tick(self, table: Table, shuffle: Callable[[], Cards]) -> None:
        """Do what is due at a table, if anything is: time a player out, deal, or end the game."""
        if self.due_in_at(table) != 0 or self.bot_at(table):
            return
        if actor := self.actor_at(table):
            self._time_out(table, actor)
        elif self._lacks_players(table):
            between_hands.end_game(self, self.format)
        else:
            self._deal(self.format.dealing_with(self, table), shuffle)

    def act(self, player: Player, action: Action) -> None:
        if self.status != "running":
            raise Refused("the game is paused" if self.status == "paused" else "no hand is in play")
        table = self.table_of(player)
        if table is None or table.actor_id != player.id:
            raise Refused("it is not your turn")
        self.act_at(table, action)

    def act_at(self, table: Table, action: Action) -> None:
        """Take the actor's own decision, without asking who is acting, or whether play is on."""
        assert table.actor_id is not None
        seat = table.seats[table.actor_id]
        self._act(table, action)
        seat.time_outs = 0

    def show(self, table: Table, player: Player) -> None:
        position = table.position_of(player)
        if table.hand is None or position is None:
            raise Refused("you have no cards to show")
        if table.hand.view(None).shown[position]:
            raise Refused("your cards are already face up")
        table.hand.show(position)

    def skip(self, player: Player, number: int) -> None:
        """Have the bots finish the hand with this number, and deal the next, without pauses."""
        table = self.table_of(player)
        if table is None or not self.is_alone_with_bots(player):
            raise Refused("you can skip only when your opponents are all bots")
        if number != table.hand_number:
            return  # The next hand has come by itself.
        if table.has_cards(player):
            raise Refused("you are still in this hand")
        self.skipped_hand = number

    def catch_up(self) -> None:
        """Make the waiting changes to chips and seats, for everyone who is not in a hand."""
        between_hands.catch_up(self, self.format, self.tables)

    def _due_in_at(self, table: Table) -> float | None:
        actor = self.actor_at(table)
        if actor is None:
            return self._next_hand_in(table)
        if _is_absent(table, actor):
            return self.pause_left(table, clock.ABSENT_PAUSE)
        if actor.bot:
            return 0.0 if self._is_skipping(table) else self.pause_left(table, clock.BOT_PAUSE)
        return sum(left) if (left := self.clock_at(table)) else None

    def _next_hand_in(self, table: Table) -> float | None:
        if self._lacks_players(table):
            patience = self.format.patience
            return None if patience is None else self.pause_left(table, patience)
        together = [] if self.ending else self.format.dealing_with(self, table)
        pauses = [0.0 if self._is_skipping(t) else self.pause_left(t, t.pause) for t in together]
        return max(pauses, default=None)

    def _lacks_players(self, table: Table) -> bool:
        """Whether a table has too few players for a hand, and no other table to get them from."""
        return len(self.format.ready(self, table)) < 2 and len(self.open_tables) == 1

    def _is_skipping(self, table: Table) -> bool:
        """Whether a hand is skipped. Someone who sits down meanwhile gets the usual pace."""
        return self.skipped_hand == table.hand_number and any(
            map(self.is_alone_with_bots, self.seated_at(table))
        )

    def _act(self, table: Table, action: Action) -> None:
        assert table.hand
        assert table.actor_id is not None
        seat, left = table.seats[table.actor_id], self.clock_at(table)
        table.hand.act(action)
        if left:
            seat.bank = left.bank
        table.waiting_since = self.now
        self._settle_if_over(table)

    def _settle_if_over(self, table: Table) -> None:
        if table.hand and table.hand.is_over:
            between_hands.settle_hand(self, self.format, table, table.hand)

    def _time_out(self, table: Table, player: Player) -> None:
        assert table.hand
        action, seat = table.hand.legal.passive, table.seats[player.id]
        if not _is_absent(table, player):
            seat.time_outs += 1
            note = f"{player.name} runs out of time"
            notice = f"Your time ran out, so you {_TIMED_OUT[action.kind]}."
            if seat.time_outs >= TIME_OUTS_TO_SIT_OUT:
                seat.sitting_out = True
                seat.go_away()
                note += " and sits out"
                notice += " You are now sitting out."
            self.note(note, table)
            self.tell(player, notice)
        self._act(table, action)

    def _deal(self, tables: list[Table], shuffle: Callable[[], Cards]) -> None:
        for table in tables:
            self._deal_at(table, shuffle())
        for table in tables:  # The antes may have put all but one player all-in.
            self._settle_if_over(table)

    def _deal_at(self, table: Table, deck: Cards) -> None:
        rules, players = self.rules, self.format.ready(self, table)
        seats = [table.seats[player.id] for player in players]
        self.format.before_hand(self, table, players)
        if table.hand and table.hand.rules != rules:
            for player in self.seated_at(table):
                self.tell(player, f"New stakes: {rules}.")
        table.hand = Hand(rules, [seat.stack for seat in seats], deck=deck)
        table.hand_number, table.in_hand, table.waiting_since = self.hand_number + 1, True, self.now
        table.dealt_in = tuple(DealtIn(p.id, table.seats[p.id].number, p.name) for p in players)
        for seat in seats:
            if seat.sitting_out:
                seat.go_away()
            seat.bank = min(seat.bank + clock.BANK_REFILL, self.settings.time_bank)


def _is_absent(table: Table, player: Player) -> bool:
    """Whether the table plays this player's turns without waiting."""
    return player.next_person is not None or table.seats[player.id].attendance != "present"
