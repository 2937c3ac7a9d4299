"""A table: the run of one hand after another."""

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
from razz.table.seat import TIME_OUTS_TO_SIT_OUT, DealtIn, position_of
from razz.table.state import TableState

_TIMED_OUT = {"call": "checked", "fold": "folded", "bring-in": "brought it in"}


@dataclass(kw_only=True)
class Table(TableState):
    """Deals hands and times the turns. `seating` and `hosting` have all else that people can do.

    Its fields and its `hand` are all that must be stored to carry on after a restart.
    """

    format: Format

    @property
    def rules(self) -> Rules:
        """The rules for the next hand."""
        return self.format.rules(self)

    @property
    def ledger(self) -> Ledger:
        return self.format.ledger(self)

    def is_alone_with_bots(self, player: Player | None) -> bool:
        """Whether this is the only person who has a seat."""
        people = [n for n in self.seats if not self.roster.players[n].bot]
        return player is not None and people == [player.id]

    def position_of(self, player: Player | None) -> int | None:
        """A player's position in the latest hand, if they may see its down cards."""
        return position_of(player, self.hand_number, self.dealt_in)

    @property
    def actor(self) -> Player | None:
        position = self.hand.actor if self.hand else None
        return None if position is None else self.roster.players[self.dealt_in[position].player]

    @property
    def bot_to_act(self) -> Player | None:
        """The actor, if it is a bot whose decision the table needs."""
        actor = self.actor
        return actor if actor and actor.bot and not self._is_absent(actor) else None

    @property
    def clock(self) -> Clock | None:
        """The time that the actor has left."""
        actor, seconds = self.actor, self.settings.clock
        if actor is None or actor.bot or seconds is None:
            return None
        return Clock(seconds, self.seats[actor.id].bank).after(self.now - self.waiting_since)

    @property
    def is_stopped(self) -> bool:
        """Whether the time of play stands still."""
        return self.status != "running" or self.format.awaits_host(self)

    def advance(self, seconds: float) -> None:
        """Let time pass, unless play is stopped."""
        if not self.is_stopped:
            self.now += seconds
            self.format.advance(self, seconds)

    def deadline_in(self) -> float | None:
        """Seconds until a level or someone's time to rebuy ends, or None for never."""
        return None if self.is_stopped else self.format.deadline_in(self)

    def due_in(self) -> float | None:
        """Seconds until a bot should act or `tick` has something to do, or None for never."""
        if self.is_stopped:
            return None
        actor = self.actor
        if actor is None:
            pause = self._pause_between_hands()
        elif self._is_absent(actor):
            pause = clock.ABSENT_PAUSE
        elif actor.bot:
            pause = 0.0 if self._is_skipping else clock.BOT_PAUSE
        else:
            return sum(left) if (left := self.clock) else None
        return None if pause is None else self.pause_left(pause)

    def tick(self, shuffle: Callable[[], Cards]) -> None:
        """Do what is due, if anything is: time a player out, deal, or end the game."""
        if self.due_in() != 0 or self.bot_to_act:
            return
        if actor := self.actor:
            self._time_out(actor)
        elif len(players := self.format.ready(self)) >= 2:
            self._deal(players, shuffle())
        else:
            between_hands.end_game(self, self.format)

    def act(self, player: Player, action: Action) -> None:
        if self.status != "running":
            raise Refused("the game is paused" if self.status == "paused" else "no hand is in play")
        if player is not self.actor:
            raise Refused("it is not your turn")
        seat = self.seats[player.id]
        self._act(player, action)
        seat.time_outs = 0

    def show(self, player: Player) -> None:
        position = self.position_of(player)
        if self.hand is None or position is None:
            raise Refused("you have no cards to show")
        if self.hand.view(None).shown[position]:
            raise Refused("your cards are already face up")
        self.hand.show(position)

    def skip(self, player: Player, number: int) -> None:
        """Have the bots finish the hand with this number, and deal the next, without pauses."""
        if not self.is_alone_with_bots(player):
            raise Refused("you can skip only when your opponents are all bots")
        if number != self.hand_number:
            return  # The next hand has come by itself.
        if self._has_cards(player):
            raise Refused("you are still in this hand")
        self.skipped_hand = number

    def catch_up(self) -> None:
        """Make the waiting changes to chips and seats, for everyone who is not in a hand."""
        between_hands.catch_up(self, self.format)

    @property
    def _is_skipping(self) -> bool:
        """Whether this hand is skipped. Someone who sits down meanwhile gets the usual pace."""
        return self.skipped_hand == self.hand_number and any(
            map(self.is_alone_with_bots, self.seated)
        )

    def _has_cards(self, player: Player) -> bool:
        """Whether the player is in the hand in play, and has not folded."""
        if self.hand is None or self.hand.is_over:
            return False
        folded = self.hand.view(None).folded
        return any(d.player == player.id and not folded[n] for n, d in enumerate(self.dealt_in))

    def _act(self, player: Player, action: Action) -> None:
        assert self.hand
        left = self.clock
        self.hand.act(action)
        if left:
            self.seats[player.id].bank = left.bank
        self.waiting_since = self.now
        if self.hand.is_over:
            between_hands.settle_hand(self, self.format, self.hand)

    def _is_absent(self, player: Player) -> bool:
        """Whether the table plays this player's turns without waiting."""
        return player.next_person is not None or self.seats[player.id].attendance != "present"

    def _time_out(self, player: Player) -> None:
        assert self.hand
        action, seat = self.hand.legal.passive, self.seats[player.id]
        if not self._is_absent(player):
            seat.time_outs += 1
            note = f"{player.name} runs out of time"
            notice = f"Your time ran out, so you {_TIMED_OUT[action.kind]}."
            if seat.time_outs >= TIME_OUTS_TO_SIT_OUT:
                seat.sitting_out = True
                seat.go_away()
                note += " and sits out"
                notice += " You are now sitting out."
            self.notes.append(note)
            self.tell(player, notice)
        self._act(player, action)

    def _pause_between_hands(self) -> float | None:
        if len(self.format.ready(self)) < 2:
            return self.format.patience
        if self.hand is None or self._is_skipping:
            return 0.0
        view = self.hand.view(None)
        if len(view.opponents) == 1:
            return clock.NEXT_HAND_PAUSE
        run_out = 7 - (view.actions[-1].street if view.actions else 3)
        return clock.NEXT_HAND_PAUSE + clock.SHOWDOWN_PAUSE + run_out * clock.RUN_OUT_PAUSE

    def _deal(self, players: list[Player], deck: Cards) -> None:
        rules, seats = self.rules, [self.seats[player.id] for player in players]
        self.format.before_hand(self, players)
        if self.hand and self.hand.rules != rules:
            for player in self.seated:
                self.tell(player, f"New stakes: {rules}.")
        self.hand = Hand(rules, [seat.stack for seat in seats], deck=deck)
        self.hand_number += 1
        self.dealt_in = tuple(DealtIn(p.id, self.seats[p.id].number, p.name) for p in players)
        self.waiting_since = self.now
        for seat in seats:
            if seat.sitting_out:
                seat.go_away()
            seat.bank = min(seat.bank + clock.BANK_REFILL, self.settings.time_bank)
        if self.hand.is_over:  # The antes put all but one player all-in.
            between_hands.settle_hand(self, self.format, self.hand)
