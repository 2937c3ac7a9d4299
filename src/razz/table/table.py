"""A table: its people, and the run of one hand after another."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from razz.game import Action, Hand, Rules
from razz.game.cards import Cards
from razz.table import between_hands, clock, entry
from razz.table.checks import Refused
from razz.table.clock import Clock
from razz.table.player import TIME_OUTS_TO_SIT_OUT, DealtIn, Player, Request
from razz.table.settings import Settings

Status = Literal["waiting", "running", "paused", "ended"]
_TIMED_OUT = {"call": "checked", "fold": "folded", "bring-in": "brought it in"}


@dataclass
class Table:
    """`seating` and `hosting` have what people can do here, other than play their cards.

    Its fields and its `hand` are all that must be stored to carry on after a restart.
    """

    settings: Settings
    players: dict[int, Player] = field(default_factory=dict)
    host: int = 0
    requests: list[Request] = field(default_factory=list)
    removed_keys: list[str] = field(default_factory=list)
    """Secrets whose names were deleted on removal, and that are still removed if they return."""
    last_id: int = 0
    status: Status = "waiting"
    ending: bool = False
    now: float = 0.0
    """Seconds of play. Every deadline is in this time, so a pause stops them all."""
    waiting_since: float = 0.0
    """When this turn began, or the last hand ended."""
    hand_number: int = 0
    dealt_in: tuple[DealtIn, ...] = ()
    hand_level: int = 0
    """The level in which the latest hand was dealt."""
    level_shift: float = 0.0
    """The seconds by which edits of the levels have moved their clock from `now`."""

    def __post_init__(self) -> None:
        self.hand: Hand | None = None
        """The hand in play, or else the last one."""
        self.notes: list[str] = []
        """Lines for the log, until someone takes them."""
        self.notices: list[tuple[str, str]] = []
        """Sentences for one person each, by key, until someone takes them."""
        self.pace = 1.0
        """Scales the pauses, but not the players' clocks."""
        self.has_stand_in = False
        """Whether its strong bots are not ready, so that a simpler one decides for them."""

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def player_with(self, key: str) -> Player | None:
        return next((player for player in self.players.values() if player.key == key), None)

    def tell(self, player: Player, notice: str) -> None:
        """Tell a person of a change to their chips, seat or turn that they did not just make."""
        if player.key:
            self.notices.append((player.key, notice))

    def check_open(self) -> None:
        if self.status == "ended":
            raise Refused("the game is over")

    @property
    def seated(self) -> list[Player]:
        seated = (player for player in self.players.values() if player.seat is not None)
        return sorted(seated, key=lambda player: player.seat or 0)

    @property
    def rules(self) -> Rules:
        """The rules for the next hand."""
        return self.settings.rules_at(self.level_time)

    @property
    def level_time(self) -> float:
        return self.now + self.level_shift

    @property
    def level(self) -> int:
        tournament = self.settings.tournament
        return tournament.level_at(self.level_time)[0] if tournament else 0

    @property
    def in_hand(self) -> bool:
        return self.hand is not None and not self.hand.is_over

    def is_playing(self, player: Player) -> bool:
        """Whether the player was dealt into a hand that is still going."""
        return self.in_hand and any(dealt.player == player.id for dealt in self.dealt_in)

    def is_alone_with_bots(self, player: Player | None) -> bool:
        """Whether this is the only person who has a seat, or was dealt into the hand in play."""
        dealt = [self.players[dealt.player] for dealt in self.dealt_in] if self.in_hand else []
        people = {other.id for other in self.seated + dealt if not other.bot}
        return player is not None and people == {player.id}

    def position_of(self, player: Player | None) -> int | None:
        return position_of(player, self.hand_number, self.dealt_in)

    @property
    def actor(self) -> Player | None:
        position = self.hand.actor if self.hand else None
        return None if position is None else self.players[self.dealt_in[position].player]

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
        return Clock(seconds, actor.bank).after(self.now - self.waiting_since)

    @property
    def is_stopped(self) -> bool:
        """Whether the time of play stands still."""
        return self.status != "running" or self._awaits_entry()

    def advance(self, seconds: float) -> None:
        """Let time pass, and note each of a tournament's deadlines that passes with it."""
        if self.is_stopped:
            return
        level, could_rebuy = self.level, self._rebuyers()
        self.now += seconds
        if self.level > level:
            self.notes.append(f"Level {level} is over")
        for player in could_rebuy:
            if not entry.may_rebuy(self, player):
                self.notes.append(f"{player.name} can no longer rebuy")

    def deadline_in(self) -> float | None:
        """Seconds until a level or someone's time to rebuy ends, or None for never."""
        terms = self.settings.tournament
        if terms is None or self.is_stopped:
            return None
        rebuys = (player.rebuy_by - self.now for player in self._rebuyers())
        waits = terms.level_at(self.level_time)[1], *rebuys
        return min((wait for wait in waits if wait and wait > 0), default=None)

    def seconds_to_rebuy(self, player: Player) -> float | None:
        """How long a player who is out has left to ask for a rebuy, if they still have to."""
        terms = self.settings.tournament
        if not terms or not entry.may_rebuy(self, player) or entry.has_asked(self, player):
            return None
        closes = terms.start_of(terms.rebuy_levels + 1) - self.level_time
        left, game_ends = max(closes, player.rebuy_by - self.now), self.due_in()
        return left if len(self.seated) > 1 or game_ends is None else min(left, game_ends)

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
            pause = clock.BOT_PAUSE
        else:
            return sum(left) if (left := self.clock) else None
        return None if pause is None else max(0, self.waiting_since + pause * self.pace - self.now)

    def tick(self, shuffle: Callable[[], Cards]) -> None:
        """Do what is due, if anything is: time a player out, or deal."""
        if self.due_in() != 0 or self.bot_to_act:
            return
        if actor := self.actor:
            self._time_out(actor)
        elif len(players := self._ready()) >= 2:
            self._deal(players, shuffle())
        else:
            between_hands.end_game(self)

    def act(self, player: Player, action: Action) -> None:
        if self.status != "running":
            raise Refused("the game is paused" if self.status == "paused" else "no hand is in play")
        if player is not self.actor:
            raise Refused("it is not your turn")
        self._act(player, action)
        player.time_outs = 0

    def show(self, player: Player) -> None:
        position = self.position_of(player)
        if self.hand is None or position is None:
            raise Refused("you have no cards to show")
        if self.hand.view(None).shown[position]:
            raise Refused("your cards are already face up")
        self.hand.show(position)

    def _act(self, player: Player, action: Action) -> None:
        assert self.hand
        left = self.clock
        self.hand.act(action)
        if left:
            player.bank = left.bank
        self.waiting_since = self.now
        if self.hand.is_over:
            between_hands.settle_hand(self, self.hand)

    def _awaits_entry(self) -> bool:
        """Whether a tournament with one player left hangs on the host's answer to another."""
        is_asked = any(request.kind == "buy-in" for request in self.requests)
        return is_asked and self.settings.tournament is not None and len(self.seated) < 2

    def _rebuyers(self) -> list[Player]:
        if self.settings.tournament is None:
            return []
        return [player for player in self.players.values() if entry.may_rebuy(self, player)]

    def _is_absent(self, player: Player) -> bool:
        """Whether the table plays this player's turns without waiting."""
        if player.absent or player.next_key or player.time_outs >= TIME_OUTS_TO_SIT_OUT:
            return True
        return (player.leaving or player.sitting_out) and not player.playing_out

    def _time_out(self, player: Player) -> None:
        assert self.hand
        action = self.hand.legal.passive
        if not self._is_absent(player):
            player.time_outs += 1
            note = f"{player.name} runs out of time"
            notice = f"Your time ran out, so you {_TIMED_OUT[action.kind]}."
            if player.time_outs >= TIME_OUTS_TO_SIT_OUT:
                player.sitting_out = True
                note += " and sits out"
                notice += " You are now sitting out."
            self.notes.append(note)
            self.tell(player, notice)
        self._act(player, action)

    def _ready(self) -> list[Player]:
        """Who would be dealt in. Bots don't play on while every person seated is away."""
        if self.settings.tournament:
            return self.seated
        ready = [player for player in self.seated if player.stack and not player.sitting_out]
        only_bots = all(player.bot for player in ready)
        return [] if only_bots and not all(player.bot for player in self.seated) else ready

    def _pause_between_hands(self) -> float | None:
        if len(self._ready()) < 2:
            return clock.REBUY_PAUSE if self.settings.tournament else None
        if self.hand is None:
            return 0.0
        view = self.hand.view(None)
        if len(view.opponents) == 1:
            return clock.NEXT_HAND_PAUSE
        run_out = 7 - (view.actions[-1].street if view.actions else 3)
        return clock.NEXT_HAND_PAUSE + clock.SHOWDOWN_PAUSE + run_out * clock.RUN_OUT_PAUSE

    def _deal(self, players: list[Player], deck: Cards) -> None:
        rules = self.rules
        if self.settings.tournament and (self.hand is None or self.hand.rules != rules):
            self.notes.append(f"Level {self.level}: {rules}")
        if self.hand and self.hand.rules != rules:
            for player in self.seated:
                self.tell(player, f"New stakes: {rules}.")
        self.hand = Hand(rules, [player.stack for player in players], deck=deck)
        self.hand_number += 1
        self.dealt_in = tuple(DealtIn(p.id, p.seat or 0, p.name) for p in players)
        self.waiting_since, self.hand_level = self.now, self.level
        for player in players:
            player.is_new = player.playing_out = False
            player.bank = min(player.bank + clock.BANK_REFILL, self.settings.time_bank)
        if self.hand.is_over:  # The antes put all but one player all-in.
            between_hands.settle_hand(self, self.hand)


def position_of(player: Player | None, number: int, dealt_in: tuple[DealtIn, ...]) -> int | None:
    """Whose down cards `player` may see in a hand: their own position in it, or nobody's."""
    if player is None or number < player.private_from:
        return None
    return next((n for n, dealt in enumerate(dealt_in) if dealt.player == player.id), None)
